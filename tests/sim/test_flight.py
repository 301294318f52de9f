import math
import random

import numpy as np
import pytest

from game.sim.events import EventKind
from game.sim.units import DT, LIGHT_SPEED, ticks
from game.sim.voyage.command import NO_INPUT, aim, pointer
from game.sim.voyage.craft import ROSTER
from game.sim.voyage.fleet import Fleet, Outcome
from game.sim.voyage.flight import Flight, Ghost
from game.sim.voyage.world import World
from tests.sim.builders import BUSY, SUPERBUG, fly, level


def test_a_command_is_the_pointer_to_the_nearest_pixel():
    assert pointer(aim(0, 0)) == (0, 0)
    assert pointer(aim(1279.6, 719.4)) == (1280, 719)
    assert aim(-1e9, -1e9) != NO_INPUT
    assert pointer(aim(1e9, 1e9)) == (2687, 1383)


@pytest.mark.parametrize(("distance", "throttle"), [(0, 0), (22, 0), (33, 0.2), (55, 0.6), (77, 1), (600, 1)])
def test_the_pointers_distance_is_the_throttle(distance, throttle):
    flight = Flight(level(), SUPERBUG)
    flight.step(aim(160 + distance, 360))
    assert flight.throttle == pytest.approx(throttle)


def test_before_any_input_the_pointer_is_60_px_ahead():
    idle, steered = Flight(level(), SUPERBUG), Flight(level(), SUPERBUG)
    for _ in range(60):
        idle.step(NO_INPUT)
        steered.step(aim(220, 360))
    assert idle.position == steered.position != (160, 360)


def test_the_superbug_cruises_at_its_published_speed():
    flight = Flight(level(spawn={"x": 0.01, "y": 0.1}), SUPERBUG)
    fly(flight, 2600, 72, ticks(1.8))
    assert flight.velocity == pytest.approx((646, 0), abs=1)


def test_the_left_wall_carries_a_lingering_craft():
    flight = Flight(level(width=3, sail=10), SUPERBUG)
    fly(flight, -300, 360, ticks(3))
    assert (flight.position.x, flight.velocity.x) == (flight.moment.camera + 10, 0)


@pytest.mark.parametrize(("y", "speed", "wall"), [(11, -600, 10), (709, 600, 710)])
def test_the_top_and_bottom_bounce_at_a_quarter(y, speed, wall):
    world = World(level(spawn={"x": 0.5, "y": y / 720}))
    fleet = Fleet(world.level, [SUPERBUG], world.moment)
    fleet.velocity[1] = speed
    assert not fleet.step(world.step(), fleet.position)
    assert fleet.position[1, 0] == wall
    assert fleet.velocity[1, 0] == pytest.approx(-0.25 * speed * math.exp(-1.15 / 1.4 * DT))


@pytest.mark.parametrize(
    ("bodies", "outcome", "radius"),
    [
        ({"blackHoles": [{"solarMasses": 10}]}, "consumed", 40.01),
        ({"stars": [{"solarMasses": 1, "radius": 0.1}]}, "burn", 72),
        ({"planets": [{"solarMasses": 0.01, "radius": 0.05}]}, "burn", 36),
    ],
)
def test_a_body_kills_when_the_crafts_centre_enters_it(bodies, outcome, radius):
    flight = Flight(level(**bodies), SUPERBUG)
    events = fly(flight, 1200, 360, ticks(5))
    assert flight.result().outcome == outcome
    assert [event.kind.name.lower() for event in events] == [outcome]
    assert radius - LIGHT_SPEED * DT <= 640 - flight.position.x < radius


def test_the_gate_ends_the_flight_and_the_craft_flies_on_through():
    flight = Flight(level(), SUPERBUG)
    assert [event.kind for event in fly(flight, 1400, 360, ticks(5))] == [EventKind.GATE]
    result = flight.result()
    for _ in range(60):
        assert flight.step(aim(0, 0)) == []
    assert flight.position.x > 1500
    assert flight.result() == result


def test_a_death_beats_the_gate_on_the_same_tick():
    flight = Flight(level(spawn={"x": 0.99, "y": 0.5}, blackHoles=[{"x": 0.99, "solarMasses": 9}]), SUPERBUG)
    flight.step(NO_INPUT)
    assert flight.outcome is Outcome.CONSUMED


def test_the_camera_holds_over_a_wreck_while_bodies_move_on():
    flight = Flight(level(BUSY), SUPERBUG)
    fly(flight, 1200, 360, ticks(9))
    last = flight.moment
    flight.step(NO_INPUT)
    assert flight.over
    assert flight.moment.camera == last.camera
    assert not np.array_equal(flight.moment.bodies, last.bodies)


def test_danger_runs_from_the_escape_limit_to_the_horizon():
    def danger(share):
        well = level(blackHoles=[{"solarMasses": 10}]).bodies[0].well
        distance = well.horizon + share * (well.escape_limit(SUPERBUG.acceleration) - well.horizon)
        spawn = {"x": (640 - distance) / 1280, "y": 0.5}
        return Flight(level(blackHoles=[{"solarMasses": 10}], spawn=spawn), SUPERBUG).danger

    assert [danger(share) for share in (2, 1, 0.25, -0.1)] == pytest.approx([0, 0, 0.75, 1])


def meet_rock(end, rock_speed=0.0, craft_speed=0.0, entered=(), clearance=0.0):
    """One tick in which a 2 px rock ends at this offset from the craft's start; the outcomes."""
    world = World(level(asteroids={"count": 1}))
    fleet = Fleet(world.level, [SUPERBUG], world.moment, clearance)
    fleet.velocity[0] = craft_speed
    rock = {
        "rocks": fleet.position + np.array(end)[:, None],
        "rock_velocity": np.array([[rock_speed], [0.0]]),
        "rock_radius": np.array([2.0]),
    }
    return [end.outcome for end in fleet.step(world.moment._replace(**rock, entered=entered), fleet.position)]


def test_a_rock_strikes_within_its_radius_and_half_the_hull():
    assert meet_rock((0, 6.9)) == [Outcome.IMPACT]
    assert meet_rock((0, 7.1)) == []
    assert meet_rock((0, 11.9), clearance=5) == [Outcome.IMPACT]


def test_a_fast_rock_and_craft_cannot_pass_through_each_other():
    # They are 9.6 px apart at both ends of the tick, and 6 px apart half way.
    assert meet_rock((0, 6), rock_speed=-900, craft_speed=900) == [Outcome.IMPACT]


def test_a_rock_that_enters_behind_the_craft_does_not_exist_for_it():
    assert meet_rock((-1, 0), entered=[0]) == []
    assert meet_rock((1, 0), entered=[0]) == [Outcome.IMPACT]


def test_a_hidden_rock_returns_when_it_is_recycled_ahead():
    flight = Flight(level(BUSY, spawn={"x": 0.4, "y": 0.02}), SUPERBUG)
    expected = flight.moment.rocks[0] < flight.position.x
    returned = 0
    while not flight.over and flight.tick < ticks(8):
        assert np.array_equal(flight.hidden_rocks, expected)
        x = flight.position.x
        flight.step(aim(1024, -300))
        for rock in flight.moment.entered:
            was, expected[rock] = expected[rock], flight.moment.rocks[0, rock] < x
            returned += was and not expected[rock]
    assert returned


def test_rocks_that_pass_close_are_reported():
    storm = level(asteroids={"count": 150, "speed": 3, "impact": [0, 300]}, spawn={"x": 0.3, "y": 0.5})
    events = fly(Flight(storm, SUPERBUG), 384, 360, ticks(8))
    misses = [event for event in events if event.kind is EventKind.NEAR_MISS]
    assert misses
    assert all(30 < math.hypot(miss.x - 384, miss.y - 360) < 70 for miss in misses)


def test_a_spare_is_taken_once_by_touch():
    spares = [{"x": 0.3, "y": 0.1}, {"x": 0.4, "y": 0.53}]
    flight = Flight(level(spares=spares), SUPERBUG)
    assert [(event.kind, event.tag) for event in fly(flight, 900, 360, ticks(3))] == [(EventKind.SPARE, 1)]
    assert flight.result().score == flight.spares_taken == 0b10


@pytest.mark.parametrize("column", [0, 501, 999])
def test_one_craft_flies_the_same_bits_alone_as_among_a_thousand(column):
    busy, stream = level(BUSY), random.Random(3)
    crafts = [ROSTER[index % 4] for index in range(1000)]
    pointers = np.array([(stream.randrange(1280), stream.randrange(720)) for _ in crafts], float).T
    pointers[:, column] = 700, 30
    world, alone = World(busy), Flight(busy, crafts[column])
    crowd = Fleet(busy, crafts, world.moment)
    while not alone.over and alone.tick < ticks(4):
        alone.step(aim(700, 30))
        endings = {ending.id: ending for ending in crowd.step(world.step(), pointers[:, crowd.ids])}
        if alone.over:
            assert (endings[column].position, endings[column].outcome) == (alone.position, alone.outcome)
        else:
            assert tuple(crowd.position[:, crowd.ids == column].flat) == alone.position
    assert alone.tick > ticks(1)
    assert len(crowd) < 900


def test_ghosts_fly_their_own_flights_and_change_nothing():
    busy, script = level(BUSY), [aim(300, 100)] * 200
    raced = Flight(busy, SUPERBUG, [Ghost(ROSTER[1], script[:50]), Ghost(ROSTER[2], script)])
    alone, original = Flight(busy, SUPERBUG), Flight(busy, ROSTER[2])
    for command in script:
        raced.step(aim(200, 300))
        alone.step(aim(200, 300))
        original.step(command)
    assert raced.result() == alone.result()
    assert [(ghost.craft, ghost.position) for ghost in raced.ghosts] == [(ROSTER[2], original.position)]


def test_a_wall_that_sweeps_a_craft_into_a_body_kills_it_on_that_tick():
    """The wall outruns light, so the craft was nowhere near the star as the tick began."""
    stars = [{"solarMasses": 0.1, "radius": 0.02, "x": 0.5 + 10 / 2560, "y": 0.5}]
    flight = Flight(level(width=2, sail=DT, stars=stars), SUPERBUG)
    flight.step(NO_INPUT)
    assert (flight.outcome, flight.position.x) == (Outcome.BURN, 1290)
