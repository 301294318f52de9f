"""All of a level that is not a rock or a craft: its sky, bodies, gate and spares."""

from game.render.bodies import BodiesView, Places
from game.render.canvas import Canvas
from game.render.voyage import gate, spares
from game.sim.voyage.flight import Flight


class Scenery:
    def __init__(self, canvas: Canvas, flight: Flight) -> None:
        self._canvas = canvas
        self._flight = flight
        self._bodies = BodiesView(canvas, flight.level.bodies, flight.level)

    def draw(self, places: Places, left: float, top: float, seconds: float, lensing: bool) -> None:
        """(left, top) is the view's corner in the world, and `seconds` drives what pulses and drifts."""
        canvas, flight, level = self._canvas, self._flight, self._flight.level
        self._bodies.draw(places, lensing, seconds=seconds)
        gate.draw_gate(canvas, gate.slit_x(level) - left, level.gate.y - top, level.gate.half_height, seconds)
        for index, (x, y) in enumerate(level.spares):
            if not flight.spares_taken >> index & 1:
                spares.draw_spare(canvas, flight.craft, x - left, y - top, seconds)
