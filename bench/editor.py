"""The editor in the built site: a drag among 64 bodies, the way into a test and back, and finding a route."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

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

# `timeFrames` calls its script before each frame, until that returns false, and stamps the processor's clock.
STAMPED = """
const realRequest = requestAnimationFrame.bind(window);
let script, finished, number;
window.timeFrames = (next) => new Promise((resolve) => ([script, finished, number] = [next, resolve, 0]));
window.requestAnimationFrame = (frame) => realRequest((time) => {
    if (script && !script(number++)) script = finished();
    if (script) console.timeStamp();
    frame(time);
    if (script) console.timeStamp();
});"""
DRAG = """([x, y]) => timeFrames((frame) => {
    const [clientX, clientY] = [x + 60 * Math.sin(frame / 24), y + 60 - 60 * Math.cos(frame / 24)];
    const mouse = { clientX, clientY, pointerType: "mouse", buttons: 1 };
    canvas.dispatchEvent(new PointerEvent("pointermove", mouse));
    return frame < 120;
})"""
PRESS = """(code) => timeFrames((frame) => {
    canvas.dispatchEvent(new KeyboardEvent(frame ? "keyup" : "keydown", { code, key: code }));
    return !frame;
})"""
SEARCH = "timeFrames((frame) => frame < 9 || frame % 9 || singularity.state().widgets.Cancel)"
WAIT = "timeFrames((frame) => frame < 40)"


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
            for name, key, scene in (
                ("into a test", "KeyT", "playing"),
                ("back from a test", "Escape", "editor"),
            ):
                frame = _timed(browser, partial(page.evaluate, PRESS, key)).item()
                assert _state(page)["scene"] == scene
                yield Figure(f"{renderer}, {name}", frame, "ms", "budget", PRESS_MS)
                page.evaluate(WAIT)
            if renderer == "software":  # an emulated GPU would set the pace
                _click(page, "Route")
                seconds = _timed(browser, partial(page.evaluate, SEARCH)).sum() / 1000
                assert _state(page)["routeMs"]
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
    profile.add_init_script(STAMPED)
    page = profile.new_page()
    page.goto(f"{site.url}?renderer={renderer}#{LEVEL_KEY}={to_level_link(document)}")
    wait_until_ready(page)
    page.wait_for_function("singularity.state().scene == 'level'", timeout=BOOT_PATIENCE_MS, polling=100)
    _click(page, "Remix")
    page.evaluate(WAIT)
    return page


def _state(page: Page) -> dict[str, Any]:
    state: dict[str, Any] = page.evaluate("singularity.state()")
    return state


def _click(page: Page, label: str) -> None:
    x, y, width, height = _state(page)["widgets"][label]
    page.mouse.click(x + width / 2, y + height / 2)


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
    page.evaluate(DRAG, [x, y])
    assert _state(page)["hash"] != before["hash"]
    page.mouse.up()
