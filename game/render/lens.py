"""How a black hole bends the sky behind it. Lengths are design px."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.sim.units import VIEW_HEIGHT, VIEW_WIDTH, Floats

DEPTH = 260.0  # how far behind the holes the sky is taken to be
INNERMOST = 0.9  # of shadow / distance; nearer the shadow, the images are thinner than its rim
FINENESS = 6  # entries to a px, in a table of pulls


class Hole(NamedTuple):
    x: float  # on screen
    y: float
    shadow: float


class Lens(NamedTuple):
    """True to the light paths out to the Einstein ring, then eased to no bending at `reach`."""

    shadow: float
    ring: float
    reach: float

    def shift(self, distance: Floats) -> Floats:
        """How far toward the hole lies the sky that is seen at each distance from it."""
        bend = deflection(np.minimum(self.shadow / distance, INNERMOST))
        left = np.clip((self.reach - distance) / (self.reach - self.ring), 0, 1)
        return DEPTH * bend * left * left * (3 - 2 * left)

    def is_in_view(self, hole: Hole) -> bool:
        reach = self.reach
        return -reach < hole.x < VIEW_WIDTH + reach and -reach < hole.y < VIEW_HEIGHT + reach


def deflection(x: Floats) -> Floats:
    """Radians through which light bends, where x is the shadow's radius over the impact parameter."""
    return -np.log1p(-x) - x * (0.2302 + 0.17 * x * x)


@lru_cache(maxsize=256)
def lens_for(shadow: float, breadth: float) -> Lens:
    """`breadth`, up to 1, scales how far past the ring the bending reaches."""
    distance = np.geomspace(shadow / INNERMOST, shadow + 2 * DEPTH, 400)
    ring = float(np.interp(0, distance - DEPTH * deflection(shadow / distance), distance))
    return Lens(shadow, ring, ring + breadth * min(1.2 * ring, 190))


@lru_cache(maxsize=64)
def pulls(lens: Lens) -> NDArray[np.float32]:
    """The shift as a share of the distance, for each 1 / FINENESS px of distance. The last is 0."""
    distance = (np.arange(lens.reach * FINENESS + 1) + 0.5) / FINENESS
    return (lens.shift(distance) / distance).astype(np.float32)
