"""Pyodide as published, and a way to run Python on it with no browser."""

import json
import shutil
from pathlib import Path
from typing import Any

from web.cache import cached
from web.runtime import conda, download, pins
from web.tools import run

RUNNER = Path(__file__).with_name("run_python.mjs")
FILES = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "python_stdlib.zip", "pyodide-lock.json")


def stock_pyodide() -> Path:
    return cached("pyodide", [pins.PYODIDE, FILES], _unpack)


def _unpack(folder: Path) -> None:
    archive = download.from_npm(pins.PYODIDE, folder)
    shutil.unpack_archive(archive, folder)
    for name in FILES:
        (folder / "package" / name).rename(folder / name)
    shutil.rmtree(folder / "package")
    archive.unlink()


def run_python(purpose: str, source: str, workspace: Path) -> Any:
    """Runs `source` under Node, inside `workspace`. Returns the JSON that its last expression gives."""
    script, answer = workspace / "script.py", workspace / "answer.json"
    script.write_text(source, encoding="utf-8")
    env = conda.search_path(conda.node_prefix())
    node = shutil.which("node", path=env["PATH"]) or "node"
    run(purpose, node, RUNNER, stock_pyodide(), workspace, env=env)
    return json.loads(answer.read_bytes())
