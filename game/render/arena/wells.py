"""Accretion's scenery: the bent sky, the holes, their scoring rings and the wakes of what falls."""

from collections import deque
from collections.abc import Iterable
from itertools import repeat
from math import hypot

import numpy as np

from game.render import lens, sky, theme
from game.render.arena import art
from game.render.canvas import Canvas
from game.render.holes import draw_hole
from game.sim.arena import tuning
from game.sim.arena.game import Arena
from game.sim.gravity import Well
from game.sim.units import DT, Floats

SWELL_RATE = 6.0  # 1/s at which the drawn mass follows the true one
WAKE_TICKS = 6  # between marks
MARKS_PER_TAIL_SEGMENT = 2
SHRINK_STEPS = 6  # few, since the software renderer keeps a copy of each size

# One for each of tuning.DEPTHS: how many dashes, their length and their colour.
RINGS = (30, 6, theme.DANGER), (40, 3, art.DIM)
_DEGREES = [np.arange(count) * (360 / count) for count, _, _ in RINGS]
_SPOKES = [np.array([np.sin(np.radians(each)), -np.cos(np.radians(each))]) for each in _DEGREES]
_DASHES = [np.array([[length + 1], [3.0]]).repeat(count, axis=1) for count, length, _ in RINGS]


class Wells:
    def __init__(self, arena: Arena) -> None:
        self._arena = arena
        self._masses = [hole.mass for hole in arena.gravity.holes]
        self._marks: deque[Floats] = deque(maxlen=3 * MARKS_PER_TAIL_SEGMENT)  # (2, n), newest first

    def tick(self) -> None:
        arena = self._arena
        self._masses = [
            mass + (hole.mass - mass) * SWELL_RATE * DT
            for mass, hole in zip(self._masses, arena.gravity.holes, strict=True)
        ]
        if arena.tick % WAKE_TICKS == 0 and not arena.over:
            falling = [*arena.belt.rocks, *arena.gun.bolts]
            self._marks.appendleft(np.array([[body.x for body in falling], [body.y for body in falling]]))

    def shrink(self, x: float, y: float, radius: float) -> float:
        """The size at which to draw a rock, so that it dwindles down a hole narrower than itself."""
        size = 1.0
        for hole in self._arena.gravity.holes:
            horizon = hole.well.horizon
            size = min(size, (hypot(x - hole.x, y - hole.y) - horizon) / (horizon + radius))
        return max(1, round(size * SHRINK_STEPS)) / SHRINK_STEPS

    def draw(self, canvas: Canvas) -> None:
        holes = self._arena.gravity.holes
        wells = [Well.black_hole(mass) for mass in self._masses]
        discs = [lens.Hole(hole.x, hole.y, well.shadow) for hole, well in zip(holes, wells, strict=True)]
        sky.draw_sky(canvas, sky.SKY, discs)
        for disc in discs:
            draw_hole(canvas, disc)
        for disc, well in zip(discs, wells, strict=True):
            draw_rings(canvas, disc.x, disc.y, [well.escape_limit(depth.pull) for depth in tuning.DEPTHS])
        self._draw_wakes(canvas)

    def _draw_wakes(self, canvas: Canvas) -> None:
        count = canvas.quality.detail.tail_segments * MARKS_PER_TAIL_SEGMENT
        marks = list(self._marks)[:count]
        if not marks:
            return
        centres = np.concatenate(marks, axis=1)
        fresh = 1 - self._arena.tick % WAKE_TICKS / WAKE_TICKS
        alphas = [
            alpha
            for age, mark in enumerate(marks, 1)
            for alpha in repeat(int(150 * (count - age + fresh) / count), mark.shape[1])
        ]
        dot = canvas.sprite(art.paint_dash, 2)
        canvas.stamps(dot, centres, np.full_like(centres, 3), np.zeros(len(alphas)), repeat(art.DUST), alphas)


def draw_rings(canvas: Canvas, x: float, y: float, radii: Iterable[float]) -> None:
    """One for each of tuning.DEPTHS."""
    opacity = 255 if canvas.high_contrast else 170
    for radius, (_, length, colour), spokes, sizes, angles in zip(
        radii, RINGS, _SPOKES, _DASHES, _DEGREES, strict=True
    ):
        dash = canvas.sprite(art.paint_dash, length)
        canvas.stamps(
            dash, spokes * radius + [[x], [y]], sizes, angles % 180, repeat(colour), repeat(opacity)
        )
