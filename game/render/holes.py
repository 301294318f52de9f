"""A black hole: a disc of true black, a thin white rim, and an aura that hugs it."""

from functools import lru_cache
from math import ceil, log

import numpy as np
import pygame

from game.render.canvas import Canvas
from game.render.lens import Hole
from game.render.radial import DITHER, paint_round
from game.render.theme import Colour
from game.render.tiled import Tiled
from game.sim.units import Floats

SMALLEST = 2.0  # px; a lighter hole is still drawn, since it still kills
RIM, BOLD_RIM = 1.25, 3.0  # px

_SIZE_STEP = 1.15
_GIANT = 560.0  # px; the aura of a larger hole is brighter, as well as wider
_AURA: Colour = (150, 190, 255)


def draw_hole(canvas: Canvas, hole: Hole) -> None:
    hole_art(canvas, hole.shadow).draw(canvas, hole.x, hole.y)


def hole_art(canvas: Canvas, shadow: float, tint: Colour = _AURA) -> Tiled:
    painted, reach, zoom = _painting(max(SMALLEST, shadow), canvas.accelerated)
    return Tiled(reach=(reach, reach), paint=_paint, args=(painted, tint, canvas.high_contrast), zoom=zoom)


@lru_cache(maxsize=64)
def _painting(shadow: float, can_zoom: bool) -> tuple[float, float, float]:
    """Its shadow, reach and zoom. One that is shrunk serves a range of sizes, so a hole grows smoothly."""
    painted = _SIZE_STEP ** ceil(log(shadow, _SIZE_STEP)) if can_zoom else round(shadow)
    return painted, painted + _aura_width(painted), shadow / painted if can_zoom else 1.0


def _aura_width(shadow: float) -> float:
    return min(22 + 0.42 * shadow, max(110, 0.2 * shadow), 260)


def _paint(scale: float, box: pygame.Rect, shadow: float, tint: Colour, bold: bool) -> pygame.Surface | None:
    width, rim = _aura_width(shadow), max(BOLD_RIM if bold else RIM, 1 / scale)

    blaze = min(max(1.0, shadow / _GIANT), 2.2)
    faint = np.array(tint)[:, None]

    def shade(radius: Floats) -> tuple[Floats, Floats]:
        height = np.maximum(radius - shadow, 0)
        outside = np.clip((radius - shadow) * scale + 0.5, 0, 1)
        on_rim = np.clip((rim - height) * scale + 0.5, 0, 1)
        near = np.maximum(1 - height / width, 0)
        aura = 0.42 * np.exp(-height / (1.2 + 0.018 * width)) + blaze * (0.24 * near**9 + 0.16 * near**2.6)
        alpha = np.maximum(on_rim, np.minimum(aura, 1))
        colour = (faint + (255 - faint) * np.clip(2.2 * alpha - 0.5, 0, 1)) * outside
        variation = np.zeros((4, len(radius)))
        variation[3] = DITHER * (alpha < 1)
        return np.vstack((colour, 255 * alpha)), variation

    return paint_round(scale, box, shadow + width, shade)
