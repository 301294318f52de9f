"""The built site on a small phone's screen, flown by each device."""

import pytest

from game.render.slingshot.camera import WHOLE_BOARD
from tests.cabinet.pages import FAKE_GAMEPAD, FRAME_CLOCK, Player
from tests.cabinet.test_browser_devices import SMALL_PHONE
from tests.slingshot.flying import FIRST, LIBRARY, way_to_burn

THUMB = 900 + 400j


class Mouse:
    def __init__(self, player):
        self.player, self.down = player, False

    def push(self, way, craft):
        mouse, target = self.player.page.mouse, WHOLE_BOARD.to_screen(craft) + 110 * way
        if way:
            mouse.move(*self.player.on_page(target.real, max(target.imag, 1)))
        if bool(way) != self.down:
            (mouse.down if way else mouse.up)()
        self.down = bool(way)

    def restart(self):
        self.player.click(30, 40)


class Touch:
    def __init__(self, player):
        self.player, self.down = player, False
        self.screen = player.page.context.new_cdp_session(player.page)

    def push(self, way, _craft):
        if not self.down:
            self.send("touchStart", THUMB)
        self.down = True
        self.send("touchMove", THUMB + 80 * way)

    def restart(self):
        self.screen.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
        self.player.tap(30, 40)

    def send(self, kind, place):
        x, y = self.player.on_page(place.real, place.imag)
        self.screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [{"x": x, "y": y}]})


class Keys:
    def __init__(self, player):
        self.player, self.down = player, set()

    def push(self, way, _craft):
        parts = {"ArrowRight": way.real, "ArrowLeft": -way.real, "ArrowDown": way.imag, "ArrowUp": -way.imag}
        wanted, keyboard = {key for key, part in parts.items() if part > 0.38}, self.player.page.keyboard
        for key in wanted ^ self.down:
            (keyboard.down if key in wanted else keyboard.up)(key)
        self.down = wanted

    def restart(self):
        self.player.key("r")


class Gamepad:
    def __init__(self, player):
        self.player = player

    def push(self, way, _craft):
        self.player.page.evaluate("axes => { pad.axes = axes }", [way.real, way.imag, 0, 0])

    def restart(self):
        self.player.button(3)


@pytest.fixture(scope="module")
def player(open_shared_game):
    query = f"level={FIRST}&renderer=software"
    player = Player(open_shared_game(query, init_script=FRAME_CLOCK + FAKE_GAMEPAD, **SMALL_PHONE))
    player.wait(0.5)
    return player


@pytest.mark.parametrize("device", [Mouse, Touch, Keys, Gamepad])
def test_a_course_is_finished_and_restarted(player, device):
    hand, state = device(player), player.page.evaluate("singularity.state()")
    assert (state["scene"], state["tick"]) == ("playing", 0)
    while state["scene"] == "playing" and state["clockMs"] < 40_000:
        hand.push(way_to_burn(state, LIBRARY.by_id(FIRST)), complex(*state["craft"]))
        state = player.page.evaluate("(dealFrames([200]), singularity.state())")
    assert (state["scene"], state["outcome"]) == ("finished", "finish")
    assert state["medal"] != "none"
    hand.push(0j, 0j)
    player.wait(0.6)
    hand.restart()
    assert (player["scene"], player["tick"]) == ("playing", 0)
    assert "Your best" in player["ghosts"]
    player.wait(0.6)
