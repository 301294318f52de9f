"""Dust that falls by the craft's own step, so that the wells can be read before they are felt."""

from cmath import rect
from math import sqrt, tau
from operator import attrgetter

import numpy as np

from game.render.canvas import Canvas
from game.render.slingshot.camera import Camera
from game.render.slingshot.ribbons import draw_streaks, gradient
from game.sim.rng import Random
from game.sim.slingshot.ephemeris import Place
from game.sim.slingshot.step import fall
from game.sim.units import TICK_RATE

MOTES_IN_A_MESH, MOTES_STAMPED = 240, 56
MOST_WELLS = 6  # the heaviest; each costs the same, however light
LIFE = 4.0  # s
EXPOSURE = 0.07  # s of motion that a streak shows
NEAREST, FARTHEST = 14.0, 260.0  # px above a body's edge at which a mote is born
LONGEST_STEP = 1 / 30  # s
HOTTEST = 520.0  # px/s

_HEAT = gradient((90, 120, 200), (140, 180, 255), (236, 240, 255))


class Dust:
    """Motes are reborn in turn, each on an orbit round some body."""

    def __init__(self, count: int) -> None:
        self._random = Random(5)
        self._motes = np.zeros((4, count))  # x, y, vx, vy
        self._born = np.full(count, -LIFE)  # s
        self._now = LIFE  # so that the first step bears them all
        self._births = 0

    def advance(self, seconds: float, places: tuple[Place, ...]) -> None:
        wells = sorted(places, key=attrgetter("mu"))[-MOST_WELLS:]
        if not wells or not seconds:
            return
        seconds = min(seconds, LONGEST_STEP)
        self._now += seconds
        count = len(self._born)
        while self._births < self._now / LIFE * count:
            self._bear(self._births % count, wells)
            self._born[self._births % count] = self._births * LIFE / count
            self._births += 1
        x, y, vx, vy = self._motes
        *self._motes[:], swallowed = fall(x, y, vx, vy, wells, 0.0, np.sqrt, seconds)
        self._born[swallowed] = -LIFE

    def draw(self, canvas: Canvas, camera: Camera) -> None:
        places, velocities = self._motes[::2] + 1j * self._motes[1::2]
        spent = np.minimum((self._now - self._born) / LIFE, 1)
        heat = np.minimum(np.abs(velocities) / HOTTEST, 1)
        alphas = np.minimum(8 * spent * (1 - spent), 1) * (0.3 + 0.55 * heat)
        tints = _HEAT.take((heat * (len(_HEAT) - 1)).astype(np.intp))
        draw_streaks(canvas, camera.to_screen(places), velocities * (-EXPOSURE * camera.zoom), tints, alphas)

    def _bear(self, mote: int, wells: list[Place]) -> None:
        random = self._random
        share = random.random() * sum(well.mu for well in wells)
        body = next((well for well in wells if (share := share - well.mu) < 0), wells[-1])
        distance = body.radius + NEAREST + (FARTHEST - NEAREST) * random.random() ** 1.3
        outward = rect(1.0, tau * random.random())
        circling = sqrt(body.mu * distance) / (distance - body.horizon)
        place = complex(body.x, body.y) + outward * distance
        velocity = 1j * outward * circling * random.uniform(0.8, 1.05) * (-1) ** body.number
        velocity += complex(body.dx, body.dy) * TICK_RATE
        self._motes[:, mote] = place.real, place.imag, velocity.real, velocity.imag
