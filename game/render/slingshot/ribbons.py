"""Smooth, glowing lines: one mesh on a GPU, and otherwise a stamp for each point."""

from functools import lru_cache
from math import tau

import numpy as np
import pygame
from numpy.typing import NDArray

from game.render import particles
from game.render.canvas import Canvas
from game.render.mesh import Shader
from game.render.paint import from_planes, grid
from game.render.points import Points, slants
from game.render.theme import WHITE, Colour
from game.sim.units import Floats

Tints = NDArray[np.uint32]  # red, green and blue as the first three bytes

LONGEST_STAMP = 64  # px; each length is baked, at each angle

# A cut across a ribbon: how far out, in widths, and how opaque. A bright core lies in a faint glow.
_ACROSS = np.array([-2.0, -0.7, 0.0, 0.7, 2.0])
_OPACITY = np.array([0.0, 0.2, 1.0, 0.2, 0.0])
_NORMALS, _ALPHA_BYTES = 1j * _ACROSS, 255 * _OPACITY
_CIRCLE = np.exp(1j * np.linspace(0, tau, 73))


@lru_cache(maxsize=64)
def tint(colour: Colour) -> np.uint32:
    return np.uint32(int.from_bytes(bytes(colour), "little"))


def gradient(*colours: Colour, steps: int = 64) -> Tints:
    stops, along = np.linspace(0, 1, len(colours)), np.linspace(0, 1, steps)
    red, green, blue = (np.interp(along, stops, part).astype(np.uint32) for part in np.array(colours).T)
    return (red | green << 8 | blue << 16).astype(np.uint32)


def draw_ribbon(
    canvas: Canvas, points: Points, width: float | Floats, tints: np.uint32 | Tints, alphas: float | Floats
) -> None:
    """Through points in design px, or through each row of them. The rest may vary from point to point."""
    if points.shape[-1] < 2:
        return
    before, after = _neighbours(points.shape[-1])
    steps = points.take(after, -1) - points.take(before, -1)
    lengths = np.abs(steps)
    if canvas.draws_meshes:
        across = steps * (width / (lengths + 1e-9))
        places = np.empty((*points.shape, len(_ACROSS)), np.complex64)
        places[...] = points[..., None] + across[..., None] * _NORMALS
        places *= canvas.scale
        colours = np.empty(places.shape, np.uint32)
        colours[...] = np.asarray(tints)[..., None]
        colours.view(np.uint8)[..., 3::4] = np.asarray(alphas)[..., None] * _ALPHA_BYTES
        canvas.baked(_shader).draw(places.reshape(-1, *places.shape[-2:]), colours)
        return
    shades = np.broadcast_to(alphas, points.shape)
    seen = (shades > 0.02) & (lengths > 0.5)
    sizes = np.minimum(lengths, LONGEST_STAMP) + 1j * (2 * np.ceil(2 * np.asarray(width)))
    canvas.stamps(
        canvas.sprite(_paint_piece),
        points[seen],
        sizes[seen],
        slants(steps[seen]),
        map(_colour, np.broadcast_to(tints, points.shape)[seen].tolist()),
        (shades[seen] * 255).astype(int).tolist(),
    )


def draw_streaks(canvas: Canvas, heads: Points, tails: Points, tints: Tints, alphas: Floats) -> None:
    """Specks of light, each drawn out by its offset in `tails`."""
    if not canvas.draws_meshes:
        colours = tints.view(np.uint8).reshape(-1, 4).T[:3].astype(float)
        sizes = np.full(len(heads), 3.0)
        particles.draw_sparks(canvas, heads, tails / (2 * particles.EXPOSURE), sizes, colours, alphas)
        return
    along = tails * (1.3 / (np.abs(tails) + 1e-9))
    places = np.empty((len(heads), 2, 2), np.complex64)  # a kite: tail, side, side, nose
    places[:, 0, 0], places[:, 1, 1] = heads + tails + along, heads - along
    places[:, 0, 1], places[:, 1, 0] = heads + 0.6j * along, heads - 0.6j * along
    places *= canvas.scale
    colours = np.empty(places.shape, np.uint32)
    colours[:, 0, 0] = colours[:, 1, 1] = tints
    colours[:, 0, 1] = colours[:, 1, 0] = tints | (alphas * 255).astype(np.uint32) << 24
    canvas.baked(_shader).draw(places, colours)


def draw_ring(
    canvas: Canvas, centre: complex, radius: float, colour: Colour, alpha: float, width: float = 2.0
) -> None:
    """Of any radius, with nothing baked as it grows."""
    if canvas.draws_meshes:
        draw_ribbon(canvas, centre + radius * _CIRCLE, width, tint(colour), alpha)
    else:
        particles.draw_ring(canvas, centre.real, centre.imag, radius, colour, alpha)


@lru_cache(maxsize=256)
def _neighbours(points: int) -> tuple[NDArray[np.intp], NDArray[np.intp]]:
    """The one before and the one after each point. An end stands in for the one that it lacks."""
    numbers = np.arange(points)
    return np.maximum(numbers - 1, 0), np.minimum(numbers + 1, points - 1)


def _colour(packed: int) -> Colour:
    return packed & 255, packed >> 8 & 255, packed >> 16


def _shader(canvas: Canvas) -> Shader:
    return Shader(canvas.window)


def _paint_piece(scale: float) -> pygame.Surface:
    """It fades toward both ends, so that pieces laid half over each other make an even line."""
    x, y = grid(scale, 16, 8)
    return from_planes(WHITE, 1.35 * np.maximum(1 - np.abs(x) / 16, 0) * np.interp(y / 4, _ACROSS, _OPACITY))
