"""World px into a level file's units, within its limits and with no more digits than can be seen."""

from cmath import phase
from collections.abc import Callable
from math import ceil, log10, tau
from typing import Protocol, Self, TypeVar

from game.sim.levels.format import LENGTH, PLACE
from game.sim.units import VIEW_HEIGHT

_FINEST = 0.13  # px that the last digit of a place may stand for


class Placed(Protocol):
    @property
    def x(self) -> float: ...

    @property
    def y(self) -> float: ...

    @property
    def _replace(self) -> Callable[..., Self]: ...


Part = TypeVar("Part", bound=Placed)


def clamp(value: float, low: float, high: float) -> float:
    return min(max(value, low), high)


def share(px: float, whole: float) -> float:
    return round(px / whole, ceil(log10(whole / _FINEST))) + 0.0  # the sum turns -0.0 into 0.0


def length(px: float) -> float:
    return clamp(share(px, VIEW_HEIGHT), *LENGTH)


def turns(way: complex, after: float = 0.0) -> float:
    """The bearing, clockwise from the right and added to `after`."""
    return round((after + phase(way) / tau) % 1, 4) % 1


def suns(mass: float, low: float, high: float) -> float:
    return float(f"{clamp(mass, low, high):.2g}")


def placed(part: Part, at: complex, width: float, *, on_board: bool = False) -> Part:
    """`width` is the world's."""
    limits = (0.0, 1.0) if on_board else PLACE
    return part._replace(
        x=clamp(share(at.real, width), *limits), y=clamp(share(at.imag, VIEW_HEIGHT), *limits)
    )
