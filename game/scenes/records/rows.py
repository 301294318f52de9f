"""How replays are shown: in two-column lists, and one at a time."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from game.render import theme
from game.render.canvas import Align, Canvas
from game.render.lettering import shortened
from game.render.voyage.hulls import draw_craft
from game.scenes.menu import BODY, CENTRE, FOOTER, GAP, MARGIN, Box, Pages, Tile, grid, paragraph
from game.sim.voyage.craft import ROSTER

ROWS, ROW_HEIGHT, ROW_GAP = 5, 86, 8
PADDING, BADGE_WIDTH = 14, 44


class Row(NamedTuple):
    title: str
    detail: str
    value: str = ""  # on the right of the title
    note: str = ""  # on the right of the detail
    badge: str = ""  # in a column of its own, on the left
    chosen: bool | None = None  # a radio button, in place of the badge


def tile(label: str, row: Row, action: Callable[[], object], *, enabled: bool = True) -> Tile:
    return Tile(label, action, partial(_paint, row, enabled), enabled=enabled)


def in_two_columns(tiles: Sequence[Tile], top: float, rows: int = ROWS) -> list[Tile]:
    """Down the left, then down the right, as a ranking reads."""
    width = (BODY.width - GAP) / 2
    left, right = Box(BODY.x, top, width, 0), Box(BODY.right - width, top, width, 0)
    return grid(tiles[:rows], left, 1, ROW_HEIGHT, ROW_GAP) + grid(
        tiles[rows:], right, 1, ROW_HEIGHT, ROW_GAP
    )


def draw_page_number(canvas: Canvas, pages: Pages) -> None:
    if pages.count > 1:
        canvas.text(
            f"{pages.number + 1}/{pages.count}",
            BODY.right + MARGIN / 2,
            FOOTER.centre[1],
            theme.SMALL,
            theme.MUTED,
        )


def draw_summary(canvas: Canvas, craft_id: str, headline: str, detail: str, text: str) -> None:
    for craft in ROSTER:
        if craft.id == craft_id:
            draw_craft(canvas, craft, CENTRE, 200, zoom=2.4)
    canvas.text(headline, CENTRE, 310, theme.HEADING, theme.ACCENT)
    canvas.text(detail, CENTRE, 364, theme.BODY, theme.MUTED)
    paragraph(canvas, text, CENTRE, 430, 1000, theme.BODY, theme.TEXT, lines=3)


def _beside(text: str, neighbour: str, width: float, size: float) -> str:
    return shortened(text, width - Canvas.text_width(f" {neighbour}", theme.SMALL), size)


def _paint(row: Row, enabled: bool, canvas: Canvas, box: Box) -> None:
    left, right, middle = box.x + PADDING, box.right - PADDING, box.centre[1]
    if row.chosen is not None:
        canvas.circle(left + 16, middle, 13, theme.ACCENT if row.chosen else theme.MUTED, width=2)
        if row.chosen:
            canvas.circle(left + 16, middle, 7, theme.ACCENT)
    elif row.badge:
        canvas.text(row.badge, left + 16, middle, theme.BODY, theme.ACCENT)
    left += BADGE_WIDTH if row.badge or row.chosen is not None else 0
    title = _beside(row.title, row.value, right - left, theme.BODY)
    canvas.text(title, left, middle - 17, theme.BODY, theme.TEXT if enabled else theme.MUTED, Align.LEFT)
    canvas.text(
        _beside(row.detail, row.note, right - left, theme.SMALL),
        left,
        middle + 18,
        theme.SMALL,
        theme.MUTED,
        Align.LEFT,
    )
    if row.value:
        canvas.text(row.value, right, middle - 17, theme.SMALL, theme.ACCENT, Align.RIGHT)
    if row.note:
        canvas.text(row.note, right, middle + 18, theme.SMALL, theme.MUTED, Align.RIGHT)
