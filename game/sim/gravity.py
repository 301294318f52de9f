"""The gravity law: Paczyński-Wiita near a black hole, Newton near anything with a surface.

Both pull with mu / (r - horizon)²; a star's horizon is zero. `Well.pull` serves one point and
`Field.pull` a batch, and the two agree to the bit.
"""

from collections.abc import Sequence
from math import sqrt
from typing import NamedTuple, Self

import numpy as np

from game.sim.units import DT, HORIZON_PER_SOLAR_MASS, LIGHT_SPEED, MU_PER_SOLAR_MASS, Bools, Floats

# In horizons.
PHOTON_SPHERE = 1.5
SHADOW = 1.5 * sqrt(3)
ISCO = 3.0

_CENTRE = 1e-6  # px; this close there is no direction to pull in
_STRIDE = 1.01 * LIGHT_SPEED * DT  # px; further than anything flies in a tick


class Well(NamedTuple):
    """The pull of one body, wherever it is. Lengths are in px."""

    mu: float  # G·M, px³/s²
    horizon: float
    floor: float  # least gap that the law is given, which keeps the pull finite
    radius: float  # kills inside
    isco: float  # innermost stable circular orbit; for a star, the closest that debris is aimed

    @classmethod
    def black_hole(cls, solar_masses: float) -> Self:
        horizon = HORIZON_PER_SOLAR_MASS * solar_masses
        return cls(MU_PER_SOLAR_MASS * solar_masses, horizon, 0.02 * horizon, horizon, ISCO * horizon)

    @classmethod
    def star(cls, solar_masses: float, radius: float) -> Self:
        return cls(MU_PER_SOLAR_MASS * solar_masses, 0.0, 0.4 * radius, radius, 2.2 * radius)

    @property
    def solar_masses(self) -> float:
        return self.mu / MU_PER_SOLAR_MASS

    @property
    def shadow(self) -> float:
        """Radius of the black disc that an onlooker sees."""
        return SHADOW * self.horizon

    @property
    def visible_radius(self) -> float:
        """A hole's shadow, or a star's surface."""
        return max(self.radius, self.shadow)

    def pull(self, dx: float, dy: float) -> tuple[float, float]:
        """Acceleration of a point from which the centre lies at (dx, dy)."""
        distance = sqrt(dx * dx + dy * dy)
        if distance < _CENTRE:
            return 0.0, 0.0
        mu, horizon, floor, _, _ = self
        gap = distance - horizon
        scale = mu / ((gap * gap if gap > floor else floor * floor) * distance)
        return dx * scale, dy * scale

    def apoapsis_speed(self, apoapsis: float, periapsis: float) -> float:
        """Speed at the far end of an orbit. Needs horizon < periapsis <= apoapsis."""
        gaps = (periapsis - self.horizon) * (apoapsis - self.horizon)
        return periapsis * sqrt(2 * self.mu / (gaps * (apoapsis + periapsis)))

    def circular_speed(self, radius: float) -> float:
        return self.apoapsis_speed(radius, radius)

    def escape_limit(self, acceleration: float) -> float:
        """Distance inside which the pull beats an engine of this acceleration."""
        return self.horizon + sqrt(self.mu / acceleration)


class Field:
    """Several wells acting on many points.

    `centres` has shape (wells, 2, 1) and `points` (2, n). With the wells on the slowest axis numpy
    adds them one by one, in order, so a point feels the same bits alone as in a crowd.
    """

    def __init__(self, wells: Sequence[Well], clearance: float = 0.0) -> None:
        columns = np.array(wells, dtype=np.float64).reshape(-1, len(Well._fields), 1)
        self._mu, self._horizon, self._floor, radius, _ = columns.transpose(1, 0, 2).copy()
        self._deadly_squared = (radius + clearance) * (radius + clearance)
        self._brink = np.maximum(radius + clearance, self._horizon + self._floor) + _STRIDE

    def pull(self, centres: Floats, points: Floats) -> Floats:
        """Acceleration of each point, (2, n)."""
        return self.sense(centres, points)[0]

    def sense(self, centres: Floats, points: Floats) -> tuple[Floats, bool]:
        """The `pull`, and whether any point is near enough to be swallowed after a tick's flight."""
        offsets = np.subtract(centres, points, order="C")
        distance = np.sqrt(_squared(offsets))
        gap = distance - self._horizon
        if on_brink := np.count_nonzero(distance < self._brink):
            distance[distance < _CENTRE] = np.inf
            np.maximum(gap, self._floor, out=gap)
        offsets *= (self._mu / (gap * gap * distance))[:, None]
        return np.add.reduce(offsets), bool(on_brink)

    def swallows(self, centres: Floats, points: Floats) -> Bools:
        """Whether each point is inside each well's killing radius, (wells, n)."""
        return _squared(centres - points) < self._deadly_squared


def _squared(offsets: Floats) -> Floats:
    squares = offsets * offsets
    return squares[:, 0] + squares[:, 1]
