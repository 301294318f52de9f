"""A craft's tick: `push`, `fall`, then `rebound`.

They use operators and the `sqrt` that they are given, with no branch on a number, so the same lines
fly one craft as floats and a search as arrays, to the same bits. `(a > b) * c` stands for an `if`.
"""

from collections.abc import Callable, Iterable
from typing import Any, TypeVar

from game.sim.slingshot.edge import BOTTOM, BOUNCE, LEFT, RIGHT, TOP
from game.sim.slingshot.ephemeris import Pull
from game.sim.units import DT, LIGHT_SPEED, Floats

N = TypeVar("N", float, Floats)

LIGHT_SQUARED = LIGHT_SPEED * LIGHT_SPEED
_TINY = 1e-30  # keeps a divisor from zero, and is too small to change any other


def push(vx: N, vy: N, ax: N, ay: N, sqrt: Callable[[N], N], dt: float = DT) -> tuple[N, N]:
    """The velocity after the engine's push, whose part along the motion is weakened by (1 - β²)^1.5."""
    speed_squared = vx * vx + vy * vy + _TINY
    slack = abs(1.0 - speed_squared / LIGHT_SQUARED)  # rounding can leave a capped speed a hair over c
    forward = ax * vx + ay * vy
    lost = (forward > 0.0) * forward / speed_squared * (1.0 - slack * sqrt(slack))
    return vx + (ax - lost * vx) * dt, vy + (ay - lost * vy) * dt


def fall(
    x: N, y: N, vx: N, vy: N, pulls: Iterable[Pull], margin: float, sqrt: Callable[[N], N], dt: float = DT
) -> tuple[N, N, N, N, Any]:
    """The next position and velocity, and whether the craft began within `margin` of a body's reach."""
    vx, vy, near = attract(x, y, vx, vy, pulls, margin, sqrt, dt)
    vx, vy = capped(vx, vy, sqrt)
    return x + vx * dt, y + vy * dt, vx, vy, near


def attract(
    x: N, y: N, vx: N, vy: N, pulls: Iterable[Pull], margin: float, sqrt: Callable[[N], N], dt: float
) -> tuple[N, N, Any]:
    """The pull is `Well.pull`. Nothing weakens it, which would rob a fly-by."""
    near: Any = False
    for body_x, body_y, mu, horizon, reach in pulls:
        dx = body_x - x
        dy = body_y - y
        distance = sqrt(dx * dx + dy * dy)
        gap = distance - horizon
        kick = mu * dt / (gap * gap * distance + _TINY)
        vx = vx + dx * kick
        vy = vy + dy * kick
        near = near | (distance < reach + margin)
    return vx, vy, near


def capped(vx: N, vy: N, sqrt: Callable[[N], N]) -> tuple[N, N]:
    """At the speed of light. A slower craft keeps its bits."""
    excess = vx * vx + vy * vy - LIGHT_SQUARED
    kept = LIGHT_SPEED / sqrt(LIGHT_SQUARED + (excess > 0.0) * excess)
    return vx * kept, vy * kept


def outside(x: N, y: N) -> Any:
    return (x < LEFT) | (x > RIGHT) | (y < TOP) | (y > BOTTOM)


def rebound(x: N, y: N, vx: N, vy: N) -> tuple[N, N, N, N]:
    """Put a craft that is `outside` back on the edge. Any other keeps its bits."""
    x, vx = _confine(x, vx, LEFT, RIGHT)
    y, vy = _confine(y, vy, TOP, BOTTOM)
    return x, y, vx, vy


def _confine(place: N, speed: N, low: float, high: float) -> tuple[N, N]:
    under, over, within = place < low, place > high, (place >= low) & (place <= high)
    return under * low + over * high + within * place, speed * (within * (1.0 + BOUNCE) - BOUNCE)
