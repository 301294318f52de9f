"""Batches of points as complex numbers, x + iy. numpy then moves both parts in one cheap call."""

from math import pi

import numpy as np
from numpy.typing import NDArray

from game.sim.units import Floats

Points = NDArray[np.complex128]


def bearings(steps: Points) -> Floats:
    """Degrees clockwise from +x."""
    degrees: Floats = np.arctan2(steps.imag, steps.real) * (180 / pi)
    return degrees


def slants(steps: Points) -> Floats:
    """For a sprite that looks the same from either end, of which software then keeps half the copies."""
    return bearings(steps) % 180


def as_rows(points: Points) -> Floats:
    """The same memory, with x and y along a new first axis, as the simulation has them."""
    return np.moveaxis(points.view(float).reshape(*points.shape, 2), -1, 0)
