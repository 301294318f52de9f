"""Text in Share Tech Mono. Glyphs are placed one by one, so a line is equally wide at any resolution.

A line with a letter that the font lacks is set whole by other fonts, which can join and reorder letters.
"""

from functools import lru_cache
from math import ceil
from pathlib import Path
from typing import Protocol

import pygame

from game.render.theme import BLACK, Colour
from game.sim.units import VIEW_WIDTH

FONT = Path(__file__).parents[2] / "assets" / "fonts" / "ShareTechMono.ttf"
ADVANCE = 0.54  # of the type size
UNPRINTABLE = "?"
ELLIPSIS = "..."

_CAPITAL_MIDDLE = 0.35  # of the type size, above the baseline
_HEIGHT = 1.4
_NO_GLYPH = "\ue000"  # for private use
_SAMPLE_SIZE = 32  # px


class Fonts(Protocol):
    def width(self, text: str) -> float:
        """As a share of the type size."""

    def paint(
        self, text: str, em: float, colour: Colour, size: tuple[int, int], baseline: int
    ) -> pygame.Surface:
        """From the left edge of a clear Surface of this size. All are in pixels."""


class _PygameFont:
    """It has the Latin, Greek and Cyrillic alphabets."""

    def width(self, text: str) -> float:
        return _font(_SAMPLE_SIZE, own=False).size(text)[0] / _SAMPLE_SIZE

    def paint(
        self, text: str, em: float, colour: Colour, size: tuple[int, int], baseline: int
    ) -> pygame.Surface:
        font, line = _font(max(1, round(em)), own=False), _clear(size, colour)
        letters = font.render(f"{text} ", True, BLACK)  # SDL_ttf refuses a line with no width
        line.blit(letters, (0, baseline - font.get_ascent()), special_flags=pygame.BLEND_RGBA_MAX)
        return line


class _Fallback:
    fonts: Fonts = _PygameFont()


def fall_back_on(fonts: Fonts) -> None:
    """For a host that has more scripts than pygame."""
    _Fallback.fonts = fonts
    _borrowed_width.cache_clear()


def text_width(text: str, size: float, tracking: float = 0.0) -> float:
    """In design px. `tracking` is extra space between letters, as a share of the size."""
    if not text.isascii() and (borrowed := _borrowed_width(text)) is not None:
        return size * borrowed
    return max(0.0, size * (len(text) * (ADVANCE + tracking) - tracking))


def within_screen(text: str, size: float, tracking: float) -> str:
    """No more than could be seen at once, since a texture's width is limited."""
    text = text[: ceil(VIEW_WIDTH / (size * (ADVANCE + tracking)))]
    return text if text.isascii() else shortened(text, VIEW_WIDTH + size, size, tracking)


@lru_cache(maxsize=64)
def shortened(text: str, width: float, size: float, tracking: float = 0.0) -> str:
    """As much as fits a width. Some scripts are far wider than their count of letters."""
    if text_width(text, size, tracking) <= width:
        return text
    while text and text_width(text + ELLIPSIS, size, tracking) > width:
        text = text[:-1]
    return text + ELLIPSIS


def paint_text(scale: float, text: str, size: float, colour: Colour, tracking: float) -> pygame.Surface:
    """The middle of the capitals lies on the Surface's middle."""
    em = size * scale
    width, height = ceil(text_width(text, em, tracking)) + 2, 2 * ceil(em * _HEIGHT / 2)
    baseline = height // 2 + round(em * _CAPITAL_MIDDLE)
    if not _has_letters(text):
        return _Fallback.fonts.paint(_printable(text), em, colour, (width, height), baseline)
    points = max(1, round(em))
    top, line = baseline - _font(points).get_ascent(), _clear((width, height), colour)
    for at, letter in enumerate(_printable(text)):
        if letter != " ":
            left = 1 + round(at * em * (ADVANCE + tracking))
            line.blit(_glyph(letter, points), (left, top), special_flags=pygame.BLEND_RGBA_MAX)
    return line


def _clear(size: tuple[int, int], colour: Colour) -> pygame.Surface:
    surface = pygame.Surface(size, pygame.SRCALPHA)
    surface.fill((*colour, 0))
    return surface


def _printable(text: str) -> str:
    return "".join(letter if letter.isprintable() else UNPRINTABLE for letter in text)


@lru_cache(maxsize=256)
def _borrowed_width(text: str) -> float | None:
    return None if _has_letters(text) else _Fallback.fonts.width(_printable(text))


def _has_letters(text: str) -> bool:
    return text.isascii() or all(map(_has_letter, _printable(text)))


@lru_cache(maxsize=1024)
def _has_letter(letter: str) -> bool:
    """SDL_ttf does not say, but draws the same box for every letter that the font lacks."""
    glyph, box = (_font(_SAMPLE_SIZE).render(f"{each} ", True, BLACK) for each in (letter, _NO_GLYPH))
    is_mark = glyph.width != box.width  # it sits on the letter before, and so has no cell of its own
    return not is_mark and pygame.image.tobytes(glyph, "RGBA") != pygame.image.tobytes(box, "RGBA")


@lru_cache(maxsize=1024)
def _glyph(letter: str, points: int) -> pygame.Surface:
    return _font(points).render(letter, True, BLACK)


@lru_cache(maxsize=16)
def _font(points: int, *, own: bool = True) -> pygame.font.Font:
    pygame.font.init()
    return pygame.font.Font(FONT if own else Path(pygame.__file__).with_name("freesansbold.ttf"), points)
