"""What moves on a star: loops of gas that rise from its limb, and on a GPU a surface that boils."""

from math import cos, degrees, pi, sin, sqrt

import numpy as np
import pygame

from game.render.canvas import Canvas, bake_sprite
from game.render.noise import clouds
from game.render.paint import from_planes, grid
from game.render.radial import facing
from game.render.sprite import Sprite
from game.render.stars import StarLook
from game.render.theme import WHITE, mix
from game.sim.units import VIEW_HEIGHT, VIEW_WIDTH

SMALLEST_RESTLESS = 30  # px; a smaller star is still

_LOOP_LIFE, _BOIL_PERIOD = 4.2, 3.4  # s
_LOOP_SPACING, _MOST_LOOPS = 32, 14  # px of radius for each loop
_LOOP_SHAPES = 3
_GOLDEN_ANGLE = pi * (3 - sqrt(5))  # each loop rises far from the last few
_BOIL_PIXELS = 160  # from the middle of its picture to the limb


def draw_loops(canvas: Canvas, look: StarLook, x: float, y: float, radius: float, seconds: float) -> None:
    """Before the star, which hides their feet. They are faint, since they do not kill."""
    if not (sprite := loop_art(canvas, radius)):
        return
    count, height = min(2 + int(radius / _LOOP_SPACING), _MOST_LOOPS), _loop_height(radius)
    colour, newest = mix(look.corona, look.middle, 0.6), seconds / _LOOP_LIFE * count + radius
    for serial in range(int(newest), int(newest) - count, -1):
        age, bearing = (newest - serial) / count, serial * _GOLDEN_ANGLE
        out = radius + height * (0.72 * age * (2 - age) - 0.42)
        at_x, at_y = x + out * cos(bearing), y + out * sin(bearing)
        if -height < at_x < VIEW_WIDTH + height and -height < at_y < VIEW_HEIGHT + height:
            alpha = min(0.8, 1.2 * sin(pi * age))
            canvas.stamp(sprite, at_x, at_y, degrees(bearing), 1.0, colour, alpha, serial % _LOOP_SHAPES)


def draw_boiling(canvas: Canvas, look: StarLook, x: float, y: float, radius: float, seconds: float) -> None:
    """Two veils of hot gas, each of which drifts round as it comes and goes, and returns at a new angle."""
    if not canvas.accelerated or not (sprite := canvas.baked_in_time(bake_sprite, _paint_veil, ())):
        return
    size = radius * canvas.scale / _BOIL_PIXELS
    for offset, drift in ((0.0, 1), (0.5, -1)):
        serial, age = divmod(seconds / _BOIL_PERIOD + offset + radius, 1)
        angle = degrees((2 * serial + drift) * _GOLDEN_ANGLE) + drift * age * 1500 / (radius + 60)
        canvas.stamp(sprite, x, y, angle, size, look.core, 0.75 * sin(pi * age) ** 2)


def loop_art(canvas: Canvas, radius: float) -> Sprite | None:
    return canvas.baked_in_time(bake_sprite, _paint_loops, (_loop_height(radius),))


def _loop_height(radius: float) -> int:
    return 8 * min(round(0.5 * sqrt(radius) - 0.6), 8)


def _paint_loops(scale: float, height: int) -> list[pygame.Surface]:
    """Arches of twisted threads, which stand on the left edge."""
    x, y = grid(scale, height / 2, height * 0.75)
    up, along = x / height + 0.5, y / height
    fade = np.clip(8 * np.minimum(1 - up, 0.75 - np.abs(along)), 0, 1)
    frames = []
    for shape, (span, lean) in enumerate(((0.5, 0.1), (0.3, -0.3), (0.42, 0.25))):
        wisp = clouds(30 * up + 70 * shape, 30 * along)
        arch = np.hypot(up / 0.74, (along - lean * up * up) / span) + 0.2 * wisp
        threads = 0.62 + 0.38 * np.sin(40 * arch + shape)
        glow = np.exp(-np.square((arch - 0.92) / 0.16)) * threads * (0.62 + 0.45 * wisp) + 0.05 * np.exp(
            -(arch**4)
        )
        frames.append(from_planes(WHITE, glow * fade))
    return frames


def _paint_veil(_scale: float) -> pygame.Surface:
    """So soft that one picture serves every size."""
    x, y = grid(1, _BOIL_PIXELS, _BOIL_PIXELS)
    squarely = facing(np.sqrt(x * x + y * y), _BOIL_PIXELS - 1)
    stretch = 1.5 / (1 + squarely)
    veins = np.maximum(1 - np.abs(clouds(x * stretch, y * stretch) - 0.3) * 2.4, 0)
    return from_planes(WHITE, veins * veins * squarely * 0.8)
