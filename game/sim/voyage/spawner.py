"""Where a rock enters, and how fast. The spawner knows the camera and the bodies, never a craft."""

from collections.abc import Sequence
from math import sqrt
from typing import NamedTuple

import numpy as np

from game.sim.levels.bodies import Mover
from game.sim.levels.level import Level
from game.sim.rng import BulkRandom
from game.sim.units import VIEW_HEIGHT, VIEW_WIDTH

ROCK_RADIUS = (1.96, 3.98)  # px
GATE_BAND = 70  # px round the gate in which no rock enters

_MIDLINE = VIEW_HEIGHT / 2
_OVERSHOOT = 0.12 * VIEW_HEIGHT  # how far entries pass the view's corners, and hosts the midline


class NewRock(NamedTuple):
    x: float
    y: float
    vx: float
    vy: float
    radius: float


class Spawner:
    def __init__(self, level: Level, bodies: Sequence[Mover]) -> None:
        self.random = BulkRandom(level.seed)
        self._debris = level.debris
        self._gate = level.gate
        self._bodies = bodies

    def spawn(self, indices: Sequence[int], camera: float) -> list[NewRock]:
        """All that enter on one tick. That may be thousands, so the bodies are searched once for all."""
        hosts = self._hosts() if self._debris.orbiters else {}
        rocks: list[NewRock] = []
        passing: dict[int, tuple[float, float]] = {}  # the miss and speed of those still to be aimed
        for index in indices:
            radius = self.random.uniform(*ROCK_RADIUS)
            x, y = self._off_screen(camera)
            y = self._clear_of_gate(x, y)
            orbiting = self._orbit_velocity(x, y, hosts) if index < self._debris.orbiters else None
            if orbiting is None:
                passing[len(rocks)] = self._miss_and_speed()
            rocks.append(NewRock(x, y, *(orbiting or (0.0, 0.0)), radius))
        targets = self._targets([rocks[at] for at in passing], camera)
        for (at, (miss, speed)), target in zip(passing.items(), targets, strict=True):
            rocks[at] = _aimed(rocks[at], target, miss, speed)
        return rocks

    def _off_screen(self, camera: float) -> tuple[float, float]:
        random, right = self.random, camera + VIEW_WIDTH
        if random.random() < self._debris.from_right:
            return right + random.uniform(40, 260), random.uniform(-_OVERSHOOT, VIEW_HEIGHT + _OVERSHOOT)
        from_top = random.sign() > 0
        x = random.uniform(camera + 420, right + 220)
        beyond = random.uniform(40, 200)
        return x, -beyond if from_top else VIEW_HEIGHT + beyond

    def _clear_of_gate(self, x: float, y: float) -> float:
        gate = self._gate
        if abs(x - gate.x) > gate.half_width + GATE_BAND or abs(y - gate.y) > gate.half_height + GATE_BAND:
            return y
        offset = gate.half_height + GATE_BAND + self.random.uniform(10, 140)
        return gate.y - offset if y < gate.y else gate.y + offset

    def _hosts(self) -> dict[bool, Sequence[Mover]]:
        """The bodies that a rock may orbit, by whether it enters above the midline."""
        upper = [body for body in self._bodies if body.y - _MIDLINE < _OVERSHOOT]
        lower = [body for body in self._bodies if _MIDLINE - body.y < _OVERSHOOT]
        return {True: upper or self._bodies, False: lower or self._bodies}

    def _orbit_velocity(
        self, x: float, y: float, hosts: dict[bool, Sequence[Mover]]
    ) -> tuple[float, float] | None:
        """Makes (x, y) the far end of an ellipse round some body, if there is room for one."""
        if not self._bodies:
            return None
        host = self.random.choice(hosts[y < _MIDLINE])
        well = host.body.well
        toward_x, toward_y, apoapsis = _direction(host.x - x, host.y - y)
        if apoapsis < 1.6 * well.isco:
            return None
        periapsis = min(0.42 * apoapsis, well.isco * self.random.uniform(1.2, 2.4))
        speed = self.random.sign() * well.apoapsis_speed(apoapsis, periapsis)
        return host.vx - toward_y * speed, host.vy + toward_x * speed

    def _miss_and_speed(self) -> tuple[float, float]:
        miss = self.random.uniform(*self._debris.impact) * self.random.sign()
        draw = self.random.random()
        return miss, self._debris.speed * (24 + 260 * draw * draw)  # squared: most drift, a few are quick

    def _targets(self, rocks: list[NewRock], camera: float) -> list[tuple[float, float]]:
        """For each rock the nearest body ahead of it, or else a point in open space."""
        places = [(camera + 0.35 * VIEW_WIDTH, _MIDLINE), *((body.x, body.y) for body in self._bodies)]
        body_x, body_y = np.array(places).T
        x, y = np.array([rock[:2] for rock in rocks]).reshape(-1, 2, 1).swapaxes(0, 1)
        dx, dy = body_x - x, body_y - y
        distance = np.where(body_x <= x + 120, np.sqrt(dx * dx + dy * dy), np.inf)
        distance[:, 0] = np.inf  # of equals the first is taken, so open space wins only by default
        return [places[at] for at in distance.argmin(axis=1).tolist()]


def _aimed(rock: NewRock, target: tuple[float, float], miss: float, speed: float) -> NewRock:
    """The miss sets whether it falls, swings or sails by."""
    x, y, _, _, radius = rock
    toward_x, toward_y, distance = _direction(target[0] - x, target[1] - y)
    dx, dy, _ = _direction(toward_x * distance - toward_y * miss, toward_y * distance + toward_x * miss)
    return NewRock(x, y, dx * speed, dy * speed, radius)


def _direction(dx: float, dy: float) -> tuple[float, float, float]:
    """A unit vector and a length."""
    length = sqrt(dx * dx + dy * dy)
    return (dx / length, dy / length, length) if length else (-1.0, 0.0, 0.0)
