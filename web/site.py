"""The static site: every file, by name. The same sources always give the same bytes."""

import hashlib
import json
import re
from collections.abc import Mapping
from pathlib import Path, PurePath

from game.library import ROOT
from web import contents, licences, page_parts
from web.packs import Files, pack
from web.runtime.bytecode import compiled, write_tree
from web.runtime.trimming import trimmed_library
from web.tools import SetupError

HASHED = re.compile(r".+\.[0-9a-f]{10}\.\w+")
WORKER = "singularity-worker.js"  # its name never changes, or browsers would not find its updates
MANIFEST = "manifest.webmanifest"
INTERPRETER = ("python.pack", "stdlib.pack")
AFTERWARDS = (
    WORKER,
    "later.",
    "skies.",
    "icon.",
    "licences.",
)  # how the names of what follows the title begin
DATA_PACKS = {"levels/": "levels.pack", "assets/galaxies/": "skies.pack", "": "assets.pack"}  # by path
BACKGROUND = "#000000"


def site_files(firebase: Mapping[str, str] | None, root: Path = ROOT) -> dict[str, bytes]:
    game = {path.relative_to(root).as_posix(): path.read_bytes() for path in contents.game_files(root)}
    parts = {
        **page_parts.runtime_files(),
        **{name: path.read_bytes() for name, path in page_parts.linked_files(root).items()},
        "favicon.png": (root / "favicon.png").read_bytes(),
        "icon.png": (root / "web/page/icon.png").read_bytes(),
    }
    library = trimmed_library([parts["launch.py"], *(game[name] for name in game if name.endswith(".py"))])
    parts |= {path.name: path.read_bytes() for path in sorted(library.glob("*.pack"))}
    parts |= _game_packs(game | {"launch.py": parts.pop("launch.py")})

    names = {name: _hashed(name, content) for name, content in parts.items()}
    first = [name for name in parts if name.endswith(".pack") and not name.startswith(AFTERWARDS)]
    parts["plan.js"] = page_parts.plan(
        {names[name]: parts[name] for name in first},
        firebase,
        later={"url": names["later.pack"], "modules": (library / "later.txt").read_text()},
        skies=names["skies.pack"],
        worker=WORKER,
    )
    names["plan.js"] = _hashed("plan.js", parts["plan.js"])

    files = {names[name]: content for name, content in parts.items()}
    page = _page((root / "default.tmpl").read_text(encoding="utf-8"), names)
    return {
        **files,
        WORKER: _worker((root / "web/page/worker.js").read_text(encoding="utf-8"), page, files),
        MANIFEST: _manifest(names),
        "licences.txt": licences.notices(root),
        "index.html": page.encode(),
    }


def before_title(files: Files) -> dict[str, bytes]:
    """The files of a site that a first visit waits for."""
    return {name: content for name, content in files.items() if not name.startswith(AFTERWARDS)}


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


def _game_packs(game: Files) -> dict[str, bytes]:
    """Code and data travel apart, so that a new level costs a returning player the data alone."""
    code = {name: content for name, content in game.items() if name.endswith(".py")}
    data: dict[str, dict[str, bytes]] = {name: {} for name in DATA_PACKS.values()}
    for path in game.keys() - code:
        data[next(name for start, name in DATA_PACKS.items() if path.startswith(start))][path] = game[path]
    program = compiled("game", sorted(code.items()), lambda: code).files()
    return {"game.pack": pack(program), **{name: pack(files) for name, files in data.items()}}


def _hashed(name: str, content: bytes) -> str:
    path = PurePath(name)
    return f"{path.stem}.{hashlib.sha256(content).hexdigest()[:10]}{path.suffix}"


def _page(template: str, names: Mapping[str, str]) -> str:
    """The development server's page, with final names, and its first downloads started at once."""
    modules = [name for name in names if name.endswith(".js")]
    import_map = {"imports": {f"./{name}": f"./{names[name]}" for name in modules}}
    head = [
        f'<script type="importmap">{json.dumps(import_map)}</script>',
        f'<link rel="preload" href="{names["font.ttf"]}" as="font" crossorigin>',
        *(f'<link rel="modulepreload" href="{names[name]}">' for name in modules),
        *(f'<link rel="preload" href="{names[name]}" as="fetch" crossorigin>' for name in INTERPRETER),
        f'<link rel="manifest" href="{MANIFEST}">',
        f'<link rel="apple-touch-icon" href="{names["favicon.png"]}">',
        '<link rel="license" href="licences.txt">',
    ]
    for name in ("favicon.png", "font.ttf", "boot.js"):
        template = template.replace(f'"{name}"', f'"{names[name]}"')
    return re.sub(r' data-archive="[^"]*"', "", template).replace("<!-- site -->", "\n".join(head))


def _worker(script: str, page: str, files: Files) -> bytes:
    """Holds the page itself, so that the one kept for offline play always matches the files kept with it."""
    digests = {name: hashlib.sha256(content).hexdigest() for name, content in files.items()}
    return f"const BUILD = {json.dumps({'page': page, 'files': digests})};\n{script}".encode()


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
