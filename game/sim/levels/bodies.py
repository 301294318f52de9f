"""Holes, stars and planets in motion. They are few, so plain floats beat numpy here."""

from collections.abc import Sequence
from math import floor, sqrt

import numpy as np

from game.sim.levels.level import Body
from game.sim.rng import Random
from game.sim.units import DT, Floats

_DRIFT_DRAG = 0.45  # 1/s
_DRIFT_KICK = 5.5 * sqrt(DT)  # px/s per unit of noise
_DRIFT_TETHER = 2.2  # px/s² per px beyond the body's range


class Mover:
    """One body's changing state."""

    __slots__ = ("body", "vx", "vy", "x", "y")

    def __init__(self, body: Body) -> None:
        self.body = body
        self.x, self.y = body.position
        self.vx, self.vy = body.velocity


class Bodies:
    def __init__(self, bodies: Sequence[Body]) -> None:
        self.movers = [Mover(body) for body in bodies]
        self._falling = [
            (mover, [(self.movers[index], bodies[index].well.pull) for index in mover.body.feels])
            for mover in self.movers
            if mover.body.feels
        ]
        self._drifting = [(mover, _drift_stream(mover.body)) for mover in self.movers if mover.body.drift]
        self._moving = [mover for mover in self.movers if mover.body.feels or mover.body.drift]
        self._centres: Floats | None = None

    def step(self) -> None:
        # Every body reads the field before any moves; one at a time, a binary pumps itself apart.
        for mover, sources in self._falling:
            for source, pull in sources:
                ax, ay = pull(source.x - mover.x, source.y - mover.y)
                mover.vx += ax * DT
                mover.vy += ay * DT
        for mover, random in self._drifting:
            _wander(mover, random)
        for mover in self._moving:
            mover.x += mover.vx * DT
            mover.y += mover.vy * DT
            self._centres = None

    def centres(self) -> Floats:
        """In the shape that `Field` takes. Never written again: a step that moves a body makes a new one."""
        if self._centres is None:
            parts = [part for mover in self.movers for part in (mover.x, mover.y)]
            self._centres = np.array(parts).reshape(-1, 2, 1)
        return self._centres


def _drift_stream(body: Body) -> Random:
    return Random(floor(7 * body.position.x + 13 * body.position.y + 0.5) + 101)


def _wander(mover: Mover, random: Random) -> None:
    mover.vx += -_DRIFT_DRAG * mover.vx * DT + _DRIFT_KICK * noise(random)
    mover.vy += -_DRIFT_DRAG * mover.vy * DT + _DRIFT_KICK * noise(random)
    dx, dy = mover.body.position.x - mover.x, mover.body.position.y - mover.y
    distance = sqrt(dx * dx + dy * dy)
    if distance > mover.body.drift:
        tug = _DRIFT_TETHER * (distance - mover.body.drift) / distance * DT
        mover.vx += dx * tug
        mover.vy += dy * tug


def noise(random: Random) -> float:
    """Close to a standard normal, with no logarithm."""
    return 2 * (random.random() + random.random() + random.random() - 1.5)
