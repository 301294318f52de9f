"""Paints round things quickly: a pixel's colour is looked up by its radius and one of a few variants."""

from collections.abc import Callable
from functools import cache
from hashlib import shake_128
from math import hypot

import numpy as np
import pygame
from numpy.typing import NDArray

from game.render.paint import Plane, blur
from game.sim.units import Floats

VARIANTS = 16
DITHER = 0.47  # levels each way: enough to hide bands, and too little to lift a zero

_STEPS = 4  # radii in the table, for each pixel
_NOISE = 256  # pixels across the repeating squares of noise
_CELLS = 1.5  # noise pixels to a design px, at the middle of a mottled ball

# Radii in design px -> (4, radii) of red, green, blue and alpha, 0 to 255, and how much each varies.
Shading = Callable[[Floats], tuple[Floats, Floats]]


def paint_round(
    scale: float, box: pygame.Rect, reach: float, shade: Shading, ball: float = 0.0
) -> pygame.Surface | None:
    """A tile of a large picture. The variants dither, except within `ball` px, where they mottle a sphere."""
    nearest = hypot(max(box.left, -box.right, 0), max(box.top, -box.bottom, 0))
    if nearest > reach * scale:
        return None
    x, y = pixel_centres(box)
    radius = np.sqrt(x * x + y * y)
    variant = _dither()[: box.h, : box.w]
    if nearest < ball * scale:
        variant = np.where(radius < ball * scale, mottle(x, y, radius, ball, scale), variant)
    index = (radius * _STEPS).astype(np.intp)
    first, last = int(index.min()), int(index.max())
    table = _table(*shade((np.arange(first, last + 1) + 0.5) / (_STEPS * scale)))
    index -= first
    index *= VARIANTS
    index += variant
    return pygame.image.frombuffer(table[index].data, box.size, "BGRA")


def pixel_centres(box: pygame.Rect) -> tuple[Plane, Plane]:
    x = np.arange(box.left, box.right, dtype=np.float32) + 0.5
    y = np.arange(box.top, box.bottom, dtype=np.float32) + 0.5
    return x[None, :], y[:, None]


def mottle(x: Plane, y: Plane, radius: Plane, ball: float, scale: float) -> NDArray[np.uint8]:
    """Variants for a sphere of `ball` design px, whose cells crowd at its limb. x and y are pixels."""
    facing = np.sqrt(np.maximum(1 - np.square(radius / np.float32(ball * scale)), 0))
    stretch = np.float32(2 * _CELLS * max(1.0, (120 / ball) ** 0.5) / scale) / (1 + facing)
    start = 4096 + 97 * int(ball) % 1280  # so that balls of different sizes differ in their markings
    across, down = ((part * stretch + start).astype(np.intp) for part in (x, y))
    fine, coarse = _cells()
    wrap = _NOISE - 1
    variants: NDArray[np.uint8] = fine[(down & wrap) * _NOISE + (across & wrap)]
    variants += coarse[((across // 5) & wrap) * _NOISE + ((down // 5) & wrap)]
    return variants


def _table(colours: Floats, variation: Floats) -> NDArray[np.uint32]:
    spread = np.linspace(-1, 1, VARIANTS, dtype=np.float32)
    table = np.empty((colours.shape[1], VARIANTS, 4), np.uint8)
    for channel, part in enumerate((2, 1, 0, 3)):
        middle, swing = (each[part, :, None].astype(np.float32) for each in (colours + 0.5, variation))
        table[..., channel] = np.clip(middle + swing * spread, 0, 255)
    return table.view(np.uint32).ravel()


def _static(name: bytes, side: int) -> NDArray[np.uint8]:
    return np.frombuffer(shake_128(name).digest(side * side), np.uint8).reshape(side, side)


@cache
def _dither() -> NDArray[np.uint8]:
    return np.tile(_static(b"dither", _NOISE // 2) // (256 // VARIANTS), (8, 8))


@cache
def _cells() -> tuple[NDArray[np.uint8], ...]:
    """Two repeating squares of smooth noise, flattened, whose sum is a variant."""
    layers = []
    for reach, most in ((4, VARIANTS // 2), (9, VARIANTS // 2 - 1)):
        static = np.pad(_static(b"cells%d" % reach, _NOISE).astype(np.float32) - 127.5, 12, "wrap")
        smooth = blur(static, reach)[12:-12, 12:-12]
        spread = smooth / np.sqrt((smooth * smooth).mean())
        layers.append(np.clip((spread / 4.5 + 0.5) * most + 0.5, 0, most).astype(np.uint8).ravel())
    return tuple(layers)
