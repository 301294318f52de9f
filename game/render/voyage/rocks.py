"""Debris: faceted stones, paler the faster they fly, with hairlines along the paths that they flew."""

from functools import cache
from math import ceil, cos, sin, tau

import numpy as np
import pygame

from game.render.canvas import Canvas
from game.render.galaxies import GALAXIES
from game.render.paint import Pen, from_planes, grid
from game.render.points import Points, as_rows, bearings
from game.render.theme import BLACK, WHITE, Colour, mix
from game.sim.levels.document import GalaxyName
from game.sim.rng import Random
from game.sim.units import DT, LIGHT_SPEED, VIEW_HEIGHT, VIEW_WIDTH, Bools, Floats
from game.sim.voyage.world import Moment

BOLD = (255, 236, 228)
TAIL_TICKS, TAIL_LENGTH = 42, 78.0  # whichever is shorter; px
MOST_IN_SOFTWARE = 400  # rocks in view; any more are plain squares, with no tails

_SHADES = 16
SHAPES = 6
_ROCK, _PAINTED = 9.0, 12.0  # px; its radius as painted, and that of its picture
_SPECK = 8  # px across
_KEPT = TAIL_TICKS + 2  # ticks of each path
_HALF_VIEW = complex(VIEW_WIDTH, VIEW_HEIGHT) / 2
_SEEN = _HALF_VIEW + complex(TAIL_LENGTH, TAIL_LENGTH)
_TAIL_WIDTH = 3.0  # px
_STRAIGHT = 1.2  # px; a tail that bows less than this is drawn in one piece
_SPINS = 32 * DT * (np.arange(7) - 3.4)  # degrees a tick
_SOFTWARE_SPIN_STEP = 24  # degrees; rocks are small, and there each angle is a copy


class Rocks:
    def __init__(self, moment: Moment, galaxy: GalaxyName) -> None:
        self._ramp = [mix(*GALAXIES[galaxy].rocks, (shade / _SHADES) ** 1.2) for shade in range(_SHADES + 1)]
        self._shades = np.array(self._ramp, float)
        self._paths = np.empty((_KEPT, moment.rocks.shape[1]), complex)  # a ring of ticks
        self._velocity = np.empty_like(self._paths[0])
        self._path_rows, self._velocity_rows = as_rows(self._paths), as_rows(self._velocity)
        self._path_rows[:] = moment.rocks[:, None]
        self._moment = moment

    @staticmethod
    def bake(canvas: Canvas) -> None:
        canvas.sprite(_paint_rocks)
        canvas.sprite(_paint_tails, canvas.quality.detail.tail_segments)

    def record(self, moment: Moment) -> None:
        self._moment = moment
        self._path_rows[:, moment.tick % _KEPT] = moment.rocks
        if moment.entered:
            self._paths[:, moment.entered] = self._paths[moment.tick % _KEPT].take(moment.entered)

    def draw(self, canvas: Canvas, corner: complex, behind: float, hidden: Bools, alpha: float) -> None:
        """`corner` is the view's, and `behind` the share of a tick by which to lag the last moment."""
        moment, newest = self._moment, self._moment.tick % _KEPT
        off_centre = self._paths[newest] - (corner + _HALF_VIEW)
        near = (np.abs(off_centre.real) < _SEEN.real) & (np.abs(off_centre.imag) < _SEEN.imag)
        shown = (near & ~hidden).nonzero()[0]
        if not canvas.accelerated and shown.size > MOST_IN_SOFTWARE:
            shown, surplus = shown[:MOST_IN_SOFTWARE], shown[MOST_IN_SOFTWARE:]
            _draw_specks(canvas, self._paths[newest].take(surplus) - corner, self._ramp[0], alpha)
        if not shown.size:
            return
        self._velocity_rows[:] = moment.rock_velocity
        velocity = self._velocity.take(shown)
        # A rock can enter faster than light: only its first tick of flight holds it to the limit.
        to_screen, speed = velocity * (-behind * DT) - corner, np.minimum(np.abs(velocity), LIGHT_SPEED)
        span = np.minimum(TAIL_LENGTH / DT / (speed + 1), TAIL_TICKS)
        ages = (_shares(canvas.quality.detail.tail_segments) * span).astype(np.intp)
        points = self._paths.take((newest - ages) * len(hidden) + shown) + to_screen
        colours = self._shades.take((speed * (_SHADES / LIGHT_SPEED) + 0.5).astype(np.intp), 0)
        _draw_tails(canvas, points, colours, alpha)

        serials = moment.rock_serial.take(shown)
        step = 1 if canvas.accelerated else _SOFTWARE_SPIN_STEP
        spins = np.floor(_SPINS * ((moment.tick - behind) / step)) * step
        radii = np.rint(
            moment.rock_radius.take(shown) * 1.6 + (3.6 if canvas.high_contrast else 2.6)
        )  # px; a craft strikes about this far out
        canvas.stamps(
            canvas.sprite(_paint_rocks),
            points[0],
            radii * ((1 + 1j) * 2 * _PAINTED / _ROCK),
            spins.take(serials % len(spins)),
            BOLD if canvas.high_contrast else colours,
            alpha,
            serials % SHAPES,
        )


def _draw_specks(canvas: Canvas, centres: Points, colour: Colour, alpha: float) -> None:
    side = ceil(_SPECK * canvas.scale)
    corners = (centres * canvas.scale - (1 + 1j) * side / 2).tolist()
    colour = mix(BLACK, BOLD if canvas.high_contrast else colour, alpha)
    canvas.fill_opaque(colour, [(round(each.real), round(each.imag), side, side) for each in corners])


def _draw_tails(canvas: Canvas, points: Points, colours: Floats, alpha: float) -> None:
    """`points` is (joints, rocks). A straight tail is one stamp, and a bowed one is a stamp a piece."""
    pieces, count = len(points) - 1, len(colours)
    chord, part = points[-1] - points[0], points[1] - points[0]
    bowed = np.abs((chord.conj() * part).imag) > _STRAIGHT * np.abs(chord)
    wanted = np.concatenate([~bowed] + [bowed] * pieces).nonzero()[0]  # of (frames, rocks), flattened
    starts = np.concatenate((points[:1], points[:-1])).take(wanted)
    steps = np.concatenate((points[-1:], points[1:])).take(wanted) - starts
    canvas.stamps(
        canvas.sprite(_paint_tails, pieces),
        starts + steps * 0.5,
        np.abs(steps) + 1j * _TAIL_WIDTH,
        bearings(steps),
        colours.take(wanted % count, 0),
        alpha,
        wanted // count,
    )


@cache
def _shares(pieces: int) -> Floats:
    return np.linspace(0, 1, pieces + 1)[:, None]


def _paint_tails(scale: float, pieces: int) -> list[pygame.Surface]:
    """A whole tail, head to the left, and then each of its pieces. It starts clear of the stone."""
    x, y = grid(scale, 16, _TAIL_WIDTH / 2)
    along = np.clip(x / 32 + 0.5, 0, 1)
    frames = []
    for left in (1 - along, *(1 - (piece + along) / pieces for piece in range(pieces))):
        core = np.maximum(1 - np.abs(y) / (_TAIL_WIDTH / 2 * (0.7 + 0.3 * left)), 0)
        frames.append(from_planes(WHITE, 0.5 * core * left * np.clip((0.9 - left) * 5, 0, 1)))
    return frames


def _paint_rocks(scale: float) -> list[pygame.Surface]:
    """In greys, to be tinted: flat faces that meet at two peaks."""
    return [_paint_rock(scale, Random(shape + 7)) for shape in range(SHAPES)]


def _paint_rock(scale: float, random: Random) -> pygame.Surface:
    corners, squash = 7, random.uniform(0.72, 0.95)
    angles = [tau * (corner + random.uniform(-0.3, 0.3)) / corners for corner in range(corners)]
    radii = [_ROCK * random.uniform(0.86, 1.16) for _ in angles]
    rim = [(radius * cos(at), squash * radius * sin(at)) for radius, at in zip(radii, angles, strict=True)]
    peak, shoulder = ((side * random.uniform(1.8, 3.4), random.uniform(-2, 0.5)) for side in (1, -1))
    faces = {
        0.6: [peak, rim[0], rim[1]],
        0.42: [peak, rim[1], rim[2]],
        0.74: [peak, rim[2], rim[3], shoulder],
        0.88: [shoulder, rim[3], rim[4]],
        1.0: [shoulder, rim[4], rim[5], peak],
        0.93: [peak, rim[5], rim[6]],
        0.8: [peak, rim[6], rim[0]],
    }
    pen = Pen(scale, _PAINTED, _PAINTED)
    pen.stroke(mix(BLACK, WHITE, 0.25), rim, 2.2, closed=True)  # to stand out against a star
    for lit, face in faces.items():
        pen.polygon(mix(BLACK, WHITE, lit), face)
    return pen.finish(glow_colour=BLACK)
