"""Where things go, in design units."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple, Protocol, TypeVar

from game.sim.units import VIEW_HEIGHT, VIEW_WIDTH

MARGIN = 80
TARGET = 94  # the least that a thumb is asked to hit: 44 CSS px at 750x342
ROW = 72  # a button's height as drawn
GAP = 12  # between neighbours, where their size leaves room for the targets
CENTRE = VIEW_WIDTH / 2


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    @property
    def centre(self) -> tuple[float, float]:
        return self.x + self.width / 2, self.y + self.height / 2

    def at_least(self, size: float) -> Box:
        """Grown about its centre."""
        (x, y), width, height = self.centre, max(self.width, size), max(self.height, size)
        return Box(x - width / 2, y - height / 2, width, height)

    def gaps(self, other: Box) -> tuple[float, float]:
        """The clear space between two boxes along x and along y; 0 where they overlap."""
        across = max(other.x - self.right, self.x - other.right, 0)
        return across, max(other.y - self.bottom, self.y - other.bottom, 0)

    def gap_to(self, x: float, y: float) -> float:
        return max(self.gaps(Box(x, y, 0, 0)))

    def is_past(self, other: Box, dx: int, dy: int) -> bool:
        """Whether it lies wholly beyond another box, in one of the four directions."""
        if dx:
            return self.x >= other.right - 1 if dx > 0 else self.right <= other.x + 1
        return self.y >= other.bottom - 1 if dy > 0 else self.bottom <= other.y + 1


SCREEN = Box(0, 0, VIEW_WIDTH, VIEW_HEIGHT)
BODY = Box(MARGIN, 128, VIEW_WIDTH - 2 * MARGIN, 476)  # between a screen's heading and its footer
FOOTER = Box(MARGIN, 620, VIEW_WIDTH - 2 * MARGIN, ROW)


class Placed(Protocol):
    box: Box


Item = TypeVar("Item", bound=Placed)


def grid(items: Sequence[Item], area: Box, columns: int, height: float = ROW, gap: float = GAP) -> list[Item]:
    """Fills rows from the top left of the area. Low rows are spaced so that their targets do not overlap."""
    pitch = max(height + gap, TARGET)
    width = (area.width - gap * (columns - 1)) / columns
    for index, item in enumerate(items):
        down, across = divmod(index, columns)
        item.box = Box(area.x + across * (width + gap), area.y + down * pitch, width, height)
    return list(items)


def column(items: Sequence[Item], top: float, width: float = 440, centre: float = CENTRE) -> list[Item]:
    return grid(items, Box(centre - width / 2, top, width, 0), 1)


def row(
    items: Sequence[Item], top: float = FOOTER.y, width: float = 240, centre: float = CENTRE
) -> list[Item]:
    """`width` is each item's, and shrinks if the row would pass the margins."""
    whole = min(len(items) * (width + GAP) - GAP, BODY.width)
    return grid(items, Box(centre - whole / 2, top, whole, 0), max(1, len(items)))
