import math

import numpy as np
import pytest

from game.sim.levels.bodies import Bodies
from game.sim.units import DT, ticks
from game.sim.voyage.world import World
from tests.sim.builders import BUSY, level

HOLE = {"solarMasses": 5}


def planet(**keys):
    return {"solarMasses": 0.01, "radius": 0.01, **keys}


def test_the_camera_crosses_in_sail_seconds_and_stops():
    wide = level(width=2.4, sail=14)
    assert [wide.camera(ticks(s)) for s in (0, 1, 14, 99)] == pytest.approx([0, 128, 1792, 1792])
    assert level(width=3, sail=0).camera(500) == 0


def test_direction_one_is_clockwise_for_an_orbit_and_anticlockwise_for_a_ring():
    planets = [
        planet(orbit={"apoapsis": 0.25}),
        planet(ring={"host": 0, "radius": 0.25, "members": 1, "index": 0}),
    ]
    hole, orbiter, ringed = level(blackHoles=[HOLE], planets=planets).bodies
    speed = math.sqrt(hole.well.mu * 180) / (180 - hole.well.horizon)
    assert orbiter.position == ringed.position == (820, 360)
    assert orbiter.velocity == pytest.approx((0, speed))
    assert ringed.velocity == pytest.approx((0, -speed))


def test_a_lead_is_the_orbit_flown_early():
    def system(lead):
        return level(
            blackHoles=[HOLE], planets=[planet(orbit={"apoapsis": 0.4, "periapsis": 0.2, "lead": lead})]
        )

    bodies = Bodies(system(0).bodies)
    for _ in range(289):
        bodies.step()
    assert system(2.4).bodies[1].position == (bodies.movers[1].x, bodies.movers[1].y)


@pytest.mark.parametrize(("independent", "outer_feels"), [(False, (1, 2, 3)), (True, (2, 3))])
def test_a_ring_feels_its_members_and_every_smaller_ring(independent, outer_feels):
    rings = [
        {"radius": radius, "members": 2, "index": index, "independent": independent and radius > 0.1}
        for radius in (0.4, 0.05)
        for index in (0, 1)
    ]
    bodies = level(blackHoles=[{"solarMasses": 1, "ring": ring} for ring in rings]).bodies
    assert (bodies[0].feels, bodies[2].feels) == (outer_feels, (3,))


def test_a_drifting_star_wanders_but_stays_near_home():
    bodies = Bodies(level(stars=[planet(drift=12)]).bodies)
    distances = []
    for _ in range(ticks(120)):
        bodies.step()
        distances.append(math.hypot(bodies.movers[0].x - 640, bodies.movers[0].y - 360))
    assert 12 < max(distances) < 30


def test_moments_are_never_written_again():
    world = World(level(BUSY))
    moments = [world.step() for _ in range(100)]
    copies = [[np.array(part) for part in moment] for moment in moments]
    recycled = sum(len(world.step().entered) for _ in range(600))
    assert recycled > 10
    for moment, copy in zip(moments, copies, strict=True):
        assert all(np.array_equal(part, saved) for part, saved in zip(moment, copy, strict=True))


@pytest.mark.parametrize("gate_y", [0, 0.5, 1])
def test_rocks_enter_off_screen_and_outside_the_gate_band(gate_y):
    busy = level(BUSY, gate={**BUSY["gate"], "y": gate_y})
    spawner, gate = World(busy).spawner, busy.gate
    entries = spawner.spawn([index % 40 for index in range(3000)], 1280)
    for x, y, _, _, radius in entries:
        assert x >= 2600 or (x >= 1700 and abs(y - 360) >= 400)
        assert abs(x - gate.x) > gate.half_width + 70 or abs(y - gate.y) > gate.half_height + 70
        assert 1.96 <= radius <= 3.98


def test_passing_rocks_are_aimed_to_miss_and_are_mostly_slow():
    rocks = {"count": 1000, "speed": 0.5, "fromRight": 1, "impact": [200, 200]}
    moment = World(level(blackHoles=[HOLE], asteroids=rocks)).moment
    (dx, dy), (vx, vy) = moment.bodies - moment.rocks, moment.rock_velocity
    miss = np.hypot(dx, dy) * (dx * vy - dy * vx) / (dx * vx + dy * vy)
    assert np.abs(miss) == pytest.approx(200)
    assert np.mean(miss > 0) == pytest.approx(0.5, abs=0.05)
    assert np.percentile(np.hypot(vx, vy), [0, 50, 100]) == pytest.approx([12, 44.5, 142], rel=0.08)


def test_orbiters_enter_at_the_far_end_of_a_bound_orbit():
    system = level(blackHoles=[HOLE], asteroids={"count": 50, "orbiters": 50})
    moment, well = World(system).moment, system.bodies[0].well
    offsets = moment.bodies - moment.rocks
    assert (offsets * moment.rock_velocity).sum(axis=0) == pytest.approx(0, abs=1e-8)
    assert (np.hypot(*moment.rock_velocity) ** 2 / 2 < well.mu / (np.hypot(*offsets) - well.horizon)).all()


def test_orbiters_with_nothing_to_orbit_simply_pass():
    assert (np.hypot(*World(level(asteroids={"count": 5, "orbiters": 5})).moment.rock_velocity) >= 24).all()


def test_a_rock_that_lingers_off_screen_is_recycled_after_22_seconds():
    world = World(level(asteroids={"count": 1, "speed": 0}))
    assert [tick for tick in range(1, ticks(23)) if world.step().entered] == [ticks(22) + 1]


def test_no_rock_stays_inside_a_body_or_far_from_the_view():
    busy = level(BUSY, asteroids={"count": 60, "speed": 6})
    world, radii = World(busy), np.array([[body.well.radius] for body in busy.bodies])
    for _ in range(ticks(8)):
        before, moment = world.moment, world.step()
        assert (np.hypot(*(moment.centres - moment.rocks).swapaxes(0, 1)) >= radii).all()
        assert (np.abs(moment.rocks - moment.origin - [[640], [360]]) <= [[1540], [1260]]).all()
        kept = moment.rock_serial == before.rock_serial
        assert np.flatnonzero(~kept).tolist() == moment.entered
        assert np.array_equal(moment.rocks[:, kept], (before.rocks + moment.rock_velocity * DT)[:, kept])
