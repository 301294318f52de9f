// Gathers the page's input and hands it to Python, in one call a frame. game/host/browser.py reads it.

const canvas = document.getElementById("canvas");
const POINTER_PHASES = { pointerdown: "DOWN", pointermove: "MOVE", pointerup: "UP", pointercancel: "CANCEL" };
const BROWSER_KEYS = /^(F\d+|Tab)$/;
const IDLE_GAMEPAD = [[], [0, 0, 0, 0]];

const running = new AbortController();
const droppedFiles = [];
let reports = [];
let lastGamepad = JSON.stringify(IDLE_GAMEPAD);

function report(...fields) {
  reports.push(fields);
}

function listen(target, type, listener) {
  target.addEventListener(type, listener, { capture: true, signal: running.signal });
}

function onPointer(event) {
  const isMouse = event.pointerType === "mouse";
  if (event.type === "pointerdown") {
    if (event.target !== canvas || event.button !== 0) return;
    window.focus(); // a click on a canvas does not give an iframe the keyboard
    canvas.setPointerCapture(event.pointerId);
  } else if (!isMouse && !canvas.hasPointerCapture(event.pointerId)) {
    return; // a pen that hovers
  }
  const box = canvas.getBoundingClientRect();
  const [x, y] = [(event.clientX - box.left) / box.width, (event.clientY - box.top) / box.height];
  report("pointer", POINTER_PHASES[event.type], x, y, isMouse ? null : event.pointerId);
}

function onKey(event) {
  const down = event.type === "keydown";
  const shortcut = event.metaKey || ((event.ctrlKey || event.altKey) && !event.getModifierState("AltGraph"));
  if (down && (shortcut || BROWSER_KEYS.test(event.code) || event.target.closest?.("dialog"))) return;
  event.preventDefault(); // or Space and the arrows scroll a page that embeds the game
  if (!event.repeat) report("key", event.code, down, [...event.key].length === 1 ? event.key : "");
}

async function onDrop(event, maxBytes) {
  event.preventDefault();
  const [file] = event.dataTransfer.files;
  if (!file) return;
  try {
    droppedFiles.push(new Uint8Array(await file.slice(0, maxBytes).arrayBuffer()));
    report("drop", file.name);
  } catch {
    report("notice", `${file.name}: could not be read as a file`);
  }
}

function readGamepad() {
  let pads;
  try {
    pads = [...navigator.getGamepads()].filter(Boolean);
  } catch {
    return IDLE_GAMEPAD; // a page that embeds the game may forbid gamepads
  }
  if (!pads.length) return IDLE_GAMEPAD;
  const pad = pads.reduce((latest, each) => (each.timestamp > latest.timestamp ? each : latest));
  const buttons = pad.buttons.flatMap((button, index) => (button.pressed ? [index] : []));
  return [buttons, [0, 1, 2, 3].map((axis) => pad.axes[axis] ?? 0)];
}

function reportGamepad() {
  const gamepad = readGamepad();
  const text = JSON.stringify(gamepad);
  if (text !== lastGamepad) report("gamepad", ...gamepad);
  lastGamepad = text;
}

/** Calls `frame(milliseconds, reports as JSON)` on every animation frame until it throws. */
export function run(frame, state, maxDropBytes) {
  const deliver = (time) => {
    const batch = reports.length ? JSON.stringify(reports) : "";
    reports = [];
    try {
      frame(time, batch);
    } catch (error) {
      running.abort();
      throw error;
    }
  };
  let lastTime = 0;
  const tick = (time) => {
    if (running.signal.aborted) return;
    requestAnimationFrame(tick);
    reportGamepad();
    deliver((lastTime = time));
  };
  // A tab that is hidden or closing gets no more animation frames, so it is told at once.
  const reportFocus = (held) => {
    report("focus", held);
    if (!held && lastTime) deliver(lastTime);
  };

  for (const type of Object.keys(POINTER_PHASES)) listen(window, type, onPointer);
  for (const type of ["keydown", "keyup"]) listen(window, type, onKey);
  // SDL's own key listeners would swallow the browser's shortcuts.
  for (const type of ["keydown", "keyup", "keypress"]) {
    window.addEventListener(type, (event) => event.stopPropagation(), { capture: true });
  }
  listen(window, "blur", (event) => event.target === window && reportFocus(false));
  listen(window, "focus", (event) => event.target === window && reportFocus(true));
  listen(document, "visibilitychange", () => reportFocus(!document.hidden));
  listen(window, "pagehide", () => reportFocus(false));
  listen(window, "hashchange", () => report("link", location.hash.slice(1)));
  listen(window, "dragover", (event) => event.preventDefault());
  listen(window, "drop", (event) => onDrop(event, maxDropBytes));
  listen(canvas, "contextmenu", (event) => event.preventDefault());

  const reportSize = () => report("size", ...pixelSize());
  new ResizeObserver(reportSize).observe(canvas);
  listen(window, "resize", reportSize);
  reportSize();
  listen(canvas, "webglcontextlost", (event) => {
    event.preventDefault(); // or it is never restored
    report("graphics", false);
  });
  listen(canvas, "webglcontextrestored", () => report("graphics", true));
  const calm = matchMedia("(prefers-reduced-motion: reduce)");
  listen(calm, "change", () => report("motion", calm.matches));
  report("motion", calm.matches);
  if (location.hash) report("link", location.hash.slice(1));

  window.singularity = Object.freeze({ state: () => JSON.parse(state()) });
  requestAnimationFrame(tick);
}

function pixelSize() {
  const box = canvas.getBoundingClientRect();
  return [box.width * devicePixelRatio, box.height * devicePixelRatio];
}

/** `channels` is a numpy array of RGBA bytes, lent for the length of the call. */
export function showFrame(channels, width) {
  const view = channels.getBuffer("u8clamped");
  try {
    // `alpha` is only a hint for speed: browsers still heed each pixel's own, which must be 255.
    canvas.getContext("2d", { alpha: false }).putImageData(new ImageData(view.data, width), 0, 0);
  } finally {
    view.release();
  }
}

export function query() {
  return JSON.stringify(Object.fromEntries(new URLSearchParams(location.search)));
}

export function takeDroppedFile() {
  return droppedFiles.shift();
}

export function hasTouchScreen() {
  return matchMedia("(pointer: coarse)").matches;
}

/** The name of what draws WebGL, or "" if the browser has none or warns that it would be slow. */
function findGpuName() {
  const gl = document.createElement("canvas").getContext("webgl", { failIfMajorPerformanceCaveat: true });
  if (!gl) return "";
  const name = gl.getParameter(gl.getExtension("WEBGL_debug_renderer_info")?.UNMASKED_RENDERER_WEBGL ?? gl.RENDERER);
  gl.getExtension("WEBGL_lose_context")?.loseContext();
  return name;
}

export const gpuName = findGpuName(); // now, while the runtime is still downloading

export function canFillScreen() {
  return Boolean(document.fullscreenEnabled);
}

export function toggleFullscreen() {
  const change = document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen();
  change.catch(() => report("notice", "The browser refused fullscreen. Try again with a click, a tap or a key."));
}
