// Starts Pyodide with the libraries and the game in its file system.
import { compiled, download, inflated, install, whole } from "./packs.js";
import createPyodideModule from "./pyodide.asm.js";
import { loadPyodide } from "./pyodide.js";

const GAME = "/app";
// The development server's archive holds the project under assets/, and main.py in a folder of its own.
const SEARCH_PATH = [GAME, `${GAME}/assets`, `${GAME}/assets/.pygbag`];

/** `onProgress` hears what fraction of the download has arrived. */
export async function startPython(plan, later, archive, onProgress) {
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
    startInterpreter(plan, later, module, stdlib),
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
  later.serveImports(python);
  return python;
}

function startInterpreter(plan, later, module, stdlib) {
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
    createPyodideModule,
    indexURL: "data:,",
    stdLibURL: "data:,",
    lockFileContents: plan.lock,
    fsInit: (FS) => install(FS, "", stdlib),
    env: { PYTHONPATH: plan.stdlib, PYTHONDONTWRITEBYTECODE: "1", PYGAME_HIDE_SUPPORT_PROMPT: "1" },
  });
}
