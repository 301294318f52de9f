"""Whether a level can be won without looking: parked pointers and edge-huggers that dash for the gate."""

from argparse import ArgumentParser, Namespace
from collections import Counter
from enum import StrEnum
from itertools import product
from typing import NamedTuple

import numpy as np

from audits.arguments import add_level, add_picture
from audits.flying import Fate, fly, survival
from audits.report import Check, Report, Row
from audits.simulate import losses
from game.library import Library
from game.sim.levels.level import Level
from game.sim.units import VIEW_HEIGHT, VIEW_WIDTH, Floats, ticks
from game.sim.voyage.craft import ROSTER, Craft
from game.sim.voyage.fleet import Fleet
from game.sim.voyage.pacing import gate_in_view
from game.sim.voyage.world import Moment

MOST_SURVIVORS = 2  # percent
GENTLE_LEVELS = 2  # the campaign's first levels may be won blind

PARKED_X = range(80, VIEW_WIDTH, 160)
PARKED_Y = range(40, VIEW_HEIGHT, 80)
EDGE_X = range(0, VIEW_WIDTH + 1, 160)
EDGE_Y = (-60, 0, VIEW_HEIGHT, VIEW_HEIGHT + 60)  # past the edge, the engine presses the craft against it
WAITS = (0.0, 1.5)  # seconds from the gate's coming into view to the dash
TURN_IN = 120  # px short of the gate at which a hugger leaves its edge


class Habit(StrEnum):
    PARKED = "parked"  # dashes straight for the gate
    HUGGING = "hugging"  # dashes along its edge, then turns in


class Plan(NamedTuple):
    craft: Craft
    x: int
    y: int
    wait: float
    habit: Habit


PLANS = [
    *(Plan(*plan, Habit.PARKED) for plan in product(ROSTER, PARKED_X, PARKED_Y, WAITS)),
    *(Plan(*plan, Habit.HUGGING) for plan in product(ROSTER, EDGE_X, EDGE_Y, WAITS)),
]


class Blindfold:
    """Flies PLANS, knowing where the gate is and nothing else."""

    def __init__(self, level: Level) -> None:
        self._level = level
        self._parked = np.array([(plan.x, plan.y) for plan in PLANS], np.float64).T
        self._wait = np.array([ticks(plan.wait) for plan in PLANS])
        self._hugging = np.array([plan.habit is Habit.HUGGING for plan in PLANS])
        self._gate_seen: int | None = None

    def __call__(self, fleet: Fleet, moment: Moment) -> Floats:
        parked, gate = self._parked[:, fleet.ids], self._level.gate
        if not gate_in_view(self._level, moment):
            return parked
        if self._gate_seen is None:
            self._gate_seen = moment.tick
        on_edge = self._hugging[fleet.ids] & (np.abs(gate.x - fleet.position[0]) > TURN_IN)
        dash = np.array([np.full(len(fleet), gate.x - moment.camera), np.where(on_edge, parked[1], gate.y)])
        return np.where(moment.tick >= self._gate_seen + self._wait[fleet.ids], np.rint(dash), parked)


def configure(parser: ArgumentParser) -> None:
    add_level(parser)
    add_picture(parser, "where the pilots end")


def run(args: Namespace) -> Report:
    level = args.level
    fates = fly_blind(level)
    if args.picture:
        from audits import pictures

        pictures.endings(level, fates, args.picture)
    winners = Counter((plan.habit, plan.y) for plan, fate in zip(PLANS, fates, strict=True) if fate.won)
    tables: dict[str, list[Row]] = {
        "habits": [_habit_row(habit, fates) for habit in Habit],
        "safe_heights": [
            {"habit": habit.value, "pointer_y": y, "survivors": count}
            for (habit, y), count in winners.most_common()
        ],
    }
    figures = {"pilots": len(fates), "survival_percent": survival(fates)}
    return Report(f"{level.name}: blind pilots", figures, tables, checks(level, fates, Library()))


def fly_blind(level: Level) -> list[Fate]:
    """The fate of each of PLANS."""
    return fly(level, [plan.craft for plan in PLANS], Blindfold(level))


def checks(level: Level, fates: list[Fate], library: Library) -> list[Check]:
    if any(library.by_id(id_).hash == level.hash for id_ in library.order[:GENTLE_LEVELS]):
        return []
    share = survival(fates)
    return [
        Check(f"at most {MOST_SURVIVORS}% of blind pilots survive", share <= MOST_SURVIVORS, f"{share:.1f}%")
    ]


def _habit_row(habit: Habit, fates: list[Fate]) -> Row:
    own = [fate for plan, fate in zip(PLANS, fates, strict=True) if plan.habit is habit]
    return {"habit": habit.value, "pilots": len(own), "survival_percent": survival(own), **losses(own)}
