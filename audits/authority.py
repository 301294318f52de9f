"""From how far out a hole takes a craft at rest: hands off, with a nudge, and pulling away."""

from argparse import ArgumentParser, Namespace
from collections.abc import Sequence
from enum import StrEnum
from itertools import product

import numpy as np

from audits.arguments import between
from audits.open_space import OpenSpace
from audits.report import Report, Row
from game.sim.gravity import Well
from game.sim.levels.level import Body, Kind, Point
from game.sim.units import ticks
from game.sim.voyage.craft import ROSTER, Craft

RADII = range(4, 900, 4)  # px
SECONDS = 12
NUDGE = 5  # px past the dead zone
PULL_AWAY = 400  # px beyond the start


class Effort(StrEnum):
    HANDS_OFF = "hands_off"
    NUDGE = "nudge"
    PULLING_AWAY = "pulling_away"


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("--mass", type=between(0.1, 1000), default=6.0, help="in solar masses (default: 6)")


def run(args: Namespace) -> Report:
    well = Well.black_hole(args.mass)
    lost = lost_within(ROSTER, well)
    rows: list[Row] = [
        {
            "craft": craft.id,
            **{f"{effort}_px": lost.get((craft, effort)) for effort in Effort},
            "escape_limit_px": well.escape_limit(craft.acceleration),
        }
        for craft in ROSTER
    ]
    figures = {"solar_masses": args.mass, "farthest_start_px": RADII[-1]}
    return Report("The largest radius from which a craft is still swallowed", figures, {"craft": rows})


def lost_within(roster: Sequence[Craft], well: Well) -> dict[tuple[Craft, Effort], int]:
    trials = list(product(roster, Effort, RADII))
    space = OpenSpace([craft for craft, _, _ in trials], (Body(Kind.BLACK_HOLE, well, Point(0.0, 0.0)),))
    fleet = space.fleet
    fleet.position[0] = start = np.array([radius for _, _, radius in trials])
    nudge = np.array([(craft.dead_zone + NUDGE) * (effort is Effort.NUDGE) for craft, effort, _ in trials])
    pulling = np.array([effort is Effort.PULLING_AWAY for _, effort, _ in trials])

    lost: dict[tuple[Craft, Effort], int] = {}
    for _ in range(ticks(SECONDS)):
        ids = fleet.ids
        outward = np.where(pulling[ids], start[ids] + PULL_AWAY - fleet.position[0], nudge[ids])
        for ending in space.step(np.array([outward, np.zeros(len(ids))])):
            craft, effort, radius = trials[ending.id]
            lost[craft, effort] = max(radius, lost.get((craft, effort), 0))
    return lost
