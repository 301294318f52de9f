"""The development server: pygbag, with our runtime in static/ and our allow-list as its filter."""

import io
import os
import shutil
import sys
from collections.abc import Iterator, Mapping
from contextlib import chdir, contextmanager, redirect_stderr, redirect_stdout, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Lock
from unittest.mock import patch

from game.library import ROOT, Library, is_checkout
from game.sim.errors import LevelError
from web import contents, page_parts
from web.packs import compressed
from web.runtime.bytecode import write_tree
from web.runtime.library import untrimmed_library
from web.runtime.pyodide import stock_pyodide

# pygbag can skip a folder but cannot be told which files to keep, and stray keys collect at the top of a
# checkout. So pygbag.ini skips the top, and main.py reaches the archive through this link.
MAIN_LINK = ".pygbag/main.py"
# pygbag asks its CDN for any file that is missing. No address has this scheme, so it answers 404.
NO_CDN = "none://cdn/"


def prepare(root: Path, firebase: Mapping[str, str] | None) -> None:
    """Leaves `root` ready for a bare `pygbag .`, which copies static/ into what it serves.

    The libraries are whole here, so that a new import needs only a reload.
    """
    files = {
        **page_parts.pyodide_scripts(),
        "python.pack": compressed((stock_pyodide() / "pyodide.asm.wasm").read_bytes(), quickly=True),
        **{path.name: path.read_bytes() for path in untrimmed_library().iterdir()},
    }
    packs = {name: content for name, content in files.items() if name.endswith(".pack")}
    write_tree(root / "static", files | {"plan.js": page_parts.plan(packs, firebase)})
    for name, target in page_parts.linked_files(root).items():
        _link(root / "static" / name, target)
    _link(root / MAIN_LINK, root / "main.py")


@contextmanager
def project_folder() -> Iterator[Path]:
    """An installed package is copied, to take the working directory's levels and pygbag's files."""
    if is_checkout():
        yield ROOT
        return
    with TemporaryDirectory() as scratch:
        root = shutil.copytree(
            ROOT, Path(scratch, "singularity"), ignore=shutil.ignore_patterns("__pycache__")
        )
        _copy_own_levels(Path.cwd(), root)
        yield root


def _copy_own_levels(home: Path, root: Path) -> None:
    """With the backdrops that they name."""
    if is_checkout() or not (home / "levels").is_dir():
        return
    shutil.copytree(home / "levels", root / "levels", dirs_exist_ok=True)
    library = Library(home / "levels")
    for path in (path for pattern in ("*.json", "*/*.json") for path in library.folder.glob(pattern)):
        with suppress(LevelError):  # it is no level, or is reported when it is packed
            image = Path(library.level(str(path)).backdrop)
            if image.is_relative_to(home):
                write_tree(root, {str(image.relative_to(home)): image.read_bytes()})


def serve(root: Path, address: str, port: int) -> None:
    """`pygbag .`, except that each reload packs the allow-list afresh, new files included."""
    from pygbag import app, pack

    with redirect_stderr(io.StringIO()):  # it warns of a missing type for .wasm, a file that we do not serve
        from pygbag import testserver

    packing, home = Lock(), Path.cwd()

    def repack() -> None:
        with packing:
            _copy_own_levels(home, root)
            pack.REPLAY.LIST = [
                f"/{path.relative_to(root).as_posix()}" for path in contents.working_files(root)
            ]
            pack.stream_pack_replay()

    arguments = ["pygbag", "--cdn", NO_CDN, "--bind", address, "--port", str(port), "."]
    with (
        chdir(root),
        open(os.devnull, "w", encoding="utf-8") as nowhere,
        redirect_stdout(nowhere),  # pygbag prints several lines for every file
        patch.object(sys, "argv", arguments),
        # Its optimiser runs black and pngquant over the project, if they are installed.
        patch.multiple(pack, gather=lambda *_: [], optimize=lambda *_: []),
        patch.object(testserver, "AUTO_REBUILD", repack),
        patch.object(testserver.CodeHandler, "end_headers", _end_headers),
        patch.object(ThreadingHTTPServer, "server_activate", _listen),
    ):
        app.main()


def _end_headers(handler: BaseHTTPRequestHandler) -> None:
    """Instead of pygbag's, which let any web site read the project and let the browser keep old scripts."""
    handler.send_header("Cache-Control", "no-cache")
    BaseHTTPRequestHandler.end_headers(handler)


def _listen(server: ThreadingHTTPServer) -> None:
    server.socket.listen()
    host, port = server.socket.getsockname()[:2]
    name = "localhost" if host == "127.0.0.1" else host
    print(
        f"Serving on http://{name}:{port}/ (edits show on reload; Ctrl-C stops)", file=sys.stderr, flush=True
    )


def _link(link: Path, target: Path) -> None:
    link.parent.mkdir(exist_ok=True)
    link.unlink(missing_ok=True)
    try:
        link.symlink_to(os.path.relpath(target, link.parent))
    except OSError:  # Windows keeps links for administrators
        shutil.copyfile(target, link)
