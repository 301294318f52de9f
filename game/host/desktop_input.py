"""SDL's keyboard, mouse, touch and controller events, in the game's terms."""

from string import ascii_uppercase

import pygame
from pygame._sdl2 import controller

from game.input.events import DeviceEvent, Gamepad, Key, Phase, Pointer

# SDL's scancodes are USB usage ids, which number the keys in runs. These are each run's W3C names.
_KEY_RUNS = {
    4: [f"Key{letter}" for letter in ascii_uppercase],
    30: [f"Digit{digit}" for digit in "1234567890"],
    40: ["Enter", "Escape", "Backspace", "Tab", "Space", "Minus", "Equal", "BracketLeft", "BracketRight"],
    49: ["Backslash"],
    51: ["Semicolon", "Quote", "Backquote", "Comma", "Period", "Slash", "CapsLock"],
    73: ["Insert", "Home", "PageUp", "Delete", "End", "PageDown"],
    79: ["ArrowRight", "ArrowLeft", "ArrowDown", "ArrowUp"],
    84: [f"Numpad{name}" for name in ("Divide", "Multiply", "Subtract", "Add", "Enter", *"1234567890")],
    99: ["NumpadDecimal", "IntlBackslash"],
    224: ["ControlLeft", "ShiftLeft", "AltLeft", "MetaLeft", "ControlRight", "ShiftRight", "AltRight"],
}
KEY_CODES = {code: name for first, names in _KEY_RUNS.items() for code, name in enumerate(names, first)}

_BUTTONS = {
    pygame.CONTROLLER_BUTTON_A: 0,
    pygame.CONTROLLER_BUTTON_B: 1,
    pygame.CONTROLLER_BUTTON_X: 2,
    pygame.CONTROLLER_BUTTON_Y: 3,
    pygame.CONTROLLER_BUTTON_RIGHTSHOULDER: 5,
    pygame.CONTROLLER_BUTTON_START: 9,
    pygame.CONTROLLER_BUTTON_DPAD_UP: 12,
    pygame.CONTROLLER_BUTTON_DPAD_DOWN: 13,
    pygame.CONTROLLER_BUTTON_DPAD_LEFT: 14,
    pygame.CONTROLLER_BUTTON_DPAD_RIGHT: 15,
}
_RIGHT_TRIGGER = 7  # a button to the W3C, and an axis to SDL
_FULL_AXIS = 32767

_MOUSE = {pygame.MOUSEBUTTONDOWN: Phase.DOWN, pygame.MOUSEMOTION: Phase.MOVE, pygame.MOUSEBUTTONUP: Phase.UP}
_FINGER = {pygame.FINGERDOWN: Phase.DOWN, pygame.FINGERMOTION: Phase.MOVE, pygame.FINGERUP: Phase.UP}


class DesktopInput:
    def __init__(self, window: pygame.Window) -> None:
        controller.init()
        self._window = window
        self._controllers: list[controller.Controller] = []  # one that is not held open sends nothing
        self._gamepad = Gamepad()

    def translate(self, event: pygame.Event) -> DeviceEvent | None:
        if event.type in (pygame.KEYDOWN, pygame.KEYUP) and event.scancode in KEY_CODES:
            text = event.unicode if event.unicode.isprintable() else ""
            return Key(KEY_CODES[event.scancode], event.type == pygame.KEYDOWN, text)
        if event.type in _MOUSE:
            return self._mouse(event)
        if event.type in _FINGER:
            return Pointer(_FINGER[event.type], event.x, event.y, event.finger_id)
        before, self._gamepad = self._gamepad, self._gamepad_after(event)
        return self._gamepad if self._gamepad != before else None

    def _mouse(self, event: pygame.Event) -> Pointer | None:
        if event.touch or (event.type != pygame.MOUSEMOTION and event.button != pygame.BUTTON_LEFT):
            return None
        (x, y), (width, height) = event.pos, self._window.size
        return Pointer(_MOUSE[event.type], x / width, y / height)

    def _gamepad_after(self, event: pygame.Event) -> Gamepad:
        if event.type == pygame.CONTROLLERDEVICEADDED:
            self._controllers.append(controller.Controller(event.device_index))
        elif event.type == pygame.CONTROLLERDEVICEREMOVED:
            self._controllers = [each for each in self._controllers if each.attached()]
            return Gamepad()
        elif event.type in (pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP):
            if event.button in _BUTTONS:
                return self._with_button(_BUTTONS[event.button], event.type == pygame.CONTROLLERBUTTONDOWN)
        elif event.type == pygame.CONTROLLERAXISMOTION:
            value = event.value / _FULL_AXIS
            if event.axis == pygame.CONTROLLER_AXIS_TRIGGERRIGHT:
                return self._with_button(_RIGHT_TRIGGER, value > 0.5)
            axes = tuple(value if axis == event.axis else old for axis, old in enumerate(self._gamepad.axes))
            return self._gamepad._replace(axes=axes)
        return self._gamepad

    def _with_button(self, button: int, down: bool) -> Gamepad:
        held = self._gamepad.buttons
        return self._gamepad._replace(buttons=held | {button} if down else held - {button})
