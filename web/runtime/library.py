"""The standard library, numpy and pygame as bytecode."""

import re
import zipfile
from collections.abc import Collection
from pathlib import Path

from web.cache import cached
from web.packs import Files, pack
from web.runtime import pins
from web.runtime.bytecode import Compiled, compiled
from web.runtime.pyodide import stock_pyodide
from web.runtime.wheels import numpy_wheel, pygame_wheel
from web.tools import announce

STDLIB = f"lib/python{pins.PYTHON}/"
PACKAGES = f"{STDLIB}site-packages/"
ICON = "pygame/pygame_icon.bmp"  # a Window will not open without it
IMPORT_HOOKS = ("deferral", "finding")  # modules of this folder, which the interpreter runs as it starts
NOT_LIBRARY = re.compile(r"(^|/)(tests|_?examples|docs|f2py|__?pyinstaller|__briefcase)/")
# The codecs whose tables interpreter.py blanks.
CJK_CODECS = re.compile(r"encodings/(big5|cp9(32|49|50)|euc_|gb|hz|iso2022|johab|shift_jis)")


def whole_library() -> Compiled:
    archives = {
        stock_pyodide() / "python_stdlib.zip": STDLIB,
        numpy_wheel(): PACKAGES,
        pygame_wheel(): PACKAGES,
    }
    hooks = {
        f"{STDLIB}_{name}.py": Path(__file__).with_name(f"{name}.py").read_bytes() for name in IMPORT_HOOKS
    }

    def sources() -> Files:
        announce("compiling the libraries to bytecode")
        starter = "".join(f"import _{name}\n" for name in IMPORT_HOOKS)
        files = {**hooks, f"{STDLIB}sitecustomize.py": starter.encode()}
        for path, place in archives.items():
            with zipfile.ZipFile(path) as archive:
                files |= {
                    place + name: archive.read(name) for name in filter(_is_shipped, archive.namelist())
                }
        return files

    versions = [path.parent.name for path in archives]
    return compiled("library", [versions, hooks, Path(__file__).read_bytes()], sources)


def untrimmed_library() -> Path:
    """A folder with stdlib.pack and packages.pack, which hold everything."""
    library = whole_library()

    def divide(folder: Path) -> None:
        files = library.files()
        write_packs(folder, files, by_place(files), quickly=True)

    return cached("untrimmed", [library.folder.name], divide)


def by_place(paths: Collection[str]) -> dict[str, list[str]]:
    """Apart, so that the interpreter can start while the packages are still arriving."""
    return {
        "stdlib": [path for path in paths if not path.startswith(PACKAGES)],
        "packages": [path for path in paths if path.startswith(PACKAGES)],
    }


def write_packs(folder: Path, files: Files, groups: dict[str, list[str]], *, quickly: bool = False) -> None:
    for group, paths in groups.items():
        (folder / f"{group}.pack").write_bytes(pack({path: files[path] for path in paths}, quickly=quickly))


def _is_shipped(name: str) -> bool:
    wanted = name.endswith((".py", ".so")) or name == ICON
    return wanted and not NOT_LIBRARY.search(name) and not CJK_CODECS.match(name)
