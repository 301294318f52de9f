"""A tick's input: the pointer, to the nearest view pixel, as one integer."""

from collections.abc import Sequence
from typing import TypeVar

from game.sim.units import Ints

Whole = TypeVar("Whole", int, Ints)

NO_INPUT = 0  # the player has not yet moved the pointer

# The grid reaches well past the view, so that a stick can push outward from its very edge.
COLUMNS, ROWS = 4096, 2048
_LEFT, _TOP = -1408, -664
_HAND_TICKS, _HAND_GRID = 2, 3  # 60 aims a second; px, where the smallest dead zone is 35 across


def aim(x: float, y: float) -> int:
    column = round(min(max(x - _LEFT, 0), COLUMNS - 1))
    row = round(min(max(y - _TOP, 0), ROWS - 1))
    return 1 + column * ROWS + row


def pointer(command: Whole) -> tuple[Whole, Whole]:
    """Where a command other than NO_INPUT aims, in view px."""
    column, row = divmod(command - 1, ROWS)
    return column % COLUMNS + _LEFT, row + _TOP


def aim_by_hand(x: float, y: float, earlier: Sequence[int], *, with_level: bool = False) -> int:
    """The command that follows the `earlier` ones, no finer than a hand can mean it: links stay short.

    A flight that travels `with_level` has less room, and aims half as often.
    """
    if len(earlier) % (2 * _HAND_TICKS if with_level else _HAND_TICKS):
        return earlier[-1]
    return aim(round(x / _HAND_GRID) * _HAND_GRID, round(y / _HAND_GRID) * _HAND_GRID)
