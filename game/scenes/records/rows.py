"""The two-column lists of replays."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from game.render import theme
from game.render.canvas import Align, Canvas
from game.scenes.menu import BODY, GAP, Box, Tile, grid

ROWS, ROW_HEIGHT, ROW_GAP = 5, 72, 8
PADDING, BADGE_WIDTH = 20, 56
LONGEST_TITLE = 24  # characters


class Row(NamedTuple):
    title: str
    detail: str
    value: str = ""  # on the right of the title
    note: str = ""  # on the right of the detail
    badge: str = ""  # in a column of its own, on the left


def tile(label: str, row: Row, action: Callable[[], object], *, enabled: bool = True) -> Tile:
    return Tile(label, action, partial(_paint, row, enabled), enabled=enabled)


def in_two_columns(tiles: Sequence[Tile], top: float) -> list[Tile]:
    """Down the left, then down the right, as a ranking reads."""
    width = (BODY.width - GAP) / 2
    left, right = Box(BODY.x, top, width, 0), Box(BODY.right - width, top, width, 0)
    return grid(tiles[:ROWS], left, 1, ROW_HEIGHT, ROW_GAP) + grid(
        tiles[ROWS:], right, 1, ROW_HEIGHT, ROW_GAP
    )


def _paint(row: Row, enabled: bool, canvas: Canvas, box: Box) -> None:
    left, right, middle = box.x + PADDING, box.right - PADDING, box.centre[1]
    if row.badge:
        canvas.text(row.badge, left + BADGE_WIDTH / 2 - 10, middle, theme.BODY, theme.ACCENT)
        left += BADGE_WIDTH
    crowded = row.value and len(row.title) > LONGEST_TITLE
    title = row.title[: LONGEST_TITLE - 3] + "..." if crowded else row.title
    canvas.text(title, left, middle - 13, theme.BODY, theme.TEXT if enabled else theme.MUTED, Align.LEFT)
    canvas.text(row.detail, left, middle + 16, theme.SMALL, theme.MUTED, Align.LEFT)
    if row.value:
        canvas.text(row.value, right, middle - 13, theme.SMALL, theme.ACCENT, Align.RIGHT)
    if row.note:
        canvas.text(row.note, right, middle + 16, theme.SMALL, theme.MUTED, Align.RIGHT)
