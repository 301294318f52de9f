import numpy as np
import pytest

from audits import blind, routes
from audits.campaign import campaign_checks, trend_checks
from audits.climb import among_fresh_rocks
from audits.dodger import Dodger, Route
from audits.fairness import Verdict, safe_opening
from audits.flying import fly, survival
from audits.report import Check, merged
from audits.simulate import sweep
from game.library import Library
from game.sim.voyage.command import aim
from game.sim.voyage.craft import ROSTER
from game.sim.voyage.fleet import Fleet, Outcome
from game.sim.voyage.flight import Flight
from game.sim.voyage.pacing import HOLD, time_limit
from tests.audits.builders import SHORT, STILL, failures, star, wall
from tests.sim.builders import BUSY, level

ROUTES = [Route(craft, lane, 1 - lane) for craft in ROSTER for lane in (0.1, 0.5, 0.8)]


def dodge(on, flown):
    return fly(on, [route.craft for route in flown], Dodger(on, flown))


def test_a_route_of_the_sweep_is_a_flight_of_the_real_game():
    busy = level(BUSY)
    pilot, commands = Dodger(busy, ROUTES), {id_: [] for id_ in range(len(ROUTES))}

    def watched(fleet, moment):
        pointers = pilot(fleet, moment)
        for id_, pointer in zip(fleet.ids, pointers.T, strict=True):
            commands[id_] += [aim(*pointer)] * HOLD
        return pointers

    fates = fly(busy, [route.craft for route in ROUTES], watched)
    assert len({fate.ticks for fate in fates}) > 6
    for id_ in (0, 5, 11):
        flight = Flight(busy, ROUTES[id_].craft)
        while not flight.over:
            flight.step(commands[id_][flight.tick])
        assert (flight.outcome, flight.tick, flight.position) == fates[id_][1:4]


def test_steps_count_only_the_ticks_of_live_craft(monkeypatch):
    flown, step = [], Fleet.step
    monkeypatch.setattr(Fleet, "step", lambda fleet, *args: flown.append(len(fleet)) or step(fleet, *args))
    swept = sweep(level(STILL, blackHoles=[{"solarMasses": 14}], asteroids={"count": 9}), ROSTER[:1])
    assert len(swept.fates) == 405
    assert len(set(flown)) > 3
    assert swept.steps == sum(flown)


def test_the_autopilot_finds_a_gap_that_no_lane_meets_and_a_gate_anywhere():
    gate = {"x": 0.9, "y": 0.15, "width": 0.04, "height": 0.1}
    assert (
        survival(dodge(level(SHORT, width=2.5, sail=9, stars=wall(0.5, 0.65, 0.22), gate=gate), ROUTES)) > 90
    )


def test_a_flight_that_cannot_end_is_timed_out():
    nowhere = level(STILL, gate={"x": 2, "y": 2, "width": 0.01, "height": 0.01})
    assert {(fate.outcome, fate.ticks) for fate in dodge(nowhere, ROUTES[:2])} == {
        (Outcome.FLYING, time_limit(nowhere))
    }


def test_blind_pilots_all_cross_open_space_and_find_a_gate_off_the_edge():
    open_space = level(SHORT, gate={"x": 0.8, "y": 0.3, "width": 0.04, "height": 0.1})
    fates = blind.fly_blind(open_space)
    assert failures(blind.checks(open_space, fates, Library())) == ["100.0%"]


def test_blind_finds_the_one_open_edge():
    fates = blind.fly_blind(level(SHORT, width=3, sail=6, stars=[star(0.5, 0.55, 0.52)]))
    assert {plan.y for plan, fate in zip(blind.PLANS, fates, strict=True) if fate.won} == {-60, 0}


def test_a_slalom_stops_blind_pilots():
    slalom = level(SHORT, width=3, sail=6, stars=[*wall(0.4, 0.25, 0.2), *wall(0.62, 0.75, 0.2)])
    assert [check.passed for check in blind.checks(slalom, blind.fly_blind(slalom), Library())] == [True]


def test_only_the_opening_levels_may_be_won_blind():
    library, fates = Library(), dodge(level(STILL), ROUTES[:1])
    first = library.by_id(library.order[0])
    assert blind.checks(first, fates, library) == []
    assert failures(blind.checks(first._replace(hash="edited"), fates, library))


def test_an_opening_beside_a_hole_is_unsafe():
    assert safe_opening(level(STILL, blackHoles=[{"x": 0.8, "solarMasses": 3}])).passed
    unsafe = safe_opening(level(STILL, blackHoles=[{"x": 0.2, "solarMasses": 10}]))
    assert unsafe.found.count("consumed") == len(ROSTER)


@pytest.mark.parametrize(
    ("survivals", "expected"),
    [
        ([99, 90, 93, 80, 70, 60], [True, True, True]),
        ([75, 99, 90, 80, 70, 60], [False, True, True]),
        ([99, 95, 90, 88, 65, 60], [True, False, True]),
        ([99, 85, 70, 60, 55, 49], [True, False, True]),
        ([99, 80, 85, 88, 90, 75], [True, True, False]),
        ([99], [True, True, False]),
    ],
)
def test_the_climb_starts_easiest_has_no_cliff_and_falls_all_the_way(survivals, expected):
    assert [check.passed for check in trend_checks(survivals)] == expected


def test_the_campaign_names_the_levels_that_fail():
    verdicts = [
        Verdict(level(id=name), seconds, person, 0, [Check("it holds", name != "b", "why")])
        for name, seconds, person in zip("abc", (14.9, 30, 45.1), np.array([90, 80, 70.0]), strict=True)
    ]
    assert failures(merged({each.level.id: each.checks for each in verdicts})) == ["b (why)"]
    assert failures(campaign_checks(verdicts, 4)) == ["3 of 4", "a takes 14.9 s; c takes 45.1 s"]


def test_the_person_dodges_slow_rocks_but_is_too_late_for_fast_ones():
    def clears(**debris):
        return survival(among_fresh_rocks(level(SHORT, asteroids={"count": 0} | debris)))

    assert clears() == 100
    assert clears(count=30, speed=0.3) > clears(count=30, speed=3) + 5


def test_gravity_matters_only_where_no_route_avoids_it():
    def timid_check(**bodies):
        drawn = level(SHORT, **bodies)
        return routes.gravity_check(routes.read(drawn, routes.timid(drawn)))

    assert timid_check(blackHoles=[{"x": 0.5, "y": 0.5, "solarMasses": 14}]).found == "0.0 s"
    assert timid_check(stars=[star(0.5, 1.9, 1.35, 1000)]).passed


def test_the_daring_route_dives_and_medals_go_stale_with_their_level():
    well = level(SHORT, blackHoles=[{"x": 0.5, "y": 0.7, "solarMasses": 8}])
    assert routes.read(well, routes.daring(well)).dilation_ms > 40
    edited = Library().by_id("level1")._replace(hash="another")
    assert "audit routes level1 --write" in failures([routes.medal_check(edited, Library())])[0]
