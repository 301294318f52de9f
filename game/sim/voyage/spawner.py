"""Where a rock enters, and how fast. The spawner knows the camera and the bodies, never a craft."""

from collections.abc import Sequence
from math import sqrt
from typing import NamedTuple

from game.sim.levels.bodies import Mover
from game.sim.levels.level import Level
from game.sim.rng import Random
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
        self.random = Random(level.seed)
        self._debris = level.debris
        self._gate = level.gate
        self._bodies = bodies

    def spawn(self, index: int, camera: float) -> NewRock:
        radius = self.random.uniform(*ROCK_RADIUS)
        x, y = self._off_screen(camera)
        y = self._clear_of_gate(x, y)
        orbiting = self._orbit_velocity(x, y) if index < self._debris.orbiters else None
        return NewRock(x, y, *(orbiting or self._passing_velocity(x, y, camera)), radius)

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

    def _orbit_velocity(self, x: float, y: float) -> tuple[float, float] | None:
        """Makes (x, y) the far end of an ellipse round some body, if there is room for one."""
        if not self._bodies:
            return None
        side = 1 if y < _MIDLINE else -1
        same_side = [body for body in self._bodies if side * (body.y - _MIDLINE) < _OVERSHOOT]
        host = self.random.choice(same_side or self._bodies)
        well = host.body.well
        toward_x, toward_y, apoapsis = _direction(host.x - x, host.y - y)
        if apoapsis < 1.6 * well.isco:
            return None
        periapsis = min(0.42 * apoapsis, well.isco * self.random.uniform(1.2, 2.4))
        speed = self.random.sign() * well.apoapsis_speed(apoapsis, periapsis)
        return host.vx - toward_y * speed, host.vy + toward_x * speed

    def _passing_velocity(self, x: float, y: float, camera: float) -> tuple[float, float]:
        """Aimed to miss the nearest body ahead: the miss sets whether it falls, swings or sails by."""
        ahead = [_direction(body.x - x, body.y - y) for body in self._bodies if body.x <= x + 120]
        open_space = _direction(camera + 0.35 * VIEW_WIDTH - x, _MIDLINE - y)
        toward_x, toward_y, distance = min(ahead, key=lambda line: line[2], default=open_space)
        miss = self.random.uniform(*self._debris.impact) * self.random.sign()
        dx, dy, _ = _direction(toward_x * distance - toward_y * miss, toward_y * distance + toward_x * miss)
        draw = self.random.random()
        speed = self._debris.speed * (24 + 260 * draw * draw)  # squared: most drift, a few are quick
        return dx * speed, dy * speed


def _direction(dx: float, dy: float) -> tuple[float, float, float]:
    """A unit vector and a length."""
    length = sqrt(dx * dx + dy * dy)
    return (dx / length, dy / length, length) if length else (-1.0, 0.0, 0.0)
