"""Debris: faceted red rocks, hotter the faster they fly, with tails along the paths that they flew."""

from math import cos, pi, sin, tau

import numpy as np
import pygame

from game.render.canvas import Canvas
from game.render.paint import Pen, from_planes, grid
from game.render.theme import BLACK, WHITE, Colour, mix
from game.sim.rng import Random
from game.sim.units import LIGHT_SPEED, TICK_RATE, VIEW_HEIGHT, VIEW_WIDTH, Bools, Floats, Ints
from game.sim.voyage.world import Moment

AT_REST, AT_LIGHT_SPEED = (255, 82, 66), (255, 176, 112)
BOLD = (255, 190, 176)
TAIL_TICKS, TAIL_LENGTH = 42, 78.0  # whichever is shorter; px

_SHADES = 16
_RAMP = np.array([mix(AT_REST, AT_LIGHT_SPEED, (shade / _SHADES) ** 1.2) for shade in range(_SHADES + 1)])
_SHAPES = 4
_ROCK, _HALO = 6.0, 12.0  # px; radii as painted
_MARGIN = TAIL_LENGTH
_HALF_VIEW = np.array([[VIEW_WIDTH / 2], [VIEW_HEIGHT / 2]])
_TAIL_WIDTH = 6.0  # px
_STRAIGHT = 1.2  # px; a tail that bows less than this is drawn in one piece
_SPIN_STEP = 12  # degrees; rocks are small, and the software renderer keeps a copy for each angle


class Rocks:
    def __init__(self, moment: Moment) -> None:
        self._moment = moment
        self._paths = np.repeat(moment.rocks[:, None], TAIL_TICKS + 2, axis=1)  # (2, ticks, rocks), a ring

    @staticmethod
    def bake(canvas: Canvas) -> None:
        canvas.sprite(_paint_rocks)
        canvas.sprite(_paint_tails, canvas.quality.detail.tail_segments)

    def record(self, moment: Moment) -> None:
        self._moment = moment
        self._paths[:, moment.tick % (TAIL_TICKS + 2)] = moment.rocks
        for rock in moment.entered:
            self._paths[:, :, rock] = moment.rocks[:, rock, None]

    def draw(self, canvas: Canvas, origin: Floats, behind: float, hidden: Bools, alpha: float) -> None:
        """`origin` is the view's corner, and `behind` the share of a tick by which to lag the last moment."""
        moment = self._moment
        near = np.abs(moment.rocks - (origin + _HALF_VIEW)) < _HALF_VIEW + _MARGIN
        shown = (near[0] & near[1] & ~hidden).nonzero()[0]
        if not shown.size:
            return
        velocity = moment.rock_velocity.take(shown, 1)
        to_screen = velocity * (-behind / TICK_RATE) - origin
        heads = moment.rocks.take(shown, 1) + to_screen
        speed = np.hypot(*velocity)
        colours = _RAMP[(speed * (_SHADES / LIGHT_SPEED) + 0.5).astype(int)]
        opacity = [round(255 * alpha)] * len(shown)
        self._draw_tails(canvas, shown, heads, to_screen, speed, colours, opacity * 3)

        serial, radius = moment.rock_serial[shown], moment.rock_radius[shown]
        spin = (serial % 7 - 3.4) * ((moment.tick - behind) * 32 / TICK_RATE / _SPIN_STEP)
        across = np.rint(radius * 1.35 + (3.0 if canvas.high_contrast else 1.6)) * (2 * _HALO / _ROCK)
        canvas.stamps(
            canvas.sprite(_paint_rocks),
            heads,
            np.array([across, across]),
            np.floor(spin) * _SPIN_STEP,
            [BOLD] * len(shown) if canvas.high_contrast else _tuples(colours),
            opacity,
            (serial % _SHAPES).tolist(),
        )

    def _draw_tails(
        self,
        canvas: Canvas,
        shown: Ints,
        heads: Floats,
        to_screen: Floats,
        speed: Floats,
        colours: Ints,
        opacity: list[int],
    ) -> None:
        pieces = canvas.quality.detail.tail_segments
        span = np.minimum(TAIL_LENGTH * TICK_RATE / (speed + 1), TAIL_TICKS)
        ages = (np.arange(pieces + 1)[:, None] * (span / pieces)).astype(int)
        points = self._paths[:, (self._moment.tick - ages) % (TAIL_TICKS + 2), shown] + to_screen[:, None]
        chord, part = points[:, -1] - heads, points[:, 1] - heads
        bowed = np.abs(chord[0] * part[1] - chord[1] * part[0]) > _STRAIGHT * np.hypot(*chord)
        curves, straight = points[:, :, bowed], ~bowed
        starts = np.concatenate((heads[:, straight], curves[:, :-1].reshape(2, -1)), axis=1)
        steps = np.concatenate((chord[:, straight], (curves[:, 1:] - curves[:, :-1]).reshape(2, -1)), axis=1)
        count = curves.shape[2]
        frames = [0] * (len(shown) - count) + [piece + 1 for piece in range(pieces) for _ in range(count)]
        sizes = np.empty_like(steps)
        sizes[0], sizes[1] = np.hypot(*steps), _TAIL_WIDTH
        canvas.stamps(
            canvas.sprite(_paint_tails, pieces),
            starts + steps * 0.5,
            sizes,
            np.degrees(np.arctan2(steps[1], steps[0])),
            _tuples(colours[straight]) + _tuples(colours[bowed]) * pieces,
            opacity,
            frames,
        )


def _tuples(colours: Ints) -> list[Colour]:
    return list(zip(*colours.T.tolist(), strict=True))


def _paint_tails(scale: float, pieces: int) -> list[pygame.Surface]:
    """A whole tail, head to the left, and then each of its pieces."""
    x, y = grid(scale, 16, _TAIL_WIDTH / 2)
    along = np.clip(x / 32 + 0.5, 0, 1)
    frames = []
    for left in (1 - along, *(1 - (piece + along) / pieces for piece in range(pieces))):
        core = np.maximum(1 - np.abs(y) / (_TAIL_WIDTH / 2 * (0.3 + 0.7 * left)), 0)
        frames.append(from_planes((255, 130 + 125 * left, 150 + 105 * left), 0.8 * core * left**1.3))
    return frames


def _paint_rocks(scale: float) -> list[pygame.Surface]:
    """In greys, to be tinted: a band of facets round a raised cap."""
    return [_paint_rock(scale, Random(shape + 7)) for shape in range(_SHAPES)]


def _paint_rock(scale: float, random: Random) -> pygame.Surface:
    corners = 7
    angles = [tau * (corner + random.uniform(-0.25, 0.25)) / corners for corner in range(corners)]
    radii = [_ROCK * random.uniform(0.8, 1.1) for _ in angles]
    outer = [(radius * cos(angle), radius * sin(angle)) for radius, angle in zip(radii, angles, strict=True)]
    inner = [(0.48 * x - 0.7, 0.48 * y - 0.7) for x, y in outer]
    pen = Pen(scale, _HALO, _HALO)
    pen.stroke(mix(BLACK, WHITE, 0.16), outer, 1.6, closed=True)  # to stand out against a star
    for at, angle in enumerate(angles):
        lit = 0.86 + 0.14 * cos(angle - pi / corners + 0.75 * pi) + random.uniform(-0.05, 0)
        pen.polygon(mix(BLACK, WHITE, lit), [outer[at - 1], outer[at], inner[at], inner[at - 1]])
    pen.polygon(WHITE, inner)
    return pen.finish(_HALO - _ROCK, WHITE, 0.55)
