"""Text in Share Tech Mono. Glyphs are placed one by one, so a line is equally wide at any resolution."""

from functools import lru_cache
from math import ceil
from pathlib import Path

import pygame

from game.render.theme import BLACK, Colour
from game.sim.units import VIEW_WIDTH

FONT = Path(__file__).parents[2] / "assets" / "fonts" / "ShareTechMono.ttf"
ADVANCE = 0.54  # of the type size
MISSING = "?"

_CAPITAL_MIDDLE = 0.35  # of the type size, above the baseline
_HEIGHT = 1.4


def text_width(text: str, size: float, tracking: float = 0.0) -> float:
    """In design px. `tracking` is extra space between letters, as a share of the size."""
    return max(0.0, size * (len(text) * (ADVANCE + tracking) - tracking))


def within_screen(text: str, size: float, tracking: float) -> str:
    """No more than could be seen at once, since a texture's width is limited."""
    return text[: ceil(VIEW_WIDTH / (size * (ADVANCE + tracking)))]


def paint_text(scale: float, text: str, size: float, colour: Colour, tracking: float) -> pygame.Surface:
    """The middle of the capitals lies on the Surface's middle."""
    em = size * scale
    points = max(1, round(em))
    width, height = ceil(text_width(text, em, tracking)) + 2, 2 * ceil(em * _HEIGHT / 2)
    top = height // 2 + round(em * _CAPITAL_MIDDLE) - _font(points).get_ascent()
    line = pygame.Surface((width, height), pygame.SRCALPHA)
    line.fill((*colour, 0))
    for at, letter in enumerate(text):
        if letter != " ":
            left = 1 + round(at * em * (ADVANCE + tracking))
            line.blit(_glyph(letter, points), (left, top), special_flags=pygame.BLEND_RGBA_MAX)
    return line


@lru_cache(maxsize=1024)
def _glyph(letter: str, points: int) -> pygame.Surface:
    """The font draws a box for a letter that it lacks, but SDL_ttf refuses one with no width."""
    try:
        return _font(points).render(letter if letter.isprintable() else MISSING, True, BLACK)
    except pygame.error:
        return _glyph(MISSING, points)


@lru_cache(maxsize=16)
def _font(points: int) -> pygame.font.Font:
    pygame.font.init()
    return pygame.font.Font(FONT, points)
