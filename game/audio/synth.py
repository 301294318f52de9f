"""Oscillators, noise and envelopes.

Each is a pure function of time, with no filter state, so a sound can be computed a slice at a time.
"""

from collections.abc import Callable, Iterable
from math import tau
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.sim.units import Floats

_EARS = np.array([[0], [0x5BD1E995]], np.uint32)  # each hashes differently, which makes noise wide
_NO_REPEAT = 1 << 24  # noise knots


class Recipe(NamedTuple):
    wave: Callable[[Floats], Floats]  # seconds (n,) -> mono (n,) or stereo (2, n), at any scale
    seconds: float
    peak: float  # the wave is scaled to this share of full scale
    loop: bool = False  # then the wave must repeat after `seconds`


def sine(cycles: Floats) -> Floats:
    return np.sin(tau * cycles)


def reed(cycles: Floats, brightness: float | Floats) -> Floats:
    """A tone with about `brightness` overtones, which carry its pitch on a speaker too small for it."""
    return np.sin(tau * cycles + brightness * sine(cycles))


def glide(t: Floats, start: float, end: float, seconds: float) -> Floats:
    """The cycles gone by as a pitch slides from `start` toward `end` Hz, with that time constant."""
    return end * t + (start - end) * seconds * _approach(t, seconds)


def noise(t: Floats, hertz: float, seed: int, *, period: float = 0.0, wide: bool = False) -> Floats:
    """A smooth curve through `hertz` random knots a second: noise below about half that frequency."""
    position = t * hertz
    knot = position.astype(np.intp)
    first = knot[0]
    knots = np.arange(first, knot[-1] + 2) % (round(hertz * period) or _NO_REPEAT)
    heights = _hashed(knots.astype(np.uint32) + (_EARS if wide else np.uint32(0)), seed)
    part = position - knot
    knot -= first
    rises = heights[..., 1:] - heights[..., :-1]
    return heights.take(knot, -1) + rises.take(knot, -1) * (part * part * (3 - 2 * part))


def band(t: Floats, centre: int, width: float, *, period: float = 0.0, wide: bool = False) -> Floats:
    """Noise about `width` Hz across. A narrow band is a voice, or a note's echo in a very large hall."""
    return noise(t, width, centre, period=period, wide=wide) * sine(centre * t)


def strike(t: Floats, attack: float, decay: float) -> Floats:
    """An envelope that is zero until t = 0, then rises and dies away with these time constants."""
    since = np.maximum(t, 0.0)
    return _approach(since, attack) * (1 - _approach(since, decay))


def ping(t: Floats, hertz: float, decay: float) -> Floats:
    return sine(hertz * t) * strike(t, 0.003, decay)


def chime(t: Floats, hertz: int, decay: float) -> Floats:
    """Struck glass and its echo. 2.76 is the second mode of a free bar."""
    echo = band(t, hertz, 9, wide=True) * strike(t, 0.08, 1.5 * decay)
    return ping(t, hertz, decay) + 0.25 * ping(t, 2.76 * hertz, decay / 4) + 0.45 * echo


def total(waves: Iterable[Floats]) -> Floats:
    first, *rest = waves
    return sum(rest, first)


def _approach(t: Floats, seconds: float) -> Floats:
    """From 0 toward 1, with that time constant."""
    left: Floats = np.exp(-t / seconds)
    return 1 - left


def _hashed(keys: NDArray[np.uint32], seed: int) -> Floats:
    """Each key's own number from -1 to 1, by MurmurHash3's finaliser."""
    mixed = keys + np.uint32(seed * 0x9E3779B9 & 0xFFFFFFFF)
    mixed = (mixed ^ mixed >> 16) * np.uint32(0x85EBCA6B)
    mixed = (mixed ^ mixed >> 13) * np.uint32(0xC2B2AE35)
    return (mixed ^ mixed >> 16) / 2.0**31 - 1
