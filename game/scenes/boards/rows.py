"""How a score is drawn."""

from game.online.inspection import Verdict
from game.online.listing import Listing, Row
from game.render import theme
from game.render.canvas import Align, Canvas
from game.render.lettering import shortened
from game.scenes.menu import Box, look

# Design px.
RANK_RIGHT, NAME_LEFT, NAME_WIDTH = 68, 96, 420  # from a row's left edge
SCORE_RIGHT, MARK_LEFT = 230, 184  # from its right edge
LINE_OFFSET = 17  # of each of its two lines from the middle
MARK_INDENT, BAR_WIDTH = 26, 130


def paint_row(listing: Listing, row: Row, canvas: Canvas, box: Box) -> None:
    score, wording, y = row.score, listing.board.format, box.centre[1]
    ink = theme.TEXT if row.rank else theme.MUTED
    name, name_ink = shortened(score.name, NAME_WIDTH, theme.BODY), ink
    if score.uid == listing.uid:
        name_ink = theme.ACCENT
    detail = f"{score.day}  {wording.detail(score.claim)}".rstrip()
    if wording.tie_break and (tie_break := listing.referee.tie_break(score)):
        detail += f"  {wording.tie_break(tie_break)}"
    canvas.text(str(row.rank or "-"), box.x + RANK_RIGHT, y, colour=theme.MUTED, align=Align.RIGHT)
    canvas.text(name, box.x + NAME_LEFT, y - LINE_OFFSET, colour=name_ink, align=Align.LEFT)
    canvas.text(detail, box.x + NAME_LEFT, y + LINE_OFFSET, theme.SMALL, theme.MUTED, Align.LEFT)
    canvas.text(wording.headline(score.claim), box.right - SCORE_RIGHT, y, colour=ink, align=Align.RIGHT)
    _paint_mark(canvas, box.right - MARK_LEFT, y, row.verdict, listing.referee.progress(score))


def _paint_mark(canvas: Canvas, x: float, y: float, verdict: Verdict | None, progress: float) -> None:
    left = x + MARK_INDENT
    if verdict is Verdict.TRUE:
        canvas.line(x, y, x + 5, y + 5, theme.GOOD, width=2)
        canvas.line(x + 5, y + 5, x + 15, y - 7, theme.GOOD, width=2)
        canvas.text("VERIFIED", left, y, theme.SMALL, theme.GOOD, Align.LEFT)
    elif verdict:
        canvas.text("?", x + 7, y, theme.SMALL, theme.MUTED)
        canvas.text("UNVERIFIED", left, y, theme.SMALL, theme.MUTED, Align.LEFT)
    else:
        canvas.text("CHECKING", left, y - 6, theme.SMALL, theme.INFO, Align.LEFT)
        canvas.rect(left, y + 15, BAR_WIDTH, 2, theme.EDGE)
        canvas.rect(left, y + 14, BAR_WIDTH * progress, 4, theme.INFO)


def paint_race(canvas: Canvas, box: Box) -> None:
    canvas.text("RACE", *box.centre, colour=theme.ACCENT, tracking=look.LABEL_TRACKING)
