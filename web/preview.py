"""A site on loopback and a Chromium to open it in, for the tests and the benchmarks."""

import gzip
import threading
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, suppress
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from mimetypes import guess_type
from urllib.parse import urlsplit

from playwright.sync_api import Browser, BrowserContext, Page, sync_playwright

from web.packs import Files
from web.tools import SetupError, chromium_path

SUB_PATH = "/singularity/"
COMPRESSIBLE = (".html", ".js", ".json", ".mjs", ".ttf", ".wasm")
BOOT_PATIENCE_MS = 120_000
CHROMIUM_FLAGS = (
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-quic",
    "--enable-unsafe-swiftshader",  # WebGL where there is no GPU
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost",
)


class Host(ThreadingHTTPServer):
    """A plain static host. Assign to `files` to deploy, and to `headers` to send more than the usual."""

    request_queue_size = 64

    def __init__(self, files: Files, *, typical: bool = False) -> None:
        super().__init__(("127.0.0.1", 0), _Handler)
        self.typical = typical  # gzip for text and WebAssembly, and an hour in the cache
        self.files = {
            name: gzip.compress(content) if typical and name.endswith(COMPRESSIBLE) else content
            for name, content in files.items()
        }
        self.headers: Callable[[bytes], Mapping[str, str]] = lambda _content: {}
        self.requests: list[str] = []  # the names asked for, in order
        self.origin = f"http://127.0.0.1:{self.server_port}"
        self.url = self.origin + SUB_PATH


class _Handler(BaseHTTPRequestHandler):
    server: Host

    def do_GET(self) -> None:
        name = urlsplit(self.path).path.removeprefix(SUB_PATH) or "index.html"
        self.server.requests.append(name)
        with suppress(ConnectionError):  # a page may close while it is downloading
            if (content := self.server.files.get(name)) is None:
                self.send_error(HTTPStatus.NOT_FOUND)
                return
            self.send_response(HTTPStatus.OK)
            self.send_header("Content-Type", guess_type(name)[0] or "application/octet-stream")
            self.send_header("Content-Length", str(len(content)))
            for header in self.server.headers(content).items():
                self.send_header(*header)
            if self.server.typical:
                self.send_header("Cache-Control", "max-age=3600")
                if name.endswith(COMPRESSIBLE):
                    self.send_header("Content-Encoding", "gzip")
            self.end_headers()
            self.wfile.write(content)

    def log_message(self, *_: object) -> None:
        pass


@contextmanager
def hosted(files: Files, *, typical: bool = False) -> Iterator[Host]:
    with Host(files, typical=typical) as host:
        threading.Thread(target=host.serve_forever, args=(0.05,), daemon=True).start()
        try:
            yield host
        finally:
            host.shutdown()


@contextmanager
def chromium() -> Iterator[Browser]:
    """Headless, and unable to look up any host but this one."""
    if not (path := chromium_path()):
        raise SetupError("there is no chromium on PATH; install it, or set SINGULARITY_CHROMIUM to its path")
    with (
        sync_playwright() as playwright,
        playwright.chromium.launch(executable_path=path, args=CHROMIUM_FLAGS) as browser,
    ):
        yield browser


def profile_on_disk(browser: Browser, folder: str) -> BrowserContext:
    """In another Chromium like `browser`, whose own profiles are all private windows."""
    return browser.browser_type.launch_persistent_context(
        folder, executable_path=chromium_path(), args=CHROMIUM_FLAGS
    )


def wait_until_ready(page: Page) -> None:
    """Returns at the game's first interactive frame. Raises what the page shows instead, if it fails."""
    settled = page.wait_for_selector(
        "#loader:not([data-state=loading])", state="attached", timeout=BOOT_PATIENCE_MS
    )
    if settled and settled.get_attribute("data-state") == "failed":
        raise SetupError(f"the page failed to start: {page.inner_text('#failure')}")
