"""The built site in Chromium, with real mouse and key events."""

import json

import pytest

from game.library import Library
from game.online.config import VARIABLES
from game.online.delivery import Delivery
from game.sim.replay import Leg
from game.sim.simulation import Result
from game.sim.voyage.command import aim
from game.sim.voyage.fleet import Outcome
from game.sim.voyage.flight import Flight
from game.sim.voyage.rules import VOYAGE
from tests.cabinet import pages
from tests.online.builders import GOOGLE_TOKEN, ORIGINAL, Player, listed, plant, stored
from tests.sim.builders import SUPERBUG
from web.preview import wait_until_ready

CAMPAIGN = Library()
SMALL = {"width": 640, "height": 360}
GOOGLE_SCRIPT = "https://accounts.google.com/gsi/client"
# Answered by the test itself, in place of Google's script: the two calls that the page makes of it.
STAND_IN = """
window.google = { accounts: { id: {
  initialize(options) { this.options = options; },
  renderButton(parent) {
    const button = parent.appendChild(document.createElement("button"));
    button.textContent = `Sign in to ${this.options.client_id}`;
    button.onclick = () => this.options.callback({ credential: TOKEN });
  },
} } };
""".replace("TOKEN", json.dumps(GOOGLE_TOKEN))


class Visitor(pages.Player):
    def choose(self, *labels):
        for label in labels:
            self.expect(f"state.settled && {json.dumps(label)} in (state.widgets ?? {{}})")
            self.click(*self.centre_of(label))

    def expect(self, condition):
        """Deals frames, and lets replies arrive between them, until the JavaScript about `state` holds."""
        self.page.wait_for_function(
            f"() => {{ dealFrames([17, 17]); const state = singularity.state(); return {condition}; }}",
            polling=1,
        )


@pytest.fixture
def visit(open_game):
    def visit(config):
        settings = dict(zip(VARIABLES, config, strict=True))
        return Visitor(open_game(firebase=settings, init_script=pages.FRAME_CLOCK, viewport=SMALL))

    return visit


def quickest_wreck():
    """Where to hold the mouse to lose a craft soon on the first level."""
    places = [(1270, y) for y in range(60, 720, 100)]
    flights = {place: Flight(CAMPAIGN.by_id(CAMPAIGN.order[0]), SUPERBUG) for place in places}
    while flights:
        for place, flight in list(flights.items()):
            flight.step(aim(*place))
            if flight.outcome == Outcome.GATE:
                del flights[place]
            elif flight.over:
                return place
    raise AssertionError("the first level cannot be lost")


def play_a_run(visitor):
    place = quickest_wreck()
    visitor.choose("Play")
    visitor.key("Enter")
    while visitor["scene"] != "game_over":
        visitor.move(*place)
        visitor.wait(1)
        if visitor["scene"] not in ("playing", "game_over"):
            visitor.key("Enter")


def forged_victory():
    """Well formed, consistent with its score, and on the real levels: only flying it shows the lie."""
    levels = map(CAMPAIGN.by_id, CAMPAIGN.order)
    legs = tuple(Leg(level.id, level.hash, (0,) * 9, Result("gate", 0, "0" * 16)) for level in levels)
    return VOYAGE.replay(legs, craft=SUPERBUG.id)


def test_a_run_is_played_posted_listed_verified_and_watched_and_a_forgery_dropped(config, site, visit):
    """It is posted offline, so it must also outlast the tab."""
    assert Player(config, CAMPAIGN).post(forged_victory(), "Forger").delivery is Delivery.STORED
    plant(config, "scores/original", {**ORIGINAL, **listed(CAMPAIGN).where})
    visitor, sent = visit(config), []
    origins = config.auth_origin, config.firestore_origin
    visitor.page.on("request", lambda request: request.url.startswith(origins) and sent.append(request.url))

    play_a_run(visitor)
    visitor.choose("Post", "Name")
    visitor.page.keyboard.type("Ada <b>")
    visitor.key("Enter")
    assert (visitor["name"], sent) == ("Ada <b>", [])

    visitor.page.context.set_offline(True)
    visitor.choose("Post")
    visitor.expect("state.delivery == 'waiting'")
    visitor.page.goto("about:blank")
    visitor.page.context.set_offline(False)
    visitor.page.goto(site.url)
    wait_until_ready(visitor.page)
    visitor.expect("state.notice?.includes('reached the leaderboard')")

    visitor.choose("Boards")
    visitor.expect("state.rows.length == 2 && state.rows.every((row) => row.verdict)")
    assert visitor["rows"] == [
        {"name": "Ada <b>", "rank": 1, "verdict": "true"},
        {"name": "Old", "rank": None, "verdict": "no-replay"},
    ]
    assert visitor["status"].startswith("1 false score hidden")
    assert sent

    visitor.choose("Row 1")
    visitor.expect("state.scene == 'watching' && state.tick > 20")
    assert (visitor["mode"], visitor["strayed"]) == ("voyage", False)
    assert [score.fields["displayName"] for score in stored(config, "scores")] == ["Forger", "Old", "Ada <b>"]
    assert "true" in [row.verdict for row in Player(config, CAMPAIGN).read().rows], "and it is true natively"


def test_google_is_loaded_only_when_asked_for_and_links_the_account(stub, visit):
    visitor, loads = visit(stub.config._replace(google_client_id="our-client")), []
    page = visitor.page

    def answer(route):
        loads.append(route.request.url)
        route.abort() if len(loads) == 1 else route.fulfill(body=STAND_IN, content_type="text/javascript")

    page.route(GOOGLE_SCRIPT, answer)
    visitor.choose("Boards")
    visitor.expect("state.status.startsWith('No scores')")
    assert loads == []
    visitor.choose("Link Google")
    visitor.expect("state.scene == 'boards' && state.notice?.includes('cannot be reached')")

    visitor.choose("Link Google")
    page.get_by_role("button", name="Cancel").click()
    visitor.expect("state.scene == 'boards'")
    assert "accounts:signUp" not in stub.requests

    visitor.choose("Link Google")
    page.get_by_role("button", name="Sign in to our-client").press("Enter")
    visitor.expect("state.scene == 'boards' && !('Link Google' in state.widgets)")
    assert (list(stub.google), page.locator("dialog").count()) == (["ada"], 0)
