"""What a browser makes of keys, buttons, fingers and pads."""

import json

import pytest

from tests.cabinet.levels import OPEN_SPACE
from tests.cabinet.pages import FAKE_GAMEPAD, FRAME_CLOCK, Player

SMALL_PHONE = {"viewport": {"width": 750, "height": 342}, "has_touch": True}


@pytest.fixture(scope="module")
def shared(open_shared_game):
    return Player(open_shared_game(init_script=FRAME_CLOCK + FAKE_GAMEPAD, **SMALL_PHONE))


@pytest.fixture
def flying(shared):
    shared.page.evaluate("navigator.getGamepads = () => []")
    shared.drop("open.json", json.dumps(OPEN_SPACE))
    shared.wait(0.5)
    assert shared["scene"] == "playing"
    return shared


def steer_by_mouse(player):
    for x in (500, 700):
        player.move(x, 200)


@pytest.mark.parametrize(
    "pad",
    [
        {"mapping": "standard", "axes": [0.22, 0, 0, 0], "buttons": []},
        {"mapping": "standard", "axes": [0, -1, 0, 0], "buttons": []},
        {"mapping": "", "axes": [0, 0, -1, 0], "buttons": [{"pressed": True}]},
    ],
    ids=["worn", "wedged", "unmapped"],
)
def test_a_pad_that_lies_on_the_desk_does_nothing(flying, pad):
    steer_by_mouse(flying)
    flying.page.evaluate("pad => { navigator.getGamepads = () => [pad] }", pad)
    flying.frames(3)
    assert (flying["steerer"], flying["held"]) == ("mouse", [])
    assert flying["cursor"] == pytest.approx((700, 200), abs=3)


def test_a_drifting_pad_does_not_mask_the_one_in_hand_and_unplugging_that_pauses(flying):
    flying.page.evaluate(
        """() => {
            const worn = () => ({ mapping: "standard", axes: [0.3 + Math.random() / 20, 0], buttons: [] });
            window.inHand = pad;
            navigator.getGamepads = () => [inHand, worn()];
        }"""
    )
    flying.frames()
    flying.page.evaluate("pad.axes = [0, 1, 0, 0]")
    flying.wait(0.3)
    assert flying["cursor"][0] == pytest.approx(flying["craft"][0], abs=2)
    assert flying["cursor"][1] > flying["craft"][1] + 100
    flying.page.evaluate("inHand = null")
    flying.frames()
    assert flying["scene"] == "paused"


def test_a_key_let_go_under_cmd_is_released_and_one_still_down_comes_back(flying):
    keyboard = flying.page.keyboard
    keyboard.down("ArrowRight")
    keyboard.press("Meta")  # and, as on macOS, no keyup for the arrow
    flying.frames()
    assert flying["held"] == []
    keyboard.down("ArrowRight")  # a repeat
    flying.frames()
    assert flying["held"] == ["right"]
    keyboard.up("ArrowRight")


def test_the_right_button_neither_masks_nor_sticks_the_left(flying):
    mouse = flying.page.mouse
    steer_by_mouse(flying)
    for act, button, held in (
        (mouse.down, "right", []),
        (mouse.down, "left", ["fire"]),
        (mouse.up, "left", []),
        (mouse.up, "right", []),
    ):
        act(button=button)
        flying.frames()
        assert flying["held"] == held


def test_leaving_fullscreen_pauses(flying):
    flying.key("KeyF")
    flying.page.wait_for_function("document.fullscreenElement", polling=20)
    flying.settle()
    assert flying["scene"] == "playing"
    flying.page.evaluate("document.exitFullscreen()")  # as the browser does for an Esc, which it keeps
    flying.settle()
    assert flying["scene"] == "paused"


def test_pause_is_in_the_screens_corner_and_a_double_tap_leaves_it_paused(flying):
    assert flying.picture()[-44:, :44].max() > 150, "it is drawn there"
    for _ in range(2):
        flying.page.touchscreen.tap(745, 5)
        flying.wait(0.2)
        assert flying["scene"] == "paused"
    assert flying.picture()[-44:, :44].max() == 0


def test_a_thumb_on_the_black_bar_leaves_another_free_to_steer(flying):
    screen = flying.page.context.new_cdp_session(flying.page)
    resting = {"x": 20, "y": 250, "id": 0}
    for kind, y in ("touchStart", None), ("touchStart", 300), ("touchMove", 240):
        points = [resting, {"x": 600, "y": y, "id": 1}] if y else [resting]
        screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
        flying.settle()
    assert flying["cursor"][1] < flying["craft"][1] - 150
    screen.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
