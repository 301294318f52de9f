"""The time that a craft's clock loses in the wells. It is read off a flight, and never acts on one.

At a distance r from a hole a clock runs at sqrt(1 - r_s / r). Only what it loses beyond its rate at the
edge of the dive counts, and only on new ground, so that neither hovering nor circling earns anything.
"""

from collections.abc import Sequence
from math import sqrt
from typing import NamedTuple, Self

from game.sim.gravity import Well
from game.sim.levels.bodies import Mover
from game.sim.levels.level import Level
from game.sim.units import DT

DIVE_PULL = 700.0  # px/s², about a quarter of a craft's thrust: a dive begins where a hole pulls so hard
LEAST_PACE = 300.0  # px/s; ground gained more slowly counts as if it were gained at this pace


class Dive(NamedTuple):
    """The part of one hole's well that counts."""

    horizon: float  # px
    edge: float  # px from the centre
    clock_at_edge: float  # seconds for each second far away

    @classmethod
    def into(cls, well: Well) -> Self:
        edge = well.escape_limit(DIVE_PULL)
        return cls(well.horizon, edge, sqrt(1 - well.horizon / edge))

    def lag(self, distance: float) -> float:
        """Seconds lost each second, at so many px from the centre."""
        if distance >= self.edge:
            return 0.0
        return self.clock_at_edge - sqrt(1 - self.horizon / max(distance, self.horizon))


class Dilation:
    def __init__(self, level: Level, movers: Sequence[Mover]) -> None:
        self.rate = 0.0  # seconds counted each second, over the last tick
        self._seconds = 0.0
        self._holes = [(mover, Dive.into(mover.body.well)) for mover in movers if mover.body.well.horizon]
        self._gate = level.gate
        self._nearest = self._to_gate(*level.spawn)  # new ground is nearer the gate than this

    @property
    def ms(self) -> int:
        return int(1000 * self._seconds)

    def tick(self, x: float, y: float) -> None:
        """Call once the craft and the bodies have moved."""
        self.rate = 0.0
        to_gate = self._to_gate(x, y)
        if to_gate >= self._nearest:
            return
        share = min(1.0, (self._nearest - to_gate) / (LEAST_PACE * DT))
        self._nearest = to_gate
        for mover, dive in self._holes:
            if -dive.edge < (dx := mover.x - x) < dive.edge:
                dy = mover.y - y
                self.rate += share * dive.lag(sqrt(dx * dx + dy * dy))
        self._seconds += self.rate * DT

    def _to_gate(self, x: float, y: float) -> float:
        dx, dy = self._gate.x - x, self._gate.y - y
        return sqrt(dx * dx + dy * dy)
