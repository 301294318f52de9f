"""The runtime and the game as packs, divided into what the title waits for and what follows it."""

import hashlib
import json
from collections.abc import Mapping
from pathlib import Path

from web import page_parts
from web.cache import cached
from web.packs import Files, compressed, pack
from web.runtime import exports
from web.runtime.bytecode import compiled, write_tree
from web.runtime.interpreter import interpreter_module
from web.runtime.library import PACKAGES, whole_library
from web.runtime.splitting import Divide, Parts
from web.runtime.trimming import module_name, names_used, trimmed_library

LATER = "later-"  # how the name of each file that follows the title begins
GAME_FOLDER = "/app"  # as in page/python.js
SKIES = f"{LATER}skies.pack"
PLAIN_INTERPRETER = f"{LATER}interpreter.wasm"  # python.pack's content, for return visits: see page/worker.js
DATA_PACKS = {
    "levels/": "levels.pack",
    "assets/galaxies/": SKIES,
    "": "assets.pack",
}  # by the start of a path
EXTENSIONS = {"numpy": f"{PACKAGES}numpy/_core/_multiarray_umath.", "pygame": f"{PACKAGES}pygame/base."}
# No first flight needs these. Any of them that other code imports at its top comes before the title even so.
LATE_CODE = (
    *("game.editing", "game.scenes.editor", "game.scenes.slingshot.workshop", "game.scenes.voyage.workshop"),
    *("game.online", "game.scenes.boards", "game.host.google_browser", "game.host.http_browser"),
    *("game.scenes.records", "game.store.transfer", "game.sim.slingshot.solver"),
    *("game.render.arena", "game.scenes.arena", "game.sim.arena"),
)


class Payload:
    def __init__(self, game: Files, divide: Divide) -> None:
        code = {name: content for name, content in game.items() if name.endswith(".py")}
        self._late_code = late = late_modules(code)
        extensions = _extensions()
        modules = {name: divide(name, module) for name, (_, module) in extensions.items()}
        modules["python"] = divide("python", interpreter_module())
        library = trimmed_library(
            first=[source for path, source in code.items() if module_name(path) not in late],
            late=[source for path, source in code.items() if module_name(path) in late],
            replaced={path: modules[name].first for name, (path, _) in extensions.items()},
        )
        self._late_libraries = (library / "later.txt").read_text()
        self._split = [name for name, parts in modules.items() if parts.second]
        bytecode = compiled("game", sorted(code.items()), lambda: code).files()
        scripts = page_parts.pyodide_scripts(json.loads((library / "snippets.json").read_bytes()))
        interpreter = _finished_interpreter(
            modules["python"], scripts["pyodide.asm.js"], scripts["pyodide.js"]
        )
        self.files = {
            **scripts,
            **{path.name: path.read_bytes() for path in sorted(interpreter.iterdir())},
            "stdlib.pack": (library / "stdlib.pack").read_bytes(),
            "packages.pack": (library / "packages.pack").read_bytes(),
            "game.pack": pack({path: pyc for path, pyc in bytecode.items() if module_name(path) not in late}),
            **_data_packs({path: content for path, content in game.items() if path not in code}),
            f"{LATER}game.pack": pack(
                {path: pyc for path, pyc in bytecode.items() if module_name(path) in late}
            ),
            f"{LATER}libraries.pack": (library / "later.pack").read_bytes(),
            # Not compressed by us: nothing can inflate them in the midst of a call from WebAssembly.
            **{f"{LATER}{name}.wasm": modules[name].second for name in self._split},
        }

    def later(self, names: Mapping[str, str]) -> dict[str, object]:
        """For page/later.js. `names` gives each file's final name."""
        packs = [
            {
                "url": names[f"{LATER}game.pack"],
                "root": GAME_FOLDER,
                "modules": " ".join(sorted(self._late_code)),
            },
            {"url": names[f"{LATER}libraries.pack"], "root": "", "modules": self._late_libraries},
        ]
        return {
            "packs": packs,
            "skies": {"url": names[SKIES], "root": GAME_FOLDER},
            "code": {name: names[f"{LATER}{name}.wasm"] for name in self._split},
        }


def late_modules(code: Files) -> set[str]:
    sources = {module_name(path): source for path, source in code.items()}
    late = {name for name in sources if name.startswith(LATE_CODE)}
    waiting = list(sources.keys() - late)
    while waiting:
        module = waiting.pop()
        needed = {name for name, lazily in names_used(sources[module]) if not lazily} | {
            module.rpartition(".")[0]
        }
        waiting += late & needed
        late -= needed
    return late


def _data_packs(data: Files) -> dict[str, bytes]:
    """Apart from the code, so that a new level costs a returning player the levels alone."""
    packs: dict[str, dict[str, bytes]] = {name: {} for name in DATA_PACKS.values()}
    for path, content in data.items():
        packs[next(name for start, name in DATA_PACKS.items() if path.startswith(start))][path] = content
    return {name: pack(files) for name, files in packs.items()}


def _extensions() -> dict[str, tuple[str, bytes]]:
    """The path and content of each one that is worth splitting."""
    files = [(path, content) for path, content in whole_library().files().items() if path.endswith(".so")]
    return {
        name: next(file for file in files if file[0].startswith(start)) for name, start in EXTENSIONS.items()
    }


def _finished_interpreter(parts: Parts, script: bytes, loader: bytes) -> Path:
    """A folder with its module, packed and plain, and its script. It takes seconds, and seldom changes."""
    library = whole_library()

    def finish(folder: Path) -> None:
        module, pruned = parts.first, script
        if parts.second:  # or it may be a build for profiling, whose exports are all wanted
            extensions = [content for path, content in library.files().items() if path.endswith(".so")]
            pruned = exports.without_unused_bindings(script, loader)
            module = exports.without_unused_exports(module, pruned, [parts.second, *extensions])
        write_tree(
            folder, {"python.pack": compressed(module), PLAIN_INTERPRETER: module, "pyodide.asm.js": pruned}
        )

    digests = [hashlib.sha256(content).hexdigest() for content in (*parts, script, loader)]
    return cached("finished", [digests, library.folder.name, Path(exports.__file__).read_bytes()], finish)
