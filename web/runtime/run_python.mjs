// node run_python.mjs PYODIDE WORKSPACE: runs the workspace's script.py and writes its answer.json.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const [stock, workspace] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(join(stock, "pyodide.mjs")));
const python = await loadPyodide({ env: { PYTHONHASHSEED: "0", PYTHONDONTWRITEBYTECODE: "1" } });
python.mountNodeFS("/workspace", workspace);
python.FS.chdir("/workspace");
try {
  const answer = python.runPython(readFileSync(join(workspace, "script.py"), "utf8"));
  writeFileSync(join(workspace, "answer.json"), answer);
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
