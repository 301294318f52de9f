"""What would make a screen hard to read or to press on a phone."""

from itertools import combinations
from unittest.mock import patch

from game.render import theme
from game.render.canvas import Align, Canvas
from game.scenes.menu import Box
from game.scenes.menu.layout import SCREEN

PHONE_SCALE = 342 / 720  # CSS px to a design px, at 750x342
CAPITALS = 0.72  # of a font's size


def texts(rig):
    """The box of each line that the scene on top draws, by its words. What lies under a card is left out."""
    drawn, top, draw_text = [], rig.app.scenes.top, Canvas.text

    def record(
        canvas, text, x, y, size=theme.BODY, colour=theme.TEXT, align=Align.CENTRE, alpha=1, tracking=0
    ):
        draw_text(canvas, text, x, y, size, colour, align, alpha, tracking)
        size = max(size, theme.SMALL)
        width, height = canvas.text_width(text, size, tracking), CAPITALS * size
        if text.strip() and alpha > 0.1:
            drawn.append((text, Box(x - width * align.value, y - height / 2, width, height)))

    with patch.object(Canvas, "text", record), patch.object(top.behind or rig, "draw", create=True):
        top.draw()
    return drawn


def words(rig):
    return " ".join(text for text, _ in texts(rig))


def faults(rig):
    lines, targets = texts(rig), list(rig.app.state().get("widgets", {}).items())
    return [
        *(f"{name!r} leaves the screen" for name, box in lines + targets if not _within(box, SCREEN)),
        *(f"{name!r} is too small" for name, box in targets if min(box[2:]) * PHONE_SCALE < 44),
        *(
            f"{one!r} overlaps {other!r}"
            for group in (lines, targets)
            for (one, box), (other, another) in combinations(group, 2)
            if _overlap(box, another)
        ),
    ]


def _within(box, area):
    return box.x >= area.x and box.y >= area.y and box.right <= area.right and box.bottom <= area.bottom


def _overlap(one, other):
    return not any(one.is_past(other, *way) for way in ((1, 0), (-1, 0), (0, 1), (0, -1)))
