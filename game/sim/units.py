"""Two chosen scales turn the real constants into pixels and game seconds."""

from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

Floats: TypeAlias = NDArray[np.float64]
Ints: TypeAlias = NDArray[np.int64]
Bools: TypeAlias = NDArray[np.bool_]

TICK_RATE = 120  # per game second
DT = 1 / TICK_RATE

VIEW_WIDTH = 1280
VIEW_HEIGHT = 720

GRAVITATIONAL_CONSTANT_SI = 6.67430e-11
LIGHT_SPEED_SI = 299_792_458.0
SOLAR_MASS_SI = 1.98892e30

METRES_PER_PIXEL = 738.3125  # sets the size of a hole
REAL_SECONDS_PER_GAME_SECOND = 2.28537e-3  # sets how hard it pulls, and leaves its size alone

_SPEED_SCALE = REAL_SECONDS_PER_GAME_SECOND / METRES_PER_PIXEL
_SOLAR_MU_SI = GRAVITATIONAL_CONSTANT_SI * SOLAR_MASS_SI

LIGHT_SPEED = LIGHT_SPEED_SI * _SPEED_SCALE  # px/s
MU_PER_SOLAR_MASS = _SOLAR_MU_SI * _SPEED_SCALE * _SPEED_SCALE / METRES_PER_PIXEL  # px³/s²
HORIZON_PER_SOLAR_MASS = 2 * MU_PER_SOLAR_MASS / (LIGHT_SPEED * LIGHT_SPEED)  # px


def ticks(seconds: float) -> int:
    """The nearest whole number of ticks."""
    return round(seconds * TICK_RATE)
