"""Where a course lies on the screen."""

from typing import NamedTuple, TypeVar

from game.render.points import Points
from game.sim.units import VIEW_HEIGHT, VIEW_WIDTH

Z = TypeVar("Z", complex, Points)


class Camera(NamedTuple):
    zoom: float  # design px to a px of the course
    origin: complex  # where the course's (0, 0) is on screen

    def to_screen(self, place: Z) -> Z:
        return place * self.zoom + self.origin

    def to_world(self, place: Z) -> Z:
        return (place - self.origin) / self.zoom


_ZOOM = 0.84  # the edge, which stands outside the 1280x720 board, then just fits
WHOLE_BOARD = Camera(zoom=_ZOOM, origin=complex(VIEW_WIDTH, VIEW_HEIGHT) * (1 - _ZOOM) / 2)
