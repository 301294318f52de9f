"""Accretion's scenery: the bent sky, the holes, their scoring rings and the wakes of what falls."""

from collections import deque
from collections.abc import Sequence
from functools import lru_cache
from math import hypot, tau
from typing import NamedTuple, TypeAlias

import numpy as np

from game.render import lens, sky, theme
from game.render.arena import art
from game.render.canvas import Canvas
from game.render.holes import draw_hole
from game.render.points import Points, slants
from game.render.theme import Colour
from game.sim.arena import tuning
from game.sim.arena.body import Body
from game.sim.arena.game import Arena
from game.sim.gravity import Well
from game.sim.units import DT, Floats

SWELL_RATE = 6.0  # 1/s at which the drawn mass follows the true one
WAKE_TICKS = 9  # of travel in one stroke of a wake
WAKE_OPACITY, RING_OPACITY = 0.47, 0.75
MOST_STROKES = 4

# The software renderer keeps a copy of a sprite for each size, so these are few.
SHRINK_STEPS = 6
WAKE_LENGTH_STEP = 4  # px


Circle: TypeAlias = tuple[float, float, float]  # x, y and radius


class Ring(NamedTuple):
    pitch: float  # px from one dash to the next, however large the ring grows
    length: float
    thickness: float
    colour: Colour


class Dashes(NamedTuple):
    centres: Points
    sizes: Points
    angles: Floats


RINGS = Ring(16, 11, 4, theme.DANGER), Ring(22, 11, 3, theme.INFO)  # one for each of tuning.DEPTHS


class Wells:
    def __init__(self, arena: Arena) -> None:
        self._arena = arena
        self._masses = [hole.mass for hole in arena.gravity.holes]
        self._places: dict[Body, complex] = {}
        self._strokes: deque[Dashes] = deque(maxlen=MOST_STROKES)  # newest first

    def tick(self) -> None:
        arena = self._arena
        self._masses = [
            mass + (hole.mass - mass) * SWELL_RATE * DT
            for mass, hole in zip(self._masses, arena.gravity.holes, strict=True)
        ]
        if arena.tick % WAKE_TICKS == 0 and not arena.over:
            self._strokes.appendleft(self._stroke())

    def shrink(self, x: float, y: float, radius: float) -> float:
        """The size at which to draw a rock, so that it dwindles down a hole narrower than itself."""
        size = 1.0
        for hole in self._arena.gravity.holes:
            size = min(size, (hypot(x - hole.x, y - hole.y) - hole.well.horizon) / (1.5 * radius))
        return max(1, round(size * SHRINK_STEPS)) / SHRINK_STEPS

    def draw_holes(self, canvas: Canvas, left: float, top: float) -> None:
        """With the sky, over the whole screen. The board's corner is at (left, top)."""
        discs = [lens.Hole(left + x, top + y, well.shadow) for x, y, well in self._wells(canvas)]
        sky.draw_sky(canvas, sky.SKY, discs)
        for disc in discs:
            draw_hole(canvas, disc)

    def draw_marks(self, canvas: Canvas) -> None:
        wells = self._wells(canvas)
        for depth, ring in zip(tuning.DEPTHS, RINGS, strict=True):
            draw_rings(canvas, ring, [(x, y, round(well.escape_limit(depth.pull))) for x, y, well in wells])
        count = min(MOST_STROKES, canvas.quality.detail.tail_segments + 1)
        if strokes := list(self._strokes)[:count]:
            self._draw_wakes(canvas, strokes, count)

    def _wells(self, canvas: Canvas) -> list[tuple[float, float, Well]]:
        """The software renderer repaints a hole at each new size, so there it grows in one step."""
        if not canvas.accelerated:
            return [(hole.x, hole.y, hole.well) for hole in self._arena.gravity.holes]
        holes = zip(self._arena.gravity.holes, self._masses, strict=True)
        return [(hole.x, hole.y, Well.black_hole(mass)) for hole, mass in holes]

    def _stroke(self) -> Dashes:
        """From where each body was at the last stroke to where it is."""
        arena, before = self._arena, self._places
        self._places = {body: complex(body.x, body.y) for body in (*arena.belt.rocks, *arena.gun.bolts)}
        pairs = [(before[body], place) for body, place in self._places.items() if body in before]
        starts, ends = np.array(pairs, complex).reshape(-1, 2).T
        lengths = np.ceil(np.abs(ends - starts) / WAKE_LENGTH_STEP) * WAKE_LENGTH_STEP
        return Dashes((starts + ends) / 2, lengths + 3j, slants(ends - starts))

    def _draw_wakes(self, canvas: Canvas, strokes: list[Dashes], count: int) -> None:
        fresh = 1 - self._arena.tick % WAKE_TICKS / WAKE_TICKS
        fading = [WAKE_OPACITY * (count - age + fresh) / count for age in range(1, len(strokes) + 1)]
        alphas = np.array(fading).repeat([len(stroke.angles) for stroke in strokes])
        centres, sizes, angles = map(np.concatenate, zip(*strokes, strict=True))
        canvas.stamps(canvas.sprite(art.paint_dash), centres, sizes, angles, art.DIM, alphas)


def draw_rings(canvas: Canvas, ring: Ring, circles: Sequence[Circle]) -> None:
    """Where the circles overlap, only their joint outline is drawn."""
    dashes = _dashes(ring, tuple(circles))
    opacity = 1.0 if canvas.high_contrast else RING_OPACITY
    canvas.stamps(canvas.sprite(art.paint_dash), *dashes, ring.colour, opacity)


@lru_cache(maxsize=8)
def _dashes(ring: Ring, circles: tuple[Circle, ...]) -> Dashes:
    spokes = [
        np.exp(1j * np.linspace(0, tau, round(tau * radius / ring.pitch), False)) for *_, radius in circles
    ]
    x, y, radius = np.array(circles).T[..., None]
    middles = x + 1j * y
    centres = np.concatenate(
        [middle - 1j * along * reach for middle, reach, along in zip(middles, radius, spokes, strict=True)]
    )
    outermost = (np.abs(centres - middles) > radius - 1).all(axis=0)
    angles = slants(np.concatenate(spokes)[outermost])
    return Dashes(centres[outermost], np.full(len(angles), complex(ring.length, ring.thickness)), angles)
