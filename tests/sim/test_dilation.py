"""Dilation, against closed forms and against those who would farm it."""

from math import acosh, cos, sin, sqrt, tau

import pytest

from game.library import Library
from game.sim.levels.bodies import Bodies
from game.sim.replay import Recorder
from game.sim.steps import finish
from game.sim.units import DT, HORIZON_PER_SOLAR_MASS, MU_PER_SOLAR_MASS
from game.sim.verify import Verification
from game.sim.voyage.command import aim
from game.sim.voyage.dilation import DIVE_PULL, LEAST_PACE, Dilation
from game.sim.voyage.flight import Flight
from game.sim.voyage.reading import read_dilation
from game.sim.voyage.rules import VOYAGE
from tests.sim.builders import SUPERBUG, level

MASS = 14
WELL = level(blackHoles=[{"x": 0.5, "y": 0.5, "solarMasses": MASS}])
HORIZON = MASS * HORIZON_PER_SOLAR_MASS
EDGE = HORIZON + sqrt(MASS * MU_PER_SOLAR_MASS / DIVE_PULL)


def ms_along(path, on=WELL):
    dilation = Dilation(on, Bodies(on.bodies).movers)
    for x, y in path:
        dilation.tick(x, y)
    return dilation.ms


def line(y, speed, start=160, stop=1200):
    return [(start + speed * DT * tick, y) for tick in range(round((stop - start) / (speed * DT)))]


def test_a_radial_plunge_loses_what_the_closed_form_says():
    def clock_integral(r):  # of sqrt(1 - r_s / r)
        return sqrt(r * (r - HORIZON)) - HORIZON * acosh(sqrt(r / HORIZON))

    speed, deepest = 320, 1.5 * HORIZON
    lost = (EDGE - deepest) * sqrt(1 - HORIZON / EDGE) - clock_integral(EDGE) + clock_integral(deepest)
    half_step = speed * DT / 2  # so that the ticks sample the middles of their stretches
    steps = range(round((480 - deepest) / (2 * half_step)))
    path = [(640 - deepest - half_step * (1 + 2 * step), 360) for step in reversed(steps)]
    assert ms_along(path) == pytest.approx(1000 * lost / speed, abs=1)
    assert ms_along(path) > 40


def test_an_arc_at_one_distance_loses_its_time_by_the_difference_of_the_clocks():
    radius, seconds = 2 * HORIZON, 0.2
    turns = [0.17 + 0.12 * tick * DT / seconds for tick in range(round(seconds / DT))]
    path = [(640 - radius * cos(tau * turn), 360 - radius * sin(tau * turn)) for turn in turns]
    assert ms_along(path) == pytest.approx(1000 * seconds * (sqrt(1 - HORIZON / EDGE) - sqrt(0.5)), abs=1)


def test_only_a_dive_into_a_hole_counts_and_a_deeper_one_counts_for_more():
    wide, near, close = (ms_along(line(360 - miss, 500)) for miss in (EDGE + 1, 160, 90))
    assert wide == 0 < 2 * near < close
    sun = level(stars=[{"x": 0.5, "y": 0.5, "solarMasses": 100, "radius": 0.1}])
    assert ms_along(line(270, 500), sun) == 0


def test_creeping_hovering_circling_and_going_back_earn_nothing_more():
    once = line(220, LEAST_PACE)
    half = len(once) // 2 - 12
    laps = [(640 + 140 * sin(-tick / 30), 360 - 140 * cos(tick / 30)) for tick in range(3770)]
    assert ms_along(line(220, 10)) == pytest.approx(ms_along(once), rel=0.05)
    assert ms_along([*once[:half], *[once[half]] * 5000, *once[half:]]) == ms_along(once) > 40
    assert ms_along([*once, *reversed(once), *once, *laps]) == ms_along(once)
    assert ms_along(laps) == ms_along(laps[:190])


def skimming(hover=240):
    recorder = Recorder(Flight(WELL, SUPERBUG), WELL.id, WELL.hash)
    for command in [aim(400, 130)] * 120 + [aim(640, 130)] * (120 + hover) + [aim(1280, 130)] * 60:
        recorder.step(command)
    while not recorder.simulation.over:
        recorder.step(aim(1280, 360))
    return recorder


def test_a_craft_that_hangs_in_the_well_gains_nothing_by_the_wait():
    brief, patient = (skimming(hover).simulation for hover in (900, 1800))
    assert brief.scored_dilation > 10
    assert patient.scored_dilation == pytest.approx(brief.scored_dilation, abs=3)


def test_a_replay_gives_the_same_dilation_flown_alone_or_verified_and_a_wreck_gives_none():
    clear, wreck = skimming(), Recorder(Flight(WELL, SUPERBUG), WELL.id, WELL.hash)
    while not wreck.simulation.over:
        wreck.step(aim(640, 360))
    assert wreck.simulation.dilation.ms > wreck.simulation.scored_dilation == 0
    library = Library()
    library.visit(WELL.document)
    replay = VOYAGE.replay([wreck.leg(), clear.leg()], craft=SUPERBUG.id)
    verification = Verification(replay, VOYAGE, library)
    verification.advance(replay.ticks + 9)
    assert verification.tie_break == finish(read_dilation(replay, VOYAGE, library))
    assert verification.tie_break == clear.simulation.scored_dilation > 0
