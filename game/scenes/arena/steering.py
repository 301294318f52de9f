"""Turns any one device into arena commands. On each, a slight push turns the ship and more moves it."""

from math import atan2, hypot
from typing import NamedTuple

from game.input.controls import Controls, Vector
from game.input.events import Device, Input, Phase, Pointer
from game.settings import Action
from game.sim.arena.command import order


class Reach(NamedTuple):
    """How far a control must be pushed to turn the ship, to start its engine, and for full thrust."""

    turn: float
    thrust: float
    full: float


STICK = Reach(0.0, 0.25, 0.8)  # of its tilt; a key is a full tilt
THUMB = Reach(8, 28, 64)  # design px from where it landed
POINTER = Reach(8, 80, 170)  # design px from the ship
THUMB_LEASH = 76  # a thumb that goes farther drags its stick along, so turning back is always quick


class Thumb(NamedTuple):
    base: Vector
    tip: Vector

    @property
    def push(self) -> Vector:
        return self.tip[0] - self.base[0], self.tip[1] - self.base[1]

    def moved(self, x: float, y: float) -> "Thumb":
        dx, dy = x - self.base[0], y - self.base[1]
        kept = THUMB_LEASH / max(hypot(dx, dy), THUMB_LEASH)
        return Thumb((x - dx * kept, y - dy * kept), (x, y))


class ArenaSteering:
    """Every finger is a stick where it lands, and fires, so either hand alone can play."""

    def __init__(self, controls: Controls) -> None:
        self.follows_mouse = False
        self._controls = controls
        self._thumbs: dict[int, Thumb] = {}
        self._keyed = False  # after that, a nudged mouse does not take over: a click does
        self._button_down = False
        self._tapped = False  # so that a press and release within one frame still fires

    @property
    def thumb(self) -> Thumb | None:
        """The one that steers: whichever is pushed farthest."""
        return max(self._thumbs.values(), key=lambda thumb: hypot(*thumb.push), default=None)

    def handle(self, event: Input) -> None:
        if not isinstance(event, Pointer):
            self._tapped |= event.means(Action.FIRE)
            return
        self._tapped |= event.phase is Phase.DOWN
        if event.finger is not None:
            self._touch(event, event.finger)
            return
        if event.phase is not Phase.MOVE:
            self._button_down = event.phase is Phase.DOWN
        self.follows_mouse |= self._button_down or not self._keyed

    def let_go(self) -> None:
        """For a pause, in which releases go unheard."""
        self._thumbs.clear()
        self._button_down = self._tapped = self.follows_mouse = False

    def command(self, ship: Vector) -> int:
        """`ship` is in design px."""
        controls = self._controls
        fire = self._tapped or self._button_down or bool(self._thumbs) or controls.held(Action.FIRE)
        self._tapped = False
        if any(direction := controls.direction):
            self._keyed, self.follows_mouse = True, False
            return _steer(direction, STICK, fire or any(controls.right_stick))
        if any(controls.right_stick):
            return order(atan2(controls.right_stick[1], controls.right_stick[0]), 0, fire=True)
        if thumb := self.thumb:
            return _steer(thumb.push, THUMB, fire)
        if self.follows_mouse and controls.pointer and controls.device is not Device.TOUCH:
            return _steer((controls.pointer[0] - ship[0], controls.pointer[1] - ship[1]), POINTER, fire)
        return order(fire=fire)

    def _touch(self, event: Pointer, finger: int) -> None:
        if event.phase in (Phase.UP, Phase.CANCEL):
            self._thumbs.pop(finger, None)
        else:
            place = event.x, event.y
            self._thumbs[finger] = self._thumbs.get(finger, Thumb(place, place)).moved(*place)


def _steer(push: Vector, reach: Reach, fire: bool) -> int:
    length = hypot(*push)
    if length <= reach.turn:
        return order(fire=fire)
    return order(atan2(push[1], push[0]), (length - reach.thrust) / (reach.full - reach.thrust), fire=fire)
