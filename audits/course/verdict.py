"""Everything that is measured and checked of one course."""

from collections.abc import Callable
from math import inf
from typing import NamedTuple

import numpy as np

from audits.course import pilots
from audits.course.ghosts import AIMS_PER_SECOND, find_ghosts, is_human, is_on_keys
from audits.report import Check, Row
from game.library import Library
from game.sim.levels.level import Level
from game.sim.slingshot.medals import TIMED_MEDALS, Medal, MedalTimes
from game.sim.slingshot.route import Route, route_of
from game.sim.slingshot.solver.solve import solve

SHORTEST, LONGEST = 6, 25  # s
LESSONS = 3  # the first courses, which need not need gravity
LEAST_GRAVITY = 25  # percent slower without it
NEWCOMERS_FINISH = 90  # percent, in the first galaxy
NEWCOMERS_GOLD = 5  # percent, at most
TIMES_DRIFT = 0.02  # by which stored medal times may differ from today's solver's

NEWCOMERS, PLANNERS = 200, 24  # runs
NEWCOMER_PATIENCE = 60  # s


class Verdict(NamedTuple):
    course: Level
    best: Route | None
    weightless: Route | None = None
    times: MedalTimes | None = None
    ghosts: dict[Medal, Route] | None = None
    newcomers: pilots.Runs | None = None
    planners: pilots.Runs | None = None
    checks: tuple[Check, ...] = ()

    @property
    def figures(self) -> Row:
        best, times, newcomers, planners = self.best, self.times, self.newcomers, self.planners
        return {
            "best_s": best and best.time_ms / 1000,
            "gravity_off_s": self.weightless and self.weightless.time_ms / 1000,
            **{f"{medal.name.lower()}_s": times and times.of(medal) / 1000 for medal in TIMED_MEDALS},
            "newcomers_finish_percent": newcomers and newcomers.percent_finished,
            "newcomers_median_s": newcomers and float(np.median(newcomers.times_ms)) / 1000,
            "newcomers_gold_percent": newcomers and times and newcomers.percent_within(times.gold),
            "planners_gold_percent": planners and times and planners.percent_within(times.gold),
        }


class Baselines(NamedTuple):
    """What can be measured with no route in hand."""

    weightless: Route | None
    newcomers: pilots.Runs


def baselines_of(course: Level, seed: int) -> Baselines:
    newcomers = pilots.fly(course, pilots.newcomer, NEWCOMERS, seed, NEWCOMER_PATIENCE)
    return Baselines(solve(course._replace(weightless=True)), newcomers)


def judge(
    course: Level,
    library: Library,
    seed: int,
    *,
    afresh: bool = False,
    begun: Callable[[], Baselines] | None = None,
) -> Verdict:
    """A shipped course is judged by its stored medals and ghosts, unless `afresh`. `seed` is the pilots'.

    `begun` waits for baselines that another process is measuring.
    """
    best = solve(course)
    if best is None:
        return Verdict(course, None, checks=(Check("the solver finds a route", False),))
    stored = None if afresh else library.medal_times(course)
    times = stored or MedalTimes.from_best(best.time_ms)
    ghosts = stored_ghosts(course, library) if stored else find_ghosts(course, best, times)
    lines = [ghosts.get(medal, best) for medal in (Medal.GOLD, Medal.PHOTON)]
    planners = pilots.planners(course, lines, PLANNERS, seed, times.gold / 1000)
    weightless, newcomers = begun() if begun else baselines_of(course, seed)

    place = list(library.listings).index(course.id) if course.id in library.listings else inf
    checks = [
        Check(
            f"the best route takes {SHORTEST} to {LONGEST} s",
            SHORTEST <= best.time_ms / 1000 <= LONGEST,
            _seconds(best),
        ),
        *ghost_checks(ghosts, times),
        *(gravity_checks(best, weightless) if place >= LESSONS else ()),
        *_pilot_checks(course, newcomers, planners, times.gold),
    ]
    if library.galaxies and place < len(library.galaxies[0].courses):
        claim = f"{NEWCOMERS_FINISH}% of newcomers finish in the first galaxy"
        checks.append(
            Check(claim, newcomers.percent_finished >= NEWCOMERS_FINISH, f"{newcomers.percent_finished:.1f}%")
        )
    if course.id in library.listings and not afresh:
        fresh = (
            stored is not None
            and abs(MedalTimes.from_best(best.time_ms).gold / stored.gold - 1) <= TIMES_DRIFT
        )
        checks.append(
            Check("the stored medals are this version's", fresh, "" if fresh else "run with --write")
        )
    return Verdict(course, best, weightless, times, ghosts, newcomers, planners, tuple(checks))


def stored_ghosts(course: Level, library: Library) -> dict[Medal, Route]:
    replays = {medal: library.ghost(course, medal) for medal in TIMED_MEDALS}
    routes = {medal: route_of(course, replay.legs[0].commands) for medal, replay in replays.items() if replay}
    return {medal: route for medal, route in routes.items() if route}


def ghost_checks(ghosts: dict[Medal, Route], times: MedalTimes) -> list[Check]:
    earning = {medal: route for medal, route in ghosts.items() if route.time_ms <= times.of(medal)}
    top, gold = earning.get(Medal.PHOTON), earning.get(Medal.GOLD)
    return [
        Check(
            f"the top medal is won at {AIMS_PER_SECOND} aims a second",
            bool(top and is_human(top)),
            _seconds(top),
        ),
        Check(
            "gold is won on eight directions",
            bool(gold and is_human(gold) and is_on_keys(gold)),
            _seconds(gold),
        ),
        Check(
            "each timed medal has a ghost that earns it and no better",
            [times.earned(route.time_ms) for _, route in sorted(ghosts.items())] == list(TIMED_MEDALS),
            ", ".join(_seconds(ghosts.get(medal)) for medal in TIMED_MEDALS),
        ),
    ]


def gravity_checks(best: Route, weightless: Route | None) -> list[Check]:
    slower = slower_percent(best, weightless)
    return [
        Check(
            f"it is {LEAST_GRAVITY}% slower with gravity off",
            slower >= LEAST_GRAVITY,
            f"{slower:.1f}%" if weightless else "there is no route",
        ),
        Check("the best route never touches the edge", not best.touches, f"{best.touches} touches"),
    ]


def slower_percent(best: Route, weightless: Route | None) -> float:
    return 100 * (weightless.time_ms / best.time_ms - 1) if weightless else inf


def _pilot_checks(course: Level, newcomers: pilots.Runs, planners: pilots.Runs, gold: int) -> list[Check]:
    lucky = newcomers.percent_within(gold)
    fastest = route_of(
        course, planners.commands[:, planners.times_ms.argmin()].repeat(pilots.AIM_TICKS).tolist()
    )
    return [
        Check(f"at most {NEWCOMERS_GOLD}% of newcomers earn gold", lucky <= NEWCOMERS_GOLD, f"{lucky:.1f}%"),
        Check(
            "a planner earns gold",
            bool(fastest and fastest.time_ms <= gold),
            f"{planners.percent_within(gold):.0f}% of runs, the fastest in {_seconds(fastest)}",
        ),
    ]


def _seconds(route: Route | None) -> str:
    return f"{route.time_ms / 1000:.3f} s" if route else "none"
