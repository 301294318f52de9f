"""A tick's input as one integer: the trigger, a throttle and a heading."""

from math import tau
from typing import NamedTuple

from game.sim.portable import cos, sin

HEADINGS = 256  # a multiple of 8, so that the keys' directions are exact
FULL_THROTTLE = 7

_THROTTLE_SHIFT, _HEADING_SHIFT = 1, 4


class Course(NamedTuple):
    angle: float  # above -π, up to π
    x: float
    y: float


def _course(heading: int) -> Course:
    angle = tau * (heading if heading <= HEADINGS // 2 else heading - HEADINGS) / HEADINGS
    # Rounded so that thrust along one axis leaves the other exactly alone.
    return Course(angle, round(cos(angle), 15), round(sin(angle), 15))


_COURSES = tuple(_course(heading) for heading in range(HEADINGS))


def order(angle: float | None = None, throttle: float = 1.0, *, fire: bool = False) -> int:
    """Turn toward an angle and thrust along it, at 0 to 1 of full. With no angle, the ship coasts."""
    if angle is None:
        return int(fire)
    heading = round(angle / tau * HEADINGS) % HEADINGS
    notch = round(min(max(throttle, 0.0), 1.0) * FULL_THROTTLE)
    return fire | notch << _THROTTLE_SHIFT | (heading + 1) << _HEADING_SHIFT


def read(command: int) -> tuple[Course | None, float, bool]:
    """The course, the throttle and the trigger."""
    heading, fire = command >> _HEADING_SHIFT, bool(command & 1)
    if not heading:
        return None, 0.0, fire
    notch = command >> _THROTTLE_SHIFT & FULL_THROTTLE
    return _COURSES[(heading - 1) % HEADINGS], notch / FULL_THROTTLE, fire
