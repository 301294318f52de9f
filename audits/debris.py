"""Watching a level's rocks for longer than the level lasts."""

from collections.abc import Iterator
from math import ceil, pi, tau

import numpy as np

from audits.progress import track
from game.sim.levels.level import Level
from game.sim.units import Floats, ticks
from game.sim.voyage.pacing import time_limit
from game.sim.voyage.world import Moment, World


def passes(level: Level, minutes: float) -> Iterator[tuple[World, int]]:
    """Worlds, and the ticks to run each for: the level itself, then the level under further seeds.

    One world would spend nearly all the time with its camera stopped at the gate.
    """
    total, each = ticks(60 * minutes), time_limit(level)
    for number in track(range(ceil(total / each)), f"Watching the rocks of {level.name}"):
        yield World(level._replace(seed=level.seed + number)), min(each, total - number * each)


def offsets(moment: Moment) -> Floats:
    """From each body to each rock, (2, bodies, rocks)."""
    return moment.rocks[:, None] - moment.bodies[:, :, None]


def bearings(moment: Moment) -> Floats:
    dx, dy = offsets(moment)
    return np.asarray(np.arctan2(dy, dx))


def turn(before: Floats, after: Floats) -> Floats:
    """The short way from one bearing to the next, in degrees."""
    return np.degrees((after - before + pi) % tau - pi)
