from math import inf

import numpy as np
import pytest

from audits import capture, orbits, spawns, speeds
from game.sim.units import ticks
from game.sim.voyage.fleet import Fleet
from game.sim.voyage.spawner import Spawner
from game.sim.voyage.world import World
from tests.audits.builders import SHORT, STILL, satellite, star
from tests.sim.builders import level

ROCKY = level(SHORT, asteroids={"count": 5})


def placed(on, position, velocity):
    """A world whose one rock starts so."""
    world = World(on._replace(debris=on.debris._replace(rocks=1)))
    world.moment.rocks[:, 0], world.moment.rock_velocity[:, 0] = position, velocity
    return world


def test_the_real_spawner_passes_with_speeds_as_drawn():
    entries = spawns.sample(ROCKY)
    assert len(entries.x) == 5 * 400
    assert spawns.check(ROCKY, entries).passed
    assert np.median(entries.speed) == pytest.approx(24 + 260 / 4, rel=0.1)


@pytest.mark.parametrize(
    ("method", "broken", "fault"),
    [
        ("_off_screen", lambda _, camera: (camera + 1270, 5), "2,000 on screen"),
        ("_clear_of_gate", lambda _, x, y: y, "in the gate band"),
    ],
)
def test_a_broken_spawner_is_caught(monkeypatch, method, broken, fault):
    monkeypatch.setattr(Spawner, method, broken)
    assert spawns.check(ROCKY, spawns.sample(ROCKY)).found.endswith(fault)


def test_a_fleet_that_feels_rocks_from_behind_is_caught(monkeypatch):
    step = Fleet.step
    monkeypatch.setattr(Fleet, "step", lambda fleet, moment, at: step(fleet, moment._replace(entered=[]), at))
    assert spawns.check(ROCKY, spawns.sample(ROCKY)).found.endswith("behind the craft")


def test_with_no_gravity_rocks_keep_the_speeds_that_they_entered_with():
    sampled = speeds.sample(level(STILL, asteroids={"count": 20, "speed": 2}), 0.1)
    assert 48 <= sampled.min() < sampled.max() <= 568


def test_a_rock_on_a_circle_sweeps_its_angle():
    sun = level(STILL, stars=[star(0.5, 0.5, 0.02, 0.3)])
    speed = sun.bodies[0].well.circular_speed(100)
    (life,) = orbits.lives(placed(sun, (740, 360), (0, speed)), ticks(10))
    assert life == (True, pytest.approx(np.degrees(10 * speed / 100), rel=0.02), orbits.End.NONE)


@pytest.mark.parametrize(
    ("position", "velocity", "bound", "end"),
    [
        ((700, 360), (0, 0), True, orbits.End.CONSUMED),
        ((200, 100), (-300, 0), False, orbits.End.BURN),
        ((1200, 700), (800, 0), False, orbits.End.LOST),
        ((2100, 1500), (0, 0), True, orbits.End.LINGERED),
    ],
)
def test_each_end_of_a_rock_is_told_apart(position, velocity, bound, end):
    field = level(STILL, blackHoles=[{"solarMasses": 1}], stars=[star(0.1, 0.14, 0.05)])
    first = orbits.lives(placed(field, position, velocity), ticks(23 if end is orbits.End.LINGERED else 2))[0]
    assert (first.bound, first.end) == (bound, end)


def test_hill_radius_and_a_rock_held_inside_it():
    system = satellite(340, solar_masses=1)
    assert capture.hill_radii(system, World(system).moment).tolist() == pytest.approx(
        [inf, 340 * 0.1 ** (1 / 3)]
    )
    moon = system.bodies[1]
    speed = moon.well.circular_speed(25)
    world = placed(system, (moon.position.x + 25, moon.position.y), (0, moon.velocity.y + speed))
    (episode,) = (each for each in capture.episodes(world, ticks(3)) if each.body == 1)
    assert episode.seconds == pytest.approx(3)
    # The speed limit bleeds a little energy, so the orbit tightens.
    assert 1 < episode.degrees / np.degrees(3 * speed / 25) < 1.2
