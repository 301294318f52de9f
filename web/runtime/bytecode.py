"""Compiles Python for the browser, which would otherwise do it on every visit."""

import json
from collections.abc import Callable, Iterable
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from web import packs
from web.cache import cached
from web.packs import Files
from web.runtime import pins
from web.runtime.pyodide import RUNNER, run_python

COMPILER = Path(__file__).with_name("compiler.py")


class Compiled(NamedTuple):
    """A tree of files in which each .py has become a .pyc."""

    folder: Path

    def files(self) -> dict[str, bytes]:
        return packs.unpack((self.folder / "files.pack").read_bytes())

    def imports(self) -> dict[str, list[str]]:
        """For each .pyc, the names in its import statements, those inside functions included."""
        imports: dict[str, list[str]] = json.loads((self.folder / "imports.json").read_bytes())
        return imports


def compiled(kind: str, inputs: Iterable[object], sources: Callable[[], Files]) -> Compiled:
    """`sources` is called only if nothing has been compiled from the same `inputs`."""

    def make(folder: Path) -> None:
        with TemporaryDirectory(dir=folder) as scratch:
            tree = Path(scratch, "tree")
            write_tree(tree, sources())
            script = COMPILER.read_text(encoding="utf-8") + "\ncompile_sources()"
            imports = run_python(f"compile the {kind}", script, Path(scratch))
            files = {
                path.relative_to(tree).as_posix(): path.read_bytes()
                for path in tree.rglob("*.*")
                if path.is_file()
            }
        (folder / "files.pack").write_bytes(packs.pack(files, quickly=True))
        (folder / "imports.json").write_text(json.dumps(imports))

    return Compiled(
        cached(kind, [pins.PYODIDE, packs.FORMAT, COMPILER.read_bytes(), RUNNER.read_bytes(), *inputs], make)
    )


def write_tree(folder: Path, files: Files) -> None:
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)
