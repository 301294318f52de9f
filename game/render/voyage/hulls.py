"""The four craft, drawn nose toward +x."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np
import pygame

from game.render.canvas import Canvas
from game.render.paint import Pen, Points, arc, from_planes, grid
from game.render.theme import BLACK, WHITE, Colour, mix
from game.sim.voyage.craft import Craft

REACH = 28  # px from the centre that any hull keeps within, along each axis
ICON = 0.66  # the zoom at which a craft stands for a life
GLOW = 7  # px
FLAME = (9, 34)  # px long, at the least throttle and the most

_FLAME_WIDTH = 12


class Palette(NamedTuple):
    main: Colour
    trim: Colour
    flame: Colour


PALETTES = {
    "superbug": Palette((255, 240, 0), (255, 120, 0), (255, 170, 40)),
    "psych-bike": Palette((255, 174, 204), (135, 175, 255), (135, 175, 255)),
    "compiler": Palette((80, 230, 130), (170, 255, 205), (80, 230, 130)),
    "voidwalker": Palette((158, 104, 255), (226, 232, 255), (150, 90, 255)),
}
_SLATE = (34, 78, 68)
_VOID = (100, 14, 237)


def draw_craft(
    canvas: Canvas,
    craft: Craft,
    x: float,
    y: float,
    zoom: float = 1.0,
    angle: float = 0.0,
    alpha: float = 1.0,
    throttle: float = 0.0,
    tint: Colour = WHITE,
) -> None:
    """Each zoom is baked, so keep to a few. `angle` is in degrees, clockwise."""
    if throttle > 0.02:
        length = round((FLAME[0] + (FLAME[1] - FLAME[0]) * throttle) / 3) * 3
        astern = pygame.Vector2((_HULLS[craft.id].stern - length / 2) * zoom, 0).rotate(angle)
        flame = canvas.sprite(_paint_flame, PALETTES[craft.id].flame, length, zoom)
        canvas.stamp(flame, x + astern.x, y + astern.y, angle, alpha=alpha * min(1.0, 0.35 + 2 * throttle))
    canvas.stamp(canvas.sprite(paint_hull, craft.id, zoom), x, y, angle, colour=tint, alpha=alpha)


def paint_hull(scale: float, craft_id: str, zoom: float = 1.0) -> pygame.Surface:
    return _drawn(craft_id, scale * zoom, REACH + GLOW).finish(GLOW, PALETTES[craft_id].flame, 0.5)


def rasterise_hull(craft: Craft, scale: float = 1.0) -> pygame.Surface:
    """The bare hull, centred on a clear Surface, at `scale` pixels to a design px. It needs no display."""
    return _drawn(craft.id, scale, REACH).finish()


def _drawn(craft_id: str, scale: float, reach: float) -> Pen:
    pen = Pen(scale, reach, reach)
    _HULLS[craft_id].draw(pen, PALETTES[craft_id])
    return pen


def _paint_flame(scale: float, colour: Colour, length: float, zoom: float) -> pygame.Surface:
    x, y = grid(scale * zoom, length / 2, _FLAME_WIDTH / 2)
    root = np.clip(0.5 + x / length, 1e-3, 1)  # 1 at the nozzle
    heat = np.maximum(1 - np.abs(y) / (_FLAME_WIDTH / 2 * root**0.7), 0) * np.minimum(
        (1 - root) * length / 2, 1
    )
    white = np.clip(2.6 * heat * root - 0.55, 0, 1)
    return from_planes([part + (255 - part) * white for part in colour], 1.9 * heat * np.sqrt(heat * root))


def _pair(pen: Pen, colour: Colour, points: Points) -> None:
    """A shape and its reflection, which lies in shade."""
    pen.polygon(colour, points)
    pen.polygon(mix(colour, BLACK, 0.2), _reflected(points))


def _strokes(pen: Pen, colour: Colour, points: Points, width: float) -> None:
    pen.stroke(colour, points, width)
    pen.stroke(colour, _reflected(points), width)


def _reflected(points: Points) -> Points:
    return [(x, -y) for x, y in points]


def _dome(pen: Pen, rim: Colour, crown: Colour, x: float, radius: float, squash: float = 1.0) -> None:
    steps = 12
    for step in range(steps):
        rise = step / steps
        outline = arc(
            x + 0.2 * radius * rise, -0.22 * radius * squash * rise, radius * (1 - rise), squash=squash
        )
        pen.polygon(mix(rim, crown, (rise * (2 - rise)) ** 0.8), outline)


def _superbug(pen: Pen, palette: Palette) -> None:
    yellow, orange, seam = palette.main, palette.trim, (58, 22, 0)
    _pair(pen, orange, [(-11, -5), (-7, -15), (8, -20.5), (0.5, -13), (1, -6)])
    _pair(pen, mix(orange, yellow, 0.55), [(-7, -15), (8, -20.5), (-4.6, -13.2), (-8, -5), (-11, -5)])
    _pair(pen, orange, [(-13, -3.4), (-21, 0), (-13, 0)])
    _strokes(pen, yellow, [(12, -3), (16.5, -5.4), (20, -10)], 1.1)
    for side in (-1, 1):
        pen.disc(mix(yellow, WHITE, 0.5), 20, 10 * side, 1.7)
    for x, radius in ((8.5, 6.4), (-5.5, 9.6)):
        pen.disc(seam, x, 0, radius + 0.6)
        _dome(pen, (226, 170, 0), mix(yellow, WHITE, 0.25), x, radius)
    pen.polygon(seam, arc(-0.5, 0, 11.6, squash=0.46))
    _dome(pen, (226, 78, 0), (255, 176, 60), -0.5, 11, squash=0.43)
    pen.stroke(seam, [(-11.4, 0), (3, 0)], 0.5)
    _strokes(pen, seam, [(3, 0), (5, -2), (5.4, -4)], 0.5)


def _psych_bike(pen: Pen, palette: Palette) -> None:
    pink, blue = palette.main, palette.trim
    _pair(pen, mix(blue, BLACK, 0.25), [(-2.6, 0), (-1.3, -14), (1.3, -14), (2.6, 0)])
    _pair(pen, mix(blue, WHITE, 0.2), [(0, 0), (0, -14), (1.3, -14), (2.6, 0)])
    inner, ridge, outer = (arc(0, -24, 15.5, 0, 180, squash) for squash in (0.78, 0.6, 0.44))
    _pair(pen, mix(pink, WHITE, 0.25), [*inner, *ridge[::-1]])
    _pair(pen, (240, 122, 172), [*ridge, *outer[::-1]])
    pen.polygon(mix(blue, WHITE, 0.4), [(5, -3), (12.5, 0), (5, 3)])
    pen.disc((16, 26, 64), 0, 0, 7.2)
    _dome(pen, (84, 124, 240), WHITE, 0, 6.5)


def _compiler(pen: Pen, palette: Palette) -> None:
    green, accent = palette.main, palette.trim
    _pair(pen, _SLATE, [(-9, 0), (-7.5, -16), (-3.5, -16), (-1, 0)])
    _strokes(pen, green, [(-1, 0), (-3.5, -16)], 0.8)
    outer, ridge, inner = (arc(-4, -10, 14.5, 180, 360, squash) for squash in (0.66, 0.52, 0.38))
    _pair(pen, mix(green, accent, 0.5), [*outer, *ridge[::-1]])
    _pair(pen, mix(green, _SLATE, 0.35), [*ridge, *inner[::-1]])
    _pair(pen, green, [(8, -2), (13, -7.2), (19, -7.2), (14.5, -5.4), (14, -1)])
    wedge = [(24, 0), (-14, -6.4), (-18, -3.4), (-18, 0)]
    pen.polygon(mix(_SLATE, green, 0.18), wedge)
    pen.polygon(mix(_SLATE, BLACK, 0.2), _reflected(wedge))
    _strokes(pen, green, wedge, 1.0)
    pen.stroke(accent, [(-5, 0), (13, 0)], 0.7)
    _pair(pen, accent, [(-7.5, 0), (-9.5, -2.4), (-14.5, -2.4), (-14.5, 0)])


# Half of it, from the side to the spine: p is purple, P a brighter purple, s silver.
_MOSAIC = (
    ".ppPPP......",
    "pppPPPPss...",
    "...p........",
    "...p........",
    ".s.ps..s....",
    "ppsPPsPPsP..",
    ".ppsPPsPPsPs",
)


def _voidwalker(pen: Pen, palette: Palette) -> None:
    colours = {"p": mix(_VOID, palette.main, 0.3), "P": palette.main, "s": palette.trim}
    pitch, half = 3.3, 1.05
    for row, tiles in enumerate((*_MOSAIC, *_MOSAIC[-2::-1])):
        for column, tile in enumerate(tiles):
            if tile in colours:
                x, y = (column - 5.2) * pitch, (row - len(_MOSAIC) + 1) * pitch
                square = [
                    (x - half, y - half),
                    (x + half, y - half),
                    (x + half, y + half),
                    (x - half, y + half),
                ]
                colour = mix(colours[tile], BLACK, 0.14 * (y > 0))
                pen.polygon(colour, square)
                pen.stroke(colour, square, 0.8, closed=True)


class _Hull(NamedTuple):
    draw: Callable[[Pen, Palette], None]
    stern: float  # the x at which the flame starts


_HULLS = {
    "superbug": _Hull(_superbug, -14),
    "psych-bike": _Hull(_psych_bike, -4),
    "compiler": _Hull(_compiler, -16),
    "voidwalker": _Hull(_voidwalker, -15.5),
}
