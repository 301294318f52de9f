// The loading page. A classic script, so that it runs even where modules cannot, and can say why.

window.loader = (() => {
  const REWIND_MS = 250;
  const NOTICE_MS = 86_400_000;
  const NOTICE_OFFSETS = [0, 1500, 1800, NOTICE_MS].map((time) => time / NOTICE_MS);
  const find = (selector) => document.querySelector(selector);
  const { dataset } = find("#loader");
  const address = new URL(location.href);
  const isKeptPage = address.searchParams.has("kept");
  if (isKeptPage) {
    address.searchParams.delete("kept");
    history.replaceState(null, "", address);
  }
  find("#stuck").remove();
  find("#retry").onclick = () => location.reload();

  const loader = {
    pressed: false, // the player has already asked to play
    progress(fraction) {
      find("#progress div").style.transform = `scaleX(${fraction})`;
      find("#progress").ariaValueNow = Math.round(fraction * 100);
      if (fraction >= 1) find("#status").textContent = "Starting";
    },
    hide() {
      if (dataset.state === "loading") dataset.state = "ready";
    },
    // A page that is waiting for code cannot draw. So the notice is an animation, which the browser plays on
    // another thread, and which is wound back for as long as the page's own thread runs.
    async explainWaitsUntil(arrival) {
      const fade = find("#waiting").animate({ opacity: [0, 0, 1, 1], offset: NOTICE_OFFSETS }, NOTICE_MS);
      const timer = setInterval(() => (fade.currentTime = 0), REWIND_MS);
      await arrival;
      clearInterval(timer);
      fade.cancel();
    },
    fail(headline, advice, detail) {
      if (dataset.state === "failed") return; // the first error is the cause
      dataset.state = "failed";
      console.error(`Singularity stopped: ${detail || headline}`);
      find("#failure h2").textContent = headline;
      find("#failure p").textContent = advice;
      find("#failure pre").textContent = detail;
      find("#failure pre").scrollTop = 1e9; // a traceback ends with its point
      find("#retry").focus();
    },
    failToLoad(detail) {
      if (find("#boot").dataset.archive) {
        const advice = "Stop the server and run ./dev serve (on Windows, python dev serve), which makes it.";
        loader.fail("The runtime is missing", advice, detail);
      } else if (dataset.state === "loading" && loader.isKeptOffline() && !isKeptPage) {
        address.searchParams.set("kept", ""); // the worker answers this with the build that it has whole
        location.replace(address);
      } else {
        loader.fail("The game could not be loaded", "Check your connection, then try again.", detail);
      }
    },
    isKeptOffline() {
      try {
        return Boolean(navigator.serviceWorker.controller);
      } catch {
        return false; // plain HTTP, or a sandboxed frame
      }
    },
  };

  const onPress = () => {
    if (dataset.state !== "loading" || location.search || location.hash) return; // a link knows where it leads
    loader.pressed = true;
    find("#status").textContent = "Launching";
  };
  addEventListener("pointerdown", onPress);
  addEventListener("keydown", ({ code }) => ["Enter", "NumpadEnter", "Space"].includes(code) && onPress());
  // A game that has stopped still listens for keys, and would keep them from the button.
  for (const type of ["keydown", "keypress", "keyup"]) {
    addEventListener(type, (event) => dataset.state === "failed" && event.stopImmediatePropagation(), true);
  }
  function onError({ target, error, filename }) {
    const isCutShort = error instanceof SyntaxError && filename.startsWith(location.origin); // not an extension's
    if (target.id === "boot" || isCutShort) loader.failToLoad("One of the page's scripts did not arrive whole.");
  }
  addEventListener("error", onError, true);

  if (location.protocol === "file:") {
    const advice = "Serve its folder, for example with python3 -m http.server, and open the address that it prints.";
    loader.fail("The game cannot run from the disk", advice, "");
  } else if (!window.WebAssembly?.Tag || !window.DecompressionStream) {
    loader.fail("This browser cannot run the game", "Use a current Chrome, Edge, Firefox or Safari.", "");
  } else {
    try {
      new WebAssembly.Module(Uint8Array.of(0, 97, 115, 109, 1, 0, 0, 0)); // the empty module
    } catch (error) {
      const advice = "Its Content-Security-Policy needs script-src 'self' 'wasm-unsafe-eval'.";
      loader.fail("This host forbids WebAssembly", advice, error.message);
    }
  }
  return loader;
})();
