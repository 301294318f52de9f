"""The gate: an amber slit, and the flare with which it takes a craft."""

import numpy as np
import pygame

from game.render.canvas import Canvas
from game.render.paint import Pen, from_planes, grid
from game.render.radial import pixel_centres
from game.render.theme import ACCENT, WHITE, mix
from game.render.tiled import Tiled
from game.sim.levels.level import Level
from game.sim.units import VIEW_WIDTH

AMBER = (255, 158, 44)
FLARE = 0.55  # s

_GLOW = 150, 90  # px beyond the slit, sideways and past its ends
_INSET = 14  # px; keeps a gate on the world's edge in sight
_CHEVRONS, _APPROACH = 3, 110  # px


def slit_x(level: Level) -> float:
    return min(level.gate.x, level.width - _INSET)


def gate_art(half_height: float) -> Tiled:
    return Tiled(reach=(_GLOW[0], half_height + _GLOW[1]), paint=_paint_gate, args=(half_height,))


def draw_gate(canvas: Canvas, x: float, y: float, half_height: float, seconds: float) -> None:
    """Chevrons drift toward it as `seconds` pass."""
    gate_art(half_height).draw(
        canvas, x, y, lambda: canvas.line(x, y - half_height, x, y + half_height, AMBER, width=3)
    )
    if 0 < x < VIEW_WIDTH + 2 * _APPROACH:
        for chevron in range(_CHEVRONS):
            share = (seconds * 0.5 + (chevron + 0.5) / _CHEVRONS) % 1
            place = x - 16 - _APPROACH * (1 - share)
            canvas.stamp(
                canvas.sprite(_paint_chevron), place, y, colour=ACCENT, alpha=3.4 * share * (1 - share)
            )


def draw_flare(canvas: Canvas, x: float, y: float, age: float) -> None:
    """It swells at once and dies slowly, `age` seconds after a craft passed (x, y)."""
    strength = min(1.0, age / 0.05) * max(0.0, 1 - age / (2 * FLARE)) ** 2.2
    if strength:
        canvas.glow(x, y, 260, mix(AMBER, WHITE, 0.6 * strength), 1.2 * strength)
        canvas.stamp(canvas.sprite(_paint_streak), x, y, alpha=1.3 * strength)


def _paint_gate(scale: float, box: pygame.Rect, half_height: float) -> pygame.Surface:
    x, y = (np.abs(part) / scale for part in pixel_centres(box))
    past = np.maximum(y - half_height, 0)
    gap = np.sqrt(x * x + past * past)
    near = np.maximum(1 - np.sqrt(np.square(x / _GLOW[0]) + np.square(y / (half_height + _GLOW[1]))), 0)
    slit = np.clip((1.5 - gap) * scale + 0.5, 0, 1)
    to_beacon = x + 0.55 * np.abs(y - half_height)  # a diamond at each end
    lit = np.maximum(slit, np.clip((5 - to_beacon) * scale + 0.5, 0, 1))
    halo = np.square(1 / (1 + np.minimum(gap / 7, to_beacon / 16))) * np.minimum(4 * near, 1)
    white = np.maximum(lit, 0.6 * halo * halo)
    alpha = np.maximum(lit, 0.75 * halo + 0.42 * near * near)
    return from_planes([part + (255 - part) * 0.85 * white for part in AMBER], alpha)


def _paint_chevron(scale: float) -> pygame.Surface:
    pen = Pen(scale, 8, 14)
    pen.stroke(WHITE, [(-5, -11), (5, 0), (-5, 11)], 1.8)
    return pen.finish()


def _paint_streak(scale: float) -> pygame.Surface:
    x, y = grid(scale, 900, 14)
    along = np.maximum(1 - np.abs(x) / 900, 0)
    light = along * along * (np.exp(-np.abs(y) / 1.3) + 0.3 * np.square(np.maximum(1 - np.abs(y) / 14, 0)))
    return from_planes([part + (255 - part) * light for part in AMBER], light)
