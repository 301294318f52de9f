"""How a score is drawn."""

from game.online.inspection import Verdict
from game.online.listing import Row
from game.render import theme
from game.render.canvas import Align, Canvas
from game.render.lettering import shortened
from game.scenes.menu import Box

# From a row's left edge, in design px.
RANK_RIGHT, NAME_LEFT, SCORE_RIGHT, DETAIL_LEFT, MARK_LEFT = 60, 84, 650, 674, 962
NAME_WIDTH, BAR_WIDTH = 420, 132


def paint_row(canvas: Canvas, box: Box, row: Row, progress: float, own: bool) -> None:
    entry, y = row.entry, box.centre[1]
    ink = theme.TEXT if row.rank else theme.MUTED
    canvas.text(str(row.rank or "-"), box.x + RANK_RIGHT, y, colour=theme.MUTED, align=Align.RIGHT)
    name = shortened(entry.name, NAME_WIDTH, theme.BODY)
    canvas.text(name, box.x + NAME_LEFT, y, colour=theme.ACCENT if own else ink, align=Align.LEFT)
    canvas.text(entry.format.headline(entry.claim), box.x + SCORE_RIGHT, y, colour=ink, align=Align.RIGHT)
    detail = entry.format.detail(entry.claim) or entry.day
    canvas.text(detail, box.x + DETAIL_LEFT, y, theme.SMALL, theme.MUTED, Align.LEFT)
    _paint_mark(canvas, box.x + MARK_LEFT, y, row.verdict, progress)


def _paint_mark(canvas: Canvas, x: float, y: float, verdict: Verdict | None, progress: float) -> None:
    if verdict is Verdict.TRUE:
        canvas.line(x, y, x + 5, y + 5, theme.GOOD, width=2)
        canvas.line(x + 5, y + 5, x + 15, y - 7, theme.GOOD, width=2)
        canvas.text("VERIFIED", x + 26, y, theme.SMALL, theme.GOOD, Align.LEFT)
    elif verdict:
        canvas.text("?", x + 7, y, theme.SMALL, theme.MUTED)
        canvas.text("UNVERIFIED", x + 26, y, theme.SMALL, theme.MUTED, Align.LEFT)
    else:
        canvas.text("CHECKING", x + 26, y - 4, theme.SMALL, theme.INFO, Align.LEFT)
        canvas.rect(x + 26, y + 11, BAR_WIDTH - 26, 2, theme.EDGE)
        canvas.rect(x + 26, y + 10, (BAR_WIDTH - 26) * progress, 4, theme.INFO)
