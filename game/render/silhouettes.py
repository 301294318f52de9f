"""Flat discs of any size, which need no painting and cost at most one screenful however they overlap."""

from collections.abc import Sequence

import numpy as np

from game.render.canvas import Canvas
from game.render.theme import Colour
from game.sim.units import VIEW_HEIGHT

_STRIPS = VIEW_HEIGHT // 3

Disc = tuple[float, float, float]  # x, y and radius, in design px


def draw_discs(canvas: Canvas, discs: Sequence[Disc], colour: Colour) -> None:
    """Their union, in level strips."""
    width, height = canvas.view.size
    x, y, radius = np.array(discs).reshape(-1, 3).T * canvas.scale
    strip = -(-height // _STRIPS)
    tops = np.arange(0, height, strip)
    half = np.sqrt(np.maximum(radius * radius - np.square(tops[:, None] + strip / 2 - y), 0))
    # With the starts and the ends each in order, a run breaks wherever one start lies past the end before.
    starts, ends = (np.sort(np.clip(np.rint(x + side * half), 0, width).astype(int)) for side in (-1, 1))
    breaks = np.ones((len(tops), len(discs) + 1), bool)
    breaks[:, 1:-1] = starts[:, 1:] > ends[:, :-1]
    lefts, rights, rows = starts[breaks[:, :-1]], ends[breaks[:, 1:]], breaks[:, 1:].nonzero()[0]
    boxes = np.column_stack((lefts, tops[rows], rights - lefts, np.full_like(lefts, strip)))
    canvas.fill_opaque(colour, boxes[rights > lefts].tolist())
