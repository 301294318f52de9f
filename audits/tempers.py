"""The solver in two other tempers: one that shuns the wells, and one that dives into them."""

from collections.abc import Callable, Sequence

import numpy as np

from game.editing.voyage_search import CLEARANCE, Beam, Quest
from game.sim.levels.level import Level
from game.sim.steps import Steps
from game.sim.units import DT, Bools, Floats
from game.sim.voyage.dilation import LEAST_PACE, Dive
from game.sim.voyage.pacing import scroll_speed

STRONG_PULL = 0.25  # of the craft's thrust
TIMID_HASTE = 120.0  # px/s faster than the view, past which a timid pilot will not hurry

_GLANCE = 5  # ticks between a daring flight's estimates of its dilation
_BAND, _FARTHEST_LURE = 100, 400.0  # px
_WORTH = 30_000.0  # of a second of dilation, in the beam's costs


class Timid(Beam):
    """Keeps to the weakest pull that it can find, and never sprints."""

    def _peril(self) -> Floats:
        fleet = self.fleet
        pull = np.hypot(*fleet.gravity) / fleet.acceleration
        haste = np.maximum(fleet.velocity[0] - scroll_speed(self.level) - TIMID_HASTE, 0) / 15
        peril: Floats = super()._peril() / 4 + 30 * pull + 15 * (pull > STRONG_PULL) + haste * haste
        return peril


class Daring(Beam):
    """Earns an estimate of its dilation, and has no fear of the pull."""

    def __init__(
        self, level: Level, quests: Sequence[Quest], width: int, noise: Callable[[tuple[int, ...]], Floats]
    ) -> None:
        super().__init__(level, quests, width, noise)
        self._nearest = self._to_gate()
        self._lags = {
            index: _lag_table(Dive.into(body.well))
            for index, body in enumerate(level.bodies)
            if body.well.horizon
        }

    def advance(self) -> Steps[None]:
        for tick, _ in enumerate(super().advance(), 1):
            if tick % _GLANCE == 0:
                self._earn()
            yield

    def _fork(self) -> None:
        super()._fork()
        parents, _ = self._history[-1]
        self._nearest = self._nearest[parents]

    def _peril(self) -> Floats:
        return np.zeros(len(self.fleet))

    def _way_to_go(self) -> Floats:
        """Those behind have yet to earn what those ahead have, and the doomed will keep none of it."""
        fleet = self.fleet
        doom = 1e6 * self._doomed()
        band = ((fleet.position[0] - self.world.moment.camera) // _BAND).astype(np.int64)
        best = np.full(band.max() + 1, np.inf)
        np.minimum.at(best, band, self._cost[fleet.ids] + doom)
        guess: Floats = super()._way_to_go() / 4 + doom - np.minimum(best[band], 0) + self._lure()
        return guess

    def _lure(self) -> Floats:
        """How far each is from skimming the nearest hole."""
        fleet, bodies = self.fleet, self.world.moment.bodies
        outside = np.full(len(fleet), _FARTHEST_LURE)
        for index, (distances, _) in self._lags.items():
            offset = fleet.position - bodies[:, index, None]
            gap = np.maximum(np.hypot(*offset) - 0.7 * distances[-1], 0)
            outside = np.where(offset[0] < distances[-1], np.minimum(outside, gap), outside)
        lure: Floats = outside / 3
        return lure

    def _doomed(self) -> Bools:
        """Falling, with no barrier of spin and thrust left between it and a horizon."""
        fleet, bodies = self.fleet, self.world.moment.bodies
        doomed = np.zeros(len(fleet), bool)
        for index, (distances, _) in self._lags.items():
            x, y = fleet.position - bodies[:, index, None]
            if len(near := np.flatnonzero(np.hypot(x, y) < distances[-1])):
                well, (vx, vy), x, y = (
                    self.level.bodies[index].well,
                    fleet.velocity[:, near],
                    x[near],
                    y[near],
                )
                distance, spin = np.hypot(x, y), x * vy - y * vx
                inward = np.maximum(-(x * vx + y * vy) / distance, 0)
                radii = np.linspace(distance, well.horizon + CLEARANCE, 12)
                potential = (
                    spin**2 / (2 * radii**2)
                    - well.mu / (radii - well.horizon)
                    - fleet.acceleration[near] * radii
                )
                doomed[near] |= potential[1:].max(0) < potential[0] + inward**2 / 2
        return doomed

    def _earn(self) -> None:
        fleet, bodies = self.fleet, self.world.moment.bodies
        gained = np.maximum(self._nearest[fleet.ids] - self._to_gate(), 0)
        self._nearest[fleet.ids] -= gained
        seconds = np.minimum(gained / LEAST_PACE, _GLANCE * DT)
        for index, table in self._lags.items():
            distances = np.hypot(*(fleet.position - bodies[:, index, None]))
            self._cost[fleet.ids] -= _WORTH * seconds * np.interp(distances, *table)

    def _to_gate(self) -> Floats:
        (x, y), gate = self.fleet.position, self.level.gate
        distances: Floats = np.hypot(x - gate.x, y - gate.y)
        return distances


def _lag_table(dive: Dive) -> tuple[Floats, Floats]:
    distances = np.linspace(dive.horizon, dive.edge, 64)
    return distances, np.array([dive.lag(distance) for distance in distances])
