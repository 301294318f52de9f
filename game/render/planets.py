"""A planet, drawn to the radius at which it kills. Its rings are faint, since they do not."""

from functools import lru_cache
from math import ceil, cos, radians, sin
from typing import NamedTuple

import numpy as np
import pygame

from game.render.canvas import Canvas, bake_sprite
from game.render.grounds import Globe, Ground
from game.render.paint import Plane, from_planes
from game.render.radial import facing, is_clear, pixel_centres
from game.render.sprite import Sprite
from game.render.stars import SMALLEST
from game.render.theme import WHITE, Colour
from game.render.tiled import Tiled

LARGEST_TURNING = 90  # px; a larger one is tiled, and keeps the light that the level opened with
RINGED_SIZES = 20, 150  # px; the least and the most

_AIR_DEPTH = 7  # px
_SUN_ASIDE, _SUN_BEHIND_US = 0.92, 0.39  # the parts of a unit vector
_STARLIGHT = 0.075  # on the night side
_TONES = 256
_RING_TILT, _RING_OPENING = -19.0, 0.27  # degrees; their short axis as a share of the long
_RING_REACH = 2.05  # radii
# Radii of the planet, and the rings' opacity there. The gap is Saturn's Cassini division.
_RING_PROFILE = (
    (1.2, 1.24, 1.44, 1.47, 1.75, 1.77, 1.82, 1.84, 2.02, _RING_REACH),
    (0, 0.14, 0.24, 0.52, 0.62, 0.04, 0.04, 0.42, 0.3, 0),
)


class PlanetLook(NamedTuple):
    ground: Ground
    ramp: tuple[Colour, Colour, Colour]  # from its darkest tone to its lightest
    air: Colour
    ringed: bool = False


def planet_art(canvas: Canvas, look: PlanetLook, radius: float, light: float) -> Tiled:
    """`light` is the bearing of its sun, in degrees."""
    radius = max(radius, SMALLEST)
    reach = radius + _AIR_DEPTH
    across = radius * _RING_REACH if look.ringed else reach
    return Tiled(reach=(across, reach), paint=_paint_tile, args=(look, radius, light, canvas.high_contrast))


def turning_planet(canvas: Canvas, look: PlanetLook, radius: float) -> Sprite | None:
    """Lit from the right, to be turned toward its sun. None until a frame has time to paint it."""
    return canvas.baked_in_time(
        bake_sprite, _paint_whole, (look, max(radius, SMALLEST), canvas.high_contrast)
    )


def _paint_whole(scale: float, look: PlanetLook, size: float, bold: bool) -> pygame.Surface:
    half = ceil((size + _AIR_DEPTH) * scale)
    return _paint_ball(scale, pygame.Rect(-half, -half, 2 * half, 2 * half), look, size, 0.0, bold)


def _paint_tile(
    scale: float, box: pygame.Rect, look: PlanetLook, size: float, light: float, bold: bool
) -> pygame.Surface | None:
    half = ceil((size + _AIR_DEPTH) * scale)
    if not look.ringed:
        return None if is_clear(box, half) else _paint_ball(scale, box, look, size, light, bold)
    tile = pygame.Surface(box.size, pygame.SRCALPHA)
    if part := box.clip(-half, -half, 2 * half, 2 * half):
        tile.blit(_paint_ball(scale, part, look, size, light, bold), (part.x - box.x, part.y - box.y))
    tile.blit(_paint_rings(box, look, size * scale, light))
    return tile


def _paint_ball(
    scale: float, box: pygame.Rect, look: PlanetLook, size: float, light: float, bold: bool
) -> pygame.Surface:
    x, y = pixel_centres(box)
    radius, ball = np.sqrt(x * x + y * y), size * scale
    squarely, (sunward, sideways) = facing(radius, ball), _turned(x / ball, y / ball, light)
    south = _turned(x / ball, y / ball, _RING_TILT)[1] if look.ringed else sideways
    flatten = 1 / (1 + squarely)
    latitude = 0.96 * south - _RING_OPENING * squarely
    tone, slope = look.ground(Globe(sunward * flatten, sideways * flatten, latitude, size, round(7 * size)))
    shade = (np.clip(tone, 0, 1) * (_TONES - 1)).astype(np.intp)
    sun = _SUN_ASIDE * sunward + _SUN_BEHIND_US * squarely
    day = np.clip(sun + slope * np.clip(3 * sun + 0.3, 0, 0.62), 0, 1.1)
    lit = day * (1.6 - 0.62 * day) + _STARLIGHT
    inside = np.clip(ball + 0.5 - radius, 0, 1)
    # The air rims even the night side, which kills as surely as the day.
    thin = np.square(np.maximum(1 - np.abs(radius - ball) / (_AIR_DEPTH * scale), 0))
    air = thin * thin * (1.0 if bold else 0.58 + 0.3 * np.maximum(sunward, 0))
    alpha = inside + air * (1 - inside)
    edge_on = np.square(1 - squarely)
    airy = np.minimum(air / (alpha + 1e-6) + edge_on * (0.08 + 0.3 * day), 1)
    colour = []
    for ramp, sky in zip(_ramps(look.ramp), WHITE if bold else look.air, strict=True):
        ground = ramp.take(shade) * lit
        colour.append(ground + (sky - ground) * airy)
    return from_planes(colour, alpha)


def _paint_rings(box: pygame.Rect, look: PlanetLook, ball: float, light: float) -> pygame.Surface:
    """With the part behind the ball left out, and its shadow across them."""
    x, y = (each / ball for each in pixel_centres(box))
    along, across = _turned(x, y, _RING_TILT)
    toward_us = across / _RING_OPENING
    radii = np.linspace(0, _RING_REACH, _TONES)
    grooves = 1 + 0.14 * np.sin(61 * radii) + 0.1 * np.sin(97 * radii)
    row = np.minimum(np.sqrt(along * along + toward_us * toward_us) / _RING_REACH, 1) * (_TONES - 1)
    opacity = (np.interp(radii, *_RING_PROFILE) * grooves).astype(np.float32).take(row.astype(np.intp))
    seen = np.where(across > 0, 1, np.clip((np.sqrt(x * x + y * y) - 1) * ball, 0, 1))
    depth = _SUN_ASIDE * _turned(x, y, light)[0] + _SUN_BEHIND_US * toward_us
    off_axis = x * x + y * y + toward_us * toward_us - np.square(np.minimum(depth, 0))
    lit = np.clip((off_axis - 0.95) * 8, 0.2, 1)
    return from_planes([part * lit for part in look.ramp[2]], opacity * seen)


def _turned(x: Plane, y: Plane, degrees: float) -> tuple[Plane, Plane]:
    """Along that bearing, and across it."""
    east, south = cos(radians(degrees)), sin(radians(degrees))
    return x * east + y * south, y * east - x * south


@lru_cache(maxsize=32)
def _ramps(colours: tuple[Colour, ...]) -> list[Plane]:
    tones, stops = np.linspace(0, 1, _TONES), np.linspace(0, 1, len(colours))
    return [np.interp(tones, stops, part).astype(np.float32) for part in zip(*colours, strict=True)]
