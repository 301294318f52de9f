"""Steering, restarting and going on."""

from math import atan2

import pytest

from game.input.events import Gamepad, Key, Phase
from game.render.slingshot.camera import WHOLE_BOARD
from game.scenes.slingshot import lessons
from game.scenes.slingshot.trial import Trial
from game.sim.slingshot.command import COAST, burn
from game.sim.slingshot.path import Craft
from game.sim.slingshot.rules import SLINGSHOT
from game.sim.verify import verify
from tests.cabinet.legibility import faults, words
from tests.sim.courses import CROWDED, course
from tests.slingshot.flying import FIRST, LIBRARY, RIGHT, STRAIGHT, TRAP, degrees_of, drop, fly

SPAWN = WHOLE_BOARD.to_screen(100 + 360j)


def by_mouse(rig):
    rig.point(Phase.DOWN, SPAWN.real + 200, SPAWN.imag + 200)


def by_touch(rig):
    rig.point(Phase.DOWN, 900, 300, finger=1)
    rig.point(Phase.MOVE, 950, 350, finger=1)


BURNS = {
    "mouse": by_mouse,
    "touch": by_touch,
    "keys": lambda rig: rig.send(Key("KeyD", True), Key("ArrowDown", True)),
    "gamepad": lambda rig: rig.send(Gamepad(), Gamepad(axes=(0.6, 0.6, 0, 0))),
}
RESTARTS = {
    "mouse": lambda rig: rig.point(Phase.DOWN, 40, 40),
    "touch": lambda rig: rig.point(Phase.DOWN, 40, 40, finger=2),
    "keys": lambda rig: rig.send(Key("KeyR", True)),
    "gamepad": lambda rig: rig.send(Gamepad(frozenset([3]))),
}


@pytest.mark.parametrize("device", BURNS)
def test_the_world_waits_for_a_burn_which_goes_the_way_that_it_is_aimed(start, device):
    rig = drop(start(), STRAIGHT)
    rig.point(Phase.MOVE, 700, 100)
    rig.wait(0.3)
    assert (rig["scene"], rig["tick"], rig["craft"]) == ("playing", 0, pytest.approx([100, 360]))
    BURNS[device](rig)
    rig.wait(0.3)
    assert rig["tick"] > 30
    assert degrees_of(rig) == 45


@pytest.mark.parametrize("device", RESTARTS)
@pytest.mark.parametrize("scene", ["playing", "crashed", "finished"])
def test_one_press_restarts_in_that_very_frame(start, device, scene):
    rig = drop(start(), STRAIGHT if scene == "finished" else TRAP)
    if scene == "playing":
        rig.key("KeyD")
    else:
        fly(rig, [RIGHT], until=scene)
        rig.settle()
    assert rig["tick"]
    RESTARTS[device](rig)
    assert (rig["scene"], rig["tick"], rig["hoop"], rig["clockMs"]) == ("playing", 0, 0, 0)
    rig.wait(0.2)
    assert (rig["scene"], rig["tick"]) == ("playing", 0)


def test_a_burn_held_through_a_restart_does_not_start_the_clock(start):
    rig = drop(start(), STRAIGHT)
    rig.send(Key("KeyD", True))
    rig.key("KeyR")
    rig.wait(0.2)
    assert rig["tick"] == 0
    rig.send(Key("KeyD", False))
    rig.send(Key("KeyD", True))
    assert rig["tick"] > 0


def test_a_click_meant_as_one_more_burn_does_not_dismiss_a_crash(start):
    rig = drop(start(), TRAP)
    rig.send(Key("KeyD", True))
    rig.until("crashed")
    rig.click(640, 200)
    assert rig["scene"] == "crashed"
    rig.wait(0.4)
    assert faults(rig) == []
    rig.click(640, 200)
    assert (rig["scene"], rig["tick"]) == ("playing", 0)


def test_going_on_from_the_last_hoop_clears_the_course_with_no_time(start):
    rig = drop(start(), TRAP)
    fly(rig, [RIGHT], until="crashed")
    rig.choose("Go on")
    rig.wait(0.2)
    assert (rig["scene"], rig["waiting"], rig["hoop"]) == ("playing", True, 1)
    assert rig["craft"] == pytest.approx([240, 360])
    race = rig.app.scenes.top
    fly(rig, [burn(-1.7)])
    assert (rig["outcome"], rig["timeMs"], rig["newBest"]) == ("cleared", None, False)
    verify(race.replay, SLINGSHOT, LIBRARY)


def test_a_newcomer_is_flying_one_press_after_the_title_and_is_taught_by_the_path(start):
    rig = start()
    rig.choose("Slingshot")
    rig.wait(0.2)
    assert (rig["scene"], rig["level"], rig["ghosts"]) == ("playing", FIRST, ["Silver"])
    assert "to burn" in words(rig)
    assert faults(rig) == []
    race, taught = rig.app.scenes.top, set()
    body = race.flight.places[0]
    race.command = lambda: burn(atan2(body.y - race.flight.craft.y, body.x - race.flight.craft.x))
    while rig["scene"] == "playing":
        rig.send(seconds=0.1)
        taught.add(rig["lesson"])
    assert {lessons.BEND, lessons.DANGER} <= taught


def test_an_empty_tank_says_how_to_restart(start):
    rig = drop(start(), STRAIGHT | {"fuel": 0.1})
    rig.send(Key("KeyS", True))
    rig.wait(0.5)
    assert rig["fuel"] == 0
    assert "Out of fuel. R restarts." in words(rig)


@pytest.mark.parametrize("calm", [False, True])
def test_a_course_with_every_kind_of_thing_is_flown_and_drawn(start, calm):
    rig = drop(start(), CROWDED)
    rig.app.host.reduces_motion = rig.app.settings.high_contrast = calm
    rig.key("KeyW")
    rig.wait(4, frame=0.2)
    assert rig["tick"] > 100
    assert not rig["notice"]


def test_a_trial_hands_back_its_track_and_replay_and_stores_nothing(start):
    rig, flown = start(), []
    level = LIBRARY.visit(course(**STRAIGHT).document)
    for origin in (None, Craft(50, 300, 360, 100, 0, 1)):
        rig.app.scenes.push(Trial(rig.app.context, level, flown.append, origin, [("Solver", [RIGHT, COAST])]))
        fly(rig, [RIGHT], until="title")
    whole, part = flown
    verify(whole.replay, SLINGSHOT, LIBRARY)
    assert (whole.time_ms, len(whole.track)) == (whole.replay.legs[0].result.score, whole.replay.ticks + 1)
    assert (part.replay, part.time_ms, part.track[0].tick) == (None, None, 50)
    assert rig.app.profile.scores[SLINGSHOT.id].summaries() == []
