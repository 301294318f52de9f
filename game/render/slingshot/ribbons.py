"""Smooth, glowing lines: one mesh on a GPU, and otherwise a stamp for each point."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache, cached_property, lru_cache
from math import tau

import numpy as np
import pygame
from numpy.typing import NDArray

from game.render import particles
from game.render.canvas import Canvas
from game.render.mesh import Shader, Vertices
from game.render.paint import from_planes, grid
from game.render.points import Points, slants
from game.render.theme import WHITE, Colour
from game.sim.units import Floats

Tints = NDArray[np.uint32]  # red, green and blue as the first three bytes

MOST_POINTS = 4096
LONGEST_STAMP = 64  # px; each length is baked, at each angle

# A cut across a ribbon: how far out, in widths, and how opaque. A bright core lies in a faint glow.
_ACROSS = np.array([-2.0, -0.7, 0.0, 0.7, 2.0])
_OPACITY = np.array([0.0, 0.2, 1.0, 0.2, 0.0])
_NORMALS, _ALPHA_BYTES = (1j * _ACROSS).astype(np.complex64), (255 * _OPACITY).astype(np.float32)
# A streak is a kite: its tail, two sides and nose, from its head, its tail and a px along that.
_KITE = np.array([[1, 1, 1, 1], [1, 0, 0, 0], [1.3, 0.8j, -0.8j, -1.3]])
_KITE_ALPHAS = np.array([0, 255, 255, 0])
_BATCH = 32  # points; few distinct lengths of strip, since each has its list of triangles


@lru_cache(maxsize=64)
def tint(colour: Colour) -> np.uint32:
    return np.uint32(int.from_bytes(bytes(colour), "little"))


def gradient(*colours: Colour, steps: int = 64) -> Tints:
    stops, along = np.linspace(0, 1, len(colours)), np.linspace(0, 1, steps)
    red, green, blue = (np.interp(along, stops, part).astype(np.uint32) for part in np.array(colours).T)
    return (red | green << 8 | blue << 16).astype(np.uint32)


class Strip:
    """Ribbons end to end, joined by points of no width, so that any number cost one pass and one call."""

    pixels = 0

    def __init__(self, canvas: Canvas) -> None:
        self.shader = Shader(canvas.window)
        self.gathering = False
        self._scale = canvas.scale
        self._points = np.zeros(MOST_POINTS + 2, np.complex64)
        self._tints = np.zeros(len(self._points), np.uint32)
        self._widths, self._alphas = np.zeros((2, len(self._points)), np.float32)
        self._used = 0

    def add(
        self, points: Points, width: float | Floats, tints: np.uint32 | Tints, alphas: float | Floats
    ) -> None:
        if self._used + len(points) + 2 > MOST_POINTS:
            self.flush()
        start, end = self._used + 1, self._used + 1 + len(points)
        self._points[start:end], self._points[start - 1], self._points[end] = points, points[0], points[-1]
        self._widths[start:end], self._tints[start:end], self._alphas[start:end] = width, tints, alphas
        self._used = end + 1

    def flush(self) -> None:
        if not self._used:
            return
        end = 1 + -(-self._used // _BATCH) * _BATCH
        points = self._points[: end + 1] * self._scale
        steps = points[2:] - points[:-2]
        steps *= self._widths[1:end] / (np.abs(steps) + 1e-9)
        places = points[1:-1, None] + steps[:, None] * (_NORMALS * self._scale)
        colours = self._tints[1:end].repeat(len(_ACROSS))
        colours.view(np.uint8)[3::4] = (self._alphas[1:end, None] * _ALPHA_BYTES).ravel()
        self.shader.draw(places, colours)
        self._widths[:end] = self._used = 0


@contextmanager
def gathered(canvas: Canvas) -> Iterator[None]:
    """On a GPU, the ribbons drawn within it wait for its end, and go together."""
    if not canvas.draws_meshes:
        yield
        return
    strip = canvas.baked(Strip)
    strip.gathering = True
    try:
        yield
    finally:
        strip.gathering = False
        strip.flush()


def draw_ribbon(
    canvas: Canvas, points: Points, width: float | Floats, tints: np.uint32 | Tints, alphas: float | Floats
) -> None:
    """Through fewer than MOST_POINTS points, in design px. The rest may vary from point to point."""
    if len(points) < 2:
        return
    if canvas.draws_meshes:
        strip = canvas.baked(Strip)
        strip.add(points, width, tints, alphas)
        if not strip.gathering:
            strip.flush()
        return
    steps = np.concatenate((points[1:], points[-1:])) - np.concatenate((points[:1], points[:-1]))
    lengths, shades = np.abs(steps), np.broadcast_to(alphas, points.shape)
    seen = (shades > 0.02) & (lengths > 0.5)
    sizes = np.minimum(lengths, LONGEST_STAMP) + 1j * (2 * np.ceil(2 * np.asarray(width)))
    canvas.stamps(
        canvas.sprite(_paint_piece),
        points[seen],
        sizes[seen],
        slants(steps[seen]),
        _colours(np.broadcast_to(tints, points.shape)[seen]),
        shades[seen],
    )


class Streaks:
    """Specks of light in straight flight, each drawn out by its offset in `tails`."""

    def __init__(self, heads: Points, tails: Points, tints: Tints, alphas: Floats) -> None:
        self._heads, self._tails, self._tints, self._alphas = heads, tails, tints, alphas

    def draw(self, canvas: Canvas, back: float) -> None:
        """Moved back by this share of their tails."""
        if canvas.draws_meshes:
            corners, tails, colours = self._kites
            canvas.baked(Strip).shader.draw(corners * canvas.scale + tails * (back * canvas.scale), colours)
            return
        heads, velocities = self._heads + self._tails * back, self._tails / (2 * particles.EXPOSURE)
        sizes = np.full(len(heads), 3.0)
        particles.draw_sparks(canvas, heads, velocities, sizes, _colours(self._tints).T, self._alphas)

    @cached_property
    def _kites(self) -> tuple[Vertices, Vertices, Tints]:
        tails = self._tails
        corners = np.array((self._heads, tails, tails / (np.abs(tails) + 1e-9))).T @ _KITE
        colours = self._tints.repeat(4)
        colours.view(np.uint8)[3::4] = (self._alphas[:, None] * _KITE_ALPHAS).ravel()
        return (
            corners.astype(np.complex64).reshape(-1, 2, 2),
            tails.astype(np.complex64).repeat(4).reshape(-1, 2, 2),
            colours,
        )


def draw_ring(
    canvas: Canvas, centre: complex, radius: float, colour: Colour, alpha: float, width: float = 2.0
) -> None:
    """Of any radius, with nothing baked as it grows."""
    if canvas.draws_meshes:
        draw_ribbon(canvas, centre + radius * _circle(32 if radius < 100 else 72), width, tint(colour), alpha)
    else:
        particles.draw_ring(canvas, centre.real, centre.imag, radius, colour, alpha)


@cache
def _circle(sides: int) -> Points:
    return np.asarray(np.exp(1j * np.linspace(0, tau, sides + 1)))


def _colours(tints: Tints) -> Floats:
    return tints.view(np.uint8).reshape(-1, 4)[:, :3].astype(float)


def _paint_piece(scale: float) -> pygame.Surface:
    """It fades toward both ends, so that pieces laid half over each other make an even line."""
    x, y = grid(scale, 16, 8)
    return from_planes(WHITE, 1.35 * np.maximum(1 - np.abs(x) / 16, 0) * np.interp(y / 4, _ACROSS, _OPACITY))
