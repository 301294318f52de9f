"""How hard a level is: the dodging autopilot flies every pair of lanes in every craft."""

from argparse import ArgumentParser, Namespace
from collections import Counter
from collections.abc import Sequence
from itertools import product
from statistics import median
from time import process_time
from typing import NamedTuple

from audits.arguments import add_level, add_picture
from audits.dodger import Dodger, Route
from audits.flying import Fate, fly, survival
from audits.progress import track
from audits.report import Report, Row
from game.sim.levels.level import Level
from game.sim.units import DT, ticks
from game.sim.voyage.craft import ROSTER, Craft
from game.sim.voyage.fleet import Outcome

HEAD_STARTS = (0, 1.9, 4.3, 7.1, 10.7)  # seconds that the bodies have moved before the level opens
LANES = (0.08, 0.2, 0.32, 0.44, 0.5, 0.56, 0.68, 0.8, 0.92)
TOO_HARD, TOO_SOFT = 8, 75  # percent surviving


class Sweep(NamedTuple):
    routes: list[Route]
    fates: list[Fate]  # of each route

    @property
    def steps(self) -> int:
        """Ticks flown by live craft."""
        return sum(fate.ticks for fate in self.fates)

    def of(self, craft: Craft) -> list[Fate]:
        return [fate for fate in self.fates if fate.craft == craft]


def configure(parser: ArgumentParser) -> None:
    add_level(parser)
    add_picture(parser, "where the routes end")


def run(args: Namespace) -> Report:
    started = process_time()
    flown = sweep(args.level)
    seconds = process_time() - started
    if args.picture:
        from audits import pictures

        pictures.endings(args.level, flown.fates, args.picture)
    share = survival(flown.fates)
    figures: Row = {
        "routes": len(flown.routes),
        "survival_percent": share,
        "verdict": "too hard" if share < TOO_HARD else "too soft" if share > TOO_SOFT else "fair",
        "steps": flown.steps,
        "cpu_s": seconds,
    }
    tables = {
        "craft": [_craft_row(craft, flown.of(craft)) for craft in ROSTER],
        "first_lanes": [_lane_row(lane, flown) for lane in LANES],
    }
    return Report(f"{args.level.name}: the dodging autopilot", figures, tables)


def sweep(level: Level, crafts: Sequence[Craft] = ROSTER) -> Sweep:
    routes = [Route(*route) for route in product(crafts, LANES, LANES)]
    fates: list[Fate] = []
    for seconds in track(HEAD_STARTS, f"Flying {level.name}"):
        fates += fly(level, [route.craft for route in routes], Dodger(level, routes), ticks(seconds))
    return Sweep(routes * len(HEAD_STARTS), fates)


def losses(fates: Sequence[Fate]) -> Row:
    """How many flights were lost to each cause."""
    counts = Counter(fate.outcome for fate in fates)
    deaths = {cause.value: counts[cause] for cause in (Outcome.CONSUMED, Outcome.BURN, Outcome.IMPACT)}
    return {**deaths, "timed_out": counts[Outcome.FLYING]}


def _craft_row(craft: Craft, fates: list[Fate]) -> Row:
    times = [fate.ticks * DT for fate in fates if fate.won]
    return {
        "craft": craft.id,
        "survivors": len(times),
        "survival_percent": survival(fates),
        "best_s": min(times, default=None),
        "median_s": median(times) if times else None,
        **losses(fates),
    }


def _lane_row(lane: float, flown: Sweep) -> Row:
    fates = [fate for route, fate in zip(*flown, strict=True) if route.first_lane == lane]
    return {"lane": lane, "survival_percent": survival(fates)}
