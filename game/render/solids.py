"""Stars and planets. Each is drawn to the radius at which it kills."""

from functools import lru_cache
from math import ceil, cos, radians, sin, tau
from typing import NamedTuple

import numpy as np
import pygame

from game.render.canvas import Canvas, bake_sprite
from game.render.paint import Plane, from_planes
from game.render.radial import DITHER, VARIANTS, mottle, paint_round, pixel_centres
from game.render.sprite import Sprite
from game.render.theme import Colour, mix
from game.render.tiled import Tiled
from game.sim.levels.level import Kind
from game.sim.rng import Random
from game.sim.units import Floats

SMALLEST = 1.5  # px
LARGEST_TURNING_PLANET = 90  # px; a larger one is tiled, and keeps the light that the level opened with


class StarLook(NamedTuple):
    core: Colour
    middle: Colour
    edge: Colour
    corona: Colour
    mottling: float
    glare: float  # the corona's strength


STARS = {
    Kind.MAIN_SEQUENCE: StarLook((255, 244, 214), (255, 186, 74), (226, 108, 26), (255, 168, 60), 0.8, 1.1),
    Kind.RED_GIANT: StarLook((255, 206, 158), (242, 116, 52), (166, 44, 26), (232, 86, 40), 0.9, 1.1),
    Kind.WHITE_DWARF: StarLook((255, 255, 255), (206, 232, 255), (116, 170, 232), (160, 206, 255), 0.0, 1.4),
}
ZONE, BELT, NIGHT = (226, 214, 194), (128, 100, 80), (10, 10, 12)
AIR, BOLD_AIR = (150, 176, 214), (255, 255, 255)
_AIR_DEPTH = 5  # px
_LATITUDES = 2048


def star_art(canvas: Canvas, kind: Kind, radius: float) -> Tiled:
    radius = max(radius, SMALLEST)
    reach = radius + _corona_width(radius, canvas.high_contrast)
    return Tiled(reach=(reach, reach), paint=_paint_star, args=(kind, radius, canvas.high_contrast))


def planet_art(canvas: Canvas, radius: float, light: float) -> Tiled:
    """`light` is the bearing of its sun, in degrees."""
    radius = max(radius, SMALLEST)
    reach = radius + _AIR_DEPTH
    return Tiled(reach=(reach, reach), paint=_paint_planet, args=(radius, light, canvas.high_contrast))


def turning_planet(canvas: Canvas, radius: float) -> Sprite | None:
    """Lit from the right, to be turned toward its sun. None until a frame has time to paint it."""
    return canvas.baked_in_time(
        bake_sprite, _paint_whole_planet, (max(radius, SMALLEST), canvas.high_contrast)
    )


def flat_colour(kind: Kind) -> Colour:
    return mix(BELT, NIGHT, 0.3) if kind is Kind.PLANET else STARS[kind].middle


def _corona_width(radius: float, bold: bool) -> float:
    return 8.0 if bold else min(34 + 1.6 * radius, 130)


def _paint_star(scale: float, box: pygame.Rect, kind: Kind, size: float, bold: bool) -> pygame.Surface | None:
    look, width = STARS[kind], _corona_width(size, bold)

    def surface(heat: Floats) -> Floats:
        stops = np.array([look.edge, look.middle, look.core]).T
        return np.array([np.interp(heat, (0.0, 0.52, 1.0), channel) for channel in stops])

    def shade(radius: Floats) -> tuple[Floats, Floats]:
        inside = np.clip((size - radius) * scale + 0.5, 0, 1)
        facing = np.sqrt(np.maximum(1 - (radius / size) ** 2, 0))
        heat = 0.16 + 0.5 * facing + 0.32 * facing**4 + 0.42 * np.exp(-np.abs(size - radius) / 1.1)
        near = np.clip(1 - (radius - size) / width, 0, 1)
        corona = look.glare * (0.2 * near**40 + 0.26 * near**9 + 0.2 * near**2.8)
        colour = surface(heat) * inside + np.array(look.corona)[:, None] * (1 - inside)
        cells = (
            (surface(heat + 0.15) - surface(heat - 0.15))
            * (look.mottling * min(1.0, 0.2 + size / 260))
            * inside
        )
        dither = DITHER * (inside == 0)
        return np.vstack((colour, 255 * (inside + corona * (1 - inside)))), np.vstack((cells, dither))

    return paint_round(scale, box, size + width, shade, ball=size if look.mottling else 0.0)


def _paint_whole_planet(scale: float, size: float, bold: bool) -> pygame.Surface:
    half = ceil((size + _AIR_DEPTH) * scale)
    return _paint_planet(scale, pygame.Rect(-half, -half, 2 * half, 2 * half), size, 0.0, bold)


def _paint_planet(scale: float, box: pygame.Rect, size: float, light: float, bold: bool) -> pygame.Surface:
    x, y = pixel_centres(box)
    radius, ball = np.sqrt(x * x + y * y), size * scale
    east, south = cos(radians(light)) / ball, sin(radians(light)) / ball
    sunward = x * east + y * south
    facing = np.sqrt(np.maximum(1 - np.square(radius / ball), 0))
    weather = mottle(x, y, radius, size, scale) * np.float32(0.03 / VARIANTS)
    latitude = 0.96 * (y * east - x * south) + 0.28 * facing + weather
    belt = _belts(round(size))[(np.clip(latitude + 1, 0, 2) * (_LATITUDES / 2 - 1)).astype(np.intp)]
    day = np.clip(0.96 * sunward + 0.28 * facing, 0, 1)
    inside = np.clip(ball + 0.5 - radius, 0, 1)
    # The air rims even the night side, which kills as surely as the day.
    thin = np.maximum(1 - np.abs(radius - ball) / (_AIR_DEPTH * scale), 0)
    air = np.square(np.square(thin)) * (1.0 if bold else 0.44 + 0.36 * np.maximum(sunward, 0))
    alpha = inside + air * (1 - inside)
    airy, lit = air / (alpha + 1e-6), day * (1.6 - 0.6 * day)
    colour = []
    for night, zone, dark, sky in zip(NIGHT, ZONE, BELT, BOLD_AIR if bold else AIR, strict=True):
        ground = night + (zone - night + (dark - zone) * belt) * lit
        colour.append(ground + (sky - ground) * airy)
    return from_planes(colour, alpha)


@lru_cache(maxsize=32)
def _belts(seed: int) -> Plane:
    """How dark the cloud is, 0 to 1, from pole to pole."""
    random, latitude = Random(seed), np.linspace(0, tau, _LATITUDES, dtype=np.float32)
    darkness = np.full_like(latitude, 0.42)
    for waves in (1.3, 3.1, 5.3, 8.9, 15, 27):
        darkness += 0.26 * waves**-0.45 * np.sin(waves * latitude + random.uniform(0, tau))
    return np.clip(darkness, 0, 1)
