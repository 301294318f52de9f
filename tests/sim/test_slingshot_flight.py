import weakref
from math import hypot, pi, sqrt

import pytest

from game.sim.events import EventKind
from game.sim.slingshot.command import COAST, GO_ON, burn
from game.sim.slingshot.ephemeris import Ephemeris
from game.sim.slingshot.flight import MAX_GO_ONS, MAX_TICKS, Flight, Outcome
from game.sim.slingshot.path import PATH_TICKS, Craft, Path
from game.sim.slingshot.refuge import SAFE_TICKS
from tests.sim.courses import CROWDED, FAR_HOOP, PAIR, at, coasting, course, hold, hole, hoop, wandering

RIGHT = burn(0)


def kinds(events):
    return [event.kind for event in events]


def test_the_world_waits_for_the_first_burn():
    flight = Flight(course(**CROWDED))
    before = flight.result(), flight.places
    for command in (COAST, GO_ON, 2**31 - 1):
        assert hold(flight, command, 5) == []
    assert (flight.tick, flight.result(), flight.places) == (0, *before)
    flight.step(RIGHT)
    flight.step(2**31 - 1)
    assert (flight.tick, flight.burning) == (2, COAST)


def test_a_time_is_taken_within_the_tick():
    # 10 px/s² from rest: the step is half a tick ahead of x = at²/2, and too slow for relativity to show.
    for gap in (20.0, 20.03, 20.06):
        flight = Flight(course(thrust=10, hoops=[hoop(140 + gap, 360)]))
        assert kinds(hold(flight, RIGHT, 300)) == [EventKind.GATE]
        assert flight.time_ms == pytest.approx(1000 * (sqrt(2 * gap / 10) - 1 / 240), abs=1.1)
        assert flight.result()[:2] == ("finish", flight.time_ms)


def test_hoops_count_only_in_order_and_each_has_a_split():
    flight = Flight(course(hoops=[hoop(600, 360), hoop(300, 360), hoop(900, 360)]))
    assert [(event.kind, event.tag) for event in hold(flight, RIGHT, 330)] == [(EventKind.HOOP, 0)]
    assert flight.craft.x > 940
    assert (len(flight.splits), flight.time_ms) == (1, None)


def test_no_speed_steps_over_a_small_hoop_or_body():
    for start in range(100, 108):
        spawn = at(start, 360, vx=900)
        assert coasting(course(spawn=spawn, hoops=[hoop(600, 360, 0.5)]), 100)[0].outcome is Outcome.FINISH
        speck = at(600, 360, solarMasses=1e-9, radius=0.5 / 720)
        assert coasting(course(spawn=spawn, planets=[speck]), 100)[0].outcome is Outcome.BURN


def test_a_hole_kills_at_its_drawn_edge():
    level = course(spawn=at(400, 360), blackHoles=[hole(640, 360)])
    flight, events = coasting(level, 600)
    assert kinds(events) == [EventKind.CONSUMED]
    assert 640 - flight.craft.x == pytest.approx(level.bodies[0].well.shadow)
    assert flight.crashed
    assert not flight.heeds(RIGHT)


def test_a_spawn_at_the_very_centre_of_a_hole_is_a_crash():
    assert coasting(course(spawn=at(640, 360), blackHoles=[hole(640, 360)]), 1)[0].outcome is Outcome.CONSUMED


@pytest.mark.parametrize(("hoop_x", "outcome"), [(599.5, Outcome.FINISH), (600.5, Outcome.BURN)])
def test_within_a_tick_the_earlier_of_finish_and_strike_counts(hoop_x, outcome):
    planet = at(640, 360, solarMasses=1e-9, radius=40 / 720)
    level = course(spawn=at(100, 360, vx=900), planets=[planet], hoops=[hoop(hoop_x + 40, 360)])
    assert coasting(level, 100)[0].outcome is outcome


def test_the_edge_returns_a_quarter_of_the_speed_and_adds_two_seconds():
    flight, events = coasting(course(spawn=at(1200, 360, vx=400, vy=30)), 60)
    assert kinds(events) == [EventKind.EDGE]
    assert events[0].x == 1340
    assert (flight.craft.vx, flight.craft.vy, flight.clock_ms) == (-100, 30, 2500)


def test_leaning_on_the_edge_is_one_touch():
    flight = Flight(course(spawn=at(1270, 360)))
    assert kinds(hold(flight, RIGHT, 600)) == [EventKind.EDGE]
    hold(flight, burn(pi), 60)
    assert kinds(hold(flight, RIGHT, 600)) == [EventKind.EDGE]


def test_the_engine_stops_when_the_fuel_is_gone():
    flight = Flight(course(fuel=0.5))
    hold(flight, RIGHT, 60)
    speed = flight.craft.vx
    assert speed == pytest.approx(125, rel=0.02)
    hold(flight, RIGHT, 60)
    assert (flight.craft.vx, flight.fuel, flight.burning) == (speed, 0, COAST)


def test_a_close_pass_is_reported_once_with_its_gap():
    level = course(spawn=at(200, 250, vx=300), blackHoles=[hole(640, 360)])
    flight, gaps, events = coasting(level, 0)[0], [], []
    for _ in range(220):
        events += flight.step(COAST)
        gaps.append(hypot(flight.craft.x - 640, flight.craft.y - 360) - level.bodies[0].well.shadow)
    assert kinds(events) == [EventKind.NEAR_MISS]
    assert events[0].size == pytest.approx(min(gaps), abs=0.5)


def test_a_flight_ends_at_the_limit_of_time():
    flight = Flight(course(), Craft(MAX_TICKS - 2, 100.0, 360.0, 0.0, 0.0))
    hold(flight, RIGHT, 5)
    assert (flight.outcome, flight.tick, flight.over) == (Outcome.TIMEOUT, MAX_TICKS, True)


def test_going_on_clears_the_course_with_no_time():
    wall = at(700, 360, solarMasses=1e-9, radius=0.1)
    flight = Flight(course(planets=[wall], fuel=3, hoops=[hoop(300, 360), hoop(300, 100)]))
    assert kinds(hold(flight, RIGHT, 400)) == [EventKind.HOOP, EventKind.BURN]
    flight.step(GO_ON)
    assert (flight.craft[1:], flight.waiting, flight.fuel) == ((300, 360, 0, 0, 1), True, 360)
    assert kinds(hold(flight, burn(-pi / 2), 400)) == [EventKind.GATE]
    assert flight.result()[:2] == ("cleared", 0)
    assert flight.time_ms is None


@pytest.mark.parametrize(
    "bodies",
    [
        {"blackHoles": [hole(700, 360, 4)]},  # the hoop is deep in the well
        {"blackHoles": [hole(640, 360, 10)]},  # it is inside the hole
        {"mergingPairs": [PAIR]},
    ],
)
def test_going_on_leaves_time_to_act(bodies):
    level = course(hoops=[hoop(640, 360), FAR_HOOP], **bodies)
    for tick in (0, 500, 1150):
        flight = Flight(level, Craft(tick, 100.0, 100.0, 0.0, 0.0, hoop=1))
        flight.waiting = False
        flight.step(GO_ON)
        flight.waiting = False
        hold(flight, COAST, SAFE_TICKS)
        assert (flight.outcome, flight.touches) == (Outcome.FLYING, 0)


def test_going_on_has_a_limit():
    flight = Flight(course())
    for _ in range(MAX_GO_ONS):
        flight.step(RIGHT)
        flight.step(GO_ON)
    flight.step(RIGHT)
    assert flight.tick == 2 * MAX_GO_ONS + 1
    assert not flight.heeds(GO_ON)


def test_the_path_is_the_flight_that_follows():
    level, seen = course(**CROWDED), set()
    for seed in range(30):
        flight, path = Flight(level), Path(level)
        for command in wandering(seed, 1 + seed % 8):
            hold(flight, command, 30)
        if not flight.heeds(COAST):
            continue
        path.follow(flight.craft)
        points, marks = [flight.craft[1:3]], []
        while len(points) <= PATH_TICKS and flight.heeds(COAST):
            marks += [(event.kind, flight.tick, event.tag) for event in flight.step(COAST)]
            points.append(flight.craft[1:3])
        assert list(zip(path.xs, path.ys, strict=True)) == points
        hoops = [(tick, tag) for kind, tick, tag in marks if kind in (EventKind.HOOP, EventKind.GATE)]
        assert [(mark.tick, mark.number) for mark in path.hoops] == hoops
        strikes = [tag for kind, _, tag in marks if kind in (EventKind.CONSUMED, EventKind.BURN)]
        assert strikes == ([path.struck.number] if path.struck else [])
        touches = [tick for kind, tick, _ in marks if kind is EventKind.EDGE]
        assert set(touches) <= {mark.tick for mark in path.touches}
        seen.update(kind for kind, _, _ in marks)
    assert seen >= {EventKind.HOOP, EventKind.CONSUMED, EventKind.EDGE}


def test_a_path_kept_from_frame_to_frame_is_a_fresh_one():
    level = course(**CROWDED)
    for seed in range(4):
        flight, kept = Flight(level), Path(level)
        for command in wandering(seed):
            for ticks in (0, 2, 11, 17):
                hold(flight, command, ticks)
                fresh = Path(level)
                for path in (kept, fresh):
                    path.follow(flight.craft)
                if flight.heeds(COAST):
                    for part in ("xs", "ys", "hoops", "touches", "struck", "finishes"):
                        assert getattr(kept, part) == getattr(fresh, part)


def test_an_ephemeris_that_is_dropped_needs_no_collection():
    level = course(**CROWDED)
    ephemeris = Ephemeris(level.bodies, level.pairs, weightless=False)
    ephemeris.pulls(3)
    caches = [weakref.ref(ephemeris.at), weakref.ref(ephemeris.pulls)]
    del ephemeris
    assert [cache() for cache in caches] == [None, None]
