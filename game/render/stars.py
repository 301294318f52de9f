"""A star, drawn to the radius at which it kills: a granular surface, a darkened limb and a rayed corona."""

from typing import NamedTuple

import numpy as np
import pygame

from game.render.canvas import Canvas
from game.render.noise import clouds, granules
from game.render.paint import Plane
from game.render.radial import facing, is_clear, paint_round
from game.render.theme import Colour
from game.render.tiled import Tiled
from game.sim.units import Floats

SMALLEST = 1.5  # px


class StarLook(NamedTuple):
    core: Colour
    middle: Colour
    edge: Colour
    corona: Colour
    granule: float = 7.0  # px across, on a star of 100 px
    glare: float = 1.15  # the corona's strength


YELLOW = StarLook((255, 248, 222), (255, 190, 70), (226, 96, 16), (255, 160, 50))
RED_GIANT = StarLook((255, 214, 130), (246, 104, 34), (200, 36, 18), (240, 70, 28), granule=12, glare=1.05)
WHITE_DWARF = StarLook(
    (255, 255, 255), (206, 232, 255), (116, 170, 232), (160, 206, 255), granule=5, glare=1.4
)


def star_art(canvas: Canvas, look: StarLook, radius: float) -> Tiled:
    radius = max(radius, SMALLEST)
    reach = radius + _corona_width(radius, canvas.high_contrast)
    return Tiled(reach=(reach, reach), paint=_paint, args=(look, radius, canvas.high_contrast))


def _corona_width(radius: float, bold: bool) -> float:
    return 8.0 if bold else min(34 + 1.6 * radius, 130)


def _paint(scale: float, box: pygame.Rect, look: StarLook, size: float, bold: bool) -> pygame.Surface | None:
    width = _corona_width(size, bold)

    def surface(heat: Floats) -> Floats:
        stops = np.array([look.edge, look.middle, look.core]).T
        return np.array([np.interp(heat, (0.0, 0.52, 1.0), channel) for channel in stops])

    def shade(radius: Floats) -> tuple[Floats, Floats]:
        inside = np.clip((size - radius) * scale + 0.5, 0, 1)
        squarely = np.sqrt(np.maximum(1 - (radius / size) ** 2, 0))
        small = 1 / (1 + size / 30)  # a small star is all glare
        heat = (
            0.1
            + 0.5 * squarely
            + (0.22 + 0.5 * small) * squarely**3
            + 0.8 * np.exp(-np.abs(size - radius) / 1.3)
        )
        swing = 0.44 - 0.4 * small
        hot, cool = surface(heat + swing), surface(heat - swing)
        near = np.clip(1 - (radius - size) / width, 0, 1)
        rays = 0.24 * near**8 + 0.2 * near**2.6
        corona = look.glare * (0.2 * near**40 + rays)
        colour = (hot + cool + surface(heat)) / 3 * inside + np.array(look.corona)[:, None] * (1 - inside)
        variation = np.vstack(((hot - cool) / 2 * inside, 190 * rays * (1 - near**14) * (inside == 0)))
        return np.vstack((colour, 255 * (inside + corona * (1 - inside)))), variation

    def marking(x: Plane, y: Plane, radius: Plane) -> Plane:
        ball, shift = size * scale, 97 * int(size) % 256  # stars of different sizes have different markings
        # Inside, this maps a sphere conformally. Outside, it depends on the bearing alone, which makes rays.
        stretch = 1 / (np.maximum(radius, ball) * (1 + facing(radius, ball)))
        u, v = x * stretch, y * stretch
        breadth = 12 * size**0.5
        weather = clouds(u * breadth + shift, v * breadth + shift)
        if is_clear(box, ball):
            return weather
        fineness = 320 * size**0.5 / look.granule
        cells = granules(u * fineness + 34 * weather, v * fineness - 27 * weather)
        marks: Plane = np.where(radius < ball, 0.62 * cells - 0.24 + 0.9 * weather, weather)
        return marks

    return paint_round(scale, box, size + width, shade, marking)
