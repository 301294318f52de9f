"""The Voyage screens, from the title to the end of a run."""

import json

import pygame
import pytest

from game.input.events import Dropped, Focus, Key, Phase
from game.sim.verify import verify
from game.sim.voyage.rules import VOYAGE
from tests.cabinet.legibility import faults, texts
from tests.cabinet.levels import CORRIDOR, OPEN_SPACE


def begin(game):
    game.choose("Play", "superbug")
    assert game["scene"] == "playing"
    return game


def clear(game):
    game.point(Phase.MOVE, 1279, 360)
    game.until("clear")
    game.settle()


def test_a_run_to_victory_is_ranked_and_its_replay_is_true(start):
    game = begin(start())
    clear(game)
    assert game["text"] == "1 of 2"
    game.click(20, 20)
    assert (game["scene"], game["level"], game["lives"]) == ("playing", "two", 3)
    clear(game)
    game.choose("Finish")
    assert (game["scene"], game["text"]) == ("victory", "Your best run yet")
    profile = game.app.profile
    [card] = profile.scores["voyage"].summaries()
    assert (card.points, card.lives) == (2, 3)
    verify(profile.replays.load(card), VOYAGE, game.app.library)
    game.settle()
    assert not texts(game)
    game.key("Enter")  # it skips to the end of the scene, and chooses nothing
    assert {"All 2 levels cleared", "ANTENNAE", "FLY AGAIN"} <= {words for words, _ in texts(game)}
    assert faults(game) == []
    game.choose("Title")
    assert game["focus"] == "Play"


def test_victory_visits_each_galaxy_and_then_shows_its_buttons_by_itself(start):
    game = begin(start(order=["two"]))
    clear(game)
    game.choose("Finish")
    game.wait(2.3, frame=0.2)
    assert [words for words, _ in texts(game)] == ["ANDROMEDA", "SOMBRERO"]
    game.wait(2.5, frame=0.2)
    game.choose("Fly again")
    assert game["scene"] == "playing"


def test_three_wrecks_end_a_run_and_one_press_starts_another(start):
    game = begin(start(order=["pit"]))
    for lives in (2, 1, 0):
        game.until("wreck")
        assert (game["lives"], game["outcome"]) == (lives, "consumed")
        game.until("playing" if lives else "game_over")
    game.settle()
    game.key("Enter")
    assert (game["scene"], game["lives"]) == ("playing", 3)


@pytest.mark.parametrize(
    "press",
    [
        lambda game: game.click(600, 300),
        lambda game: game.click(600, 300, finger=1),
        lambda game: game.key("Enter"),
        lambda game: game.key("Space"),
        lambda game: game.button(0),
    ],
    ids=["click", "tap", "enter", "space", "gamepad"],
)
def test_one_press_skips_a_wreck_and_flies_within_a_quarter_second(start, press):
    game = begin(start(order=["pit"]))
    game.until("wreck")
    press(game)
    game.wait(0.2)
    assert (game["scene"], game["lives"]) == ("playing", 2)
    assert game["tick"] > 0


def test_reloading_does_not_undo_a_death(start):
    begin(start(order=["pit"])).until("wreck")
    game = start(order=["pit"])
    game.choose("Continue")
    assert game["lives"] == 2


def test_a_run_resumes_paused_where_it_was_left(start):
    first = begin(start())
    first.point(Phase.MOVE, 500, 100)
    first.wait(0.6)
    first.send(Focus(False))
    game = start()
    game.choose("Continue")
    game.until("paused")
    assert (game["tick"], game["craft"]) == (first["tick"], first["craft"])


def test_a_run_taken_by_another_tab_sends_this_one_home(start):
    first = begin(start())
    start().choose("Continue")
    first.until("title")
    assert "another tab" in first["notice"]


def test_a_new_run_asks_before_it_ends_the_old_one(start):
    game = begin(start())
    clear(game)
    game.key("Escape")
    game.choose("New run", "New run", "Back")
    assert game["focus"] == "Continue"
    game.choose("New run", "New run", "compiler")
    assert (game["level"], game["craftId"]) == ("one", "compiler")
    assert [card.points for card in game.app.profile.scores["voyage"].summaries()] == [1]


def test_a_slowed_run_is_unranked(start):
    game = start(order=["one"])
    game.choose("Settings", "Game speed", "Back")
    clear(begin(game))
    game.choose("Finish")
    assert game["text"].startswith("Unranked")
    assert not game.app.profile.scores["voyage"].summaries()


def test_enter_pauses_and_a_click_resumes_without_steering(start):
    game = begin(start())
    game.wait(0.5)
    game.key("Enter")
    tick = game["tick"]
    game.wait(0.5)
    assert (game["scene"], game["tick"]) == ("paused", tick)
    game.click(50, 600)
    assert (game["scene"], game["cursor"]) == ("playing", None)
    for code in ("Enter", "Escape", "KeyP"):
        game.key(code)
        game.point(Phase.MOVE, *game["widgets"]["Quit"].centre)
        assert game["scene"] == "paused"
        game.key(code)
        assert game["scene"] == "playing"


def test_lifting_the_finger_that_was_steering_does_not_dismiss_the_clear_card(start):
    game = begin(start())
    game.point(Phase.DOWN, 100, 360, finger=1)
    game.wait(0.2)
    game.point(Phase.MOVE, 1000, 360, finger=1)
    game.until("clear")
    game.point(Phase.UP, 1000, 360, finger=1)
    assert game["scene"] == "clear"


def test_the_map_opens_levels_as_they_are_reached_and_marks_clean_clears(start):
    game = start()
    game.choose("Practice")
    assert "two" not in game["widgets"]
    game.choose("one")
    clear(game)
    game.choose("Quit")
    assert game["marks"]["one"]["clean"]
    game.choose("Craft", "voidwalker", "two")
    assert (game["level"], game["craftId"]) == ("two", "voidwalker")
    game.key("KeyR")
    clear(game)
    game.choose("Quit")
    assert (game["marks"]["two"]["cleared"], game["marks"]["two"]["clean"]) == (True, True)


def test_practice_has_no_limit_of_wrecks(start):
    game = start(level="pit")
    for _ in range(5):
        game.until("wreck")
        game.key("Enter")
    assert game["scene"] == "playing"


def test_practice_races_the_best_flight(start):
    game = start(level="one")
    assert game["ghosts"] == 0
    clear(game)
    game.choose("Fly again")
    assert game["ghosts"] == 1


def test_the_first_levels_prompts_go_once_obeyed_and_stay_gone(start, tmp_path):
    (tmp_path / "levels/one.json").write_text(json.dumps(OPEN_SPACE))
    game = start(level="one")
    game.wait(5)
    assert "cursor" in game["prompt"]
    game.send(Key("ArrowRight", True))
    assert "arrow keys" in game["prompt"]
    game.send(Key("ArrowRight", False), Key("ArrowUp", True))
    game.wait(4)
    assert game["prompt"].startswith("Let go")
    game.send(Key("ArrowUp", False))
    game.wait(1.5)
    assert game["prompt"] == start(level="one")["prompt"] == ""


@pytest.mark.parametrize(
    ("query", "complaint"),
    [
        ({"level": "../manifest"}, "there is no level"),
        ({"level": "one", "craft": "superbog"}, 'did you mean "superbug"'),
        ({"mode": "voyages"}, "there is no mode"),
        ({"mode": "voidrock", "seed": "-1"}, "the seed must be"),
        ({"mode": "voidrock", "seed": "9" * 5000}, "the seed must be"),
    ],
)
def test_a_bad_address_opens_the_title_and_says_why(start, query, complaint):
    game = start(**query)
    assert game["scene"] == "title"
    assert complaint in game["notice"]


def test_a_dropped_level_is_flown_and_a_broken_one_is_reported(start):
    game = start()
    game.send(Dropped("mine.json", json.dumps(CORRIDOR).encode()))
    assert (game["scene"], game["level"]) == ("playing", "mine")
    game.send(Dropped("mine.json", json.dumps(CORRIDOR | {"spwan": 1}).encode()))
    game.wait(0.5)
    assert game["notice"].startswith("mine.json: spwan")
    assert game["scene"] == "playing"
    assert game["tick"] > 0


@pytest.mark.parametrize("high_contrast", [False, True])
@pytest.mark.parametrize("query", [{"level": "level1"}, {"mode": "voidrock"}, {"mode": "accretion"}])
def test_nothing_of_one_frame_shows_through_the_next(start_real, query, high_contrast):
    game = start_real(**query)
    game.app.settings.high_contrast = high_contrast
    game.wait(1)
    for events in ([], [Focus(held=False)]):  # in play, then paused
        canvas = game.app.canvas
        game.send(*events, seconds=0)
        before = pygame.image.tobytes(canvas.screenshot(), "RGB")
        canvas.rect(0, 0, 1280, 720, (255, 0, 255))
        game.send(seconds=0)
        assert pygame.image.tobytes(canvas.screenshot(), "RGB") == before
