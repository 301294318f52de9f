// node run_python.mjs PYODIDE WORKSPACE: runs the workspace's script.py and writes its answer.json.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const [stock, workspace] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(join(stock, "pyodide.mjs")));
const python = await loadPyodide({
  fsInit(FS) {
    FS.mkdir("/workspace");
    FS.mount(FS.filesystems.NODEFS, { root: workspace }, "/workspace");
  },
  env: {
    PYTHONPATH: "/workspace/path", // searched first, from the interpreter's start
    PYTHONHASHSEED: "0",
    PYTHONDONTWRITEBYTECODE: "1",
    PYTHONNODEBUGRANGES: "1", // column numbers are a fifth of gzipped bytecode
    PYGAME_HIDE_SUPPORT_PROMPT: "1",
  },
});
python.FS.chdir("/workspace");
try {
  const answer = python.runPython(readFileSync(join(workspace, "script.py"), "utf8"));
  writeFileSync(join(workspace, "answer.json"), answer);
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
