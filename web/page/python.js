// Starts Pyodide with the libraries and the game in its file system.
import { compiled, download, downloadScript, inflated, install, whole } from "./packs.js";
import { loadPyodide } from "./pyodide.js";

const GAME = "/app";
// The development server's archive holds the project under assets/, and main.py in a folder of its own.
const SEARCH_PATH = [GAME, `${GAME}/assets`, `${GAME}/assets/.pygbag`];

/** `onProgress` hears what fraction of the download has arrived. */
export async function startPython(plan, later, archive, onProgress) {
  const get = packGetter(plan.packs, onProgress);

  // Each stage has the line to itself, and arrives while the one before it is starting.
  const parts = await Promise.all([get("python", compiled), get("stdlib"), downloadScript("./pyodide.asm.js")]);
  const [packages, python] = await Promise.all([get("packages"), startInterpreter(plan, later, ...parts)]);
  const sources = archive
    ? [archive, "launch.py"].map((url) => download(url, whole))
    : ["game", "levels", "assets"].map((name) => get(name));
  install(python.FS, "", packages);
  python.pyimport("sys").path_importer_cache.clear();
  for (const library of ["numpy", "pygame"]) python.pyimport(library);

  const game = await Promise.all(sources);
  if (archive) {
    python.unpackArchive(game[0], "zip", { extractDir: GAME });
    python.FS.writeFile(`${GAME}/launch.py`, new Uint8Array(game[1]));
  } else {
    for (const pack of game) install(python.FS, GAME, pack);
  }
  python.pyimport("sys").path.extend(SEARCH_PATH);
  later.serveImports(python);
  return python;
}

function packGetter(packs, onProgress) {
  const total = Object.values(packs).reduce((sum, { size }) => sum + size, 0);
  let arrived = 0;
  const count = (bytes) => onProgress((arrived += bytes) / total);
  return async (name, read = inflated) => {
    let left = packs[name].size;
    const content = await download(packs[name].url, read, (bytes) => {
      left -= bytes;
      count(bytes);
    });
    count(left); // the worker's copy of the interpreter is not counted as it comes
    return content;
  };
}

function startInterpreter(plan, later, module, stdlib, script) {
  // Given this, Pyodide runs tasks on stacks of their own. The game has no use for them, and Chromium
  // now and then crashes the tab as it walks one.
  delete WebAssembly.Suspending;
  // Pyodide has no setting for a module that is compiled already or split, so its calls are answered here.
  const { Instance, instantiateStreaming } = WebAssembly;
  WebAssembly.instantiateStreaming = async (_, wanted) => {
    WebAssembly.instantiateStreaming = instantiateStreaming;
    const { imports, adopt } = later.link(wanted);
    return { module, instance: adopt(await WebAssembly.instantiate(module, imports)) };
  };
  WebAssembly.Instance = new Proxy(Instance, {
    construct(_, [extension, wanted]) {
      const { imports, adopt } = later.link(wanted);
      return adopt(new Instance(extension, imports));
    },
  });
  return loadPyodide({
    createPyodideModule: script.default,
    indexURL: "data:,",
    stdLibURL: "data:,",
    lockFileContents: plan.lock,
    fsInit: (FS) => install(FS, "", stdlib),
    env: { PYTHONPATH: plan.stdlib, PYTHONDONTWRITEBYTECODE: "1", PYGAME_HIDE_SUPPORT_PROMPT: "1" },
  });
}
