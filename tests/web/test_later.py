"""What follows the title: no first flight needs it, and whatever does need it waits."""

import re

import pytest

from tests.cabinet.pages import FAKE_GAMEPAD, FRAME_CLOCK, Player
from tests.support.pages import run_python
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
STRICT = {"Content-Security-Policy": "script-src 'self' 'wasm-unsafe-eval'"}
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
    assert run_python(page, SELDOM_RUN) == [0, "2027-02-01", 9]
    assert {f"{LATER}{name}" for name in ("python", "numpy", "pygame")} <= set(asked)
    assert {asked.count(name) for name in asked} == {2}
