"""Every device steers a Voyage craft the same way: by placing the cursor that it flies toward."""

from math import hypot

from game.input.controls import Controls
from game.input.events import Device, Vector
from game.sim.units import DT, VIEW_HEIGHT, VIEW_WIDTH

FINGER_GAIN = 1.6  # a thumb's sweep crosses the screen

NEAR_REACH, FULL_REACH = 40.0, 150.0  # px from the craft to the cursor, at a touch of the stick and at full
KEY_RAMP = 0.3  # s for a held key to reach full, so that a tap is a nudge
BRAKING = 0.4  # s after a release, at most, for which the engine stops the craft; then it is left to fall
BRAKE_REACH = 0.2  # px of reach for each px/s to be lost
STOPPED = 15.0  # px/s, against the view


class Steering:
    """A finger drags the cursor from wherever it lands, so it need never cover the craft."""

    def __init__(self, controls: Controls) -> None:
        self._controls = controls
        self._dragged: Vector = (0.0, 0.0)
        self._stroke: int | None = None  # the one that dragged it there
        self._craft_was: Vector = (0.0, 0.0)
        self._held_for = 0.0
        self._braking_for = 0.0
        self._doing = False, False  # steering, and braking
        self.begun = False  # the player has steered
        self.changed = False  # steering or braking began or ended on this tick

    def cursor(self, craft: Vector) -> Vector:
        """Where to aim on this tick. Both are in view px. A cursor on the craft cuts the engine."""
        steered = self._steered(craft)
        self.begun |= steered is not None
        cursor = steered or self._let_go(craft)
        doing = steered is not None, steered is None and cursor != craft
        self.changed, self._doing = doing != self._doing, doing
        self._craft_was = craft
        return cursor

    def _steered(self, craft: Vector) -> Vector | None:
        controls = self._controls
        if any(direction := controls.direction):
            return self._push(craft, direction)
        if controls.target:
            return _in_view(*controls.target)
        return self._drag(craft) if controls.steerer is Device.TOUCH and controls.fingers.leader else None

    def _drag(self, craft: Vector) -> Vector:
        fingers = self._controls.fingers
        x, y = self._dragged if self._stroke == fingers.strokes else craft
        self._stroke = fingers.strokes
        self._dragged = _in_view(x + FINGER_GAIN * fingers.slide[0], y + FINGER_GAIN * fingers.slide[1])
        return self._dragged

    def _push(self, craft: Vector, direction: Vector) -> Vector:
        self._held_for += DT
        tilt = hypot(*direction)
        strength = min(tilt, self._held_for / KEY_RAMP)
        reach = (NEAR_REACH + (FULL_REACH - NEAR_REACH) * strength) / tilt
        return craft[0] + direction[0] * reach, craft[1] + direction[1] * reach

    def _let_go(self, craft: Vector) -> Vector:
        self._braking_for = BRAKING if self._held_for else self._braking_for - DT
        self._held_for = 0.0
        back_x, back_y = self._craft_was[0] - craft[0], self._craft_was[1] - craft[1]
        step = hypot(back_x, back_y)
        if step < STOPPED * DT:
            self._braking_for = 0.0
        if self._braking_for <= 0:
            return craft
        reach = min(FULL_REACH, NEAR_REACH + BRAKE_REACH * step / DT) / step
        return craft[0] + back_x * reach, craft[1] + back_y * reach


def _in_view(x: float, y: float) -> Vector:
    return min(max(x, 0.0), VIEW_WIDTH), min(max(y, 0.0), VIEW_HEIGHT)
