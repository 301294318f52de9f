"""The editor in the built site: drags among 6 bodies and 64, the way into a test and back, and a route."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

from playwright.sync_api import Browser, Page

from bench import Figure
from bench._stopwatch import Spread, frame_rate, processor_times
from game.editing import course_kit, voyage_kit
from game.editing.history import loading
from game.editing.kit import Kit
from game.library import Library
from game.sim.levels.document import LevelDocument, SpawnDocument
from game.sim.levels.loader import build_level
from game.sim.steps import finish
from game.sim.units import VIEW_HEIGHT, VIEW_WIDTH
from game.store.links import LEVEL_KEY, to_level_link
from web.preview import BOOT_PATIENCE_MS, Host, chromium, hosted, wait_until_ready
from web.site import site_files

RATE, PRESS_MS, ROUTE_S = 60.0, 100.0, 30.0

# `timeFrames` calls its script before each frame, until that returns false, and stamps the processor's clock.
# The game is told that every frame was on time, so it keeps to full quality.
STAMPED = """
const realRequest = requestAnimationFrame.bind(window);
let script, finished, number, now = 0;
window.timeFrames = (next) => new Promise((resolve) => ([script, finished, number] = [next, resolve, 0]));
window.requestAnimationFrame = (frame) => realRequest(() => {
    if (script && !script(number++)) script = finished();
    if (script) console.timeStamp();
    frame(now += 1000 / 60);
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

# A ring is five bodies and a binary two.
RINGS = [("Ring", complex(280 + 240 * (at % 4), 200 + 160 * (at // 4))) for at in range(12)]
FEW, MANY = [RINGS[0], ("Star", 900 + 400j)], [*RINGS, ("Binary", 160 + 120j), ("Binary", 1140 + 600j)]
CORNER = SpawnDocument(x=0.01, y=0.97)  # where a craft outlives the wait in a test


def measure() -> Iterator[Figure]:
    with hosted(site_files(firebase=None)) as site, chromium() as browser:
        for renderer in ("webgl", "software"):
            with browser.new_context(
                viewport={"width": VIEW_WIDTH, "height": VIEW_HEIGHT}, service_workers="block"
            ) as profile:
                profile.add_init_script(STAMPED)
                page = _opened(profile.new_page(), site, renderer)
                true_pace = renderer == "software"  # an emulated GPU would set it
                for figure in (*_drags(browser, page, true_pace), *_tests(browser, page, true_pace)):
                    yield figure._replace(name=f"{renderer}, {figure.name}")


def _drags(browser: Browser, page: Page, true_pace: bool) -> Iterator[Figure]:
    for kit, placings, things in (
        (course_kit.KIT, FEW, {"a ring": "body 0"}),
        (course_kit.KIT, MANY, {"a hoop": "hoop 0", "a ring": "body 0", "a mass": "Mass"}),
        (voyage_kit.KIT, MANY, {"a ring": "body 0", "a planet": "body 16", "a size": "Size"}),
    ):
        document = built_with(kit, placings)
        _remix(page, document)
        for name, thing in things.items():
            trace = _traced(browser, partial(_drag, page, thing))
            median, worst = Spread.of(processor_times(trace))
            drag = f"{name} in a {kit.noun} of {len(document.bodies())}"
            yield Figure(f"{drag}, median", median, "ms", "a frame", 1000 / RATE)
            yield Figure(f"{drag}, worst 1%", worst, "ms", "a frame", 1000 / RATE)
            if true_pace:
                yield Figure(f"{drag}, rate", frame_rate(trace), "fps", "budget", RATE)


def _tests(browser: Browser, page: Page, true_pace: bool) -> Iterator[Figure]:
    library = Library()
    courses = (library.by_id(each) for each in library.listings)
    five_hoops = max((each for each in courses if len(each.hoops) == 5), key=lambda each: len(each.bodies))
    crowds = (built_with(kit, MANY, f"a {kit.noun} of 64") for kit in (voyage_kit.KIT, course_kit.KIT))
    for document in (*crowds, five_hoops.document):
        _remix(page, document)
        for way, key, scene in (("into", "KeyT", "playing"), ("back from", "Escape", "editor")):
            frame = processor_times(_traced(browser, partial(page.evaluate, PRESS, key))).item()
            assert _state(page)["scene"] == scene
            yield Figure(f"{way} a test of {document.name}", frame, "ms", "budget", PRESS_MS)
            page.evaluate(WAIT)
    if true_pace:
        _click(page, "Route")
        seconds = processor_times(_traced(browser, partial(page.evaluate, SEARCH))).sum() / 1000
        assert _state(page)["routeMs"]
        yield Figure(f"a route on {five_hoops.name}", seconds, "s", "budget", ROUTE_S)


def built_with(kit: Kit, placings: list[tuple[str, complex]], name: str = "") -> LevelDocument:
    """A blank level, after a tap with each tool."""
    level = build_level(kit.blank._replace(id=kit.noun, name=name, spawn=CORNER))
    tools = {tool.name: tool for tool in kit.tools}
    for tool, place in placings:
        level = finish(loading(tools[tool].place(level, place, None))).level
    return level.document


def _opened(page: Page, site: Host, renderer: str) -> Page:
    page.goto(f"{site.url}?renderer={renderer}")
    wait_until_ready(page)
    return page


def _remix(page: Page, document: LevelDocument) -> None:
    page.evaluate("(link) => location.hash = link", f"{LEVEL_KEY}={to_level_link(document)}")
    page.wait_for_function("singularity.state().scene == 'level'", timeout=BOOT_PATIENCE_MS, polling=100)
    _click(page, "Remix")
    page.evaluate(WAIT)


def _state(page: Page) -> dict[str, Any]:
    state: dict[str, Any] = page.evaluate("singularity.state()")
    return state


def _click(page: Page, label: str) -> None:
    x, y, width, height = _state(page)["widgets"][label]
    page.mouse.click(x + width / 2, y + height / 2)


def _traced(browser: Browser, act: Callable[[], object]) -> bytes:
    browser.start_tracing(categories=["devtools.timeline"])
    act()
    return browser.stop_tracing()


def _drag(page: Page, thing: str) -> None:
    before = _state(page)
    x, y = (before["things"] | before["handles"])[thing]
    page.mouse.move(x, y)
    page.mouse.down()
    page.evaluate(DRAG, [x, y])
    assert _state(page)["hash"] != before["hash"]
    page.mouse.up()
