"""Paints round things quickly: a pixel's colour is looked up by its radius and one of a few variants."""

from collections.abc import Callable
from functools import cache
from math import hypot

import numpy as np
import pygame
from numpy.typing import NDArray

from game.render.noise import static
from game.render.paint import Plane
from game.sim.units import Floats

VARIANTS = 32
DITHER = 0.47  # levels each way: enough to hide bands, and too little to lift a zero

_STEPS = 3  # radii in the table, for each pixel
_SHARPEST_MARKING = 1.2  # pixels to a design px, past which a mark covers 2x2 of them

# Radii in design px -> (4, radii) of red, green, blue and alpha, 0 to 255, and how much each varies.
Shading = Callable[[Floats], tuple[Floats, Floats]]
# Each pixel's x, y and radius, in pixels -> how far it varies, from -1 to 1.
Marking = Callable[[Plane, Plane, Plane], Plane]


def paint_round(
    scale: float, box: pygame.Rect, reach: float, shade: Shading, marking: Marking | None = None
) -> pygame.Surface | None:
    """A tile of a large picture. With no marking, the variants dither."""
    if is_clear(box, reach * scale):
        return None
    x, y = pixel_centres(box)
    radius = np.sqrt(x * x + y * y)
    index = (radius * _STEPS).astype(np.intp)
    first, last = int(index.min()), int(index.max())
    table = _table(*shade((np.arange(first, last + 1) + 0.5) / (_STEPS * scale)))
    index -= first
    index *= VARIANTS
    variant = _dither()[: box.h, : box.w]
    if marking:
        stride = 2 if scale > _SHARPEST_MARKING else 1
        marks = marking(x[:, ::stride], y[::stride], radius[::stride, ::stride].copy())
        steps = np.clip((marks + 1) * (VARIANTS / 2 - 1), 0, VARIANTS - 2).astype(np.uint8)
        variant = steps.repeat(stride, 0).repeat(stride, 1)[: box.h, : box.w] + (variant & 1)
    index += variant
    return pygame.image.frombuffer(table.take(index).data, box.size, "BGRA")


def is_clear(box: pygame.Rect, reach: float) -> bool:
    """Whether all of the box is more than `reach` pixels from the centre."""
    return hypot(max(box.left, -box.right, 0), max(box.top, -box.bottom, 0)) > reach


def pixel_centres(box: pygame.Rect) -> tuple[Plane, Plane]:
    x = np.arange(box.left, box.right, dtype=np.float32) + 0.5
    y = np.arange(box.top, box.bottom, dtype=np.float32) + 0.5
    return x[None, :], y[:, None]


def facing(radius: Plane, ball: float) -> Plane:
    """How squarely a sphere faces the eye: 1 at its middle, and 0 from its limb outward."""
    squarely: Plane = np.sqrt(np.maximum(1 - np.square(radius * (1 / ball)), 0))
    return squarely


def _table(colours: Floats, variation: Floats) -> NDArray[np.uint32]:
    spread = np.linspace(-1, 1, VARIANTS, dtype=np.float32)
    table = np.empty((colours.shape[1], VARIANTS, 4), np.uint8)
    for channel, part in enumerate((2, 1, 0, 3)):
        middle, swing = (each[part, :, None].astype(np.float32) for each in (colours + 0.5, variation))
        table[..., channel] = np.clip(middle + swing * spread, 0, 255)
    return table.view(np.uint32).ravel()


@cache
def _dither() -> NDArray[np.uint8]:
    return np.tile(static("dither", 128, 128) // (256 // VARIANTS), (8, 8))
