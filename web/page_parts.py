"""What the page loads beside the game, whether from the built site or from the development server."""

import json
from collections.abc import Mapping, Sequence
from pathlib import Path

from web.packs import Files
from web.runtime.library import STDLIB
from web.runtime.pyodide import stock_pyodide

GLUE = ("files", "google", "host", "lettering", "sound")  # Python imports page/NAME.js as page_NAME
SCRIPTS = (
    "boot.js",
    "devices.js",
    "later.js",
    "launch.py",
    "loader.js",
    "packs.js",
    "python.js",
    *(f"{name}.js" for name in GLUE),
)


def linked_files(root: Path) -> dict[str, Path]:
    """The project's own files, by the names that the page knows them by."""
    font = next((root / "assets").rglob("*.ttf"))
    return {"font.ttf": font, **{name: root / "web/page" / name for name in SCRIPTS}}


def pyodide_scripts(snippets: Sequence[str] = ()) -> dict[str, bytes]:
    """Named .js, because some hosts do not know .mjs and browsers refuse a module of any other type.

    Emscripten evaluates the JavaScript inside an extension, which a host's policy may forbid. So any
    `snippets` are written into the script beforehand.
    """
    stock = stock_pyodide()
    known = ",".join(f"{json.dumps(snippet)}:{snippet.removesuffix(';')}" for snippet in snippets)

    def script(name: str) -> bytes:
        return (stock / name).read_bytes().partition(b"//# sourceMappingURL=")[0]

    return {
        "pyodide.js": script("pyodide.mjs"),
        "pyodide.asm.js": script("pyodide.asm.mjs").replace(
            b"eval(func)", f"({{{known}}}[func]??eval(func))".encode()
        ),
    }


def plan(packs: Files, firebase: Mapping[str, str] | None, **extras: object) -> bytes:
    """plan.js, which tells boot.js what to fetch before the title, and how the game is configured."""
    lock = json.loads((stock_pyodide() / "pyodide-lock.json").read_bytes())
    fields = {
        "packs": {
            url.partition(".")[0]: {"url": url, "size": len(content)} for url, content in packs.items()
        },
        "glue": {name: f"{name}.js" for name in GLUE},
        "stdlib": f"/{STDLIB}",
        "lock": {"info": lock["info"], "packages": {}},
        "config": {"firebase": firebase},
        **extras,
    }
    return f"export default {json.dumps(fields, indent=1)};\n".encode()
