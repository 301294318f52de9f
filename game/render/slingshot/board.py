"""A course's sky, bodies and edge, at any tick."""

from game.render import theme
from game.render.bodies import BodiesView
from game.render.canvas import Canvas
from game.render.slingshot.camera import WHOLE_BOARD, Camera
from game.render.slingshot.waves import Waves
from game.sim.gravity import Well
from game.sim.levels.level import Body, Kind, Level, Point
from game.sim.slingshot.edge import BOTTOM, LEFT, RIGHT, TOP
from game.sim.slingshot.ephemeris import Place, ephemeris_of
from game.sim.units import DT, HORIZON_PER_SOLAR_MASS


class Board:
    def __init__(self, canvas: Canvas, course: Level, camera: Camera = WHOLE_BOARD) -> None:
        self._canvas, self._course, self._camera = canvas, course, camera
        self._ephemeris = ephemeris_of(course)
        self._views: dict[tuple[int, ...], BodiesView] = {}  # by the bodies that there are

    def draw(self, tick: int, alpha: float = 0.0, lensing: bool = True) -> None:
        """Call it first in a frame: it begins with the sky. `alpha` is how far on toward the next tick."""
        places, (zoom, origin) = self._ephemeris.at(tick), self._camera
        centres = [
            (
                (place.x + place.dx * alpha) * zoom + origin.real,
                (place.y + place.dy * alpha) * zoom + origin.imag,
            )
            for place in places
        ]
        every = (Waves(pair, self._camera, tick + alpha) for pair in self._course.pairs if lensing)
        waves = [each for each in every if each.in_view]
        self._view(places).draw(
            centres, lensing, waves[0].ripple if waves else None, (tick + alpha) * DT * lensing
        )
        for each in waves:
            each.draw(self._canvas)
        self._draw_edge()

    def _view(self, places: tuple[Place, ...]) -> BodiesView:
        numbers = tuple(place.number for place in places)
        if numbers not in self._views:
            bodies = self._course.bodies
            paired = [_hole(place) for place in places[len(bodies) :]]
            self._views[numbers] = BodiesView(
                self._canvas, [*bodies, *paired], self._course, self._camera.zoom
            )
        return self._views[numbers]

    def _draw_edge(self) -> None:
        canvas = self._canvas
        corner = self._camera.to_screen(complex(LEFT, TOP))
        size = complex(RIGHT - LEFT, BOTTOM - TOP) * self._camera.zoom
        alpha = 1.0 if canvas.high_contrast else 0.7
        canvas.outline(corner.real, corner.imag, size.real, size.imag, theme.EDGE, alpha, thickness=2)


def _hole(place: Place) -> Body:
    well = Well.black_hole(place.horizon / HORIZON_PER_SOLAR_MASS)
    return Body(kind=Kind.BLACK_HOLE, well=well, position=Point(place.x, place.y))
