"""The hoops. The next is bold and lit, the one after it dashed, and the rest faint."""

from cmath import phase
from collections.abc import Sequence
from enum import Enum
from functools import lru_cache
from itertools import chain, repeat
from math import degrees, tau
from typing import NamedTuple

import numpy as np
import pygame

from game.render import theme
from game.render.canvas import Canvas
from game.render.paint import Pen, from_planes
from game.render.radial import pixel_centres
from game.render.slingshot.camera import Camera
from game.render.slingshot.colours import AMBER, ICE, MINT
from game.render.slingshot.hud import draw_figures
from game.render.slingshot.ribbons import draw_ring
from game.render.theme import WHITE, Colour
from game.render.tiled import Tiled
from game.sim.levels.level import Hoop

GLOW = 20  # px outside the rim
LARGEST_PAINTED = 200  # px of radius; a larger hoop is a plain ring
MOST_SHOWN = 12


class Style(NamedTuple):
    width: float  # px, of the rim. The rest are opacities
    rim: float
    glow: float
    fill: float


class Look(Style, Enum):
    THREADED = 5.0, 1.0, 0.75, 0.2  # the next, when the path runs through it
    NEXT = 4.5, 1.0, 0.5, 0.04
    SECOND = 3.0, 0.85, 0.0, 0.0
    LATER = 1.5, 0.3, 0.0, 0.0


def draw_hoops(
    canvas: Canvas, camera: Camera, hoops: Sequence[Hoop], upcoming: int = 0, threaded: int = 0
) -> None:
    """From the `upcoming` one on, of which the path runs through the first `threaded`."""
    for each in _shown(camera, tuple(hoops), upcoming, bool(threaded), canvas.high_contrast):
        each.draw(canvas)
    if upcoming + 1 < len(hoops):
        _draw_pointer(canvas, camera, hoops[upcoming], hoops[upcoming + 1])


def draw_hoop(
    canvas: Canvas, camera: Camera, hoop: Hoop, look: Look, label: str, *, finish: bool = False
) -> None:
    _HoopView(camera, hoop, look, label, finish=finish, bold=canvas.high_contrast).draw(canvas)


class _HoopView:
    def __init__(
        self, camera: Camera, hoop: Hoop, look: Look, label: str, *, finish: bool, bold: bool
    ) -> None:
        self._look, self._label, self._finish = look, label, finish
        self._centre = camera.to_screen(complex(hoop.x, hoop.y))
        self._radius = round(hoop.radius * camera.zoom, 1)
        self._colour = AMBER if finish else ICE if look is Look.LATER else MINT
        self._strength = 1.0 if bold else max(look.rim, 0.5)
        self._size = 32 if look in (Look.THREADED, Look.NEXT) else theme.BODY
        self._art = _art(self._radius, look, self._colour, bold)

    def draw(self, canvas: Canvas) -> None:
        x, y = self._centre.real, self._centre.imag
        if self._radius > LARGEST_PAINTED:
            self._draw_plain(canvas)
        else:
            self._art.draw(canvas, x, y, lambda: self._draw_plain(canvas))
        if self._finish:
            canvas.stamp(canvas.sprite(_paint_flag), x, y, alpha=self._strength)
        elif self._label.isdigit():
            draw_figures(canvas, self._label, x, y, self._size, self._colour, self._strength)
        elif self._label:
            canvas.text(self._label, x, y, self._size, self._colour, alpha=self._strength)

    def _draw_plain(self, canvas: Canvas) -> None:
        draw_ring(canvas, self._centre, self._radius, self._colour, self._strength, self._look.width)


@lru_cache(maxsize=64)
def _art(radius: float, look: Look, colour: Colour, bold: bool) -> Tiled:
    reach = radius + (GLOW if look.glow else 3)
    return Tiled(reach=(reach, reach), paint=_paint, args=(radius, look, colour, bold))


@lru_cache(maxsize=8)
def _shown(
    camera: Camera, hoops: tuple[Hoop, ...], upcoming: int, threaded: bool, bold: bool
) -> list[_HoopView]:
    """Back to front. Where a course of laps has several hoops in one place, it is the soonest."""
    looks = chain([Look.THREADED if threaded else Look.NEXT, Look.SECOND], repeat(Look.LATER))
    soonest: dict[Hoop, _HoopView] = {}
    for number, hoop in enumerate(hoops[upcoming : upcoming + MOST_SHOWN], upcoming + 1):
        view = _HoopView(camera, hoop, next(looks), str(number), finish=number == len(hoops), bold=bold)
        soonest.setdefault(hoop, view)
    return list(soonest.values())[::-1]


def _draw_pointer(canvas: Canvas, camera: Camera, hoop: Hoop, following: Hoop) -> None:
    """An arrowhead on the rim, toward the hoop that follows."""
    way = complex(following.x - hoop.x, following.y - hoop.y)
    if way:
        place = camera.to_screen(complex(hoop.x, hoop.y)) + way / abs(way) * (hoop.radius * camera.zoom + 14)
        canvas.stamp(canvas.sprite(paint_arrowhead), place.real, place.imag, degrees(phase(way)), colour=MINT)


def paint_arrowhead(scale: float) -> pygame.Surface:
    pen = Pen(scale, 10, 10)
    pen.polygon(WHITE, [(8, 0), (-6, -9), (-2.5, 0), (-6, 9)])
    return pen.finish()


def _paint(
    scale: float, box: pygame.Rect, radius: float, look: Look, colour: Colour, bold: bool
) -> pygame.Surface:
    """The rim's outside is the radius that counts."""
    width, opacity, glow, fill = look
    x, y = pixel_centres(box)
    outside = np.sqrt(x * x + y * y) / scale - radius
    off_rim = np.abs(outside + width / 2)
    rim = np.clip((width / 2 - off_rim) * scale + 0.5, 0, 1)
    if look is Look.SECOND:
        dashes = max(6, round(tau * radius / 22))
        rim *= np.clip((np.cos(np.arctan2(y, x) * dashes) + 0.45) * 3 * scale, 0, 1)
    near = np.maximum(1 - off_rim / GLOW, 0)
    light = glow * (0.6 * near**6 + 0.4 * near * near) + fill * (outside < 0)
    white = rim * (0.75 if look is Look.THREADED else 0.25 * bool(glow))
    alpha = np.maximum(rim * (max(opacity, 0.7) if bold else opacity), light)
    return from_planes([part + (255 - part) * white for part in colour], alpha)


def _paint_flag(scale: float) -> pygame.Surface:
    pen, side = Pen(scale, 13, 13), 6
    for row in range(4):
        for column in range(row % 2, 4, 2):
            x, y = (column - 2) * side, (row - 2) * side
            pen.polygon(AMBER, [(x, y), (x + side, y), (x + side, y + side), (x, y + side)])
    return pen.finish()
