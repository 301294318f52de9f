"""The longest frame in the browser as levels at the format's limits are dropped on the page and flown."""

import json
from collections.abc import Iterator

from playwright.sync_api import Browser, Page

from bench import Figure
from bench._limits import LEVELS
from bench._stopwatch import TIME_FRAMES, processor_times
from bench.frames import STALL_MS, staged, staged_site
from web.preview import chromium, hosted

FLOWN_FRAMES = 32  # each a tenth of a second, so that they take in a wreck and a retry


def measure() -> Iterator[Figure]:
    with hosted(staged_site()) as site, chromium() as browser:
        for renderer in ("webgl", "software"):
            with staged(browser, site, renderer) as page:
                for name, level in LEVELS.items():
                    stall = _longest_frame(browser, page, json.dumps(level).encode())
                    yield Figure(f"{renderer}, {name}", stall, "ms", "budget", STALL_MS)


def _longest_frame(browser: Browser, page: Page, level: bytes) -> float:
    """On the main thread's own clock, from the drop until the level has been flown for a while."""
    browser.start_tracing(categories=["devtools.timeline"])
    page.evaluate(TIME_FRAMES, [1, f"stage.drop({level!r})"])
    while page.evaluate("python.runPython('stage.app.state()[\"scene\"]')") == "working":
        page.evaluate(TIME_FRAMES, [1, None])
    page.evaluate(TIME_FRAMES, [FLOWN_FRAMES, None])
    assert page.evaluate("python.runPython('stage.app.state().get(\"level\")')") == "dropped"
    return float(processor_times(browser.stop_tracing()).max())
