"""Dust on real orbits, so that the wells can be read before they are felt."""

from cmath import rect
from math import sqrt, tau

import numpy as np

from game.render.canvas import Canvas
from game.render.points import Points
from game.render.slingshot.camera import Camera
from game.render.slingshot.ribbons import Streaks, gradient
from game.sim.rng import Random
from game.sim.slingshot.ephemeris import Place
from game.sim.units import TICK_RATE

MOTES_IN_A_MESH, MOTES_STAMPED = 180, 56
LIFE = 4.0  # s
EXPOSURE = 0.07  # s of motion that a streak shows
NEAREST, FARTHEST = 14.0, 260.0  # px above a body's edge at which a mote is born
LONGEST_STEP = 1 / 30  # s
HOTTEST = 520.0  # px/s

_HEAT = gradient((90, 120, 200), (140, 180, 255), (236, 240, 255))
_GLOW = np.linspace(0.3, 0.85, len(_HEAT))


class Dust:
    """Motes are reborn in turn, each on an orbit round some body."""

    def __init__(self, count: int) -> None:
        self.places: Points = np.zeros(count, complex)
        self.velocities: Points = np.zeros(count, complex)
        self.alive = np.zeros(count, bool)
        self._random = Random(5)
        self._now = LIFE  # s; so that the first step bears them all
        self._births = 0
        self._streaks: Streaks | None = None
        spent = np.linspace(1, 0, count)
        self._fading = np.tile(np.minimum(8 * spent * (1 - spent), 1), 2)  # from the next to be reborn

    def advance(self, seconds: float, wells: tuple[Place, ...]) -> None:
        """The pull is `Well.pull`, of every body on every mote at once."""
        if not wells or not seconds:
            return
        seconds = min(seconds, LONGEST_STEP)
        self._now += seconds
        self._streaks = None
        while self._births < self._now / LIFE * len(self.alive):
            self._bear(self._births % len(self.alive), wells)
            self._births += 1
        table = np.array([well[:5] for well in wells])
        mu, horizon, reach = table.T[2:, :, None]
        toward = table[:, :2].view(complex) - self.places
        distance = np.abs(toward)
        self.alive &= np.logical_and.reduce(distance > reach)
        distance = np.maximum(distance, reach)
        gap = distance - horizon
        self.velocities += np.add.reduce(toward * (mu * seconds / (gap * gap * distance)))
        self.places += self.velocities * seconds

    def scatter(self, place: complex, velocity: complex, motes: int) -> None:
        """Throw some on from a place, in a fan. They are taken in their prime, so they show at once."""
        random, count = self._random, len(self.alive)
        for mote in range(self._births + count // 4, self._births + count // 4 + min(motes, count // 4)):
            self.places[mote % count], self.alive[mote % count] = place, True
            self.velocities[mote % count] = velocity * rect(
                random.uniform(0.5, 1.7), random.uniform(-0.5, 0.5)
            )

    def draw(self, canvas: Canvas, camera: Camera, early: float = 0.0) -> None:
        """As it was so many seconds before the end of its last step."""
        self._streaks = self._streaks or self._streaks_on(camera)
        self._streaks.draw(canvas, early / EXPOSURE)

    def _streaks_on(self, camera: Camera) -> Streaks:
        count = len(self.alive)
        heat = (np.abs(self.velocities) * (len(_HEAT) / HOTTEST)).astype(np.intp)
        first = -self._births % count
        alphas = self._fading[first : first + count] * _GLOW.take(heat, mode="clip") * self.alive
        tails = self.velocities * (-EXPOSURE * camera.zoom)
        return Streaks(camera.to_screen(self.places), tails, _HEAT.take(heat, mode="clip"), alphas)

    def _bear(self, mote: int, wells: tuple[Place, ...]) -> None:
        random = self._random
        share = random.random() * sum(well.mu for well in wells)
        body = next((well for well in wells if (share := share - well.mu) < 0), wells[-1])
        distance = body.radius + NEAREST + (FARTHEST - NEAREST) * random.random() ** 1.3
        outward = rect(1.0, tau * random.random())
        circling = sqrt(body.mu * distance) / (distance - body.horizon) * (-1) ** body.number
        self.places[mote] = complex(body.x, body.y) + outward * distance
        self.velocities[mote] = (
            1j * outward * circling * random.uniform(0.8, 1.05) + complex(body.dx, body.dy) * TICK_RATE
        )
        self.alive[mote] = True
