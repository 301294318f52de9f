"""Debian's Firefox and WebKit, worked by the desktop's own mouse and keys.

No automation protocol is used: those replace the file chooser and grant gestures, which are under test.
The page is only read, through a script that it is served with.
"""

import json
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Thread

from tests.browsers.desktop import eventually
from web.runtime.bytecode import write_tree

SIZE = (520, 380)  # small, since there is no GPU
REPORTER = """
const visit = Math.random(), faults = [];
let origin; // of the page, on the screen
addEventListener("error", (event) => faults.push(event.message));
addEventListener("pointermove", (e) => (origin = [e.screenX - e.clientX, e.screenY - e.clientY]), true);
const address = document.currentScript.src;
(async () => {
  for (;;) {
    const report = {
      visit, faults, origin,
      size: [innerWidth, innerHeight],
      failure: document.querySelector("[data-state=failed] #failure")?.innerText,
      kept: Boolean(navigator.serviceWorker.controller),
      ...window.singularity?.state(),
    };
    await fetch(address, { method: "POST", body: JSON.stringify(report) });
    await new Promise((done) => setTimeout(done, 100));
  }
})();
"""
FIREFOX_SETTINGS = {
    "browser.aboutwelcome.enabled": False,
    "browser.download.alwaysOpenPanel": False,
    "browser.download.folderList": 2,  # browser.download.dir
    "browser.shell.checkDefaultBrowser": False,
    "browser.startup.homepage_override.mstone": "ignore",
    "datareporting.policy.dataSubmissionEnabled": False,
    "security.dialog_enable_delay": 0,  # or the chooser ignores an early Return
    "termsofuse.bypassNotification": True,
    "network.dns.disabled": True,
    "network.proxy.type": 1,
    "network.proxy.failover_direct": False,
    "network.proxy.allow_bypass": False,
}


class Reports(ThreadingHTTPServer):
    """Hears from the page, on a port of its own so that it still does when the site is gone."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.latest = {}

    def planted_in(self, files):
        """The tag has no quotes, so it also fits the page that the service worker holds as a string."""
        body = f"<body><script src=http://127.0.0.1:{self.server_port}/></script>".encode()
        return files | {
            name: files[name].replace(b"<body>", body) for name in ("index.html", "singularity-worker.js")
        }


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        self._reply(f"{{{REPORTER}}}" if self.path == "/" else "")

    def do_POST(self):
        content = self.rfile.read(int(self.headers["Content-Length"]))
        if self.path == "/":
            self.server.latest = json.loads(content)
        self._reply("")

    def _reply(self, script):
        with suppress(ConnectionError):
            self.send_response(200)
            self.send_header("Content-Type", "text/javascript")
            self.send_header("Access-Control-Allow-Origin", "*")
            self.end_headers()
            self.wfile.write(script.encode())

    def log_message(self, *_):
        pass


@contextmanager
def reporting():
    with Reports() as reports:
        Thread(target=reports.serve_forever, daemon=True).start()
        yield reports
        reports.shutdown()


class Window:
    """Places are in design px."""

    def __init__(self, desktop, reports, host):
        self.desktop, self.reports, self.host = desktop, reports, host
        self.downloads = desktop.home / "Downloads"
        self.downloads.mkdir()
        desktop.start(*self.command(), f"{host.url}?renderer=software")
        self.until(scene="title")
        self._id = desktop.window("Singularity")
        desktop.xdotool("windowmove", self._id, 0, 0, "windowsize", self._id, *SIZE)
        self._find_page()

    def __getitem__(self, key):
        return self.reports.latest[key]

    def until(self, condition=lambda _: True, **wanted):
        def reached():
            state = self.reports.latest
            assert not state.get("failure")
            assert not state.get("faults")
            return wanted.items() <= state.items() and condition(state)

        eventually(reached, lambda: (wanted, self.reports.latest))

    def frames(self, count):
        """Counted from a report that is sure to be newer than the last input."""
        for ahead in (1, count):
            goal = self["frames"] + ahead
            self.until(lambda state, goal=goal: state["frames"] >= goal)

    def click(self, x, y):
        (left, top), (width, height) = self["origin"], self["size"]
        scale = min(width / 1280, height / 720)
        place = left + width / 2 + (x - 640) * scale, top + height / 2 + (y - 360) * scale
        self.desktop.xdotool("mousemove", *map(round, place), "click", 1)

    def choose(self, *labels):
        for label in labels:
            self._press(label)
            self.frames(2)

    def _press(self, label):
        self.until(lambda state: label in state.get("widgets", ()), settled=True)
        x, y, width, height = self["widgets"][label]
        self.click(x + width / 2, y + height / 2)

    def key(self, name):
        self.desktop.xdotool("key", name)
        self.frames(2)

    @contextmanager
    def holding(self, key):
        self.desktop.xdotool("keydown", key)
        try:
            yield
        finally:
            self.desktop.xdotool("keyup", key)

    def go_home(self):
        while self["scene"] != "title":
            self.until(settled=True)
            if "Quit" in self.reports.latest.get("widgets", ()):
                self.choose("Quit")
            else:
                self.key("Escape")

    def reload(self):
        left = self["visit"]
        self.desktop.xdotool("key", "F5")
        self.until(lambda state: state["visit"] != left, scene="title")
        self._find_page()

    def pick(self, label, path):
        self._press(label)  # no frame need follow: a page that the chooser covers gets none
        self.desktop.answer_chooser(self.CHOOSER, path)
        self.desktop.xdotool("windowfocus", "--sync", self._id)

    def downloaded(self, suffix):
        def whole():
            unfinished = [
                path for path in self.downloads.iterdir() if path.suffix in (".part", ".wkdownload")
            ]
            files = [path for path in self.downloads.glob(f"*{suffix}") if path.stat().st_size]
            return not unfinished and files

        (path,) = eventually(whole, lambda: f"no {suffix} file was downloaded")
        self._find_page()  # MiniBrowser's list of downloads pushes it down
        return path

    def _find_page(self):
        self.frames(5)
        self.desktop.xdotool("mousemove", 200, 250, "sleep", 0.5, "mousemove", 210, 260)
        self.until(lambda state: "origin" in state)
        self.frames(2)


class Firefox(Window):
    CHOOSER = "File Upload"

    def command(self):
        profile = self.desktop.home / "profile"
        profile.mkdir()
        settings = FIREFOX_SETTINGS | {"browser.download.dir": str(self.downloads)}
        for scheme in ("http", "ssl"):  # whatever is not for loopback ends at a server that relays nothing
            settings[f"network.proxy.{scheme}"] = "127.0.0.1"
            settings[f"network.proxy.{scheme}_port"] = self.reports.server_port
        lines = [f"user_pref({json.dumps(name)}, {json.dumps(value)});" for name, value in settings.items()]
        (profile / "user.js").write_text("\n".join(lines))
        return ["firefox-esr", "--no-remote", "--profile", profile]


class WebKit(Window):
    CHOOSER = "Select File"

    def command(self):
        write_tree(self.desktop.home, {".config/user-dirs.dirs": b'XDG_DOWNLOAD_DIR="$HOME/Downloads"\n'})
        return [max(Path("/usr/lib").glob("*/webkit2gtk-4.*/MiniBrowser"))]
