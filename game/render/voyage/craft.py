"""The player's craft in flight, with its wake, and the ghosts that race it."""

from collections import deque
from math import atan2, degrees, hypot, sin

import numpy as np

from game.render.canvas import Canvas
from game.render.particles import draw_trail
from game.render.voyage.hulls import PALETTES, draw_craft
from game.sim.units import DT
from game.sim.voyage.flight import Flight

WAKE_TICKS, WAKE_STRIDE = 36, 3
GHOST_ALPHA = 0.45

_TURN_RATE = 0.2  # share of the way to the velocity's direction, each tick
_STEERAGE = 60.0  # px/s; slower than this, the nose swings more lazily


class CraftView:
    def __init__(self, flight: Flight) -> None:
        self._flight = flight
        self.heading = degrees(atan2(flight.velocity.y, flight.velocity.x))
        self._last_heading = self.heading
        self._path = deque([complex(*flight.position)] * (WAKE_TICKS + 2), WAKE_TICKS + 2)  # newest first

    def tick(self) -> None:
        flight = self._flight
        vx, vy = flight.velocity
        turn = (degrees(atan2(vy, vx)) - self.heading + 180) % 360 - 180
        self._last_heading = self.heading
        self.heading += turn * _TURN_RATE * min(1.0, hypot(vx, vy) / _STEERAGE)
        self._path.appendleft(complex(*flight.position))

    def draw_wake(self, canvas: Canvas, corner: complex, behind: float) -> None:
        if self._path[0] != self._path[-1]:
            points = [self._place(age, behind) - corner for age in range(0, WAKE_TICKS + 1, WAKE_STRIDE)]
            draw_trail(canvas, np.array(points), PALETTES[self._flight.craft.id].flame)

    def draw_craft(self, canvas: Canvas, corner: complex, behind: float, flicker: bool) -> None:
        flight, place = self._flight, self._place(0, behind) - corner
        angle = self.heading + (self._last_heading - self.heading) * behind
        throttle = flight.throttle * (0.9 + 0.1 * flicker * sin(flight.tick * 0.9))
        draw_craft(canvas, flight.craft, place.real, place.imag, angle=angle, throttle=throttle)

    def draw_ghosts(self, canvas: Canvas, corner: complex, behind: float) -> None:
        for _, craft, (x, y), (vx, vy) in self._flight.ghosts:
            place = x - vx * DT * behind - corner.real, y - vy * DT * behind - corner.imag
            angle = degrees(atan2(vy, vx))
            draw_craft(canvas, craft, *place, angle=angle, alpha=GHOST_ALPHA)

    def _place(self, age: int, behind: float) -> complex:
        newer = self._path[age]
        return newer + (self._path[age + 1] - newer) * behind
