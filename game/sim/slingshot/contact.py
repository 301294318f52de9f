"""What one craft meets along a tick's whole path, so that no speed steps over a hoop or a body."""

from collections.abc import Iterable, Sequence
from math import sqrt
from typing import NamedTuple

from game.sim.levels.level import Hoop
from game.sim.slingshot.ephemeris import Place
from game.sim.units import DT, LIGHT_SPEED

STRIDE = 1.01 * LIGHT_SPEED * DT  # px; further than a craft flies in a tick


class Contact(NamedTuple):
    hoops: list[float]  # the share of the tick at which each was entered
    struck: Place | None
    share: float  # of the tick, flown before a strike or the finish; else 1


def meet(x: float, y: float, dx: float, dy: float, hoops: Sequence[Hoop], places: Iterable[Place]) -> Contact:
    """For a move by (dx, dy) from (x, y). `hoops` are those still to thread."""
    struck, end = None, 1.0
    for place in places:
        share = _entry(x - place.x, y - place.y, dx - place.dx, dy - place.dy, place.radius)
        if share <= end:
            struck, end = place, share
    entered: list[float] = []
    share = 0.0
    for hoop in hoops:
        share += _entry(x + dx * share - hoop.x, y + dy * share - hoop.y, dx, dy, hoop.radius)
        if share > end:
            return Contact(entered, struck, end)
        entered.append(share)
    return Contact(entered, None, share)


def _entry(x: float, y: float, dx: float, dy: float, radius: float) -> float:
    """How many moves of (dx, dy) take a point into a disc at the origin; more than 1 if none do."""
    clear = x * x + y * y - radius * radius
    if clear <= 0:
        return 0.0
    closing = -(x * dx + y * dy)
    discriminant = closing * closing - (dx * dx + dy * dy) * clear
    return clear / (closing + sqrt(discriminant)) if closing > 0 and discriminant >= 0 else 2.0
