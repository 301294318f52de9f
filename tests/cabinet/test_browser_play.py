"""The built site, played by each device alone."""

import json
from functools import cache

import numpy as np
import pytest

from game.library import Library
from game.render.voyage.hulls import PALETTES
from game.sim.voyage.command import aim
from game.sim.voyage.craft import ROSTER
from game.sim.voyage.fleet import Outcome
from game.sim.voyage.flight import Flight
from tests.cabinet.levels import CORRIDOR, PIT
from tests.cabinet.pages import FAKE_GAMEPAD, FRAME_CLOCK, Player

PHONE = {
    "viewport": {"width": 844, "height": 390},
    "device_scale_factor": 3,
    "has_touch": True,
    "is_mobile": True,
}
DENY_AUDIO = "window.AudioContext = function () { throw new DOMException('denied', 'NotAllowedError') };"
LEVEL = Library().by_id("level1")
DASH_TICK = round(LEVEL.sail * 10) * 12


def outcome(place, dash_tick):
    flight, gate = Flight(LEVEL, ROSTER[0]), aim(1279, LEVEL.gate.y)
    while not flight.over and flight.tick < 2 * DASH_TICK:
        flight.step(aim(*place) if flight.tick < dash_tick else gate)
    return flight.outcome


@cache
def parking_place(wanted):
    """Somewhere to hold the mouse on level 1, before a dash for the gate, that has this outcome."""
    places = ((x, y) for x in (640, 1000, 300) for y in (20, 700, 360, 120, 600, 240, 480))
    return next(
        place for place in places if all(outcome(place, DASH_TICK + late) in wanted for late in (0, 11))
    )


def fly(player, place):
    """The move is heard on the flight's very first tick."""
    player.page.mouse.move(*player.on_page(*place))
    player.until(f"state.tick >= {DASH_TICK} || state.outcome != 'flying'")
    player.page.mouse.move(*player.on_page(1279, LEVEL.gate.y))
    player.until("state.outcome != 'flying'")


def has_colour(picture, colour):
    return bool((np.abs(picture - colour).max(axis=2) < 40).any())


@pytest.mark.parametrize("renderer", ["software", "webgl"])
def test_a_run_by_mouse_from_the_title_to_a_gate(open_game, renderer):
    player = Player(open_game(f"renderer={renderer}", init_script=FRAME_CLOCK))
    player.wait(1)
    assert (player["scene"], player["renderer"]) == ("title", renderer)
    title = player.picture()
    assert np.median(title) < 24
    assert (title[200:1080, 100:180].min(axis=2) > 200).mean() > 0.02, "the name is written large"
    player.wait(1)
    assert (player.picture() != title).any(), "a flight plays behind it"

    player.click(*player.centre_of("Play"))
    assert player["scene"] == "select"
    player.wait(0.5)
    player.click(*player.centre_of("superbug"))
    assert (player["scene"], player["tick"], player["lives"]) == ("playing", 0, 3)
    fly(player, parking_place((Outcome.CONSUMED, Outcome.BURN, Outcome.IMPACT)))
    assert (player["scene"], player["lives"]) == ("wreck", 2)

    player.click(640, 360)
    assert (player["scene"], player["tick"]) == ("playing", 0)
    player.page.mouse.move(*player.on_page(*parking_place((Outcome.GATE,))))
    player.wait(1)
    x, y = round(player["craft"][0] - player["camera"]), round(player["craft"][1])
    flying = player.picture()
    assert has_colour(flying[x - 30 : x + 30, max(0, y - 30) : y + 30], PALETTES["superbug"].main)
    player.key("Enter")
    tick = player["tick"]
    player.wait(0.5)
    assert (player["scene"], player["tick"]) == ("paused", tick)
    assert not has_colour(player.picture()[:420, 660:], PALETTES["superbug"].main), "the flight is dimmed"
    player.key("Enter")
    fly(player, parking_place((Outcome.GATE,)))
    player.until("state.scene == 'clear'")
    assert (player["text"], player["lives"]) == ("1 of 15", 2)
    player.wait(0.5)
    player.click(40, 40)
    assert (player["scene"], player["level"]) == ("playing", "level2")


def test_by_touch_alone_on_a_phone_that_denies_sound(open_game):
    player = Player(open_game(init_script=FRAME_CLOCK + DENY_AUDIO, **PHONE))
    touch = player.page.context.new_cdp_session(player.page)

    def finger(kind, *places):
        points = [dict(zip("xy", player.on_page(*place), strict=True)) for place in places]
        touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
        player.settle()

    for label in ("Settings", "Mute", "Back", "Play", "psych-bike"):
        player.tap(*player.centre_of(label))
    player.wait(0.5)
    assert (player["scene"], player["settings"]["mute"]) == ("playing", True)
    assert player["prompt"].startswith("Drag")
    _, before = player["craft"]
    finger("touchStart", (1000, 650))
    finger("touchMove", (1020, 550))
    player.wait(0.8)
    x, y = player["craft"]
    assert player["cursor"][1] == pytest.approx(before - 160, abs=5)
    assert y < before - 80
    assert 1020 - (x - player["camera"]) > 300, "the finger is nowhere near the craft"
    assert player.page.evaluate("[scrollX, scrollY, visualViewport.scale]") == [0, 0, 1]
    finger("touchEnd")
    assert player["throttle"] == 0

    player.tap(1235, 45)
    assert player["scene"] == "paused"
    player.resize(390, 844)
    player.tap(*player.centre_of("Resume"))
    player.key("Enter")
    assert (player["scene"], player["portrait"]) == ("paused", True), "upright, nothing lifts the pause"
    assert player.picture().max() > 200, "the prompt is drawn"
    player.resize(844, 390)
    player.wait(0.5)
    assert (player["scene"], player["portrait"]) == ("paused", False), "it waits for a tap"
    player.tap(100, 300)
    assert player["scene"] == "playing"
    player.resize(390, 844)
    assert player["scene"] == "paused"


@pytest.fixture(scope="module")
def shared(open_shared_game):
    return Player(
        open_shared_game(init_script=FRAME_CLOCK + FAKE_GAMEPAD, viewport={"width": 800, "height": 450})
    )


@pytest.fixture
def at_title(shared):
    shared.drop("corridor.json", json.dumps(CORRIDOR))
    shared.key("Escape", "ArrowDown", *["ArrowRight"] * 3, "Enter")
    assert shared["scene"] == "title"
    return shared


def test_a_machine_with_no_gpu_gets_the_software_renderer(shared):
    emulated = shared.page.evaluate(
        """() => {
            const gl = document.createElement("canvas").getContext("webgl");
            const { UNMASKED_RENDERER_WEBGL } = gl.getExtension("WEBGL_debug_renderer_info");
            return gl.getParameter(UNMASKED_RENDERER_WEBGL).includes("SwiftShader");
        }"""
    )
    assert shared["renderer"] == ("software" if emulated else "webgl")


def test_by_keyboard_alone(at_title):
    player, keyboard = at_title, at_title.page.keyboard
    player.key("ArrowDown", "Enter", "Space")
    assert (player["scene"], player["level"]) == ("playing", "level1")
    player.until("state.tick > 0")
    keyboard.down("KeyW")
    player.wait(0.7)
    keyboard.up("KeyW")
    assert player["craft"][1] < LEVEL.spawn.y - 100
    player.drop("corridor.json", json.dumps(CORRIDOR))
    keyboard.down("ArrowRight")
    player.until("state.scene == 'clear'")
    keyboard.up("ArrowRight")
    player.wait(0.5)
    player.key("Escape")
    assert player["scene"] == "title"


def test_by_gamepad_alone(at_title):
    player = at_title
    player.button(0, 15)
    assert (player["scene"], player["focus"]) == ("select", "psych-bike")
    player.button(1, 13, 0, 0)
    assert (player["scene"], player["level"]) == ("playing", "level1")
    player.page.evaluate("pad.axes = [0, 1, 0, 0]")
    player.wait(0.7)
    player.page.evaluate("pad.axes = [0, 0, 0, 0]")
    assert player["craft"][1] > LEVEL.spawn.y + 100
    player.button(9)
    assert player["scene"] == "paused"
    player.button(9)
    assert player["scene"] == "playing"


def test_a_dropped_level_plays_and_a_broken_one_does_not_stop_the_game(shared):
    shared.drop("pit.json", json.dumps(PIT))
    shared.until("state.scene == 'wreck'")
    shared.drop("corridor.json", json.dumps(CORRIDOR))
    shared.drop("broken.json", '{"spawn": ')
    shared.frames(12)
    assert shared["notice"].startswith("broken.json")
    assert (shared["scene"], shared["level"]) == ("playing", "corridor")
    assert shared["tick"] > 0


def test_keys_go_by_position_on_an_azerty_keyboard(shared):
    keys = shared.page.context.new_cdp_session(shared.page)
    for kind, held in (("keyDown", ["up"]), ("keyUp", [])):
        keys.send(
            "Input.dispatchKeyEvent", {"type": kind, "code": "KeyW", "key": "z", "windowsVirtualKeyCode": 90}
        )
        shared.frames()
        assert shared["held"] == held
