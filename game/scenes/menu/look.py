"""How the cabinet's furniture is drawn."""

from functools import lru_cache
from textwrap import wrap

from game.input.events import Device
from game.render import theme
from game.render.canvas import Align, Canvas
from game.render.theme import Colour
from game.scenes.menu.layout import CENTRE, SCREEN, Box

HEADING_TRACKING, LABEL_TRACKING = 0.3, 0.12
LINE_SPACING = 1.35
GESTURES = {Device.MOUSE: "Click", Device.TOUCH: "Tap", Device.KEYS: "Press Enter", Device.GAMEPAD: "Press A"}


def dim(canvas: Canvas, share: float) -> None:
    canvas.rect(*SCREEN, theme.BLACK, share)


def heading(canvas: Canvas, text: str, y: float, alpha: float = 1.0) -> None:
    canvas.text(text.upper(), CENTRE, y, theme.HEADING, alpha=alpha, tracking=HEADING_TRACKING)


def label(
    canvas: Canvas, text: str, x: float, y: float, colour: Colour = theme.MUTED, align: Align = Align.CENTRE
) -> None:
    canvas.text(text.upper(), x, y, theme.SMALL, colour, align, tracking=LABEL_TRACKING)


def paragraph(
    canvas: Canvas,
    text: str,
    x: float,
    y: float,
    width: float,
    size: float = theme.SMALL,
    colour: Colour = theme.MUTED,
    align: Align = Align.CENTRE,
    lines: int = 4,
) -> float:
    """Wrapped text whose first line is at y. Returns the y of the line that would follow."""
    for line in wrapped(text, width, size, lines):
        canvas.text(line, x, y, size, colour, align)
        y += size * LINE_SPACING
    return y


@lru_cache(maxsize=64)
def wrapped(text: str, width: float, size: float, lines: int) -> list[str]:
    columns = int(width / Canvas.text_width("M", size))
    return wrap(text, columns, max_lines=lines, placeholder="...", break_on_hyphens=False)


def plate(canvas: Canvas, box: Box, glow: float) -> None:
    """The focus shows as a thicker edge as well as a brighter one."""
    canvas.rect(*box, theme.PANEL, 0.85)
    if glow < 1:
        canvas.outline(*box, theme.EDGE, 1.0 if canvas.high_contrast else 0.5)
    if glow:
        canvas.outline(*box, theme.ACCENT, glow, thickness=2)


def button(canvas: Canvas, box: Box, text: str, glow: float, primary: bool, enabled: bool) -> None:
    colour = theme.TEXT if enabled else theme.MUTED
    if primary and enabled:
        canvas.rect(*box, theme.mix(theme.TEXT, theme.ACCENT, glow))
        canvas.outline(box.x - 5, box.y - 5, box.width + 10, box.height + 10, theme.ACCENT, glow, thickness=2)
        colour = theme.BLACK
    elif enabled:
        plate(canvas, box, glow)
    text = text.upper()
    fits = canvas.text_width(text, theme.BODY, LABEL_TRACKING) < box.width - 16
    canvas.text(
        text, *box.centre, theme.BODY if fits else theme.SMALL, colour, tracking=LABEL_TRACKING * fits
    )


def quiet_button(canvas: Canvas, box: Box, text: str, glow: float) -> None:
    x, y = box.centre
    width = canvas.text_width(text, theme.SMALL, LABEL_TRACKING) * glow
    colour = theme.ACCENT if glow > 0.5 else theme.MUTED
    canvas.text(text.upper(), x, y, theme.SMALL, colour, tracking=LABEL_TRACKING)
    canvas.rect(x - width / 2, y + 20, width, 2, theme.ACCENT)


def gauge(canvas: Canvas, box: Box, share: float, steps: int, colour: Colour) -> None:
    """Lit steps are tall and unlit ones flat."""
    pitch = box.width / steps
    for step in range(steps):
        x = box.x + step * pitch
        if step < round(share * steps):
            canvas.rect(x, box.y, pitch - 4, box.height, colour)
        else:
            canvas.rect(x, box.centre[1] - 1, pitch - 4, 2, theme.EDGE)


def shade(canvas: Canvas, box: Box, alpha: float) -> None:
    """Keeps text legible even over a star."""
    canvas.rect(*box, theme.BLACK, 0.8 * alpha)


def banner(canvas: Canvas, text: str, y: float, alpha: float = 1.0) -> None:
    width = canvas.text_width(text, theme.BODY) + 48
    shade(canvas, Box(CENTRE - width / 2, y - 24, width, 48), alpha)
    canvas.text(text, CENTRE, y, alpha=alpha)
