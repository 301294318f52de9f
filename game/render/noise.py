"""Noise for the surfaces of stars and planets. Coordinates are in samples, and it repeats every 256."""

from functools import cache
from hashlib import shake_128

import numpy as np
from numpy.typing import NDArray

from game.render.paint import Plane

_SIDE = 256
_CELL = 16  # samples across a granule
_FAR = np.float32(64 * _SIDE)  # added to coordinates, since truncation is quicker than rounding down

Patches = tuple[Plane, ...]  # the four coefficients of the bilinear patch at each sample


def static(name: str, *shape: int) -> NDArray[np.uint8]:
    """Random bytes, the same for a name on every machine."""
    return np.frombuffer(shake_128(name.encode()).digest(int(np.prod(shape))), np.uint8).reshape(shape)


def clouds(u: Plane, v: Plane) -> Plane:
    """Mostly within -1 to 1, with features from 3 to 64 samples across."""
    return _sample(_clouds(), u, v)


def granules(u: Plane, v: Plane) -> Plane:
    """Cells 16 samples across: about 1 in the middle of each, and 0 in the lanes between."""
    return _sample(_granules(), u, v)


def _sample(patches: Patches, u: Plane, v: Plane) -> Plane:
    across, down = u + _FAR, v + _FAR
    left, top = across.astype(np.int32), down.astype(np.int32)
    across -= left.astype(np.float32)
    down -= top.astype(np.float32)
    at = ((top & _SIDE - 1) * _SIDE + (left & _SIDE - 1)).astype(np.intp, copy=False)
    level, east, south, twist = (each.take(at) for each in patches)
    value: Plane = level + east * across + (south + twist * across) * down
    return value


def _patches(square: Plane) -> Patches:
    east, south = np.roll(square, -1, 1) - square, np.roll(square, -1, 0) - square
    return square.ravel(), east.ravel(), south.ravel(), (np.roll(east, -1, 0) - east).ravel()


@cache
def _clouds() -> Patches:
    square = np.zeros((_SIDE, _SIDE), np.float32)
    for knots in (4, 8, 16, 32, 64, 128):
        octave = static(f"clouds {knots}", knots, knots) / np.float32(127.5) - 1
        square += np.roll(_spline(_spline(octave).T), (7 * knots // 4, 3 * knots // 4), (0, 1)) * knots**-0.62
    square -= square.mean()
    return _patches(square * (0.45 / np.sqrt(np.square(square).mean())))


def _spline(knots: Plane) -> Plane:
    """Stretched to _SIDE rows by a quadratic B-spline, which hides the lattice."""
    place = np.arange(_SIDE, dtype=np.float32) * (len(knots) / _SIDE)
    row, part = place.astype(np.intp), place[:, None] % 1
    before, middle, after = (knots.take(row + step, 0, mode="wrap") for step in range(3))
    rows: Plane = (
        middle + (before - middle) * (np.square(1 - part) / 2) + (after - middle) * (part * part / 2)
    )
    return rows


@cache
def _granules() -> Patches:
    count = _SIDE // _CELL
    seeds = static("granules", 2, count, 1, count, 1) / np.float32(255)
    within = (np.arange(_CELL, dtype=np.float32) + 0.5) / _CELL
    nearest = second = np.full((count, _CELL, count, _CELL), 9, np.float32)
    for down in (-1, 0, 1):
        for across in (-1, 0, 1):
            x, y = np.roll(seeds, (-down, -across), (1, 3))
            squared = np.square(x + across - within) + np.square(y + down - within[:, None, None])
            nearest, second = np.minimum(nearest, squared), np.minimum(second, np.maximum(nearest, squared))
    gap = np.sqrt(second) - np.sqrt(nearest)
    return _patches((1.6 * gap / (gap + 0.5)).reshape(_SIDE, _SIDE))
