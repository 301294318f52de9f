"""How the ship flies."""

from dataclasses import dataclass
from math import fmod, pi, sqrt, tau

from game.sim.arena import tuning
from game.sim.arena.body import Body
from game.sim.arena.command import Course
from game.sim.arena.tuning import HEIGHT, SHIP_RADIUS, WIDTH
from game.sim.motion import damping
from game.sim.units import DT, ticks

_KEPT = damping(tuning.DRAG)
_TURN = tuning.TURN_RATE * DT


@dataclass(slots=True, eq=False)
class Ship(Body):
    rest_speed: float = tuning.REST_SPEED
    facing: float = tuning.START_FACING  # never wrapped
    throttle: float = 0.0
    invulnerable: int = 0  # ticks left

    def fly(self, course: Course | None, throttle: float, speed_boost: float) -> None:
        self.throttle = throttle
        if course:
            push = tuning.THRUST * speed_boost * throttle * DT
            self.vx += course.x * push
            self.vy += course.y * push
            self._turn(course.angle)
        self._slow(tuning.TOP_SPEED * speed_boost)
        self.x, self.vx = _walled(self.x + self.vx * DT, self.vx, WIDTH)
        self.y, self.vy = _walled(self.y + self.vy * DT, self.vy, HEIGHT)
        if self.invulnerable:
            self.invulnerable -= 1

    def respawn(self, x: float, y: float) -> None:
        self.x, self.y, self.vx, self.vy = x, y, 0.0, 0.0
        self.invulnerable = ticks(tuning.INVULNERABLE_SECONDS)

    def _turn(self, target: float) -> None:
        """The short way round; an exact half-turn keeps its sign."""
        turn = fmod(target - self.facing, tau)  # a remainder is exact on every platform
        if turn > pi:
            turn -= tau
        elif turn < -pi:
            turn += tau
        self.facing += min(max(turn, -_TURN), _TURN)

    def _slow(self, top_speed: float) -> None:
        vx, vy = self.vx * _KEPT, self.vy * _KEPT
        if abs(vx) < self.rest_speed and abs(vy) < self.rest_speed:
            vx = vy = 0.0
        speed = sqrt(vx * vx + vy * vy)
        if speed > top_speed:
            vx, vy = vx * top_speed / speed, vy * top_speed / speed
        self.vx, self.vy = vx, vy


def _walled(place: float, speed: float, length: int) -> tuple[float, float]:
    if place < SHIP_RADIUS:
        return float(SHIP_RADIUS), max(speed, 0.0)
    if place > length - SHIP_RADIUS:
        return float(length - SHIP_RADIUS), min(speed, 0.0)
    return place, speed
