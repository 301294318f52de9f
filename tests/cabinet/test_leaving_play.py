"""Input left over from one screen never works the next, and a result is always seen."""

import pygame
import pytest

from game.input.events import Dropped, Gamepad, Key, Phase, Unplugged
from game.sim.replay import encode
from tests.arena.builders import lose_last_ship

PRESSES = {
    "enter": lambda game: game.key("Enter"),
    "space": lambda game: game.key("Space"),
    "escape": lambda game: game.key("Escape"),
    "click": lambda game: game.click(640, 550),
    "tap": lambda game: game.click(100, 300, finger=1),
    "gamepad": lambda game: game.button(0),
}
any_press = pytest.mark.parametrize("press", PRESSES.values(), ids=PRESSES)


def last_wreck(start):
    game = start(order=["pit"])
    game.choose("Play", "superbug")
    while (game["scene"], game["lives"]) != ("wreck", 0):
        game.send(seconds=0.1)
    return game


def last_gate(start):
    game = start(order=["one"])
    game.choose("Play", "superbug")
    game.point(Phase.MOVE, 1279, 360)
    game.until("transit")
    return game


def last_ship(start):
    game = start(mode="voidrock", seed="1")
    lose_last_ship(game.app.scenes.top.arena, 10)
    game.send()
    return game


@any_press
def test_a_press_just_too_late_for_the_last_wreck_does_not_skip_game_over(start, press):
    game = last_wreck(start)
    game.wait(1.7)
    press(game)
    game.wait(1)
    assert (game["scene"], game["focus"]) == ("game_over", "Fly again")


@any_press
def test_a_double_press_on_the_last_levels_card_shows_the_victory(start, press):
    game = last_gate(start)
    game.until("clear")
    game.settle()
    if press is PRESSES["click"]:
        game.point(Phase.MOVE, 640, 550)
    for _ in range(2):
        press(game)
        game.wait(0.15)
    assert game["scene"] == "victory"


def test_quitting_during_the_last_wreck_shows_game_over(start):
    game = last_wreck(start)
    game.key("Escape")
    game.choose("Quit")
    assert game["scene"] == "game_over"


ENDINGS = pytest.mark.parametrize(
    ("ending", "card", "main"),
    [
        (last_wreck, "game_over", "Fly again"),
        (last_gate, "clear", "Finish"),
        (last_ship, "game_over", "Play again"),
    ],
)


@ENDINGS
@pytest.mark.parametrize("held", [Key("ArrowDown", True), Gamepad(axes=(0, 1, 0, 0))], ids=["key", "stick"])
def test_a_direction_held_through_an_ending_leaves_the_focus_alone(start, ending, card, main, held):
    game = ending(start)
    game.send(held)
    game.wait(3, frame=0.1)
    assert (game["scene"], game["focus"]) == (card, main)


@ENDINGS
@pytest.mark.parametrize("fire", ["space", "click", "tap", "gamepad"])
def test_a_card_waits_for_as_long_as_fire_is_tapped(start, ending, card, main, fire):
    game = ending(start)
    for _ in range(12):
        PRESSES[fire](game)
        game.send(seconds=0.25)
    assert (game["scene"], game["focus"]) == (card, main)


@pytest.mark.parametrize("fire", ["space", "click", "tap", "gamepad"])
def test_a_pause_outlasts_the_burst_of_fire_that_it_cut_short(start, fire):
    game = start(mode="voidrock", seed="1")
    for shot in range(6):
        PRESSES[fire](game)
        if shot == 1:
            game.click(1240, 40, finger=2)
        game.send(seconds=0.25)
    assert game["scene"] == "paused"
    game.send(seconds=0.25)
    PRESSES[fire](game)
    assert game["scene"] == "playing"


def test_a_finger_that_was_steering_does_not_move_the_focus(start):
    game = last_gate(start)
    game.point(Phase.DOWN, 100, 300, finger=1)
    game.settle()
    for phase in Phase.MOVE, Phase.UP:
        game.point(phase, *game["widgets"]["Watch"].centre, finger=1)
    assert (game["scene"], game["focus"]) == ("clear", "Finish")


@pytest.mark.parametrize("ending", [last_wreck, last_ship])
def test_a_retry_is_heard_within_half_a_second_wherever_the_mouse_has_strayed(start, ending):
    game = ending(start)
    while game["scene"] != "game_over":
        game.send(seconds=0.05)
    game.wait(0.46, frame=0.02)
    game.point(Phase.MOVE, *game["widgets"]["Watch"].centre)
    game.key("Enter")
    assert (game["scene"], game["lives"]) == ("playing", 3)


@pytest.mark.parametrize("code", ["Enter", "KeyR"])
def test_an_arena_restarted_before_its_card_still_tells_the_result(start, code):
    game = last_ship(start)
    game.key(code)
    assert (game["scene"], game["lives"], game["notice"]) == ("playing", 3, "New best: 10")


@pytest.mark.parametrize("finger", [None, 1])
def test_a_double_click_on_play_shows_the_craft(start, finger):
    game = start()
    x, y = game["widgets"]["Play"].centre
    x -= 60  # clear of the gap between two cards
    game.click(x, y, finger)
    game.wait(0.2)
    game.click(x + 3, y, finger)
    assert game["scene"] == "select"
    game.wait(0.3)
    game.click(x, y, finger)
    assert game["scene"] == "playing"


def test_a_resting_thumb_does_not_keep_another_from_a_button(start):
    game = start()
    game.choose("Settings")
    game.settle()
    mute = game["widgets"]["Mute"].centre
    game.point(Phase.DOWN, *mute, finger=1)
    game.click(-80, 500, finger=2)
    game.point(Phase.UP, *mute, finger=1)
    assert game["settings"]["mute"]


def replay_file(start):
    game = last_gate(start)
    return Dropped("flight.replay", encode(game.app.scenes.top.replay))


def test_a_flight_is_paused_after_a_replay_that_was_dropped_on_it(start):
    dropped = replay_file(start)
    game = start(order=["one"], level="one")
    game.wait(0.3)
    tick = game["tick"]
    game.send(dropped)
    game.until("watching")
    game.choose("Back")
    game.wait(1)
    assert (game["scene"], game["tick"]) == ("paused", tick)


def test_space_pauses_the_viewer_after_a_click_on_faster(start):
    dropped = replay_file(start)
    game = start(order=["one"])
    game.send(dropped)
    game.until("watching")
    game.choose("Faster")
    game.key("Space")
    assert (game["speed"], game["paused"]) == (2, True)


def test_losing_the_pad_or_the_finger_that_steers_pauses(start):
    game = start(level="one")
    game.send(Gamepad(axes=(0, 1, 0, 0)), Unplugged(0))
    assert game["scene"] == "paused"
    game.key("Escape")
    for phase, y in (Phase.DOWN, 300), (Phase.MOVE, 400), (Phase.CANCEL, 400):
        assert game["scene"] == "playing"
        game.point(phase, 100, y, finger=1)
    assert game["scene"] == "paused"


@pytest.mark.parametrize("size", [(750, 342), (400, 300)])
def test_the_pause_button_is_drawn_in_the_windows_corner_and_leaves_no_trace(start, size):
    game = start(level="one", size=size)

    def corner():
        window = game.app.host.window.get_surface()
        return pygame.surfarray.array3d(window)[-45:, :30].max()

    assert corner() > 150
    game.key("Escape")
    assert corner() == 0


def test_binding_a_key_in_use_says_what_moved_and_space_still_chooses(start):
    game = start()
    game.choose("Settings", "Keys", "Pause")
    game.key("Space")
    assert game["notice"] == "Space is now Pause, so Fire has moved to P."
    game.choose("Mute")
    game.key("Space", "Escape", "Escape", "Escape", "Space")
    assert (game["scene"], game["settings"]["mute"]) == ("select", False)
