"""Two holes that lose their circular orbit to gravitational waves, and merge.

Peters (1964): da/dt = -(64/5) μ₁μ₂(μ₁+μ₂) / (c⁵a³). So a⁴ falls at a steady rate, and Kepler's
third law then gives the angle in closed form.
"""

from functools import lru_cache
from math import pi, sqrt, tau
from typing import NamedTuple

from game.sim.portable import cos, sin
from game.sim.units import (
    HORIZON_PER_SOLAR_MASS,
    LIGHT_SPEED,
    MU_PER_SOLAR_MASS,
    REAL_SECONDS_PER_GAME_SECOND,
)

_LIGHT_TO_THE_FIFTH = LIGHT_SPEED * LIGHT_SPEED * LIGHT_SPEED * LIGHT_SPEED * LIGHT_SPEED


class Wave(NamedTuple):
    frequency: float  # in real Hz: the pitch that a detector would record
    amplitude: float  # as a share of the greatest, which comes at the merger
    phase: float  # radians; twice the pair's angle


class MergingPair(NamedTuple):
    x: float  # the centre of mass, px
    y: float
    first_mass: float  # Suns
    second_mass: float
    separation: float  # px, as the course opens
    turns: float = 0.0  # where the first hole starts, clockwise from the right
    direction: int = 1  # +1 is anticlockwise on screen, as for a ring

    @property
    def solar_masses(self) -> float:
        return self.first_mass + self.second_mass

    @property
    def merger_time(self) -> float:
        """Game seconds until the horizons touch."""
        return _constants(self).merger_time

    def separation_at(self, seconds: float) -> float:
        _, _, decay, merger_time = _constants(self)
        return sqrt(sqrt(_fourth(self.separation) - decay * min(seconds, merger_time)))

    def wave(self, seconds: float) -> Wave:
        """From the merger on, it keeps its last value."""
        separation, (mu, contact, _, _) = self.separation_at(seconds), _constants(self)
        spin = sqrt(mu / separation) / separation  # radians in a game second
        return Wave(
            frequency=spin / pi / REAL_SECONDS_PER_GAME_SECOND,
            amplitude=min(1.0, contact / separation),
            phase=2 * self._angle(separation),
        )

    def places(self, seconds: float) -> tuple[float, float, float, float]:
        """The first hole's x and y, then the second's."""
        separation = self.separation_at(seconds)
        angle = self._angle(separation)
        dx, dy = separation * cos(angle) / self.solar_masses, separation * sin(angle) / self.solar_masses
        first, second = self.first_mass, self.second_mass
        return self.x + dx * second, self.y + dy * second, self.x - dx * first, self.y - dy * first

    def _angle(self, separation: float) -> float:
        opening, (mu, _, decay, _) = self.separation, _constants(self)
        fallen = opening * opening * sqrt(opening) - separation * separation * sqrt(separation)
        return tau * self.turns - self.direction * 8 / 5 * sqrt(mu) * fallen / decay


class _Constants(NamedTuple):
    mu: float
    contact: float  # the separation at which the horizons touch
    decay: float  # how fast the separation's fourth power falls
    merger_time: float


@lru_cache(maxsize=64)
def _constants(pair: MergingPair) -> _Constants:
    mu, contact = MU_PER_SOLAR_MASS * pair.solar_masses, HORIZON_PER_SOLAR_MASS * pair.solar_masses
    product = MU_PER_SOLAR_MASS * pair.first_mass * MU_PER_SOLAR_MASS * pair.second_mass
    decay = 4 * 64 / 5 * product * mu / _LIGHT_TO_THE_FIFTH
    return _Constants(mu, contact, decay, max(0.0, _fourth(pair.separation) - _fourth(contact)) / decay)


def _fourth(length: float) -> float:
    return length * length * length * length
