"""Sparks and shock rings. Each follows a closed form of its age, so they cost nothing between frames."""

from functools import cache
from math import ceil, tau
from typing import NamedTuple

import numpy as np
import pygame

from game.render.canvas import Canvas
from game.render.paint import from_planes, grid
from game.render.points import Points, slants
from game.render.theme import WHITE, Colour
from game.sim.rng import Random
from game.sim.units import Floats

MOST_SPARKS = 400
EXPOSURE = 1 / 30  # s; a spark is smeared over the path that it covers in this time

_SMEAR_STEP = 3  # px; few distinct lengths, so the software renderer keeps few turned copies
_LONGEST_SMEAR = 30
_RING_CHORD = 28  # px


class Spray(NamedTuple):
    """A kind of burst."""

    sparks: int
    speed: tuple[float, float]  # px/s, least and most
    life: float  # s, for the longest-lived spark
    colour: Colour
    cooled: Colour  # the colour that a spark dies with
    size: int = 4  # px across
    drag: float = 1.7  # 1/s, above 0
    spread: float = 1.0  # turns, about the heading


class Shock(NamedTuple):
    """A kind of ring, which moves from one radius to another as it fades."""

    start: float
    end: float
    life: float
    colour: Colour


class Particles:
    """Decoration only, with a random stream of its own."""

    def __init__(self) -> None:
        self.time = 0.0  # s
        self._random = Random(1)
        self._sparks: Floats = np.empty((14, 0))  # the rows are those that `burst` lists
        self._shocks: list[tuple[Shock, float, float, float]] = []

    def __len__(self) -> int:
        return len(self._sparks[0]) + len(self._shocks)

    def advance(self, seconds: float) -> None:
        self.time += seconds

    def burst(
        self, spray: Spray, x: float, y: float, vx: float = 0.0, vy: float = 0.0, heading: float = 0.0
    ) -> None:
        """`vx` and `vy` are added to every spark's velocity; `heading` is in turns, clockwise from +x."""
        turn, pace, stamina = np.array([self._random.random() for _ in range(3 * spray.sparks)]).reshape(
            3, -1
        )
        angle = tau * (heading + (turn - 0.5) * spray.spread)
        speed = spray.speed[0] + (spray.speed[1] - spray.speed[0]) * pace
        velocity = vx + speed * np.cos(angle), vy + speed * np.sin(angle)
        life = spray.life * (0.45 + 0.55 * stamina)
        born = np.empty((len(self._sparks), spray.sparks))
        rows = x, y, *velocity, self.time, life, spray.drag, spray.size, *spray.colour, *spray.cooled
        for at, row in enumerate(rows):
            born[at] = row
        self._sparks = np.concatenate((self._sparks, born), axis=1)[:, -MOST_SPARKS:]

    def ring(self, shock: Shock, x: float, y: float) -> None:
        self._forget_shocks()
        self._shocks.append((shock, x, y, self.time))

    def draw(self, canvas: Canvas, dx: float = 0.0, dy: float = 0.0, ahead: float = 0.0) -> None:
        """Moved by (dx, dy), as they will be `ahead` seconds from now."""
        if self._sparks.size:
            self._draw_sparks(canvas, dx, dy, self.time + ahead)
        self._forget_shocks()
        for shock, x, y, born in self._shocks:
            left = max(0.0, 1 - (self.time + ahead - born) / shock.life)
            radius = shock.end + (shock.start - shock.end) * left**3
            draw_ring(canvas, x + dx, y + dy, radius, shock.colour, left * left)

    def _forget_shocks(self) -> None:
        self._shocks = [each for each in self._shocks if self.time - each[3] < each[0].life]

    def _draw_sparks(self, canvas: Canvas, dx: float, dy: float, now: float) -> None:
        sparks = self._sparks = self._sparks[:, now - self._sparks[4] < self._sparks[5]]
        born, life, drag, size = sparks[4:8]
        age = now - born
        spent, kept = age / life, np.exp(-drag * age)
        velocities = sparks[2] + 1j * sparks[3]
        centres = sparks[0] + 1j * sparks[1] + velocities * ((1 - kept) / drag) + complex(dx, dy)
        colours = sparks[8:11] + (sparks[11:] - sparks[8:11]) * spent**0.7
        draw_sparks(canvas, centres, velocities * kept, size, colours, 1 - spent * spent)


def draw_sparks(
    canvas: Canvas, centres: Points, velocities: Points, sizes: Floats, colours: Floats, alphas: Floats
) -> None:
    """Points of light, smeared along their motion. Colours are (3, n) and alphas run to 1."""
    smear = np.minimum(np.abs(velocities) * EXPOSURE, _LONGEST_SMEAR) // _SMEAR_STEP * _SMEAR_STEP
    extents = sizes * (1 + 1j) + smear
    canvas.stamps(canvas.sprite(_paint_spark), centres, extents, slants(velocities), colours.T, alphas)


def draw_ring(canvas: Canvas, x: float, y: float, radius: float, colour: Colour, alpha: float = 1.0) -> None:
    """A thin soft circle of any radius. It is made of chords, so nothing is baked as it grows."""
    count = next((each for each in (20, 30, 60) if tau * radius < each * _RING_CHORD / 2), 120)
    spokes, angles = _spokes(count)
    centres = complex(x, y) + radius * spokes
    sizes = np.full(count, complex(ceil(2 * tau * radius / count), 5))
    canvas.stamps(canvas.sprite(_paint_chord), centres, sizes, angles, colour, max(0.0, min(1.0, alpha)))


def draw_trail(canvas: Canvas, points: Points, colour: Colour) -> None:
    """A ribbon through evenly timed points that thins and fades from the first to the last."""
    steps = points[2:] - points[:-2]
    widths, alphas = _taper(len(steps))
    sizes = np.abs(steps) + widths
    canvas.stamps(canvas.sprite(_paint_chord), points[1:-1], sizes, slants(steps), colour, alphas)


@cache
def _spokes(count: int) -> tuple[Points, Floats]:
    spokes = np.exp(1j * np.linspace(0, tau, count, endpoint=False))
    return spokes, slants(1j * spokes)


@cache
def _taper(count: int) -> tuple[Points, Floats]:
    left = np.linspace(1, 0, count, endpoint=False)
    return 1j * np.rint(3 + 6 * left), 0.75 * left**1.4


def _paint_spark(scale: float) -> pygame.Surface:
    x, y = grid(scale, 4, 4)
    return from_planes(WHITE, 2.2 * np.square(np.maximum(1 - np.hypot(x, y) / 4, 0)))


def _paint_chord(scale: float) -> pygame.Surface:
    """It fades toward both ends, so that chords laid half over each other make an even line."""
    x, y = grid(scale, 8, 2.5)
    return from_planes(WHITE, np.maximum(1 - np.abs(x) / 8, 0) * np.maximum(1 - np.abs(y) / 2.5, 0) ** 1.5)
