"""Every device steers a Voyage craft the same way: by placing the cursor that it flies toward."""

from math import hypot

from game.input.controls import Controls, Vector
from game.input.events import Device, Input, Phase, Pointer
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
        self._cursor: Vector | None = None  # None is on the craft, which cuts the engine
        self._finger: int | None = None
        self._finger_at: Vector = (0.0, 0.0)
        self._craft_was: Vector = (0.0, 0.0)
        self._held_for = 0.0
        self._braking_for = 0.0
        self.begun = False  # the player has steered

    def handle(self, event: Input) -> None:
        if isinstance(event, Pointer) and event.finger is None and event.phase is not Phase.UP:
            self._cursor = _in_view(event.x, event.y)
            self.begun = True

    def cursor(self, craft: Vector) -> Vector:
        """Where to aim on this tick. Both are in view px."""
        direction = self._controls.direction
        if self._controls.touches:
            self._drag(craft)
        elif any(direction):
            self._push(craft, direction)
        elif self._controls.device is not Device.MOUSE:
            self._let_go(craft)
        self._craft_was = craft
        return self._cursor or craft

    def _drag(self, craft: Vector) -> None:
        finger, (x, y) = next(iter(self._controls.touches.items()))
        if finger != self._finger:
            self._finger, self._finger_at = finger, (x, y)
        (from_x, from_y), (last_x, last_y) = self._cursor or craft, self._finger_at
        self._cursor = _in_view(from_x + FINGER_GAIN * (x - last_x), from_y + FINGER_GAIN * (y - last_y))
        self._finger_at = x, y
        self.begun = True

    def _push(self, craft: Vector, direction: Vector) -> None:
        self._held_for += DT
        tilt = hypot(*direction)
        strength = min(tilt, self._held_for / KEY_RAMP)
        reach = (NEAR_REACH + (FULL_REACH - NEAR_REACH) * strength) / tilt
        self._cursor = craft[0] + direction[0] * reach, craft[1] + direction[1] * reach
        self.begun = True

    def _let_go(self, craft: Vector) -> None:
        self._braking_for = BRAKING if self._held_for else self._braking_for - DT
        self._held_for, self._finger, self._cursor = 0.0, None, None
        back_x, back_y = self._craft_was[0] - craft[0], self._craft_was[1] - craft[1]
        step = hypot(back_x, back_y)
        if step < STOPPED * DT:
            self._braking_for = 0.0
        elif self._braking_for > 0:
            reach = min(FULL_REACH, NEAR_REACH + BRAKE_REACH * step / DT) / step
            self._cursor = craft[0] + back_x * reach, craft[1] + back_y * reach


def _in_view(x: float, y: float) -> Vector:
    return min(max(x, 0.0), VIEW_WIDTH), min(max(y, 0.0), VIEW_HEIGHT)
