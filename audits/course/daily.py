"""The checks of generated courses."""

from collections.abc import Sequence
from datetime import date, timedelta
from typing import NamedTuple

from audits.course.verdict import LEAST_GRAVITY, LONGEST, SHORTEST, slower_percent
from audits.report import Report, none_of
from game.sim.daily import daily_seed
from game.sim.slingshot.generator import generated
from game.sim.slingshot.route import Route
from game.sim.slingshot.solver.solve import quick_solver, solve
from game.sim.steps import finish

# The polishing of a first search gains under 10%, so it cannot close a lead as wide as this.
_SURE_LEAD = 40  # percent
_FIRST_WIDTH = 200


class Day(NamedTuple):
    seed: int
    time_s: float  # of its own flight; infinite without one
    touches: int
    slower: float  # percent, with gravity off


def seeds_from(first: date, days: int) -> list[int]:
    return [daily_seed(first + timedelta(day)) for day in range(days)]


def judge_day(seed: int) -> Day:
    """By the course's own flight, which is no faster than the best, so the check of gravity errs safe."""
    course = generated(seed)
    own: Route | None = finish(quick_solver(course).steps())
    if own is None:
        return Day(seed, float("inf"), 0, 0.0)
    empty = course._replace(bodies=(), pairs=())  # quicker to search, and no slower to fly, than weightless
    slower = slower_percent(own, solve(empty, _FIRST_WIDTH, polishes=0))
    if slower < _SURE_LEAD:
        slower = min(slower, slower_percent(own, solve(empty, polishes=1)))
    return Day(seed, own.time_ms / 1000, own.touches, slower)


def report(days: Sequence[Day]) -> Report:
    times, slower = sorted(day.time_s for day in days), sorted(day.slower for day in days)
    figures = {
        "shortest_s": times[0],
        "longest_s": times[-1],
        "least_slower_with_gravity_off_percent": slower[0],
        "median_slower_with_gravity_off_percent": slower[len(slower) // 2],
    }
    checks = [
        none_of(
            f"each has its own winning flight, of {SHORTEST} to {LONGEST} s",
            [f"{day.seed} ({day.time_s:.2f} s)" for day in days if not SHORTEST <= day.time_s <= LONGEST],
        ),
        none_of(
            f"each is {LEAST_GRAVITY}% slower with gravity off",
            [f"{day.seed} ({day.slower:.1f}%)" for day in days if day.slower < LEAST_GRAVITY],
        ),
        none_of("no flight touches the edge", [str(day.seed) for day in days if day.touches]),
    ]
    return Report(f"Daily courses, {days[0].seed} to {days[-1].seed}", figures, {}, checks)
