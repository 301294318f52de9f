"""All that Voyage tells the player: the craft in hand, and that a well has the better of the engine."""

import numpy as np
import pygame

from game.render import theme
from game.render.canvas import Canvas
from game.render.paint import from_planes, grid
from game.render.voyage.hulls import ICON, paint_hull
from game.sim.units import VIEW_HEIGHT, VIEW_WIDTH
from game.sim.voyage.craft import Craft
from game.sim.voyage.flight import Flight

CAPTURE = 0.02  # the danger above which the warnings show
BANNER = "GRAVITY EXCEEDS THRUST"

_BANNER_Y, _TRACKING = 84, 0.3
_VIGNETTE, _VIGNETTE_DEPTH = (150, 4, 26), 190  # px


def draw(canvas: Canvas, flight: Flight, lives: int | None) -> None:
    """Practice has no lives to show."""
    if lives is not None:
        draw_lives(canvas, flight.craft, lives)
    draw_capture_banner(canvas, flight.danger)


def draw_lives(canvas: Canvas, craft: Craft, lives: int) -> None:
    for life in range(lives):
        canvas.stamp(canvas.sprite(_paint_life, craft.id), 34 + 42 * life, 682)


def draw_capture_banner(canvas: Canvas, danger: float) -> None:
    if danger <= CAPTURE:
        return
    alpha = min(1.0, (danger - CAPTURE) * 14)
    width = canvas.text_width(BANNER, theme.BODY, _TRACKING) + 56
    box = (VIEW_WIDTH - width) / 2, _BANNER_Y - 22, width, 44
    canvas.rect(*box, theme.BLACK, 0.86 * alpha)  # it may lie over a star
    canvas.outline(*box, theme.DANGER, 0.7 * alpha)
    canvas.text(BANNER, VIEW_WIDTH / 2, _BANNER_Y, theme.BODY, theme.DANGER, alpha=alpha, tracking=_TRACKING)


def draw_vignette(canvas: Canvas, closeness: float) -> None:
    """Four red walls slide in as `closeness` goes to 1. Sliding costs software less than fading would."""
    inset = _VIGNETTE_DEPTH * (closeness - 0.5)
    across, down = VIEW_WIDTH / 2 - inset, VIEW_HEIGHT / 2 - inset
    for dx, dy in ((-1, 0), (1, 0), (0, -1), (0, 1)):
        canvas.stamp(
            canvas.sprite(_paint_wall, dx, dy), VIEW_WIDTH / 2 + dx * across, VIEW_HEIGHT / 2 + dy * down
        )


def _paint_life(scale: float, craft_id: str) -> pygame.Surface:
    """Nose up, on a patch of dark, since it may lie over a star."""
    hull = pygame.transform.rotate(paint_hull(scale, craft_id, ICON), 90)
    x, y = grid(scale, 30, 30)
    icon = from_planes(theme.BLACK, 0.85 * np.clip((29 - np.hypot(x, y)) / 12, 0, 1))
    icon.blit(hull, hull.get_rect(center=icon.get_rect().center))
    return icon


def _paint_wall(scale: float, dx: int, dy: int) -> pygame.Surface:
    """Thickest at its ends, so that the four together leave an oval clear."""
    half_length = (VIEW_HEIGHT if dx else VIEW_WIDTH) / 2 + 12
    along, out = grid(scale, half_length, _VIGNETTE_DEPTH / 2 + 1)
    depth = np.maximum(out / _VIGNETTE_DEPTH + 0.3 + 0.2 * np.square(along / half_length), 0)
    alpha = (0.5 * depth * depth)[:: dx or dy]
    return from_planes(_VIGNETTE, alpha.T if dx else alpha)
