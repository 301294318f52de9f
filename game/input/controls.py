"""The state of every input device, across all screens, and which of them is steering."""

from collections.abc import Callable, Hashable
from enum import Enum, auto
from math import hypot
from typing import NamedTuple

from game.input.bindings import BUTTONS, DIRECTIONS, Modifier, key_actions
from game.input.events import (
    Device,
    DeviceEvent,
    Gamepad,
    Input,
    Key,
    Phase,
    Pointer,
    Press,
    Unplugged,
    Vector,
)
from game.input.fingers import Finger, Fingers
from game.input.leftovers import Leftovers
from game.input.pad import Pad
from game.input.sweep import Sweep
from game.settings import Action, Settings

REPEAT_DELAY, REPEAT_EVERY = 0.4, 0.11  # s
STILL: Vector = (0.0, 0.0)
TRIGGER = frozenset([Action.FIRE])
ASIDES = frozenset(
    [Action.MUTE, Action.FULLSCREEN, Action.PAUSE, Action.RETRY]
)  # the free hand presses these


class Situation(Enum):
    MENU = auto()  # no game is open, so nobody steers
    PLAY = auto()
    BREAK = auto()  # a game waits under this screen, and keeps its steerer


class Switch(NamedTuple):
    """Anything that can be held down."""

    device: Device
    name: Hashable


MOUSE_BUTTON = Switch(Device.MOUSE, "button")


class Controls:
    """A device takes the steering by a plain act: a direction, a drag, a click or a sweep of the mouse.

    A slight movement is enough only from the device that is already in hand.
    """

    def __init__(
        self, settings: Settings, to_design: Callable[[float, float], Vector], device: Device = Device.MOUSE
    ) -> None:
        """`to_design` takes shares of the window's width and height."""
        self.device = device  # the one in hand, for prompts to follow
        self.steerer: Device | None = None  # None until the player steers
        self.pointer: Vector | None = None  # the mouse, in design px
        self.fingers = Fingers()
        self.leftovers = Leftovers()
        self._settings = settings
        self._to_design = to_design
        self._situation = self._situation_before = Situation.MENU
        self._device_before_break = device
        self._now = 0.0  # s
        self._sweep: Sweep | None = None
        self._pads: dict[int, Pad] = {}
        self._pad = Pad()  # the one in hand
        self._held: dict[Switch, frozenset[Action]] = {}
        self._tapped: dict[Switch, frozenset[Action]] = {}  # since the last tick, so that no tap is too short
        self._pressing: Switch | None = None  # what a scene is hearing of now
        self._repeating: tuple[Switch, Press] | None = None
        self._repeat_at = 0.0

    def held(self, action: Action) -> bool:
        return any(action in actions for actions in self._held.values())

    def holding(self, modifier: Modifier) -> bool:
        return any(Switch(Device.KEYS, code) in self._held for code in modifier.value)

    @property
    def clicking(self) -> bool:
        """The mouse's button is down, or has been since the last tick."""
        return MOUSE_BUTTON in self._held or MOUSE_BUTTON in self._tapped

    @property
    def firing(self) -> bool:
        """Any device fires while another steers, except that a hand resting on the screen does not."""
        return any(
            Action.FIRE in actions and (switch.device is not Device.TOUCH or self.device is Device.TOUCH)
            for switch, actions in (self._held | self._tapped).items()
        )

    @property
    def target(self) -> Vector | None:
        """The pointer, if the mouse is steering."""
        return self.pointer if self.steerer is Device.MOUSE else None

    @property
    def drag(self) -> Finger | None:
        """The finger that is steering."""
        return self.fingers.drag if self.steerer is Device.TOUCH else None

    @property
    def arrows(self) -> Vector:
        """Where the keys or the d-pad point, if they are steering: 1 long, or 0."""
        if self.steerer not in (Device.KEYS, Device.GAMEPAD) or not (self._held or self._tapped):
            return STILL
        switches = (self._held | self._tapped).items()
        down = {action for switch, actions in switches if switch.device is self.steerer for action in actions}
        x = (Action.RIGHT in down) - (Action.LEFT in down)
        y = (Action.DOWN in down) - (Action.UP in down)
        length = hypot(x, y)
        return (x / length, y / length) if length else STILL

    @property
    def direction(self) -> Vector:
        """The arrows, or else the left stick if its pad is steering; at most 1 long."""
        arrows = self.arrows
        return self._pad.left if self.steerer is Device.GAMEPAD and not any(arrows) else arrows

    @property
    def right_stick(self) -> Vector:
        return self._pad.right if self.steerer is Device.GAMEPAD else STILL

    def feed(self, event: DeviceEvent) -> list[Input]:
        """Take in an event, and say what came of it."""
        self._pressing = None
        match event:
            case Pointer(phase, x, y, finger):
                placed = Pointer(phase, *self._to_design(x, y), finger)
                heard = self._mouse(placed) if finger is None else self._touch(placed, finger)
            case Key():
                heard = self._key(event)
            case Gamepad():
                heard = self._gamepad(event)
            case Unplugged(number):
                heard = self._gamepad(Gamepad(number=number))
        self._hand_over()
        return heard

    def loses_grip(self, event: DeviceEvent) -> bool:
        """Whether this event, yet to be fed, takes away what the player is steering with."""
        if isinstance(event, Unplugged):
            return self.steerer is Device.GAMEPAD and self._pads.get(event.number) is self._pad
        if isinstance(event, Pointer) and event.phase is Phase.CANCEL and event.finger is not None:
            return self.drag is not None and self.fingers.down.get(event.finger) is self.drag
        return False

    def advance(self, seconds: float) -> Press | None:
        """Let time pass. A held direction presses again and again, to run through a menu."""
        self._now += seconds
        self._pressing = None
        self.leftovers.advance(seconds)
        if not self._repeating or self._now < self._repeat_at:
            return None
        self._repeat_at = self._now + REPEAT_EVERY
        return self._repeating[1]

    def ticked(self) -> None:
        """A command has been made of what happened so far."""
        self._tapped.clear()
        self.fingers.slide = STILL

    def begin_screen(self, situation: Situation, *, is_result: bool = False) -> None:
        """The press that opened it is spent. Whatever else is held stays held, but repeats no more."""
        if self._pressing:
            self._held.pop(self._pressing, None)
        if self._situation is not Situation.BREAK:
            self._device_before_break = self.device
        self._situation_before, self._situation = self._situation, situation
        stops_play = self._situation_before is Situation.PLAY and situation is Situation.BREAK
        self.leftovers.begin_screen(is_result=is_result, stops_play=stops_play)
        self.stop_repeating()
        self.ticked()
        if situation is Situation.MENU:
            self.steerer = None
        elif situation is Situation.PLAY:
            self.device = self.steerer or self._device_before_break
            self._hand_over()

    def stop_repeating(self) -> None:
        self._repeating = None

    def release_all(self) -> None:
        """For when focus goes, since the releases will be heard elsewhere."""
        self._held.clear()
        self.fingers.lift_all()
        self._pad = Pad()
        self.stop_repeating()

    def _use(self, device: Device) -> None:
        """It was pressed on purpose, though not to steer."""
        if self._situation is not Situation.PLAY or not self.steerer:
            self.device = device

    def _steer_by(self, device: Device) -> None:
        self.device = device
        if self._situation is Situation.PLAY:
            self.steerer = device

    def _pushing(self) -> list[Device]:
        """The devices that are being held over, which the mouse cannot interrupt."""
        devices = [each.device for each, actions in self._held.items() if not actions.isdisjoint(DIRECTIONS)]
        return devices + [Device.GAMEPAD] * self._pad.pushed + [Device.TOUCH] * bool(self.fingers.drag)

    def _hand_over(self) -> None:
        """When one device lets go, another that is still held carries on."""
        if self._situation is Situation.PLAY and (pushing := self._pushing()) and self.steerer not in pushing:
            self._steer_by(pushing[-1])

    def _mouse(self, event: Pointer) -> list[Input]:
        moved, self.pointer = event.place != self.pointer, event.place
        self._sweep = self._sweep or Sweep(event.place, self._now)
        swept = self._sweep.follow(event.place, self._now)
        if event.phase is Phase.MOVE:
            meant = bool(swept) or (moved and self.device is Device.MOUSE)
        elif event.phase is Phase.DOWN:
            meant = True
            if self._situation_before is not Situation.MENU or not self.leftovers.is_double_click(event):
                self._hold(MOUSE_BUTTON, TRIGGER)
        else:
            self._release(MOUSE_BUTTON)
            return [event]
        if meant and not (self._situation is Situation.PLAY and self._pushing()):
            self._steer_by(Device.MOUSE)
        return [event] if meant or self.clicking else []

    def _touch(self, event: Pointer, finger: int) -> list[Input]:
        fingers, switch = self.fingers, Switch(Device.TOUCH, finger)
        if event.phase is Phase.DOWN:
            fingers.land(finger, event.place, self._now)
            self._held[switch] = self._tapped[switch] = TRIGGER  # never spent: it may go straight on to play
            self._use(Device.TOUCH)
            if self.device is Device.TOUCH:
                self._steer_by(Device.TOUCH)
        elif finger not in fingers.down:
            return []
        elif event.phase is not Phase.MOVE:
            fingers.lift(finger, self._now)
            self._release(switch)
        elif fingers.move(finger, event.place, self._now):
            self._steer_by(Device.TOUCH)
        return [event]

    def _key(self, event: Key) -> list[Input]:
        switch, actions = Switch(Device.KEYS, event.code), key_actions(event.code, self._settings)
        if not event.down:
            self._release(switch)
        elif event.repeat:  # its press went unheard, or it was let go for it
            self._held[switch] = actions
        else:
            self._hold(switch, actions)
            return [self._press(switch, Press(actions, event.code))]
        return []

    def _gamepad(self, event: Gamepad) -> list[Input]:
        pad = self._pads.setdefault(event.number, Pad())
        buttons, pushed, leaning = pad.buttons, pad.pushed, pad.leaning
        pad.update(event)
        presses: list[Input] = []
        for button in sorted(buttons ^ pad.buttons):
            switch = Switch(Device.GAMEPAD, (event.number, button))
            if button in buttons:
                self._release(switch)
            elif button in BUTTONS:
                self._hold(switch, frozenset(BUTTONS[button]))
                presses.append(self._press(switch, Press(self._held[switch])))
        if pad.leaning is not leaning:
            stick = Switch(Device.GAMEPAD, (event.number, "stick"))
            self._release(stick)
            if pad.leaning:
                presses.append(self._press(stick, Press(frozenset([pad.leaning]))))
        if presses or (pad.pushed and not self._pad.pushed):
            self._pad = pad
        in_hand = self.device is Device.GAMEPAD and pad is self._pad
        if (pad.pushed and not pushed) or (in_hand and any(pad.left + pad.right)):
            self._steer_by(Device.GAMEPAD)
        return presses

    def _hold(self, switch: Switch, actions: frozenset[Action]) -> None:
        self._held[switch] = self._tapped[switch] = actions
        self._pressing = switch

    def _press(self, switch: Switch, press: Press) -> Press:
        if not press.actions.isdisjoint(DIRECTIONS):
            self._steer_by(switch.device)
            self._repeating, self._repeat_at = (switch, press._replace(repeat=True)), self._now + REPEAT_DELAY
        elif press.actions and (self._situation is not Situation.PLAY or press.actions.isdisjoint(ASIDES)):
            self._use(switch.device)
            self.stop_repeating()
        return press

    def _release(self, switch: Switch) -> None:
        self._held.pop(switch, None)
        if self._repeating and self._repeating[0] == switch:
            self.stop_repeating()
