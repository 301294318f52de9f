"""What is shown while the world waits for the first burn."""

from collections.abc import Sequence

from game.render import theme
from game.render.canvas import Align, Canvas
from game.render.slingshot.camera import WHOLE_BOARD
from game.render.slingshot.colours import AMBER
from game.render.theme import Colour
from game.scenes.menu import CENTRE, Box, look
from game.sim.slingshot.flight import Flight

Line = Sequence[tuple[str, Colour]]  # phrases, side by side

PITCH, SPACE, PADDING = 32, 28, 12  # design px
LONGEST = 84  # characters
TOP, BOTTOM = 76, 704


def briefing(flight: Flight, prompt: str, rivals: Line) -> list[Line]:
    course = flight.course
    about = look.wrapped(course.subtitle, 1100, theme.SMALL, 2)
    name = [(course.name[: LONGEST // 2].upper(), theme.TEXT), *rivals]
    return [name, *([(line, theme.TEXT)] for line in about), *([[(prompt, AMBER)]] if prompt else [])]


def draw_lines(canvas: Canvas, lines: Sequence[Line], flight: Flight, alpha: float = 1.0) -> None:
    """Along the bottom, or along the top if less is covered there. The start counts most."""
    widths = [sum(canvas.text_width(text, theme.SMALL) + SPACE for text, _ in line) - SPACE for line in lines]
    width, height = max(widths) + 2 * SPACE, len(lines) * PITCH + PADDING
    boxes = [Box(CENTRE - width / 2, top, width, height) for top in (BOTTOM - height, TOP)]
    course = flight.course
    places = [WHOLE_BOARD.to_screen(complex(*each[:2])) for each in (course.spawn, *course.hoops[:3])]
    box = min(boxes, key=lambda box: [box.gap_to(at.real, at.imag) < 16 for at in places])
    look.shade(canvas, box, 0.8 * alpha)
    for number, (line, across) in enumerate(zip(lines, widths, strict=True)):
        x, y = CENTRE - across / 2, box.y + PADDING / 2 + (number + 0.5) * PITCH
        for text, colour in line:
            canvas.text(text, x, y, theme.SMALL, colour, Align.LEFT, alpha)
            x += canvas.text_width(text, theme.SMALL) + SPACE
