"""Makes smooth pictures for baking. Lengths are design px about the picture's centre."""

from collections.abc import Sequence
from itertools import pairwise
from math import ceil, cos, hypot, radians, sin
from typing import Any, TypeAlias

import numpy as np
import pygame
from numpy.typing import ArrayLike, NDArray

from game.render.theme import WHITE, Colour

Points: TypeAlias = Sequence[tuple[float, float]]
Plane: TypeAlias = NDArray[np.floating[Any]]  # float32, for speed

_FINE_PIXELS = 400_000  # the most that a Pen draws on, unless even twofold sampling needs more


class Pen:
    """Draws hard shapes several times too large, and shrinks them. Later shapes replace earlier ones."""

    def __init__(self, scale: float, half_width: float, half_height: float) -> None:
        self._scale = scale
        self._size = width, height = 2 * ceil(half_width * scale), 2 * ceil(half_height * scale)
        samples = max(2, min(5, int((_FINE_PIXELS / (width * height)) ** 0.5)))
        self._zoom = scale * samples
        self._fine = pygame.Surface((width * samples, height * samples), pygame.SRCALPHA)
        self._centre = self._fine.get_rect().center

    def polygon(self, colour: Colour, points: Points, alpha: float = 1.0) -> None:
        pygame.draw.polygon(self._fine, _premultiplied(colour, alpha), [self._at(*each) for each in points])

    def disc(self, colour: Colour, x: float, y: float, radius: float, alpha: float = 1.0) -> None:
        pygame.draw.circle(self._fine, _premultiplied(colour, alpha), self._at(x, y), radius * self._zoom)

    def stroke(self, colour: Colour, points: Points, width: float, closed: bool = False) -> None:
        """A line through the points, with round ends and corners."""
        for (x0, y0), (x1, y1) in pairwise([*points, points[0]] if closed else points):
            across = width / 2 / (hypot(x1 - x0, y1 - y0) or 1.0)
            dx, dy = (y0 - y1) * across, (x1 - x0) * across
            self.polygon(
                colour, [(x0 + dx, y0 + dy), (x1 + dx, y1 + dy), (x1 - dx, y1 - dy), (x0 - dx, y0 - dy)]
            )
        for point in points:
            self.disc(colour, *point, width / 2)

    def finish(self, glow: float = 0.0, glow_colour: Colour = WHITE, strength: float = 0.6) -> pygame.Surface:
        """The picture, over a halo that reaches about `glow` px. Leave room for it."""
        shrunk = pygame.transform.smoothscale(self._fine, self._size)
        pixels = np.frombuffer(pygame.image.tobytes(shrunk, "RGBA"), np.uint8).astype(np.float32)
        *light, alpha = pixels.reshape(self._size[1], self._size[0], 4).transpose(2, 0, 1) / np.float32(255)
        if glow:
            halo = blur(alpha, glow * self._scale) * strength * (1 - alpha)
            light = [plane + halo * (part / 255) for plane, part in zip(light, glow_colour, strict=True)]
            alpha = alpha + halo
        # Clear pixels take the halo's colour, so that filtering leaves no dark fringe.
        gain = 255 / (alpha + 1e-3)
        colour = [(plane + part / 255e3) * gain for plane, part in zip(light, glow_colour, strict=True)]
        return from_planes(colour, alpha)

    def _at(self, x: float, y: float) -> tuple[float, float]:
        return self._centre[0] + x * self._zoom, self._centre[1] + y * self._zoom


def arc(
    x: float, y: float, radius: float, start: float = 0, end: float = 360, squash: float = 1.0
) -> list[tuple[float, float]]:
    """Points along a circle, or an ellipse `squash` times as tall. Degrees run clockwise from +x."""
    steps = max(2, ceil(abs(end - start) / 6))
    angles = [radians(start + (end - start) * step / steps) for step in range(steps + 1)]
    return [(x + radius * cos(angle), y + radius * squash * sin(angle)) for angle in angles]


def grid(scale: float, half_width: float, half_height: float) -> tuple[Plane, Plane]:
    """The x of each pixel's centre as a row, and the y as a column."""
    x, y = (
        (np.arange(-ceil(half * scale), ceil(half * scale), dtype=np.float32) + 0.5) / np.float32(scale)
        for half in (half_width, half_height)
    )
    return x[None, :], y[:, None]


def from_planes(colour: Sequence[ArrayLike], alpha: NDArray[np.floating]) -> pygame.Surface:
    """Red, green and blue run from 0 to 255, as planes or constants; alpha is a plane from 0 to 1."""
    pixels = np.empty((*alpha.shape, 4), np.uint8)
    for channel, plane in enumerate((*colour, alpha * 255 + 0.5)):
        pixels[..., channel] = np.clip(plane, 0, 255)
    return pygame.image.frombuffer(pixels.data, alpha.shape[::-1], "RGBA")


def blur(plane: Plane, reach: float) -> Plane:
    """Two box blurs each way, which spread a point over `reach` pixels."""
    half = max(1, round(reach / 2))
    for _ in range(4):
        sums = np.zeros((plane.shape[0] + 2 * half + 1, plane.shape[1]), np.float32)
        sums[half + 1 : -half] = plane
        np.cumsum(sums, axis=0, out=sums)
        plane = ((sums[2 * half + 1 :] - sums[: -2 * half - 1]) / np.float32(2 * half + 1)).T
    return plane


def paint_glow(scale: float, radius: float) -> pygame.Surface:
    """A soft white spot, to be tinted."""
    x, y = grid(scale, radius, radius)
    soft = np.square(np.maximum(1 - np.sqrt(x * x + y * y) / radius, 0))
    return from_planes(WHITE, soft * (0.45 + 0.55 * soft * soft))


def paint_line(scale: float, dx: float, dy: float, width: float) -> pygame.Surface:
    pen = Pen(scale, abs(dx) / 2 + width, abs(dy) / 2 + width)
    pen.stroke(WHITE, [(-dx / 2, -dy / 2), (dx / 2, dy / 2)], width)
    return pen.finish()


def paint_circle(scale: float, radius: float, width: float) -> pygame.Surface:
    """A white ring, or a disc if the width is 0."""
    x, y = grid(scale, radius + width + 1, radius + width + 1)
    outside = np.hypot(x, y) - radius
    return from_planes(WHITE, 0.5 - scale * (np.abs(outside) - width / 2 if width else outside))


def _premultiplied(colour: Colour, alpha: float) -> list[int]:
    return [round(part * alpha) for part in (*colour, 255)]
