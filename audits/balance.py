"""Whether every craft is worth choosing: each should lead somewhere, and none everywhere."""

from argparse import Namespace
from collections.abc import Sequence
from itertools import product
from pathlib import Path

import numpy as np

from audits.dodger import Dodger, Route
from audits.flying import fly
from audits.progress import track
from audits.report import Check, Report, Row, none_of
from game.library import Library
from game.sim.levels.level import Level
from game.sim.units import Floats, ticks
from game.sim.voyage.craft import ROSTER, Craft

ARCHETYPES = ("gauntlet", "storm", "three-body", "sprint", "warren")
# Routes that fly together share their luck, so they are spread along the view and over several seeds.
LANES = (0.2, 0.5, 0.8)
STATIONS = np.linspace(0.25, 0.7, 16).tolist()
WORLDS = range(8)
STAGGER = 0.7  # seconds of head start for the bodies, from one world to the next
MOST_SPREAD = 1.5  # points between the best and worst averages


def run(args: Namespace) -> Report:
    survivals = matrix(ROSTER)
    rows = [_row(craft, row) for craft, row in zip(ROSTER, survivals, strict=True)]
    figures = {
        "routes_per_cell": len(WORLDS) * len(LANES) ** 2 * len(STATIONS),
        "spread_points": np.ptp(survivals.mean(1)),
        "craft_within_a_point_of_a_lead": int((survivals >= survivals.max(0) - 1).any(1).sum()),
    }
    return Report("The roster's balance", figures, {"survival_percent": rows}, checks(ROSTER, survivals))


def matrix(roster: Sequence[Craft], worlds: range = WORLDS) -> Floats:
    """The percentage of routes survived, (craft, archetypes)."""
    routes = [Route(*route) for route in product(roster, LANES, LANES, STATIONS)]
    levels = [
        Library().level(str(Path(__file__).with_name("archetypes") / f"{name}.json")) for name in ARCHETYPES
    ]
    won = [
        _wins(level, world, routes)
        for level, world in track([*product(levels, worlds)], "Flying the archetypes")
    ]
    return np.asarray(100 * np.reshape(won, (len(levels), len(worlds), len(roster), -1)).mean((1, 3)).T)


def checks(roster: Sequence[Craft], survivals: Floats) -> list[Check]:
    leads = (survivals == survivals.max(0)).any(1)
    spread = float(np.ptp(survivals.mean(1)))
    trailing = [f"{craft.id} leads none" for craft, leading in zip(roster, leads, strict=True) if not leading]
    return [
        none_of("each craft leads an archetype", trailing),
        Check(
            f"the craft's averages lie within {MOST_SPREAD} points", spread <= MOST_SPREAD, f"{spread:.2f}"
        ),
    ]


def _wins(archetype: Level, world: int, routes: list[Route]) -> list[bool]:
    level = archetype._replace(seed=archetype.seed + world)
    fates = fly(level, [route.craft for route in routes], Dodger(level, routes), ticks(STAGGER * world))
    return [fate.won for fate in fates]


def _row(craft: Craft, survivals: Floats) -> Row:
    return {
        "craft": craft.id,
        **dict(zip(ARCHETYPES, survivals.tolist(), strict=True)),
        "average": survivals.mean(),
    }
