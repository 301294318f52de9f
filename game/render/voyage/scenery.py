"""All of a level that is not a rock or a craft: its sky, bodies, gate and spares."""

from math import atan2, degrees, dist

from game.render.canvas import Canvas
from game.render.holes import draw_hole
from game.render.lens import Hole
from game.render.sky import draw_sky
from game.render.voyage import gate, spares
from game.render.voyage.bodies import draw_planet, draw_star
from game.sim.levels.level import Kind, Level
from game.sim.units import VIEW_WIDTH
from game.sim.voyage.flight import Flight

Places = list[tuple[float, float]]  # of the bodies, on screen

_AURAS = 320  # px past a body beyond which it has no lens or glow
_SUNLESS = -135.0  # degrees; where a planet's light comes from in a level with nothing bright


class Scenery:
    def __init__(self, canvas: Canvas, flight: Flight) -> None:
        self._canvas = canvas
        self._flight = flight
        self._bodies = bodies = flight.level.bodies
        self._reaches = [max(body.well.shadow, body.well.radius) + _AURAS for body in bodies]
        self._shadows = {
            at: body.well.shadow for at, body in enumerate(bodies) if body.kind is Kind.BLACK_HOLE
        }
        self._suns = _suns(flight.level)
        self._first_lights = {
            planet: _bearing(*bodies[planet].position, *bodies[sun].position)
            for planet, sun in self._suns.items()
        }

    def draw(self, places: Places, left: float, top: float, seconds: float, lensing: bool) -> None:
        """(left, top) is the view's corner in the world, and `seconds` drives what pulses and drifts."""
        canvas, flight, level, shadows = self._canvas, self._flight, self._flight.level, self._shadows
        near = [at for at, reach in enumerate(self._reaches) if -reach < places[at][0] < VIEW_WIDTH + reach]
        holes = [Hole(*places[at], shadows[at]) for at in near if at in shadows]
        draw_sky(canvas, level.backdrop, holes if lensing else ())
        # Holes come first in a level, so whatever else kills is drawn over their shadows.
        for index in near:
            place, sun = places[index], self._suns.get(index)
            self.draw_body(index, *place, None if sun is None else _bearing(*place, *places[sun]))
        gate.draw_gate(canvas, gate.slit_x(level) - left, level.gate.y - top, level.gate.half_height, seconds)
        for index, (x, y) in enumerate(level.spares):
            if not flight.spares_taken >> index & 1:
                spares.draw_spare(canvas, flight.craft, x - left, y - top, seconds)

    def draw_body(self, index: int, x: float, y: float, light: float | None = None) -> None:
        """`light` is the bearing of a planet's sun, if that has changed since the level opened."""
        kind, well = self._bodies[index].kind, self._bodies[index].well
        if kind is Kind.BLACK_HOLE:
            draw_hole(self._canvas, Hole(x, y, well.shadow))
        elif kind is Kind.PLANET:
            first_light = self._first_lights.get(index, _SUNLESS)
            draw_planet(self._canvas, x, y, well.radius, first_light if light is None else light, first_light)
        else:
            draw_star(self._canvas, kind, x, y, well.radius)


def _suns(level: Level) -> dict[int, int]:
    """What lights each planet: its host, or the nearest body if that would be a planet or nothing."""
    bright = {at: body.position for at, body in enumerate(level.bodies) if body.kind is not Kind.PLANET}
    suns = {}
    for index, body in enumerate(level.bodies):
        if body.kind is Kind.PLANET and bright:
            _, nearest = min((dist(body.position, place), at) for at, place in bright.items())
            suns[index] = body.host if body.host in bright else nearest
    return suns


def _bearing(x: float, y: float, to_x: float, to_y: float) -> float:
    return degrees(atan2(to_y - y, to_x - x))
