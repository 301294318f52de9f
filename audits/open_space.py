"""Craft with no walls, rocks or gate to meet, and the handling that this shows."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from game.sim.levels.document import GateDocument, LevelDocument, SpawnDocument
from game.sim.levels.level import Body
from game.sim.levels.loader import build_level
from game.sim.units import DT, VIEW_HEIGHT, VIEW_WIDTH, Floats, ticks
from game.sim.voyage.craft import Craft
from game.sim.voyage.fleet import Ending, Fleet
from game.sim.voyage.world import World

DASH = 1000  # px

_CENTRE = np.array([[VIEW_WIDTH / 2], [VIEW_HEIGHT / 2]])
_AHEAD = np.array([[500.0], [0.0]])
_SETTLE = ticks(4)


class OpenSpace:
    """Craft start at (0, 0), and each carries a view of its own, centred on it."""

    def __init__(self, crafts: Sequence[Craft], fixed_bodies: tuple[Body, ...] = ()) -> None:
        no_gate = GateDocument(x=0, y=0, width=0, height=0)
        empty = build_level(LevelDocument(spawn=SpawnDocument(0.0, 0.0), gate=no_gate, seed=0, sail=0))
        level = empty._replace(bodies=fixed_bodies)
        self._moment = World(level).moment
        self.fleet = Fleet(level, crafts, self._moment)

    def step(self, offsets: Floats) -> list[Ending]:
        """`offsets` places each pointer relative to its craft."""
        return self.fleet.step(self._moment._replace(origin=self.fleet.position - _CENTRE), _CENTRE + offsets)


class Handling(NamedTuple):
    acceleration: float  # px/s², from rest
    cruise: float  # px/s, at full throttle
    dash: float  # seconds to fly DASH px from rest
    glide: float  # seconds in which its speed halves with the engine off


def handling(craft: Craft) -> Handling:
    space = OpenSpace([craft])
    places, speeds = [], []
    for tick in range(2 * _SETTLE):
        space.step(_AHEAD * (tick < _SETTLE))
        places.append(space.fleet.position.item(0))
        speeds.append(space.fleet.velocity.item(0))
    seconds = DT * np.arange(1, 2 * _SETTLE + 1)
    cruise, slowing = speeds[_SETTLE - 1], -np.array(speeds[_SETTLE:])
    dash = float(np.interp(DASH, places, seconds))
    return Handling(speeds[0] / DT, cruise, dash, float(np.interp(-cruise / 2, slowing, seconds[:_SETTLE])))
