"""From navigation to an interactive title, beside stock Pyodide loading and importing the same wheels."""

import gzip
import json
from collections.abc import Iterator, Sequence
from tempfile import TemporaryDirectory

from playwright.sync_api import Browser, BrowserContext

from bench import Figure
from web.preview import BOOT_PATIENCE_MS, Host, chromium, hosted, profile_on_disk
from web.runtime.pyodide import FILES, stock_pyodide
from web.runtime.wheels import numpy_wheel, pygame_wheel
from web.site import before_title, site_files

ROUNDS = 3  # the fastest counts: noise only ever adds time
STAY_MS = 20_000  # on the first visit, so that the browser gets round to keeping machine code
LINK = {"offline": False, "latency": 20, "downloadThroughput": 20e6 / 8, "uploadThroughput": -1}
STOCK_PAGE = """<!doctype html><link rel="icon" href="data:,"><script type="module">
import { loadPyodide } from "./pyodide.mjs";
const python = await loadPyodide();
await python.loadPackage(WHEELS);
python.runPython("import numpy, pygame");
performance.mark("ready");
</script>"""
READY = """new Promise((resolve) => new PerformanceObserver((marks) => {
    for (const mark of marks.getEntriesByName("ready")) resolve(mark.startTime);
}).observe({ type: "mark", buffered: true }))"""


def measure() -> Iterator[Figure]:
    ours, stock = site_files(firebase=None), _stock_site()
    sizes = [
        sum(len(gzip.compress(file)) for file in site.values()) / 1e6 for site in (before_title(ours), stock)
    ]
    yield Figure("download before the title, gzipped", sizes[0], "MB", "stock Pyodide", sizes[1])

    with hosted(ours, typical=True) as game, hosted(stock, typical=True) as plain, chromium() as browser:
        hosts = (game, plain)
        cases = {
            "cold": [[_first_visit(browser, host) for host in hosts] for _ in range(ROUNDS)],
            "warm": _return_visits(browser, hosts),
            "cold at 20 Mbit/s": [
                [_first_visit(browser, host, throttled=True) for host in hosts] for _ in range(ROUNDS)
            ],
        }
    for case, rounds in cases.items():
        game_ms, stock_ms = map(min, zip(*rounds, strict=True))
        yield Figure(f"start, {case}", game_ms, "ms", "stock Pyodide", stock_ms)


def _stock_site() -> dict[str, bytes]:
    wheels = [numpy_wheel(), pygame_wheel()]
    files = {path.name: path.read_bytes() for path in [*wheels, *(stock_pyodide() / name for name in FILES)]}
    page = STOCK_PAGE.replace("WHEELS", json.dumps([f"./{wheel.name}" for wheel in wheels]))
    return {**files, "index.html": page.encode()}


def _first_visit(browser: Browser, host: Host, *, throttled: bool = False) -> float:
    with browser.new_context() as profile:
        return _visit(profile, host, throttled=throttled)


def _return_visits(browser: Browser, hosts: Sequence[Host]) -> list[list[float]]:
    """Each in a new tab. A private window would keep less of stock Pyodide's machine code than of ours."""
    with TemporaryDirectory() as folder, profile_on_disk(browser, folder) as profile:
        for host in hosts:
            _visit(profile, host, stay_ms=STAY_MS)
        return [[_visit(profile, host) for host in hosts] for _ in range(ROUNDS)]


def _visit(profile: BrowserContext, host: Host, *, throttled: bool = False, stay_ms: int = 0) -> float:
    with profile.new_page() as page:
        if throttled:
            network = profile.new_cdp_session(page)
            network.send("Network.enable")
            network.send("Network.emulateNetworkConditions", LINK)
        page.goto(host.url, wait_until="commit")
        milliseconds: float = page.wait_for_function(READY, timeout=BOOT_PATIENCE_MS).json_value()
        page.wait_for_timeout(stay_ms)
        return milliseconds
