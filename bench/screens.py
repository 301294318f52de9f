"""The game as a player meets it, in real time and in one pass: stalls between screens, and a slow CPU."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from itertools import pairwise
from typing import Any

from playwright.sync_api import Browser, Page, ViewportSize

from bench import Figure
from bench._levels import level_file
from game.sim.units import TICK_RATE, VIEW_HEIGHT, VIEW_WIDTH
from web.preview import BOOT_PATIENCE_MS, Host, chromium, hosted, wait_until_ready
from web.site import site_files

STALL_MS = 100.0
SETTLE_MS = 700  # longer than the fade into a screen
THROTTLE = 4
THROTTLED_PLAY = ("level=level14", "mode=voidrock&seed=1", "mode=accretion&seed=1")
SCREEN: ViewportSize = {"width": VIEW_WIDTH, "height": VIEW_HEIGHT}

# Buttons by their labels, and keys by their names in angle brackets.
TOUR = (
    "Practice; level1; <Escape>; Quit; <Escape>; Settings; Keys; <Escape>; <Escape>",
    "VoidRock; Play; <Escape>; Quit; <Escape>; Accretion; Random arena; <Escape>; Quit; <Escape>",
    "Records; Flights; <Escape>; Play; superbug; <Escape>; Quit",
    "Slingshot; <Escape>; Quit; <Escape>; Editor",
)
LOG_FRAMES = """(() => {
    const request = requestAnimationFrame.bind(window);
    window.frameLog = [];
    window.requestAnimationFrame = (callback) => request((time) => {
        const start = performance.now(), before = window.watchTicks && singularity.state().tick;
        callback(time);
        const ticks = window.watchTicks ? singularity.state().tick - before : 0;
        frameLog.push({ time, ticks, work: performance.now() - start });
    });
})()"""
DROP = """(text) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([text], "level.json"));
    canvas.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
}"""


def measure() -> Iterator[Figure]:
    with hosted(site_files(firebase=None)) as site, chromium() as browser:
        for renderer in ("webgl", "software"):
            with _opened(browser, site, f"renderer={renderer}") as page:
                stall, step = max((_longest_frame(page, act), step) for step, act in _tour(page))
                yield Figure(f"{renderer}, worst change of screen ({step})", stall, "ms", "budget", STALL_MS)
                for size, crowded in (("usual", False), ("ten times", True)):
                    drop = partial(page.evaluate, DROP, level_file(crowded=crowded).decode())
                    stall = _longest_frame(page, drop)
                    yield Figure(f"{renderer}, level file, {size}", stall, "ms", "budget", STALL_MS)
        # An emulated GPU would set the pace here, so only the software renderer tells us anything.
        for query in THROTTLED_PLAY:
            with _opened(browser, site, f"renderer=software&{query}") as page:
                name = f"CPU {THROTTLE} times slower, {query.split('&')[0].split('=')[1]}"
                yield Figure(name, _throttled_tick_rate(page), "ticks/s", "real time", TICK_RATE)


@contextmanager
def _opened(browser: Browser, site: Host, query: str) -> Iterator[Page]:
    with browser.new_context(viewport=SCREEN, service_workers="block") as profile:
        profile.add_init_script(LOG_FRAMES)
        page = profile.new_page()
        page.goto(f"{site.url}?{query}")
        wait_until_ready(page)
        page.wait_for_function("singularity.state().frames > 30", timeout=BOOT_PATIENCE_MS)
        yield page


def _tour(page: Page) -> Iterator[tuple[str, Callable[[], object]]]:
    for step in "; ".join(TOUR).split("; "):
        scene = page.evaluate("singularity.state()")
        if step.startswith("<"):
            yield f"leaving {scene['scene']}", partial(page.keyboard.press, step.strip("<>"))
        else:
            x, y, width, height = scene["widgets"][step]
            yield step, partial(page.mouse.click, x + width / 2, y + height / 2)


def _frames_during(page: Page, milliseconds: float, act: Callable[[], object]) -> list[dict[str, Any]]:
    page.evaluate("frameLog.length = 0")
    act()
    page.wait_for_timeout(milliseconds)
    page.wait_for_function("frameLog.length > 12", polling=100)
    frames: list[dict[str, Any]] = page.evaluate("frameLog")
    return frames


def _longest_frame(page: Page, act: Callable[[], object]) -> float:
    return float(max(frame["work"] for frame in _frames_during(page, SETTLE_MS, act)))


def _throttled_tick_rate(page: Page) -> float:
    """Over ten seconds, leaving out the frames in which a wreck gives way to a new flight."""
    page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": THROTTLE})
    page.evaluate("window.watchTicks = true")
    frames = _frames_during(page, 10_000, partial(page.keyboard.down, "Space"))
    flown = [(now, last) for last, now in pairwise(frames) if (now["ticks"] or 0) > 0]
    return float(
        1000 * sum(now["ticks"] for now, _ in flown) / sum(now["time"] - last["time"] for now, last in flown)
    )
