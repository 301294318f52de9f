"""Levels and links that are costly or malformed, in the whole game."""

import base64
import json
import zlib

import pytest

from bench._limits import LEVELS
from game.input.events import Dropped
from game.library import ROOT
from game.sim.levels.format import read_document
from game.sim.levels.loader import build_level
from game.sim.slingshot.path import Craft, Path
from tests.cabinet.pages import FRAME_CLOCK, Player


def dropped(name):
    return Dropped("dropped.json", json.dumps(LEVELS[name]).encode())


@pytest.mark.parametrize("name", LEVELS)
def test_a_level_at_the_limits_opens_and_flies(start, name):
    game = start()
    game.send(dropped(name))
    while game["scene"] == "working":
        game.send()
    game.wait(0.6, frame=0.1)
    assert (game["level"], game["notice"]) == ("dropped", "")
    assert game["tick"] > 0 or "course" in name  # whose world waits for the first burn


def test_the_path_among_many_moving_bodies_grows_over_frames():
    course = build_level(read_document(LEVELS["one ring, as a course"], ""))
    path, craft, lengths = Path(course, length=40, gradual=True), Craft(0, *course.spawn, 0.0, 0.0), []
    for _ in range(9):
        path.follow(craft)
        lengths.append(len(path.xs) - 1)
    assert lengths == [5, 10, 15, 20, 25, 30, 35, 40, 40]


def test_a_slow_level_loads_over_many_frames_and_can_be_given_up(start):
    game = start()
    game.send(dropped("longest leads"))
    game.send()
    assert game["scene"] == "working"
    game.key("Escape")
    game.wait(1)
    assert game["scene"] == "title"


@pytest.fixture(scope="module")
def player(open_shared_game):
    """The page is opened by a link whose UTF-16 has a quote among the bytes of its first character."""
    nested = ('["\u2200", ' + "[" * 200_000).encode("utf-16")
    link = base64.urlsafe_b64encode(zlib.compress(nested)).decode().rstrip("=")
    return Player(open_shared_game(f"?renderer=software#replay={link}", init_script=FRAME_CLOCK))


def test_the_page_refuses_a_link_nested_deep_in_utf_16(player):
    player.until("JSON.stringify(state).includes('nests deeper than the limit')", patience=2)
    player.key("Escape")
    assert player["scene"] == "title"


def test_the_page_flies_rocks_that_enter_faster_than_light(player):
    level = json.loads((ROOT / "levels/level1.json").read_bytes())
    level["id"] = "fast"
    level["asteroids"] |= {"speed": 4, "count": 200}
    player.drop("fast.json", json.dumps(level))
    player.until("state.level == 'fast'", patience=1)
    player.frames(90)
    assert player["tick"] > 0


def test_the_page_draws_a_heavy_levels_frame_after_a_few_of_its_ticks(player):
    player.drop("heavy.json", json.dumps(LEVELS["rocks replaced every tick"]))
    player.until("state.level == 'heavy' && state.tick > 0", patience=2)
    before = player["tick"]
    player.frames(1, 250)
    assert 0 < player["tick"] - before < 30
