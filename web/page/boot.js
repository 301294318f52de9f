// From an empty page to the game's main().
import { Later } from "./later.js";
import { compiled, download, DownloadError, downloadScript } from "./packs.js";
import plan from "./plan.js";
import { startPython } from "./python.js";

const { loader } = window; // the page defines it, so that it works when this file does not arrive

function fail(error) {
  if (error instanceof DownloadError) loader.failToLoad(error.message);
  else loader.fail("Something went wrong", "The game stopped on an error.", error.message ?? String(error));
}

// Errors in callbacks, such as a frame, reach no caller of ours. Those of browser extensions are not ours.
function failIfPython(error) {
  if (error?.name === "PythonError" || error?.pyodide_fatal_error) fail(error);
}
addEventListener("error", (event) => failIfPython(event.error));
addEventListener("unhandledrejection", (event) => failIfPython(event.reason));

async function keepForOffline() {
  try {
    if (!plan.worker) return;
    // Compiling the worker's copy finds the module that is running, whose machine code is then kept with that copy.
    navigator.serviceWorker.oncontrollerchange = () => download(plan.packs.python.url, compiled).catch(console.warn);
    await navigator.serviceWorker.register(plan.worker);
  } catch (error) {
    console.warn("The game will not be kept for offline play:", error); // plain HTTP, or storage is blocked
  }
}

async function boot() {
  const later = new Later(plan.later);
  const [python, glue] = await Promise.all([
    startPython(plan, later, document.getElementById("boot").dataset.archive, loader.progress),
    Promise.all(Object.values(plan.glue).map((url) => downloadScript(`./${url}`))),
    // A blocking download would go round the service worker, and fail offline. Its copies come at once.
    loader.isKeptOffline() && later.fetchAll(),
  ]);
  python.canvas.setCanvas2D(document.getElementById("canvas"));
  Object.keys(plan.glue).forEach((name, index) => python.registerJsModule(`page_${name}`, { ...glue[index] }));
  python.registerJsModule("page", {
    config: plan.config,
    fail: (message) => fail({ message }),
    ready() {
      performance.mark("ready");
      loader.hide();
      const arrival = later.keepFetching();
      loader.explainWaitsUntil(arrival);
      Promise.all([arrival, later.fetchSkies(python)]).then(keepForOffline).then(() => later.compileAll());
    },
  });
  await python.pyimport("launch").play();
}

if (document.getElementById("loader").dataset.state === "loading") boot().catch(fail);
