"""The editor in the built site: a drag among 64 bodies, the way into a test and back, and finding a route."""

from collections.abc import Callable, Iterator
from functools import partial
from math import cos, sin
from typing import Any

import numpy as np
from playwright.sync_api import Browser, Page

from bench import Figure
from bench._stopwatch import Spread, processor_times
from game.editing.course_kit import KIT
from game.editing.history import loading
from game.library import Library
from game.sim.levels.document import LevelDocument
from game.sim.levels.loader import build_level
from game.sim.steps import finish
from game.sim.units import VIEW_HEIGHT, VIEW_WIDTH, Floats
from game.store.links import LEVEL_KEY, to_level_link
from web.preview import BOOT_PATIENCE_MS, Host, chromium, hosted, wait_until_ready
from web.site import site_files

FRAME_MS, PRESS_MS, ROUTE_S = 1000 / 60, 100.0, 30.0
DRAG_FRAMES = 120

# The page draws a frame only when it is told to, between two stamps of the processor's clock.
STEPPED = """(() => {
    const request = requestAnimationFrame.bind(window);
    let waiting = [], now = 0, free = true;
    const fire = (time) => waiting.splice(0).forEach((callback) => callback((now = time)));
    window.requestAnimationFrame = (callback) => {
        waiting.push(callback);
        request((time) => free && fire(time));
    };
    window.step = (count) => {
        free = false;
        for (let frame = 0; frame < count; frame++) {
            console.timeStamp();
            fire(now + 1000 / 60);
            console.timeStamp();
        }
    };
})()"""


def measure() -> Iterator[Figure]:
    library = Library()
    courses = (library.by_id(each) for each in library.listings)
    five_hoops = max((each for each in courses if len(each.hoops) == 5), key=lambda each: len(each.bodies))
    with hosted(site_files(firebase=None)) as site, chromium() as browser:
        for renderer in ("webgl", "software"):
            page = _editing(browser, site, renderer, crowded_course())
            for name, thing in (("a hoop", "hoop 0"), ("a hole and its ring", "body 0")):
                median, worst = Spread.of(_timed(browser, partial(_drag, page, thing)))
                yield Figure(
                    f"{renderer}, dragging {name} among 64, median", median, "ms", "60 a second", FRAME_MS
                )
                yield Figure(
                    f"{renderer}, dragging {name} among 64, worst 1%", worst, "ms", "60 a second", FRAME_MS
                )
            page.context.close()
            page = _editing(browser, site, renderer, five_hoops.document)
            for name, key in (("into a test", "KeyT"), ("back from a test", "Escape")):
                page.keyboard.press(key)
                frame = _timed(browser, partial(page.evaluate, "step(1)")).item()
                yield Figure(f"{renderer}, {name}", frame, "ms", "budget", PRESS_MS)
                page.evaluate("step(10)")
            seconds = _timed(browser, partial(_find_route, page)).sum() / 1000
            yield Figure(f"{renderer}, a route on {five_hoops.name}", seconds, "s", "budget", ROUTE_S)
            page.context.close()


def crowded_course() -> LevelDocument:
    """Twelve holes with four planets each, and two binaries."""
    level, tools = build_level(KIT.blank._replace(id="crowd")), {tool.name: tool for tool in KIT.tools}
    rings = [("Ring", complex(280 + 240 * (at % 4), 200 + 160 * (at // 4))) for at in range(12)]
    for name, place in [*rings, ("Binary", 160 + 120j), ("Binary", 1140 + 600j)]:
        level = finish(loading(tools[name].place(level, place, None))).level
    return level.document


def _editing(browser: Browser, site: Host, renderer: str, document: LevelDocument) -> Page:
    profile = browser.new_context(
        viewport={"width": VIEW_WIDTH, "height": VIEW_HEIGHT}, service_workers="block"
    )
    profile.add_init_script(STEPPED)
    page = profile.new_page()
    page.goto(f"{site.url}?renderer={renderer}#{LEVEL_KEY}={to_level_link(document)}")
    wait_until_ready(page)
    page.wait_for_function("singularity.state().scene == 'level'", timeout=BOOT_PATIENCE_MS, polling=100)
    _click(page, "Remix")
    page.evaluate("step(60)")
    return page


def _state(page: Page) -> dict[str, Any]:
    state: dict[str, Any] = page.evaluate("singularity.state()")
    return state


def _click(page: Page, label: str) -> None:
    x, y, width, height = _state(page)["widgets"][label]
    page.mouse.click(x + width / 2, y + height / 2)
    page.evaluate("step(1)")


def _timed(browser: Browser, act: Callable[[], object]) -> Floats:
    """The processor's time for each frame, in ms."""
    browser.start_tracing(categories=["devtools.timeline"])
    act()
    return processor_times(browser.stop_tracing())


def _drag(page: Page, thing: str) -> None:
    before = _state(page)
    x, y = before["things"][thing]
    page.mouse.move(x, y)
    page.mouse.down()
    for angle in np.linspace(0, 5, DRAG_FRAMES):
        page.mouse.move(x + 60 * sin(angle), y + 60 - 60 * cos(angle))
        page.evaluate("step(1)")
    page.mouse.up()
    page.evaluate("step(1)")
    assert _state(page)["hash"] != before["hash"]


def _find_route(page: Page) -> None:
    _click(page, "Route")
    while "Cancel" in _state(page)["widgets"]:
        page.evaluate("step(30)")
    assert _state(page)["routeMs"]
