// Starts Pyodide with the libraries and the game in its file system.
import { download, downloadGzipped, downloadNow, install } from "./packs.js";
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
  const get = (name) => downloadGzipped(plan.packs[name].url, count);
  const getBare = (url) => download(url, () => {});

  const [python, packages, ...game] = await Promise.all([
    startInterpreter(get("python"), get("stdlib")),
    get("packages"),
    ...(archive ? [archive, "launch.py"].map(getBare) : ["game", "levels", "assets"].map(get)),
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

async function startInterpreter(wasmDownload, stdlibDownload) {
  const [wasm, stdlib] = await Promise.all([wasmDownload, stdlibDownload]);
  const wasmUrl = URL.createObjectURL(new Blob([wasm], { type: "application/wasm" }));
  const python = await loadPyodide({
    createPyodideModule,
    indexURL: `${wasmUrl}#`, // Pyodide appends a file name, which the fragment swallows
    stdLibURL: "data:,",
    lockFileContents: plan.lock,
    fsInit: (FS) => install(FS, "", stdlib),
    env: { PYTHONPATH: plan.stdlib, PYTHONDONTWRITEBYTECODE: "1", PYGAME_HIDE_SUPPORT_PROMPT: "1" },
  });
  URL.revokeObjectURL(wasmUrl);
  return python;
}

/** Lets Python import the modules that follow the title. Returns a function that starts fetching them. */
export function expectLateModules(python) {
  if (!plan.later) return async () => {};
  let buffer = null;
  const inflate = (bytes) => python.pyimport("zlib").decompress(python.toPy(bytes), 31).toJs().buffer;
  let installed = false;
  python.pyimport("launch").expect_late_modules(plan.later.modules, () => {
    if (!installed) install(python.FS, "", buffer ?? inflate(downloadNow(plan.later.url)));
    installed = true;
  });
  // If this fails, the import that needs the pack tries again and reports it.
  return () => downloadGzipped(plan.later.url).then((arrival) => (buffer = arrival), console.warn);
}
