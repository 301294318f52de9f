"""The development server: pygbag, with our runtime in static/ and our allow-list as its filter."""

import io
import os
import shutil
import sys
from collections.abc import Iterator, Mapping
from contextlib import chdir, contextmanager, redirect_stderr, redirect_stdout
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Lock
from unittest.mock import patch

from game.library import ROOT
from web import contents, page_parts
from web.runtime.bytecode import write_tree
from web.runtime.library import untrimmed_library

# pygbag can skip a folder but cannot be told which files to keep, and stray keys collect at the top of a
# checkout. So pygbag.ini skips the top, and main.py reaches the archive through this link.
MAIN_LINK = ".pygbag/main.py"
# pygbag asks its CDN for any file that is missing. No address has this scheme, so it answers 404.
NO_CDN = "none://cdn/"


def is_checkout() -> bool:
    return (ROOT / "pyproject.toml").is_file()


def prepare(root: Path, firebase: Mapping[str, str] | None) -> None:
    """Leaves `root` ready for a bare `pygbag .`, which copies static/ into what it serves.

    The libraries are whole here, so that a new import needs only a reload.
    """
    files = page_parts.runtime_files() | {
        path.name: path.read_bytes() for path in untrimmed_library().iterdir()
    }
    packs = {name: content for name, content in files.items() if name.endswith(".pack")}
    write_tree(root / "static", files | {"plan.js": page_parts.plan(packs, firebase)})
    for name, target in page_parts.linked_files(root).items():
        _link(root / "static" / name, target)
    _link(root / MAIN_LINK, root / "main.py")


@contextmanager
def project_folder() -> Iterator[Path]:
    """pygbag writes beside main.py, so an installed package is served from a copy."""
    if is_checkout():
        yield ROOT
        return
    with TemporaryDirectory() as scratch:
        yield shutil.copytree(
            ROOT, Path(scratch, "singularity"), ignore=shutil.ignore_patterns("__pycache__")
        )


def serve(root: Path, address: str, port: int) -> None:
    """`pygbag .`, except that each reload packs the allow-list afresh, new files included."""
    from pygbag import app, pack

    with redirect_stderr(io.StringIO()):  # it warns of a missing type for .wasm, a file that we do not serve
        from pygbag import testserver

    packing = Lock()

    def repack() -> None:
        with packing:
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
