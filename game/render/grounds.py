"""The kinds of planet. Each gives the surface of a sphere as a tone, and how it slopes toward the sun."""

from collections.abc import Callable
from functools import cache, lru_cache
from math import tau
from typing import NamedTuple

import numpy as np

from game.render.noise import clouds, granules, static
from game.render.paint import Plane
from game.sim.rng import Random

_LATITUDES = 2048
_CRATER_CELLS = 16  # along a side of their repeating square
_CRATER_STEPS = 64  # in its profile, to the edge of its skirt


class Globe(NamedTuple):
    """What each pixel shows of a sphere."""

    u: Plane  # a conformal map, so craters stay round. The limb is 1 from the middle, and the sun toward +u
    v: Plane
    latitude: Plane  # its sine
    radius: float  # design px
    seed: int


# -> the tone, 0 to 1, which picks a colour from the planet's ramp; and the sunward slope, about -1 to 1.
Ground = Callable[[Globe], tuple[Plane, Plane | float]]


def banded(globe: Globe) -> tuple[Plane, float]:
    """Belts of cloud with ragged edges, which part round one great storm."""
    u, _, latitude, radius, seed = globe
    east, north = (u - 0.24) * 5.2, (latitude - 0.42 * (-1) ** seed) * 8.5
    storm = np.maximum(1 - (east * east + north * north) * 0.45, 0)
    eddies = clouds(u * (7 * radius**0.5) + 31 * seed, latitude * (13 * radius**0.5) + 30 * storm)
    row = np.clip(latitude + 0.045 * eddies - 0.09 * north * storm + 1, 0, 2) * (_LATITUDES / 2 - 1)
    tone = _belts(seed).take(row.astype(np.intp)) + 0.1 * eddies
    eye = np.clip(storm * 4 - 2.2, 0, 1)
    return tone + (0.08 + 0.22 * storm * storm * (1 + eddies) - tone) * eye, 0.0


def rocky(globe: Globe) -> tuple[Plane, Plane]:
    """Highlands and dark plains, pocked at two scales."""
    u, v, _, radius, seed = globe
    breadth = 8 * radius**0.5
    x, y = u * breadth + 53 * seed, v * breadth
    height = clouds(x, y)
    slope = (height - clouds(x + 1.0, y)) * 1.5
    for across in (2.3, 0.62 * radius**0.5):
        slope += _craters(u * across + (64.3 + seed % 16) + 0.06 * height, v * across + (64.4 + int(across)))
    return 0.55 + 0.3 * height + 0.16 * np.clip(7 * height + 1.5, -1, 1), slope


def icy(globe: Globe) -> tuple[Plane, Plane]:
    """A bright shell, broken into plates, with a rift along one contour of its frost."""
    u, v, latitude, radius, seed = globe
    breadth = 7 * radius**0.5
    frost = clouds(u * breadth + 41 * seed, v * breadth)
    many = max(1.0, radius / 110) ** 0.7
    plates = granules(u * (66 * many) + 4 * frost + 23 * seed, v * (46 * many) - 3 * frost)
    sharpness = 1.5 * min(radius, 160) ** 0.6
    seams = np.maximum(1 - plates * (0.1 * sharpness), 0) * np.clip(0.8 - frost, 0, 1)
    rift = np.maximum(1 - np.abs(frost + 0.25) * sharpness, 0)
    tone = 0.68 + 0.3 * frost + 0.25 * latitude * latitude
    return tone * (1 - np.minimum(1.5 * seams + 0.6 * rift, 0.95)), 0.12 * frost


@lru_cache(maxsize=32)
def _belts(seed: int) -> Plane:
    """The tone from pole to pole."""
    random, latitude = Random(seed), np.linspace(0, tau, _LATITUDES, dtype=np.float32)
    tone = np.full_like(latitude, 0.58)
    for waves in (1.3, 3.1, 5.3, 8.9, 15, 27):
        tone += 0.26 * waves**-0.45 * np.sin(waves * latitude + random.uniform(0, tau))
    return tone


def _craters(u: Plane, v: Plane) -> Plane:
    """Their sunward slopes. Each square of side 1 holds one crater, wholly inside it."""
    column, row = u.astype(np.int32), v.astype(np.int32)
    cell = ((row & _CRATER_CELLS - 1) * _CRATER_CELLS + (column & _CRATER_CELLS - 1)).astype(np.intp)
    centres_u, centres_v, smallness, profile = _crater_tables()
    zoom = smallness.take(cell)
    east = (u - column.astype(np.float32) - centres_u.take(cell)) * zoom
    south = (v - row.astype(np.float32) - centres_v.take(cell)) * zoom
    step = np.minimum(np.sqrt(east * east + south * south), 1) * (_CRATER_STEPS - 1)
    slope: Plane = east * profile.take(step.astype(np.intp))
    return slope


@cache
def _crater_tables() -> tuple[Plane, ...]:
    across, down, size = static("craters", 3, _CRATER_CELLS**2) / np.float32(255)
    radius = 0.09 + 0.4 * size * size
    profile = np.interp(np.linspace(0, 1, _CRATER_STEPS), (0, 0.3, 0.62, 0.7, 1), (0, -0.3, -1.5, 0.7, 0))
    room = 1 - 2 * radius
    return radius + across * room, radius + down * room, 1 / radius, profile.astype(np.float32)
