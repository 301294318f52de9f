"""The four craft, nose toward +x. `audit metrics` holds their sizes and fills."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np
import pygame

from game.render.canvas import Canvas
from game.render.paint import Pen, from_planes, grid
from game.render.theme import WHITE, Colour
from game.render.voyage.plating import Plate, draw_plates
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
_GLASS = (214, 244, 255)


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
    return _drawn(craft_id, scale * zoom, REACH + GLOW).finish(GLOW, PALETTES[craft_id].flame, 0.8)


def rasterise_hull(craft: Craft, scale: float = 1.0) -> pygame.Surface:
    """The bare hull, centred on a clear Surface, at `scale` pixels to a design px. It needs no display."""
    return _drawn(craft.id, scale, REACH).finish()


def _drawn(craft_id: str, scale: float, reach: float) -> Pen:
    pen = Pen(scale, reach, reach)
    draw_plates(pen, _HULLS[craft_id].plates(PALETTES[craft_id]))
    return pen


def _paint_flame(scale: float, colour: Colour, length: float, zoom: float) -> pygame.Surface:
    x, y = grid(scale * zoom, length / 2, _FLAME_WIDTH / 2)
    root = np.clip(0.5 + x / length, 1e-3, 1)  # 1 at the nozzle
    heat = np.maximum(1 - np.abs(y) / (_FLAME_WIDTH / 2 * root**0.7), 0) * np.minimum(
        (1 - root) * length / 2, 1
    )
    white = np.clip(2.6 * heat * root - 0.55, 0, 1)
    return from_planes([part + (255 - part) * white for part in colour], 1.9 * heat * np.sqrt(heat * root))


def _canopy(x: float) -> Plate:
    return Plate(_GLASS, [(x + 6, 0), (x + 1.5, -2.9), (x - 2.5, -2.9), (x - 4, 0)])


def _superbug(palette: Palette) -> list[Plate]:
    """A stag beetle."""
    yellow, orange, _ = palette
    return [
        Plate(orange, [(-13, -6), (-9, -16), (-1, -19.5), (11, -19.5), (2, -13.5), (1, -6)]),
        Plate(orange, [(-23.5, 0), (-15, -4.6), (-15, 0)]),
        Plate(orange, [(10, -6), (16.5, -9.6), (21, -8), (23.5, -2.6), (19, -5.4), (14, -2)]),
        Plate(yellow, [(18, 0), (16, -4.6), (10.5, -7.6), (3, -6.4), (3, 0)]),
        Plate(yellow, [(5.5, 0), (4, -7), (-2, -11.4), (-10, -11.4), (-16, -6.4), (-18, 0)]),
        Plate(orange, [(7, 0), (2, -4.6), (-8, -4.6), (-13, 0)]),
        _canopy(8),
    ]


def _psych_bike(palette: Palette) -> list[Plate]:
    """Two crescents, back to back on a bar."""
    pink, blue, _ = palette
    outer = [(-16.5, -23.5), (-9.5, -19), (0, -17.4), (9.5, -19), (16.5, -23.5)]
    return [
        Plate(blue, [(2.6, 0), (1.7, -14), (-1.7, -14), (-2.6, 0)]),
        Plate(pink, [*outer, (13, -15), (5.5, -11), (-5.5, -11), (-13, -15)]),
        Plate(pink, [(13, 0), (4, -6), (-3.5, -6), (-7.5, -2.6), (-7.5, 0)]),
        _canopy(0.5),
    ]


def _compiler(palette: Palette) -> list[Plate]:
    """A long wedge, between wings that bow outward."""
    green, mint, _ = palette
    inner = [(11.5, -11), (3, -14), (-5, -14.8), (-12, -14), (-20, -11)]
    return [
        Plate(_SLATE, [(-2, 0), (-4, -16), (-8.5, -16), (-11, 0)]),
        Plate(green, [*inner, (-13.5, -17.4), (-5, -19.5), (4, -17.4)]),
        Plate(green, [(6, -2), (12, -8), (19, -8), (14, -4.6), (13, -1)]),
        Plate(green, [(25.5, 0), (-15, -7.4), (-21.5, -3.6), (-21.5, 0)]),
        Plate(_SLATE, [(13, 0), (-14, -4.4), (-14, 0)]),
        Plate(mint, [(-12, 0), (-14, -2.8), (-19.5, -2.8), (-19.5, 0)]),
        _canopy(-2),
    ]


def _voidwalker(palette: Palette) -> list[Plate]:
    """A spine with three chevrons, and a slab on each side."""
    purple, silver, _ = palette
    chevrons = [[(x + 6, 0), (x - 2, -8.4), (x - 6, -8.4), (x + 1.4, 0)] for x in (-12.5, -5.5, 1.5)]
    return [
        Plate(_VOID, [(-3, 0), (-5, -17), (-17, -17), (-17, 0)]),
        Plate(purple, [(-23, -14.4), (-20, -23.5), (7, -23.5), (15.5, -17), (15.5, -14.4)]),
        Plate(silver, [(3, -21.4), (6.4, -21.4), (12.6, -16.4), (8, -16.4)]),
        Plate(_VOID, [(-19.6, -16.8), (-18.2, -21), (-3.5, -21), (1, -16.8)]),
        Plate(purple, [(24, 0), (17, -5.4), (-17, -6.6), (-21, -3.6), (-21, 0)]),
        *(Plate(silver, chevron) for chevron in chevrons),
        _canopy(14),
    ]


class _Hull(NamedTuple):
    plates: Callable[[Palette], list[Plate]]
    stern: float  # the x at which the flame starts


_HULLS = {
    "superbug": _Hull(_superbug, -17),
    "psych-bike": _Hull(_psych_bike, -6),
    "compiler": _Hull(_compiler, -20),
    "voidwalker": _Hull(_voidwalker, -19.5),
}
