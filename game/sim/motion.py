"""One symplectic step for a batch of things that cannot outrun light. Vectors are (2, n)."""

import numpy as np

from game.sim.portable import exp
from game.sim.units import DT, LIGHT_SPEED, Floats

_FASTEST_BETA = 0.999999

# numpy takes a 0-d array in half the time of a Python float, and one craft is nearly all overhead.
ZERO, ONE, TINY, STEP = np.array(0.0), np.array(1.0), np.array(1e-12), np.array(DT)
_LIGHT, _LIGHT_SQUARED = np.array(LIGHT_SPEED), np.array(LIGHT_SPEED * LIGHT_SPEED)
_LEAST_SLACK = np.array(1 - _FASTEST_BETA * _FASTEST_BETA)


def inner(a: Floats, b: Floats) -> Floats:
    """Column-wise dot product. numpy's own may fuse the multiply and add, which changes the bits."""
    products = a * b
    total: Floats = products[0] + products[1]
    return total


def damping(drag_rate: float) -> float:
    """The share of velocity that one tick of drag (1/s) leaves."""
    return exp(-drag_rate * DT)


def advance(position: Floats, velocity: Floats, acceleration: Floats, kept: Floats) -> tuple[Floats, Floats]:
    """The next position and velocity, as new arrays. `kept` is each column's `damping`."""
    speed_squared = np.maximum(inner(velocity, velocity), TINY)
    slack = np.maximum(ONE - speed_squared / _LIGHT_SQUARED, _LEAST_SLACK)
    # Only a push along the motion is weakened, by (1 - β²)^1.5; braking and turning are not.
    forward = np.maximum(inner(acceleration, velocity), ZERO) / speed_squared
    lost = forward * (ONE - slack * np.sqrt(slack))
    velocity = velocity + (acceleration - lost * velocity) * STEP
    velocity *= _LIGHT / np.sqrt(np.maximum(inner(velocity, velocity), _LIGHT_SQUARED)) * kept
    return position + velocity * STEP, velocity
