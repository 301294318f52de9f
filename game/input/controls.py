"""The state of every input device, kept up from a host's events."""

from collections.abc import Callable
from math import hypot

from game.input.bindings import BUTTONS, key_actions
from game.input.events import Device, DeviceEvent, Gamepad, Input, Key, Phase, Pointer, Press
from game.settings import Action, Settings

Vector = tuple[float, float]

STICK_DEAD_ZONE = 0.2
STICK_PRESS, STICK_RELEASE = 0.6, 0.4  # apart, so that a trembling thumb presses once
REPEAT_DELAY, REPEAT_EVERY = 0.4, 0.11  # s

DIRECTIONS = {Action.UP: (0, -1), Action.DOWN: (0, 1), Action.LEFT: (-1, 0), Action.RIGHT: (1, 0)}


class Controls:
    def __init__(self, settings: Settings, to_design: Callable[[float, float], Vector]) -> None:
        """`to_design` takes shares of the window's width and height."""
        self.device = Device.MOUSE  # the one last used, for prompts to follow
        self.pointer: Vector | None = None  # the mouse, in design units
        self.touches: dict[int, Vector] = {}  # by finger, in the order that they landed
        self.stick: Vector = (0.0, 0.0)  # the left one, at most 1 long
        self.right_stick: Vector = (0.0, 0.0)
        self._settings = settings
        self._to_design = to_design
        self._down: dict[str | int, frozenset[Action]] = {}  # by key code or button number
        self._buttons: frozenset[int] = frozenset()
        self._leaning: Action | None = None
        self._repeating: Press | None = None
        self._until_repeat = 0.0

    def held(self, action: Action) -> bool:
        return any(action in actions for actions in self._down.values())

    @property
    def direction(self) -> Vector:
        """Where the keys, the d-pad or the left stick point; at most 1 long."""
        if not self._down:
            return self.stick
        x = self.held(Action.RIGHT) - self.held(Action.LEFT)
        y = self.held(Action.DOWN) - self.held(Action.UP)
        length = hypot(x, y)
        return (x / length, y / length) if length else self.stick

    def feed(self, event: DeviceEvent) -> list[Input]:
        """Take in an event, and say what a scene should hear of it."""
        if isinstance(event, Pointer):
            return [self._point(event)]
        return self._key(event) if isinstance(event, Key) else self._gamepad(event)

    def repeat(self, seconds: float) -> Press | None:
        """A held direction presses again and again, to run through a menu."""
        if self._repeating is None:
            return None
        self._until_repeat -= seconds
        if self._until_repeat > 0:
            return None
        self._until_repeat = REPEAT_EVERY
        return self._repeating

    def stop_repeating(self) -> None:
        self._repeating = None

    def release_all(self) -> None:
        """For when focus goes, since the releases will be heard elsewhere."""
        self._down.clear()
        self.touches.clear()
        self.stick = self.right_stick = (0.0, 0.0)
        self._repeating = self._leaning = None

    def _point(self, event: Pointer) -> Pointer:
        place = self._to_design(event.x, event.y)
        if event.finger is None:
            self.device, self.pointer = Device.MOUSE, place
        elif event.phase in (Phase.UP, Phase.CANCEL):
            self.touches.pop(event.finger, None)
        else:
            self.device, self.touches[event.finger] = Device.TOUCH, place
        return Pointer(event.phase, *place, event.finger)

    def _key(self, event: Key) -> list[Input]:
        if not event.down:
            self._release(event.code)
            return []
        self.device = Device.KEYS
        actions = self._down[event.code] = key_actions(event.code, self._settings)
        return [self._press(Press(actions, event.code, event.text))]

    def _gamepad(self, event: Gamepad) -> list[Input]:
        for button in self._buttons - event.buttons:
            self._release(button)
        presses: list[Input] = []
        for button in sorted(event.buttons - self._buttons):
            actions = self._down[button] = frozenset(BUTTONS.get(button, ()))
            presses.append(self._press(Press(actions)))
        self._buttons = event.buttons
        self.stick, self.right_stick = _past_dead_zone(*event.axes[:2]), _past_dead_zone(*event.axes[2:])
        presses += self._lean(*event.axes[:2])
        if presses or any(self.stick):
            self.device = Device.GAMEPAD
        return presses

    def _lean(self, x: float, y: float) -> list[Input]:
        """The left stick presses a direction when it is pushed well over."""
        reach = {action: x * dx + y * dy for action, (dx, dy) in DIRECTIONS.items()}
        if self._leaning:
            if reach[self._leaning] > STICK_RELEASE:
                return []
            self._leaning = self._repeating = None
        action = max(reach, key=reach.__getitem__)
        if reach[action] < STICK_PRESS:
            return []
        self._leaning = action
        return [self._press(Press(frozenset([action])))]

    def _press(self, press: Press) -> Press:
        repeats = press.key == "Backspace" or not press.actions.isdisjoint(DIRECTIONS)
        self._repeating = press._replace(repeat=True) if repeats else None
        self._until_repeat = REPEAT_DELAY
        return press

    def _release(self, source: str | int) -> None:
        actions = self._down.pop(source, None)
        if self._repeating and self._repeating.actions == actions:
            self._repeating = None


def _past_dead_zone(x: float, y: float) -> Vector:
    length = hypot(x, y)
    if length <= STICK_DEAD_ZONE:
        return 0.0, 0.0
    scale = min(1.0, (length - STICK_DEAD_ZONE) / (1 - STICK_DEAD_ZONE)) / length
    return x * scale, y * scale
