"""Which part of the level is on screen."""

from math import log2

from game.editing.measures import clamp
from game.render.slingshot.camera import Camera
from game.scenes.menu import Box
from game.sim.levels.level import Level
from game.sim.units import VIEW_HEIGHT, VIEW_WIDTH

COLUMN, STRIP = 120, 98  # the toolbars at the sides and along the bottom
AREA = Box(COLUMN, 0, VIEW_WIDTH - 2 * COLUMN, VIEW_HEIGHT - STRIP)
MIDDLE = complex(*AREA.centre)

USUAL_ZOOM = 0.73  # a course and its edge just fit
_MOST_SCREENS_AT_FIRST = 2.5
_END_ROOM = 50  # design px beyond either end of a level that is followed
_STEPS = 8  # to each doubling. Art is painted for each, so there are few
_FEWEST, _MOST = -3.0, 2.0  # doublings


class Viewport:
    def __init__(self, level: Level) -> None:
        """It opens on the whole level, or on as much of a long one as can be made out."""
        self._width = level.width
        self._doublings, self._centre = _framing(0, min(level.width, _MOST_SCREENS_AT_FIRST * VIEW_WIDTH))

    @property
    def camera(self) -> Camera:
        zoom = USUAL_ZOOM * 2 ** (round(self._doublings * _STEPS) / _STEPS)
        return Camera(zoom=zoom, origin=MIDDLE - self._centre * zoom)

    def pan(self, level: Level, by: complex) -> None:
        """`by` is how far the picture moves on screen. Some of the level always stays in view."""
        centre = self._centre - by / self.camera.zoom
        self._centre = complex(clamp(centre.real, 0, level.width), clamp(centre.imag, 0, VIEW_HEIGHT))

    def zoom(self, level: Level, factor: float, about: complex = MIDDLE) -> None:
        held = self.camera.to_world(about)
        fewest = max(_FEWEST, log2(VIEW_WIDTH / level.width) - 0.5)
        self._doublings = clamp(self._doublings + log2(factor), fewest, _MOST)
        self.pan(level, about - self.camera.to_screen(held))

    def heed_length(self, level: Level) -> None:
        """A new length moves the gate, so the view draws back to show where it went."""
        if level.width != self._width:
            self._width = level.width
            self._doublings, self._centre = _framing(
                max(level.width - VIEW_WIDTH / 2**_FEWEST, 0), level.width
            )

    def follow(self, level: Level, tick: int) -> None:
        """Keep to the game's own view, unless the whole level is in sight."""
        if level.width * self.camera.zoom > AREA.width and level.camera(1):
            half = (AREA.width / 2 - _END_ROOM) / self.camera.zoom
            x = clamp(level.camera(tick) + VIEW_WIDTH / 2, half, level.width - half)
            self._centre = complex(x, self._centre.imag)


def _framing(left: float, right: float) -> tuple[float, complex]:
    """The doublings and the centre that show so much of the world."""
    return log2(VIEW_WIDTH / (right - left)), complex(left + right, VIEW_HEIGHT) / 2


def within_area(place: complex, inset: float) -> complex:
    return complex(
        clamp(place.real, AREA.x + inset, AREA.right - inset),
        clamp(place.imag, AREA.y + inset, AREA.bottom - inset),
    )
