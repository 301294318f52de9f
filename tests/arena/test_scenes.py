from datetime import UTC, datetime
from math import pi

import pytest

from game.games import RULEBOOK
from game.input.events import Gamepad, Key, Phase
from game.render.arena.hud import LEFT, TOP
from game.sim.arena.mode import Mode
from game.sim.verify import verify
from tests.arena.builders import lose_last_ship
from tests.cabinet.rig import Rig

MODES = pytest.mark.parametrize("mode", ["voidrock", "accretion"])


def playing(folder, mode="voidrock"):
    rig = Rig(folder, mode=mode, seed="1")
    rig.wait(0.1)
    return rig


def wreck(rig, score):
    lose_last_ship(rig.app.scenes.top.arena, score)
    rig.until("game_over")


def by_keys(rig):
    rig.send(Key("KeyS", True), Key("Space", True))
    rig.wait(0.12, frame=0.06)  # a key first turns a resting ship


def by_gamepad(rig):
    rig.send(Gamepad(frozenset([0]), (0.0, 1.0, 0.0, 0.0)))


def by_mouse(rig):
    rig.point(Phase.DOWN, LEFT + 480, TOP + 630)


def by_touch(rig):
    rig.point(Phase.DOWN, 100, 500, finger=1)
    rig.point(Phase.MOVE, 100, 600, finger=1)


@MODES
@pytest.mark.parametrize("press", [by_keys, by_gamepad, by_mouse, by_touch])
def test_each_device_alone_flies_and_fires(tmp_path, mode, press):
    rig = playing(tmp_path, mode)
    press(rig)
    rig.wait(0.5)
    assert rig["craft"] == pytest.approx([480, 420], abs=12)
    assert (rig["facing"], rig["bolts"] > 0) == (pytest.approx(pi / 2, abs=0.03), True)


def test_a_slight_push_aims_without_moving(tmp_path):
    rig = playing(tmp_path)
    rig.point(Phase.MOVE, LEFT + 480 + 60, TOP + 320)
    rig.wait(0.3)
    assert (rig["facing"], rig["bolts"]) == (pytest.approx(0), 0)
    rig.point(Phase.DOWN, 900, 500, finger=1)  # one thumb only fires, while the other steers
    rig.point(Phase.DOWN, 100, 500, finger=2)
    rig.point(Phase.MOVE, 100, 520, finger=2)
    rig.wait(0.3)
    assert rig["facing"] == pytest.approx(pi / 2)
    rig.send(Gamepad(axes=(0.0, 0.0, -1.0, 0.0)))
    rig.wait(0.3)
    assert (rig["facing"], rig["craft"]) == (pytest.approx(pi), [480, 320])


def test_one_of_two_keys_held_keeps_thrusting_and_opposite_keys_cancel(tmp_path):
    rig = playing(tmp_path)
    ship = rig.app.scenes.top.arena.ship
    rig.send(Key("KeyD", True), Key("ArrowRight", True), Key("KeyD", False))
    rig.wait(0.15)
    assert ship.throttle == 1
    rig.send(Key("KeyA", True))
    assert ship.throttle == 0


def test_a_nudged_mouse_does_not_take_over_from_the_keys(tmp_path):
    rig = playing(tmp_path)
    rig.send(Key("KeyW", True))
    rig.send(Key("KeyW", False))
    rig.point(Phase.MOVE, 1200, 400)
    rig.wait(0.3)
    assert rig["craft"][0] == 480


def test_a_tap_shorter_than_a_frame_still_fires(tmp_path):
    rig = playing(tmp_path)
    rig.key("Space")
    assert rig["bolts"] == 1


@pytest.mark.parametrize("key", ["KeyP", "Escape"])
def test_pause_stops_the_clock_and_lets_go_of_a_thumb(tmp_path, key):
    rig = playing(tmp_path)
    by_touch(rig)
    rig.key(key)
    rig.point(Phase.CANCEL, 100, 600, finger=1)
    tick = rig["tick"]
    rig.wait(1)
    assert (rig["scene"], rig["tick"]) == ("paused", tick)
    rig.key(key)
    assert (rig["scene"], rig.app.scenes.top.arena.ship.throttle) == ("playing", 0)


@MODES
def test_a_whole_run_is_kept_as_a_true_replay_and_can_be_watched(tmp_path, mode):
    rig = Rig(tmp_path, size=(160, 90), mode=mode, seed="1")
    rig.send(Key("Space", True), Key("KeyA", True))
    rig.until("game_over", patience=600)
    (card,) = rig.app.profile.scores[Mode(mode)].top()
    assert (card.points, rig["newBest"]) == (rig["score"], True)
    verify(rig.app.profile.replays.load(card), RULEBOOK[mode], rig.app.library)
    rig.wait(0.5)
    rig.choose("Watch")
    for _ in range(2000):  # it plays within a slice of real time, which a busy machine shortens
        if not rig["tick"]:
            rig.send()
    assert 0 < rig["tick"] < card.ticks


def test_a_best_is_kept_and_a_tie_is_not_a_new_one(tmp_path):
    for score, is_new in (500, True), (500, False), (501, True):
        rig = playing(tmp_path)
        wreck(rig, score)
        assert (rig["newBest"], rig["best"]) == (is_new, score)


def test_a_best_survives_a_tab_that_never_comes_back(tmp_path):
    rig = playing(tmp_path)
    rig.app.scenes.top.arena.score = 777
    rig.app.scenes.top.interrupt()
    assert playing(tmp_path)["best"] == 777
    assert playing(tmp_path, "accretion")["best"] == 0


def test_a_slowed_run_is_unranked(tmp_path):
    rig = playing(tmp_path)
    rig.app.settings.game_speed = 0.5
    wreck(rig, 900)
    assert "Unranked" in rig["text"]
    assert playing(tmp_path)["best"] == 0


def test_the_trigger_does_not_skip_the_results_but_enter_starts_again(tmp_path):
    rig = playing(tmp_path)
    wreck(rig, 10)
    rig.key("Space")
    rig.click(*rig["widgets"]["Play again"].centre)
    assert rig["scene"] == "game_over"
    rig.key("Enter")
    assert (rig["scene"], rig["lives"], rig["score"], rig["seed"]) == ("playing", 3, 0, 1)


def test_todays_arena_has_the_utc_date_for_a_seed_and_a_best_of_its_own(tmp_path):
    days = {int(f"{datetime.now(UTC):%Y%m%d}")}
    rig = Rig(tmp_path)
    rig.choose("Accretion", "Random arena")
    seed = rig["seed"]
    wreck(rig, 900)
    rig.key("KeyR")
    assert rig["seed"] != seed
    rig.key("Escape")
    rig.choose("Quit", "Today's arena")
    assert rig["seed"] in days | {int(f"{datetime.now(UTC):%Y%m%d}")}
    wreck(rig, 300)
    rig.settle()
    rig.key("Escape")
    assert rig["text"].split()[:4] == ["Best", "900", "Today", "300"]
