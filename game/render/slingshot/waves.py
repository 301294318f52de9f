"""The gravitational wave of a merging pair, which spreads at the speed of light."""

from functools import lru_cache
from math import ceil, tau

import numpy as np
from numpy.typing import NDArray

from game.render.canvas import Canvas
from game.render.mesh import Vertices
from game.render.slingshot.camera import Camera
from game.render.slingshot.ribbons import draw_ribbon, draw_ring, tint
from game.sim.levels.inspiral import MergingPair
from game.sim.units import (
    DT,
    LIGHT_SPEED,
    REAL_SECONDS_PER_GAME_SECOND,
    TICK_RATE,
    VIEW_HEIGHT,
    VIEW_WIDTH,
    ticks,
)

VIOLET = (170, 150, 255)
BUILD_UP, RINGDOWN = ticks(2.5), ticks(0.4)  # before and after the merger; the rest is too faint to see
CROSSING = ticks(1.7)  # for light to cross the board
SHIFT = 24.0  # px by which the strongest wave moves the sky: far more than life

_SAMPLES = 2  # of the wave in a tick
_DECAY = 0.09  # s; of the remnant's ringing
_ARM_AGES = np.arange(8, 150, 2)  # in samples
_ARM_LIGHT = np.interp(_ARM_AGES, (8, 45, 148), (0.0, 0.5, 0.0))


class Waves:
    """One pair's, at one moment."""

    def __init__(self, pair: MergingPair, camera: Camera, tick: float) -> None:
        self._pair = pair
        self._since = tick - ceil(pair.merger_time * TICK_RATE)  # ticks from the merger
        self._centre = camera.to_screen(complex(pair.x, pair.y))
        self._pace = LIGHT_SPEED * DT * camera.zoom  # px on screen in a tick

    @property
    def in_view(self) -> bool:
        return -BUILD_UP < self._since < RINGDOWN + CROSSING

    def ripple(self, shares: Vertices) -> Vertices:
        """A quadrupole: the sky is drawn out along one axis as it is squeezed along the other."""
        delays, twists, ways = _spread(shares.tobytes(), self._centre, self._pace)
        sent = _signal(self._pair).take(int((self._since + BUILD_UP) * _SAMPLES) - delays, mode="clip")
        shifts: Vertices = ways * (sent * twists).real
        return shifts.reshape(shares.shape)

    def draw(self, canvas: Canvas) -> None:
        """Its crests, which are a spiral of two arms, and the front that the merger sends out."""
        if canvas.draws_meshes:
            sent = int((self._since + BUILD_UP) * _SAMPLES) - _ARM_AGES
            arm = _bearings(self._pair).take(sent, mode="clip") * (_ARM_AGES * (self._pace / _SAMPLES))
            light = _history(self._pair)[0].take(sent, mode="clip") * _ARM_LIGHT
            for points in (self._centre + arm, self._centre - arm):
                draw_ribbon(canvas, points, 9.0, tint(VIOLET), light)
        if 0 < self._since < CROSSING:
            left = 1 - self._since / CROSSING
            draw_ring(canvas, self._centre, self._since * self._pace, VIOLET, 0.8 * left * left, 5.0)


@lru_cache(maxsize=2)
def _spread(grid: bytes, centre: complex, pace: float) -> tuple[NDArray[np.intp], Vertices, Vertices]:
    """At each node: the wave's delay in samples, twice its bearing, and the shift of a full strain."""
    shares = np.frombuffer(grid, np.complex64)
    away = np.asarray(shares.real * VIEW_WIDTH + shares.imag * (1j * VIEW_HEIGHT) - centre, np.complex64)
    distance = np.abs(away) + 1e-3
    away /= distance
    delays = (distance * (_SAMPLES / pace)).astype(np.intp)
    return delays, away * away, np.asarray(away * np.minimum(distance / 4, SHIFT) / VIEW_WIDTH, np.complex64)


@lru_cache(maxsize=8)
def _history(pair: MergingPair) -> tuple[NDArray[np.float64], NDArray[np.float64]]:
    """The amplitude and phase as sent, from the start of the build-up to the end of the ringdown."""
    since = np.arange(-BUILD_UP * _SAMPLES, RINGDOWN * _SAMPLES) * (DT / _SAMPLES)
    coarse = -(np.linspace(np.sqrt(BUILD_UP * DT), 0, 60) ** 2)  # closer together as it quickens
    _, amplitudes, phases = np.array([pair.wave(pair.merger_time + each) for each in coarse.tolist()]).T
    ringing = np.maximum(since, 0)
    spin = -pair.direction * tau * pair.wave(pair.merger_time).frequency * REAL_SECONDS_PER_GAME_SECOND
    amplitude = np.interp(since, coarse, amplitudes) * np.exp(-ringing / _DECAY)
    amplitude *= np.minimum(1 + since / (BUILD_UP * DT), 1) * (since > -pair.merger_time)
    amplitude[-1] = 0
    return amplitude, np.interp(since, coarse, phases) + spin * ringing


@lru_cache(maxsize=8)
def _signal(pair: MergingPair) -> Vertices:
    amplitude, phase = _history(pair)
    return np.asarray(amplitude * np.exp(-1j * phase), np.complex64)


@lru_cache(maxsize=8)
def _bearings(pair: MergingPair) -> NDArray[np.complex128]:
    return np.asarray(np.exp(0.5j * _history(pair)[1]))
