"""What follows the title: no first flight needs it, and whatever does need it waits."""

import io
import re
import time
from base64 import b64decode

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.cabinet.pages import FAKE_GAMEPAD, FRAME_CLOCK, Player
from tests.support.pages import PATIENCE_MS, run_python
from tests.web.first_flights import fly_slingshot, fly_voyage
from web.payload import LATER
from web.preview import hosted, wait_until_ready

# Each line runs code in a second part: the interpreter's, numpy's and pygame's.
SELDOM_RUN = """
import cmath, numpy, pygame
[
    cmath.acosh(1).real,
    str(numpy.datetime64("2027-01-02") + 30),
    pygame.mask.Mask((3, 3), fill=True).count(),
]
"""
# An hour passes at every look, so that any deadline would be missed.
HASTEN_CLOCK = "() => { let time = performance.now(); performance.now = () => (time += 3_600_000); }"
STRICT = {"Content-Security-Policy": "script-src 'self' 'wasm-unsafe-eval'"}
# A screencast sends only changes, and drops those that come too fast. The speck keeps pictures coming.
NOTICE_ALONE = """
#waiting { background: #fff } #canvas, #loader { opacity: 0 }
body::after { content: ""; position: fixed; top: 0; padding: 4px; background: #fff }
body::after { animation: blink 1s infinite }
@keyframes blink { to { opacity: 0 } }
"""
COUNT_WAITS = """
window.waitedFor = [];
const { open } = XMLHttpRequest.prototype;
XMLHttpRequest.prototype.open = function (...parts) { waitedFor.push(parts[1]); open.apply(this, parts); };
"""


def as_a_strict_host_that_labels_gzip(content):
    """As itch.io does, it goes by a file's first bytes."""
    return STRICT | ({"Content-Encoding": "gzip"} if content.startswith(b"\x1f\x8b") else {})


@pytest.mark.parametrize(("renderer", "fly"), [("software", fly_voyage), ("webgl", fly_slingshot)])
def test_a_first_flight_needs_nothing_later_even_on_a_strict_host(page, site, renderer, fly):
    """If it needs a .wasm, run tests/web/profile_runtime.py."""
    with hosted(
        {name: content for name, content in site.files.items() if not name.startswith(LATER)}
    ) as host:
        host.headers = as_a_strict_host_that_labels_gzip
        page.set_viewport_size({"width": 384, "height": 216})
        page.add_init_script(COUNT_WAITS + FRAME_CLOCK + FAKE_GAMEPAD)
        page.goto(f"{host.url}?renderer={renderer}")
        wait_until_ready(page)
        try:
            fly(Player(page))
        finally:
            assert page.evaluate("waitedFor") == []


def test_code_that_has_not_arrived_is_waited_for_through_a_lost_connection(visits):
    page, asked = visits.open_python(), []

    def drop_the_first_try(route):
        name = route.request.url.rpartition("/")[2].partition(".")[0]
        asked.append(name)
        route.abort() if asked.count(name) == 1 else route.continue_()

    page.route(re.compile(LATER), drop_the_first_try)
    page.evaluate(HASTEN_CLOCK)
    assert run_python(page, SELDOM_RUN) == [0, "2027-02-01", 9]
    assert {f"{LATER}{name}" for name in ("python", "numpy", "pygame")} <= set(asked)
    assert {asked.count(name) for name in asked} == {2}


def test_the_player_is_told_of_a_wait_and_of_a_build_that_is_gone(page, site):
    """Pictures come by screencast, since a screenshot needs the thread that is waiting."""
    pictures, recorder = [], page.context.new_cdp_session(page)

    def keep(frame):
        pictures.append(Image.open(io.BytesIO(b64decode(frame["data"]))).convert("L"))
        recorder.send("Page.screencastFrameAck", {"sessionId": frame["sessionId"]})

    page.route(re.compile(LATER), lambda route: route.fulfill(status=503))
    page.goto(site.url)
    wait_until_ready(page)
    page.add_style_tag(content=NOTICE_ALONE)
    page.wait_for_function(f"singularity.state().frames > {page.evaluate('singularity.state().frames') + 3}")
    recorder.on("Page.screencastFrame", keep)
    recorder.send("Page.startScreencast")

    def is_told():
        return pictures[-1].getpixel((2, 180)) > 250

    def wait_until(condition):
        for _ in range(PATIENCE_MS // 50):
            if condition():
                return
            page.context.cookies()  # hears events without asking anything of the page
            time.sleep(0.05)
        pytest.fail("the picture never came")

    wait_until(lambda: pictures)
    assert not is_told()
    page.evaluate("setTimeout(() => { location.hash = 'replay=damaged' })")  # its dialog is late code
    wait_until(is_told)
    page.route(
        re.compile(LATER), lambda route: route.fulfill(content_type="text/html", body="the hub's page")
    )
    expect(page.get_by_role("alert")).to_contain_text("This version of the game is gone")
