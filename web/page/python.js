// Starts Pyodide with the libraries and the game in its file system.
import { compiled, download, downloadNow, inflated, install, whole } from "./packs.js";
import plan from "./plan.js";
import createPyodideModule from "./pyodide.asm.js";
import { loadPyodide } from "./pyodide.js";

const GAME = "/app";
// The development server's archive holds the project under assets/, and main.py in a folder of its own.
const SEARCH_PATH = [GAME, `${GAME}/assets`, `${GAME}/assets/.pygbag`];

/** `onProgress` hears what fraction of the download has arrived. */
export async function startPython(archive, onProgress) {
  const total = Object.values(plan.packs).reduce((sum, { size }) => sum + size, 0);
  let arrived = 0;
  const count = (bytes) => onProgress((arrived += bytes) / total);
  const get = (name, read = inflated) => download(plan.packs[name].url, read, count);

  // The interpreter has the line to itself, and the rest arrives while it starts.
  const [module, stdlib] = await Promise.all([get("python", compiled), get("stdlib")]);
  const sources = archive
    ? [archive, "launch.py"].map((url) => download(url, whole))
    : ["game", "levels", "assets"].map((name) => get(name));
  const [packages, python, ...game] = await Promise.all([
    get("packages"),
    startInterpreter(module, stdlib),
    ...sources,
  ]);

  install(python.FS, "", packages);
  if (archive) {
    python.unpackArchive(game[0], "zip", { extractDir: GAME });
    python.FS.writeFile(`${GAME}/launch.py`, new Uint8Array(game[1]));
  } else {
    for (const pack of game) install(python.FS, GAME, pack);
  }
  python.pyimport("sys").path.extend(SEARCH_PATH);
  python.pyimport("sys").path_importer_cache.clear();
  return python;
}

function startInterpreter(module, stdlib) {
  // Given this, Pyodide runs tasks on stacks of their own. The game has no use for them, and Chromium
  // now and then crashes the tab as it walks one.
  delete WebAssembly.Suspending;
  // Pyodide has no setting for a module that is compiled already, so its one call for it is answered here.
  const { instantiateStreaming } = WebAssembly;
  WebAssembly.instantiateStreaming = async (_, imports) => {
    WebAssembly.instantiateStreaming = instantiateStreaming;
    return { module, instance: await WebAssembly.instantiate(module, imports) };
  };
  return loadPyodide({
    createPyodideModule,
    indexURL: "data:,",
    stdLibURL: "data:,",
    lockFileContents: plan.lock,
    fsInit: (FS) => install(FS, "", stdlib),
    env: { PYTHONPATH: plan.stdlib, PYTHONDONTWRITEBYTECODE: "1", PYGAME_HIDE_SUPPORT_PROMPT: "1" },
  });
}

/** Lets Python import the modules that follow the title. Returns a function that starts fetching them. */
export async function expectLateModules(python) {
  if (!plan.later) return async () => {};
  let gzipped = null;
  let installed = false;
  python.pyimport("launch").expect_late_modules(plan.later.modules, () => {
    if (installed) return;
    const inflate = python.pyimport("launch").inflate;
    const content = inflate(new Uint8Array(gzipped ?? downloadNow(plan.later.url)));
    install(python.FS, "", content.toJs().buffer);
    content.destroy();
    installed = true;
  });
  // If this fails, the import that needs the pack tries again and reports it.
  const fetchLater = async () => (gzipped ??= await download(plan.later.url, whole).catch(console.warn));
  // A blocking download would go round the service worker, and fail offline. Its copy costs no wait.
  if (isKeptOffline()) await fetchLater();
  return fetchLater;
}

/** The other galaxies' skies. Until they come, which may be never, the first one's stands in. */
export async function fetchSkies(python) {
  if (!plan.skies) return;
  try {
    install(python.FS, GAME, await download(plan.skies, inflated));
    performance.mark("skies");
  } catch (error) {
    console.warn(error);
  }
}

function isKeptOffline() {
  try {
    return Boolean(navigator.serviceWorker.controller);
  } catch {
    return false; // plain HTTP, or a sandboxed frame
  }
}
