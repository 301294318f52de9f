"""Judges a search that knows no route yet, by a rough time to the next two hoops."""

import numpy as np

from game.sim.slingshot.swarm import PENALTY_TICKS, Swarm
from game.sim.units import DT, Floats, Ints, ticks

_HELP = 1.2  # the wells are worth so much more engine
_SIDEWAYS = 0.3  # the share of the time to cancel a sideways speed that delays arrival
_NEAR = 200.0  # px; inside this, sideways speed matters less and less


class Scout:
    def __init__(self, width: int, *, thrifty: bool = False, roving: bool = False) -> None:
        """Keeps `width` craft for each hoop, until they are well behind the first to thread it.

        A route that saves fuel, or goes a long way round, falls far behind, so a `thrifty` or a `roving`
        scout waits longer. The second also spreads its craft wider, for when the direct way is shut.
        """
        self.cell = (96.0, 120.0) if roving else (32.0, 52.0)
        self._width = width
        self._lag = ticks(4 if thrifty or roving else 1.5)
        self._first_to: dict[int, int] = {}  # the clock at which a craft first made for each hoop

    def costs(self, swarm: Swarm, parents: Ints) -> Floats:
        push = _HELP * swarm.course.thrust
        x, y, radius = swarm.hoops[:, swarm.hoop]
        after_x, after_y, after_radius = swarm.hoops[:, np.minimum(swarm.hoop + 1, len(swarm.course.hoops))]
        first, vx, vy = _dash(x - swarm.x, y - swarm.y, swarm.vx, swarm.vy, radius, push)
        second, _, _ = _dash(after_x - x, after_y - y, vx, vy, after_radius, push)
        cost: Floats = first + second * (after_radius > 0) + swarm.touches * (PENALTY_TICKS * DT)
        return cost

    def keep(self, swarm: Swarm, ranked: Ints) -> Ints:
        hoops, bands = swarm.hoop[ranked], swarm.fuel_band[ranked]
        clocks = swarm.tick + PENALTY_TICKS * swarm.touches[ranked]
        present = np.unique(hoops).tolist()
        kept = [ranked[:0]]
        for hoop in present:
            self._first_to.setdefault(hoop, int(clocks[hoops == hoop].min()))
        for hoop in present:
            in_time = clocks <= self._first_to.get(hoop + 1, swarm.tick) + self._lag
            group = (hoops == hoop) & (in_time | (hoop == present[-1]))
            # Thrift is slow at first, so each band of fuel has its own share.
            shares = np.unique(bands[group]).tolist()
            kept += [ranked[group & (bands == band)][: self._width // len(shares)] for band in shares]
        return np.concatenate(kept)


def _dash(
    dx: Floats, dy: Floats, vx: Floats, vy: Floats, radius: Floats, push: float
) -> tuple[Floats, Floats, Floats]:
    """The time and the final velocity of a straight run at a hoop, with no gravity."""
    distance = np.sqrt(dx * dx + dy * dy) + 1e-9
    along, across = (dx * vx + dy * vy) / distance, abs(dx * vy - dy * vx) / distance
    speed = np.sqrt(along * along + 2 * push * np.maximum(distance - radius, 0))
    seconds = (speed - along + _SIDEWAYS * across * np.minimum(1, distance / _NEAR)) / push
    return seconds, dx / distance * speed, dy / distance * speed
