from math import sqrt

import pytest

from audits.course.daily import judge_day, report
from audits.course.ghosts import is_human
from bench.solver import ROUTE_BUDGET, TRIAL
from game.sim.replay import Recorder
from game.sim.slingshot.command import COAST, burn
from game.sim.slingshot.flight import Flight, Outcome
from game.sim.slingshot.generator import generated
from game.sim.slingshot.route import route_of
from game.sim.slingshot.rules import SLINGSHOT
from game.sim.slingshot.solver.solve import Solver, solve
from game.sim.units import ticks
from game.sim.verify import verify
from tests.sim.courses import at, coasting, course, hold, hole, hoop


def test_the_solver_beats_its_budget_on_the_trial_in_steps_that_show_progress():
    solver = Solver(TRIAL, width=400, polishes=1)
    shown = [solver.progress for _ in solver.steps()]
    assert len(shown) > 400
    assert shown == sorted(shown)
    assert len(set(shown)) > 5
    assert solver.progress == 1
    assert solver.best.time_ms <= 1000 * ROUTE_BUDGET
    assert route_of(TRIAL, solver.best.commands) == solver.best
    assert is_human(solver.best)


def test_in_empty_space_it_finds_the_straight_run():
    level = course(thrust=50, hoops=[hoop(100 + 240 * sqrt(3) / 2, 360 + 120)])
    assert solve(level, 50).time_ms == pytest.approx(1000 * sqrt(2 * 200 / 50), rel=0.015)


def test_it_keeps_to_the_fuel():
    route = solve(course(fuel=1, hoops=[hoop(890, 360)]), 50, polishes=0)
    assert route.time_ms == pytest.approx(3500, rel=0.03)  # 125 px in the burn, then 625 px at 250 px/s


def test_it_pays_for_the_edge_when_there_is_no_other_way():
    route = solve(course(spawn=at(1200, 360, vx=600), hoops=[hoop(1000, 360)]), 50, polishes=0)
    assert (route.touches, route.time_ms > 2000) == (1, True)


def test_it_goes_round_a_wall_that_hides_the_hoop():
    wall = [at(640, y, solarMasses=1e-9, radius=0.12) for y in range(-20, 560, 140)]
    assert solve(course(planets=wall, spawn=at(400, 150), hoops=[hoop(880, 150)]), 150, polishes=0)


def test_it_gives_up_on_a_hoop_inside_a_hole():
    assert solve(course(blackHoles=[hole(640, 360, 8)], hoops=[hoop(640, 360)]), 20) is None


def test_a_seed_keeps_its_course():
    assert [generated(seed).hash for seed in (0, 20270314, 2**32 - 1)] == [
        "5e45165ba58d72a9",
        "40fae121b6a7c1d6",
        "a1354360b4e65c75",
    ]
    assert generated(20270314).name == "Daily 2027-03-14"


def test_generated_courses_differ_and_start_safely():
    courses = [generated(seed) for seed in range(20270301, 20270361)]
    assert len({level.hash for level in courses}) == len(courses)
    assert not any(level.warnings for level in courses)
    assert all(coasting(level, ticks(1.3))[0].outcome is Outcome.FLYING for level in courses)
    mergers = [pair.merger_time for level in courses for pair in level.pairs]
    assert 3.9 < min(mergers) < max(mergers) < 8.1


def test_a_sample_of_daily_courses_finish_and_need_gravity():
    days = [judge_day(seed) for seed in (20270415, 20281122)]
    assert report(days).passed
    flawed = report([days[0]._replace(slower=24), days[1]._replace(time_s=float("inf"), touches=1)])
    assert not any(check.passed for check in flawed.checks)


def test_a_generated_courses_replay_needs_only_its_seed():
    level = generated(7)
    recorder = Recorder(Flight(level), level.id, level.hash)
    for command in (burn(1), COAST):
        hold(recorder, command, 50)
    verify(SLINGSHOT.replay([recorder.leg()], seed=7), SLINGSHOT, levels=None)
