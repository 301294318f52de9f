"""Divides the libraries by when the game needs them.

Pyodide imports what the game's source names, and whatever that loads is downloaded before the title.
Whatever could be imported afterwards, from inside a function, follows in the background. The rest is dropped.
"""

import ast
import hashlib
import json
import re
from collections.abc import Iterable, Iterator
from importlib.util import resolve_name
from pathlib import Path
from tempfile import TemporaryDirectory

from web.cache import cached
from web.packs import Files
from web.runtime.bytecode import Compiled, write_tree
from web.runtime.library import ICON, PACKAGES, STDLIB, by_place, whole_library, write_packs
from web.runtime.pyodide import run_python

# Small, and wanted without warning: the usual codecs, and what it takes to print a traceback.
ALWAYS = re.compile(r"encodings\.(ascii|latin_1|utf_(8|16|32)\w*|unicode_escape)|_colorize")
# Looked up by name or imported from C, where no import statement shows it.
UNSEEN = re.compile(r"_strptime|_pylong|encodings\.(cp437|idna|punycode)|numpy\.(ma|_core\._[a-z_]+)")
# Reached only by `help()`, `test()`, `__main__` blocks, network clients and other systems' code.
NEVER = re.compile(
    r"(argparse|bdb|doctest|email|ftplib|http|multiprocessing|pdb|plistlib|pydoc|unittest|_pyrepl|urllib\.request"
    r"|asyncio\.(windows|proactor)_\w+|concurrent\.interpreters|tarfile"
    r"|numpy\.(random|testing|polynomial|_core\.(\w+_tests|_add_newdocs\w*)))(\.|$)"
)
OBSERVER = """
import js, pyodide.ffi, sys
snippets = []
js.eval = pyodide.ffi.create_proxy(snippets.append)
for name in {names!r}:
    __import__(name)
__import__("pygame.pkgdata").pkgdata.getResource("pygame_icon.bmp").close()  # as opening a Window does
real = {{name: module for name, module in sys.modules.items() if type(module).__name__ != "StandIn"}}
frozen = [name for name, module in real.items() if getattr(module.__spec__, "origin", "") == "frozen"]
import json
json.dumps([list(real), frozen, snippets])
"""


def trimmed_library(first: Iterable[bytes], late: Iterable[bytes], replaced: Files) -> Path:
    """For the game's sources that come before the title and after it, with some library files replaced.

    A folder with stdlib.pack, packages.pack and later.pack; later.txt, which lists the last one's modules;
    and snippets.json, the JavaScript that the extensions evaluate as they load.
    """
    library = whole_library()
    modules = {module_name(path) for path in library.imports()}
    uses = {use for source in first for use in names_used(source)}
    uses |= {(name, True) for source in late for name, _ in names_used(source)}
    at_once = sorted(name for name, lazily in uses if name in modules and not lazily)
    in_time = sorted(name for name, _ in uses if name in modules and name not in at_once)
    digests = [hashlib.sha256(content).hexdigest() for content in replaced.values()]
    inputs = [library.folder.name, at_once, in_time, digests, Path(__file__).read_bytes()]
    return cached("trimmed", inputs, lambda folder: _trim(library, at_once, in_time, replaced, folder))


def names_used(source: bytes) -> Iterator[tuple[str, bool]]:
    """Every dotted name that might be a module, and whether it is imported only in a function or for types.

    `np.fft` counts as an import of its own, because numpy loads it on first use.
    """
    tree = ast.parse(source)
    nodes = list(ast.walk(tree))
    inner = {node for block in filter(_runs_later, nodes) for node in ast.walk(block)}
    aliases: dict[str, tuple[str, bool]] = {}
    for node in nodes:
        if isinstance(node, ast.Import):
            aliases |= {alias.asname or alias.name: (alias.name, node in inner) for alias in node.names}
            yield from ((alias.name, node in inner) for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and node.module and not node.level:
            yield node.module, node in inner
            yield from ((f"{node.module}.{alias.name}", node in inner) for alias in node.names)
    for node in nodes:
        if isinstance(node, ast.Attribute) and isinstance(node.value, ast.Name) and node.value.id in aliases:
            module, lazily = aliases[node.value.id]
            yield f"{module}.{node.attr}", lazily


def _runs_later(node: ast.AST) -> bool:
    for_types = isinstance(node, ast.If) and ast.unparse(node.test) == "TYPE_CHECKING"
    return for_types or isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef)


def module_name(path: str) -> str:
    return _importable(path).partition(".")[0].removesuffix("/__init__").replace("/", ".")


def _importable(path: str) -> str:
    return path.removeprefix(PACKAGES).removeprefix(STDLIB)


def _trim(library: Compiled, at_once: list[str], in_time: list[str], replaced: Files, folder: Path) -> None:
    files = library.files()
    paths = {module_name(path): path for path in files if path != PACKAGES + ICON}
    loaded, frozen, snippets = _observe(files, at_once, folder)
    first = {name for name in paths if name in loaded or ALWAYS.fullmatch(name)}
    unseen = [name for name in paths if UNSEEN.fullmatch(name) and not NEVER.match(name)]
    later = _reachable({*first, *at_once, *in_time, *unseen}, paths, library.imports()) - first
    groups = by_place([PACKAGES + ICON, *(paths[name] for name in first.difference(frozen))])
    write_packs(folder, {**files, **replaced}, groups | {"later": [paths[name] for name in later]})
    (folder / "later.txt").write_text(" ".join(sorted(later)))
    (folder / "snippets.json").write_text(json.dumps(snippets))


def _observe(files: Files, names: list[str], folder: Path) -> list[list[str]]:
    """The modules that importing `names` loads, those of them that are built in, and what they evaluate."""
    with TemporaryDirectory(dir=folder) as scratch:
        write_tree(Path(scratch, "path"), {_importable(path): content for path, content in files.items()})
        script = OBSERVER.format(names=names)
        answer: list[list[str]] = run_python("import the game's libraries", script, Path(scratch))
    return answer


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
