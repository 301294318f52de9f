"""The static site: every file, by name. The same sources always give the same bytes."""

import hashlib
import io
import json
import re
import zipfile
from collections.abc import Mapping
from pathlib import Path, PurePath

from game.library import ROOT
from web import contents, licences, page_parts
from web.packs import Files
from web.payload import LATER, PLAIN_INTERPRETER, Payload
from web.runtime.bytecode import write_tree
from web.runtime.splitting import Divide, split_by_use
from web.tools import SetupError

HASHED = re.compile(r".+\.[0-9a-f]{10}\.\w+")
FOR_PYGBAG = re.compile(r'<span data-archive.*</span>| data-archive="[^"]*"')
SCRIPT_NAME = re.compile(rb'("(?:\./)?)([\w.]+\.js)"')
WORKER = "singularity-worker.js"  # its name never changes, or browsers would not find its updates
MANIFEST = "manifest.webmanifest"
BACKGROUND = "#000000"


def site_files(
    firebase: Mapping[str, str] | None, root: Path = ROOT, divide: Divide = split_by_use
) -> dict[str, bytes]:
    game = {path.relative_to(root).as_posix(): path.read_bytes() for path in contents.game_files(root)}
    parts = {
        **{name: path.read_bytes() for name, path in page_parts.linked_files(root).items()},
        "favicon.png": (root / "favicon.png").read_bytes(),
        "icon.png": (root / "web/page/icon.png").read_bytes(),
    }
    payload = Payload(game | {"launch.py": parts.pop("launch.py")}, divide)
    parts |= payload.files
    names = {name: _hashed(name, content) for name, content in parts.items() if not name.endswith(".js")}
    first = {names[name]: parts[name] for name in before_title(parts) if name.endswith(".pack")}
    parts["plan.js"] = page_parts.plan(first, firebase, later=payload.later(names), worker=WORKER)
    for script in [name for name in parts if name.endswith(".js")]:
        _link(script, parts, names)

    files = {names[name]: content for name, content in parts.items()}
    page = _page((root / "default.tmpl").read_text(encoding="utf-8"), names)
    return {
        **files,
        WORKER: _worker((root / "web/page/worker.js").read_text(encoding="utf-8"), page, files, names),
        MANIFEST: _manifest(names),
        "licences.txt": licences.notices(root),
        "index.html": page.encode(),
    }


def before_title(files: Files) -> dict[str, bytes]:
    """The files of a site that a first visit waits for."""
    afterwards = (WORKER, LATER, "icon.", "licences.")
    return {name: content for name, content in files.items() if not name.startswith(afterwards)}


def write_site(files: Files, folder: Path) -> None:
    """Replaces an earlier build in `folder`, page last, and touches nothing else that is there."""
    folder.mkdir(parents=True, exist_ok=True)
    present = [path.name for path in folder.glob("[!.]*")]
    if WORKER not in present and not all(map(HASHED.fullmatch, present)):
        raise SetupError(
            f"{folder} holds files that are not a build of the site; choose an empty or new folder"
        )
    write_tree(folder, files)
    if WORKER in present:
        for name in present:
            if HASHED.fullmatch(name) and name not in files:
                (folder / name).unlink()


def zipped(files: Files) -> bytes:
    """With index.html at the top, as itch.io wants it."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, content in files.items():
            archive.writestr(zipfile.ZipInfo(name), content, zipfile.ZIP_DEFLATED)
    return buffer.getvalue()


def _link(script: str, parts: dict[str, bytes], names: dict[str, str]) -> str:
    """Its final name, once it calls other scripts by theirs. A host's policy may forbid an import map."""

    def final(found: re.Match[bytes]) -> bytes:
        name = found[2].decode()
        return found[1] + _link(name, parts, names).encode() + b'"' if name in parts else found[0]

    if script not in names:
        parts[script] = SCRIPT_NAME.sub(final, parts[script])
        names[script] = _hashed(script, parts[script])
    return names[script]


def _hashed(name: str, content: bytes) -> str:
    path = PurePath(name)
    return f"{path.stem}.{hashlib.sha256(content).hexdigest()[:10]}{path.suffix}"


def _page(template: str, names: Mapping[str, str]) -> str:
    """The development server's page, with final names, and its first downloads started at once."""
    modules = [name for name in names if name.endswith(".js") and name != "loader.js"]
    head = [
        f'<link rel="preload" href="{names["font.ttf"]}" as="font" crossorigin>',
        *(f'<link rel="modulepreload" href="{names[name]}">' for name in modules),
        # Not the interpreter: Chromium hands over a preloaded file without its kept machine code.
        f'<link rel="preload" href="{names["stdlib.pack"]}" as="fetch" crossorigin>',
        f'<link rel="manifest" href="{MANIFEST}">',
        f'<link rel="apple-touch-icon" href="{names["favicon.png"]}">',
        '<link rel="license" href="licences.txt">',
    ]
    for name in ("favicon.png", "font.ttf", "loader.js", "boot.js"):
        template = template.replace(f'"{name}"', f'"{names[name]}"')
    return FOR_PYGBAG.sub("", template).replace("<!-- site -->", "\n".join(head))


def _worker(script: str, page: str, files: Files, names: Mapping[str, str]) -> bytes:
    """Holds the page itself, so that the one kept for offline play always matches the files kept with it."""
    digests = {name: hashlib.sha256(content).hexdigest() for name, content in files.items()}
    build = {"page": page, "files": digests, "interpreter": [names["python.pack"], names[PLAIN_INTERPRETER]]}
    return f"const BUILD = {json.dumps(build)};\n{script}".encode()


def _manifest(names: Mapping[str, str]) -> bytes:
    icons = {"192x192": names["favicon.png"], "512x512": names["icon.png"]}
    manifest = {
        "name": "Singularity",
        "short_name": "Singularity",
        "start_url": "./",
        "scope": "./",
        "display": "fullscreen",
        "orientation": "landscape",
        "background_color": BACKGROUND,
        "theme_color": BACKGROUND,
        "icons": [
            {"src": name, "sizes": size, "type": "image/png", "purpose": "any maskable"}
            for size, name in icons.items()
        ],
    }
    return json.dumps(manifest, indent=2).encode()
