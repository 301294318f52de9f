"""What is shown while the world waits for the first burn."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from game.render import theme
from game.render.canvas import Align, Canvas
from game.render.slingshot.camera import WHOLE_BOARD
from game.render.slingshot.colours import AMBER
from game.render.theme import Colour
from game.scenes.menu import CENTRE, Box, look
from game.sim.slingshot.flight import Flight

Line = Sequence[tuple[str, Colour]]  # phrases, side by side
Disc = tuple[float, float, float]  # x, y and radius, on the course

PITCH, SPACE, PADDING = 32, 28, 12  # design px
LONGEST = 84  # characters
TOP, BOTTOM, SIDE = 76, 704, 62
NARROW = 440  # design px of text in a corner
START_RADIUS = 48  # px of the course that are kept in view round the craft


def briefing(flight: Flight, prompt: str, rivals: Line) -> list[Line]:
    course = flight.course
    about = look.wrapped(course.subtitle, 1100, theme.SMALL, 2)
    name = [(course.name[: LONGEST // 2].upper(), theme.TEXT), *rivals]
    return [name, *([(line, theme.TEXT)] for line in about), *([[(prompt, AMBER)]] if prompt else [])]


def draw_lines(canvas: Canvas, lines: Sequence[Line], flight: Flight, alpha: float = 1.0) -> None:
    box, rows = laid_out(tuple(map(tuple, lines)), landmarks(flight))
    look.shade(canvas, box, 0.8 * alpha)
    for number, line in enumerate(rows):
        x, y = box.centre[0] - _width(line) / 2, box.y + PADDING / 2 + (number + 0.5) * PITCH
        for text, colour in line:
            canvas.text(text, x, y, theme.SMALL, colour, Align.LEFT, alpha)
            x += canvas.text_width(text, theme.SMALL) + SPACE


def landmarks(flight: Flight) -> tuple[Disc, ...]:
    """What the player must see, the most needed first."""
    bodies = ((place.x, place.y, place.radius) for place in flight.ephemeris.at(0))
    return (*flight.course.spawn, START_RADIUS), *flight.course.hoops, *bodies


class Layout(NamedTuple):
    box: Box
    lines: Sequence[Line]

    def covers(self, disc: Disc) -> bool:
        centre = WHOLE_BOARD.to_screen(complex(*disc[:2]))
        return self.box.gap_to(centre.real, centre.imag) < disc[2] * WHOLE_BOARD.zoom

    def hides(self, discs: Sequence[Disc]) -> tuple[int, ...]:
        """The start and the first two hoops each outweigh all the rest."""
        return *map(self.covers, discs[:3]), sum(map(self.covers, discs[3:]))


@lru_cache(maxsize=8)
def laid_out(lines: tuple[Line, ...], discs: tuple[Disc, ...]) -> Layout:
    """Along the bottom or the top, or wrapped into a corner if that hides less."""
    narrow = [
        [(part, colour)]
        for line in lines
        for text, colour in line
        for part in look.wrapped(text, NARROW, theme.SMALL, 5)
    ]
    layouts = [*_along_the_edges(lines, (0, -0.5, 0.5, -1, 1)), *_along_the_edges(narrow, (-1, 1))]
    return min(layouts, key=lambda layout: layout.hides(discs))


def _along_the_edges(lines: Sequence[Line], sides: Sequence[float]) -> list[Layout]:
    width, height = max(map(_width, lines), default=0) + 2 * SPACE, len(lines) * PITCH + PADDING
    slack = max(CENTRE - SIDE - width / 2, 0)
    return [
        Layout(Box(CENTRE - width / 2 + side * slack, top, width, height), lines)
        for side in sides
        for top in (BOTTOM - height, TOP)
    ]


def _width(line: Line) -> float:
    return sum(Canvas.text_width(text, theme.SMALL) + SPACE for text, _ in line) - SPACE
