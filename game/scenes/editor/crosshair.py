"""A pointer for keys and pads. Confirm picks up and puts down, where a finger would press and lift."""

from game.input.bindings import DIRECTIONS
from game.input.events import Phase, Pointer, Press
from game.render import theme
from game.render.canvas import Canvas
from game.scenes.editor.desk import Desk
from game.scenes.editor.gestures import Gestures
from game.scenes.editor.viewport import MIDDLE, Viewport, within_area
from game.settings import Action

FIRST_STEP, LONGEST_STEP, QUICKENING = 10.0, 56.0, 1.5  # design px; a held direction speeds up

_FINGER = -1  # no host numbers one so


class Crosshair:
    def __init__(self, desk: Desk, viewport: Viewport, gestures: Gestures) -> None:
        self.place = MIDDLE
        self.active = False
        self._desk, self._viewport, self._gestures = desk, viewport, gestures
        self._step = FIRST_STEP

    def handle(self, press: Press) -> None:
        gestures = self._gestures
        if press.means(Action.CONFIRM):
            picks_up = not gestures.pointers
            if picks_up:
                self._point(Phase.DOWN)
            if not (picks_up and gestures.holding and not self._desk.tool):
                self._point(Phase.UP)
        elif press.means(Action.BACK):
            self.active = gestures.holding
            gestures.cancel()
        for action, way in DIRECTIONS.items():
            if press.means(action):
                self._step = min(self._step * QUICKENING, LONGEST_STEP) if press.repeat else FIRST_STEP
                self._go(self.place + complex(*way) * self._step)

    def draw(self, canvas: Canvas) -> None:
        if self.active:
            x, y = self.place.real, self.place.imag
            canvas.circle(x, y, 14, theme.ACCENT if self._gestures.holding else theme.WHITE, width=3)
            canvas.circle(x, y, 2, theme.WHITE)

    def _go(self, wanted: complex) -> None:
        """At the edge of the screen the board moves instead."""
        self.place = within_area(wanted, FIRST_STEP)
        self._viewport.pan(self._desk.level, self.place - wanted)
        self._point(Phase.MOVE)

    def _point(self, phase: Phase) -> None:
        self._gestures.point(Pointer(phase, self.place.real, self.place.imag, _FINGER))
