"""The standard library, numpy and pygame as bytecode, divided by when the game needs them.

Nothing here lists modules by hand. Pyodide imports what the game's source names, and whatever that loads is
downloaded before the title. Whatever those modules could import later, from inside a function, follows in
the background. The rest is dropped.
"""

import ast
import re
import zipfile
from collections.abc import Collection, Iterable, Iterator
from importlib.util import resolve_name
from pathlib import Path
from tempfile import TemporaryDirectory

from web import packs
from web.cache import cached
from web.packs import Files
from web.runtime import pins
from web.runtime.bytecode import Compiled, compiled, write_tree
from web.runtime.pyodide import run_python, stock_pyodide
from web.runtime.wheels import numpy_wheel, pygame_wheel
from web.tools import announce

STDLIB = f"lib/python{pins.PYTHON}/"
PACKAGES = f"{STDLIB}site-packages/"
ICON = f"{PACKAGES}pygame/pygame_icon.bmp"  # a Window will not open without it
NOT_LIBRARY = re.compile(r"(^|/)(tests|examples|_examples|docs|f2py|__?pyinstaller|__briefcase)/")
# Looked up by name or imported from C, where no import statement shows it.
CODECS = re.compile(r"encodings\.(ascii|latin_1|utf_(8|16|32)\w*|unicode_escape|cp437)")
UNSEEN = re.compile(r"_strptime|_pylong|encodings\.(idna|punycode)|numpy\.(ma|_core\._[a-z_]+(?<!tests))")
# Reached only by `help()`, `test()`, `__main__` blocks, network clients and other systems' code.
NEVER = re.compile(
    r"(argparse|bdb|doctest|email|ftplib|http|multiprocessing|pdb|plistlib|pydoc|unittest|_pyrepl|urllib\.request"
    r"|numpy\.(random|testing|polynomial|distutils|_core\.\w+_tests))(\.|$)"
)
OBSERVER = """
import sys
sys.path.append("/workspace/{packages}")
for name in {names!r}:
    __import__(name)
loaded = sorted(sys.modules)
import json
json.dumps(loaded)
"""


def whole_library() -> Compiled:
    archives = {
        stock_pyodide() / "python_stdlib.zip": STDLIB,
        numpy_wheel(): PACKAGES,
        pygame_wheel(): PACKAGES,
    }

    def sources() -> Files:
        announce("compiling the libraries to bytecode")
        files = {}
        for path, place in archives.items():
            with zipfile.ZipFile(path) as archive:
                for name in archive.namelist():
                    if (name.endswith((".py", ".so")) or place + name == ICON) and not NOT_LIBRARY.search(
                        name
                    ):
                        files[place + name] = archive.read(name)
        return files

    return compiled("library", [[path.parent.name for path in archives], NOT_LIBRARY.pattern], sources)


def untrimmed_library() -> Path:
    """A folder with stdlib.pack and packages.pack, which hold everything."""
    library = whole_library()

    def divide(folder: Path) -> None:
        files = library.files()
        _write_packs(folder, files, _by_place(files))

    return cached("untrimmed", [library.folder.name], divide)


def trimmed_library(sources: Iterable[bytes]) -> Path:
    """A folder with stdlib.pack, packages.pack and later.pack, and later.txt, which lists its modules."""
    library = whole_library()
    names = {name for source in sources for name in names_used(source)}
    index = cached("modules", [library.folder.name], lambda folder: _write_index(library, folder))
    wanted = sorted(names.intersection((index / "modules.txt").read_text().split()))
    inputs = [library.folder.name, wanted, Path(__file__).read_bytes()]
    return cached("trimmed", inputs, lambda folder: _trim(library, wanted, folder))


def names_used(source: bytes) -> Iterator[str]:
    """Every dotted name that might be a module. `np.fft` counts, because numpy imports on first use."""
    nodes = list(ast.walk(ast.parse(source)))
    aliases = {}
    for node in nodes:
        if isinstance(node, ast.Import):
            aliases.update({alias.asname or alias.name: alias.name for alias in node.names})
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and node.module and not node.level:
            yield node.module
            yield from (f"{node.module}.{alias.name}" for alias in node.names)
    for node in nodes:
        if isinstance(node, ast.Attribute) and isinstance(node.value, ast.Name) and node.value.id in aliases:
            yield f"{aliases[node.value.id]}.{node.attr}"


def module_name(path: str) -> str:
    inner = path.removeprefix(PACKAGES).removeprefix(STDLIB)
    return inner.partition(".")[0].removesuffix("/__init__").replace("/", ".")


def _write_index(library: Compiled, folder: Path) -> None:
    (folder / "modules.txt").write_text(
        "\n".join(module_name(path) for path in library.files() if path != ICON)
    )


def _trim(library: Compiled, wanted: list[str], folder: Path) -> None:
    files = library.files()
    paths = {module_name(path): path for path in files if path != ICON}
    packages = {path: content for path, content in files.items() if path.startswith(PACKAGES)}
    with TemporaryDirectory(dir=folder) as scratch:
        write_tree(Path(scratch), packages)
        script = OBSERVER.format(packages=PACKAGES, names=wanted)
        loaded = run_python("import the game's libraries", script, Path(scratch))
    first = {name for name in paths if name in loaded or CODECS.fullmatch(name)}
    later = _reachable({*first, *filter(UNSEEN.fullmatch, paths)}, paths, library.imports()) - first

    groups = _by_place([ICON, *(paths[name] for name in first)]) | {"later": [paths[name] for name in later]}
    _write_packs(folder, files, groups)
    (folder / "later.txt").write_text("\n".join(sorted(later)))


def _by_place(paths: Collection[str]) -> dict[str, list[str]]:
    """Apart, so that the interpreter can start while the packages are still arriving."""
    return {
        "stdlib": [path for path in paths if not path.startswith(PACKAGES)],
        "packages": [path for path in paths if path.startswith(PACKAGES)],
    }


def _write_packs(folder: Path, files: Files, groups: dict[str, list[str]]) -> None:
    for group, paths in groups.items():
        (folder / f"{group}.pack").write_bytes(packs.pack({path: files[path] for path in paths}))


def _reachable(roots: set[str], paths: dict[str, str], imports: dict[str, list[str]]) -> set[str]:
    found, waiting = set(roots), list(roots)
    while waiting:
        module = waiting.pop()
        parent = module.rpartition(".")[0]
        package = module if paths[module].endswith("/__init__.pyc") else parent
        for name in [parent, *(resolve_name(name, package) for name in imports.get(paths[module], ()))]:
            if name in paths and name not in found and not NEVER.match(name):
                found.add(name)
                waiting.append(name)
    return found
