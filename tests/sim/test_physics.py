"""Gravity and the integrator against closed forms and conservation laws."""

import math

import numpy as np
import pytest

from game.sim.gravity import Field, Well
from game.sim.levels.bodies import Bodies
from game.sim.levels.level import Body, Kind, Point
from game.sim.motion import advance, damping
from game.sim.units import DT, LIGHT_SPEED, ticks
from tests.sim.builders import level

HOLE = Well.black_hole(14)
NEWTONIAN = Well.star(14, 1)


def orbit(well, radius, speed, seconds):
    """Rows of x, y, vx, vy for a body set going sideways, until time is up or it falls in."""
    satellite = Body(Kind.PLANET, Well.star(1e-6, 1), Point(radius, 0), Point(0, speed), feels=(0,))
    bodies = Bodies([Body(Kind.BLACK_HOLE, well, Point(0, 0)), satellite])
    mover, track = bodies.movers[1], []
    while len(track) < ticks(seconds) and math.hypot(mover.x, mover.y) > well.radius:
        bodies.step()
        track.append((mover.x, mover.y, mover.vx, mover.vy))
    return np.array(track).T


def turn_per_lap(well, far, near):
    """How far the long axis turns between one periapsis and the next, in degrees."""
    x, y, _, _ = orbit(well, far, well.apoapsis_speed(far, near), 90)
    radius, angle = np.hypot(x, y), np.unwrap(np.arctan2(y, x))
    passes = angle[1:-1][(radius[1:-1] < radius[:-2]) & (radius[1:-1] < radius[2:])]
    return math.degrees((passes[-1] - passes[0]) / (len(passes) - 1)) - 360


def test_a_hole_pulls_as_paczynski_and_wiita_say_and_a_star_as_newton_does():
    assert HOLE.pull(300, 0) == pytest.approx((HOLE.mu / (300 - HOLE.horizon) ** 2, 0))
    assert NEWTONIAN.pull(0, -300) == pytest.approx((0, -HOLE.mu / 300**2))


def test_the_pull_stays_finite_all_the_way_in():
    assert HOLE.pull(HOLE.horizon, 0)[0] == pytest.approx(HOLE.mu / (0.02 * HOLE.horizon) ** 2)
    assert Well.star(1, 50).pull(5, 0)[0] == pytest.approx(Well.star(1, 50).mu / 20**2)
    assert HOLE.pull(1e-7, 0) == (0, 0)


def test_one_point_and_a_batch_feel_the_same_bits():
    wells = [Well.black_hole(mass) if mass % 2 else Well.star(mass, 9) for mass in range(1, 20)]
    centres = np.array([[[index * 61.7], [index * index * 1.3]] for index in range(len(wells))])
    points = [(0.0, 0.0), (3.0, 1.0), (400.5, 77.25), (-900.0, 1e4)]
    batch = Field(wells).pull(centres, np.array(points).T)
    for column, (x, y) in enumerate(points):
        total = np.zeros(2)
        for well, (cx, cy) in zip(wells, centres[:, :, 0].tolist(), strict=True):
            total += well.pull(cx - x, cy - y)
        assert batch[:, column].tolist() == total.tolist()
        assert Field(wells).pull(centres, np.array([[x], [y]]))[:, 0].tolist() == total.tolist()


@pytest.mark.parametrize("well", [HOLE, Well.black_hole(0.1), Well.star(1, 50)])
def test_nothing_is_swallowed_without_first_being_sensed(well):
    field, centres = Field([well], clearance=3), np.zeros((1, 2, 1))
    last_chance = np.array([[well.radius + 3 + LIGHT_SPEED * DT], [0.0]])
    assert field.sense(centres, last_chance)[1]
    assert not field.sense(centres, last_chance + 2)[1]


def test_known_radii():
    assert HOLE.shadow == pytest.approx(145.5, abs=0.05)
    assert HOLE.escape_limit(6600 / 1.82) == pytest.approx(137.6, abs=0.05)
    assert HOLE.isco * HOLE.circular_speed(HOLE.isco) / 14 == pytest.approx(6821, abs=0.5)


@pytest.mark.parametrize(("horizons", "holds"), [(2.7, False), (2.9, False), (3.15, True), (3.5, True)])
def test_circular_orbits_are_stable_only_outside_three_horizons(horizons, holds):
    well = Well.black_hole(40)
    radius = horizons * well.horizon
    x, y, _, _ = orbit(well, radius, 0.9999 * well.circular_speed(radius), 120)
    assert (np.hypot(x, y).min() > 0.9 * radius) == holds


def test_an_orbit_reaches_the_periapsis_it_was_seeded_for():
    x, y, _, _ = orbit(HOLE, 420, HOLE.apoapsis_speed(420, 230), 30)
    assert (np.hypot(x, y).min(), np.hypot(x, y).max()) == pytest.approx((230, 420), rel=2e-3)


def test_energy_and_angular_momentum_stay_bounded_for_ten_minutes():
    speed = HOLE.apoapsis_speed(420, 230)
    x, y, vx, vy = orbit(HOLE, 420, speed, 600)
    energy = (vx**2 + vy**2) / 2 - HOLE.mu / (np.hypot(x, y) - HOLE.horizon)
    error = np.abs(energy / (speed**2 / 2 - HOLE.mu / (420 - HOLE.horizon)) - 1)
    assert len(error) == ticks(600)
    assert error.max() < 0.01
    assert error[-ticks(60) :].max() < 1.01 * error[: ticks(60)].max()
    assert x * vy - y * vx == pytest.approx(420 * speed, rel=1e-11)


def test_precession_matches_the_radial_integral():
    far, near = 420, 260
    momentum = far * HOLE.apoapsis_speed(far, near)
    phase = (np.arange(2000) + 0.5) * math.pi / 2000
    r = (far + near) / 2 - (far - near) / 2 * np.cos(phase)

    def potential(r):
        return momentum**2 / (2 * r**2) - HOLE.mu / (r - HOLE.horizon)

    radial_speed = np.sqrt(2 * (potential(far) - potential(r)))
    sweep = 2 * math.pi * np.mean(momentum / r**2 / radial_speed * (far - near) / 2 * np.sin(phase))
    assert turn_per_lap(HOLE, far, near) == pytest.approx(math.degrees(sweep) - 360, abs=0.2)
    assert math.degrees(sweep) - 360 > 90


def test_precession_vanishes_without_the_horizon_term():
    assert abs(turn_per_lap(NEWTONIAN, 420, 260)) < 0.1


def quartet(separation, radius):
    def pair(ring_radius, **keys):
        rings = ({"radius": ring_radius / 720, "members": 2, "index": index, **keys} for index in (0, 1))
        return [{"solarMasses": 3, "ring": ring} for ring in rings]

    holes = pair(separation / 2) + pair(radius, phase=0.25, independent=True)
    return Bodies(level(blackHoles=holes).bodies)


def outer_radii(bodies, seconds):
    radii = []
    for _ in range(ticks(seconds)):
        bodies.step()
        radii.append(math.hypot(bodies.movers[2].x - 640, bodies.movers[2].y - 360))
    return min(radii), max(radii)


@pytest.mark.parametrize(
    ("separation", "radius", "held"), [(110, 315, (259, 316)), (95, 315, (274, 315)), (80, 320, (293, 320))]
)
def test_the_circumbinary_table_holds_for_fifteen_minutes(separation, radius, held):
    assert outer_radii(quartet(separation, radius), 900) == pytest.approx(held, abs=1)


def test_an_orbit_too_close_to_a_binary_escapes():
    assert outer_radii(quartet(120, 300), 900)[1] > 10_000


def test_a_binary_keeps_its_momentum_and_separation():
    bodies = quartet(95, 315)
    first, second = bodies.movers[:2]
    for _ in range(ticks(60)):
        bodies.step()
        assert abs(math.hypot(first.x - second.x, first.y - second.y) - 95) < 3
    assert (first.vx + second.vx, first.vy + second.vy) == pytest.approx((0, 0), abs=1e-9)


def velocity_after(velocity, acceleration, steps=1, drag=0.0):
    position, velocity = np.zeros((2, 1)), np.array(velocity, float)[:, None]
    for _ in range(steps):
        push = np.array(acceleration, float)[:, None]
        position, velocity = advance(position, velocity, push, np.array(damping(drag)))
    return velocity[:, 0].tolist()


def test_steady_thrust_gives_hyperbolic_motion():
    newtonian = 400 * 5
    expected = newtonian / math.hypot(1, newtonian / LIGHT_SPEED)
    assert velocity_after((0, 0), (400, 0), ticks(5)) == pytest.approx([expected, 0], rel=1e-3)


def test_braking_and_turning_are_not_weakened():
    assert velocity_after((900, 0), (-1200, 600)) == pytest.approx([900 - 1200 * DT, 600 * DT])


def test_nothing_outruns_light():
    assert math.hypot(*velocity_after((900, 0), (0, 1e9))) == pytest.approx(LIGHT_SPEED)


def test_drag_is_exponential():
    assert velocity_after((500, 0), (0, 0), ticks(2), drag=0.8) == pytest.approx([500 * math.exp(-1.6), 0])
