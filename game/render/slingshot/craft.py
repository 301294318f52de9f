"""The player's craft: its hull, which turns to its burn, and the wake that it leaves."""

from math import atan2, degrees, hypot, sin

import numpy as np

from game.render.canvas import Canvas
from game.render.slingshot.camera import Camera
from game.render.slingshot.colours import AMBER
from game.render.slingshot.lines import FULL_HEAT, STRIDE, WAKE_POINTS, draw_wake
from game.render.voyage.hulls import draw_craft
from game.sim.slingshot.command import DIRECTIONS, is_burn
from game.sim.slingshot.flight import Flight
from game.sim.units import DT
from game.sim.voyage.craft import Craft as Hull

ZOOM = 0.72  # small, since it is only the centre that a body kills
GLIDE = 0.45  # s in which it fades past the finish

_BURN_TURN, _COAST_TURN = 0.35, 0.06  # share of the way round, each tick
_FLAME_RATE = 0.25


class CraftView:
    def __init__(self, flight: Flight, hull: Hull) -> None:
        self._flight, self._hull = flight, hull
        self._throttle = 0.0
        self._glided = 0.0  # s
        self._wake, self._speeds = np.zeros(WAKE_POINTS, complex), np.zeros(WAKE_POINTS)  # newest first
        self._wake_points = 0
        self._ticks = 0
        self._place = self._last_place = 0j
        self.heading = 0.0  # degrees
        self.set_down()

    def set_down(self) -> None:
        """It has been put somewhere, rather than flown there."""
        _, x, y, vx, vy, number = self._flight.craft
        goal = self._flight.course.hoops[min(number, len(self._flight.course.hoops) - 1)]
        self.heading = degrees(atan2(vy, vx) if vx or vy else atan2(goal.y - y, goal.x - x))
        self._place = self._last_place = complex(x, y)
        self._wake_points = 1

    def place(self, behind: float) -> complex:
        return self._place + (self._last_place - self._place) * behind

    def tick(self) -> None:
        flight = self._flight
        _, x, y, vx, vy, _ = flight.craft
        burning = is_burn(flight.burning) and not flight.over
        self._throttle += (burning - self._throttle) * _FLAME_RATE
        if flight.waiting:
            return
        self._last_place, self._place = self._place, complex(x, y) + complex(vx, vy) * self._glided
        if flight.over:
            self._glided = min(self._glided + DT, GLIDE)
        way_x, way_y = DIRECTIONS[flight.burning] if burning else (vx, vy)
        turn = (degrees(atan2(way_y, way_x)) - self.heading + 180) % 360 - 180
        self.heading += turn * (_BURN_TURN if burning else _COAST_TURN)
        self._ticks += 1
        if self._ticks % STRIDE == 0:
            self._wake[2:], self._speeds[2:] = self._wake[1:-1], self._speeds[1:-1]
            self._wake[1], self._speeds[:2] = self._last_place, hypot(vx, vy)
            self._wake_points += 1

    def draw_wake(self, canvas: Canvas, camera: Camera, behind: float) -> None:
        self._wake[0], points = self.place(behind), self._wake_points
        draw_wake(
            canvas, camera.to_screen(self._wake[:points]), self._speeds[:points], 1 - self._glided / GLIDE
        )

    def draw(self, canvas: Canvas, camera: Camera, behind: float, flicker: bool) -> None:
        place, alpha = camera.to_screen(self.place(behind)), 1 - self._glided / GLIDE
        heat = min(hypot(self._flight.craft.vx, self._flight.craft.vy) / FULL_HEAT, 1.0)
        canvas.glow(place.real, place.imag, 48, AMBER, alpha * (0.15 + 0.6 * heat * heat))
        throttle = self._throttle * (0.9 + 0.1 * flicker * sin(self._ticks * 0.9))
        draw_craft(canvas, self._hull, place.real, place.imag, ZOOM, self.heading, alpha, throttle)
