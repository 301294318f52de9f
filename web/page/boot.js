// From an empty page to the game's main().
import { DownloadError } from "./packs.js";
import plan from "./plan.js";
import { expectLateModules, fetchSkies, startPython } from "./python.js";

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
    if (plan.worker) await navigator.serviceWorker.register(plan.worker);
  } catch (error) {
    console.warn("The game will not be kept for offline play:", error); // plain HTTP, or storage is blocked
  }
}

function importGlue(name) {
  return import(`./${name}.js`).catch((error) => {
    throw error instanceof TypeError ? new DownloadError("One of the page's scripts did not arrive.") : error;
  });
}

async function boot() {
  const [python, ...glue] = await Promise.all([
    startPython(document.getElementById("boot").dataset.archive, loader.progress),
    ...plan.glue.map(importGlue),
  ]);
  const fetchLateModules = await expectLateModules(python);
  python.canvas.setCanvas2D(document.getElementById("canvas"));
  plan.glue.forEach((name, index) => python.registerJsModule(`page_${name}`, { ...glue[index] }));
  python.registerJsModule("page", {
    config: plan.config,
    fail: (message) => fail({ message }),
    ready() {
      performance.mark("ready");
      loader.hide();
      fetchLateModules().then(() => fetchSkies(python)).then(keepForOffline);
    },
  });
  await python.pyimport("launch").play();
}

boot().catch(fail);
