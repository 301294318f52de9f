"""SDL's keyboard, mouse, touch and controller events, in the game's terms."""

from string import ascii_uppercase

import pygame
from pygame._sdl2 import controller

from game.host.desktop_text import DesktopText, is_command
from game.input.events import DeviceEvent, Edit, Gamepad, Key, Phase, Pointer, Shortcut, Unplugged, Wheel
from game.input.needs import Needs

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
_FIELD_KEYS = ("Enter", "NumpadEnter", "Escape")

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
_PAD_CHANGES = (pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP, pygame.CONTROLLERAXISMOTION)

_MOUSE = {pygame.MOUSEBUTTONDOWN: Phase.DOWN, pygame.MOUSEMOTION: Phase.MOVE, pygame.MOUSEBUTTONUP: Phase.UP}
_FINGER = {pygame.FINGERDOWN: Phase.DOWN, pygame.FINGERMOTION: Phase.MOVE, pygame.FINGERUP: Phase.UP}


class DesktopInput:
    def __init__(self, window: pygame.Window) -> None:
        controller.init()
        self._window = window
        self._needs = Needs()
        self._text = DesktopText(window)
        self._controllers: list[controller.Controller] = []  # one that is not held open sends nothing
        self._gamepads: dict[int, Gamepad] = {}

    def provide(self, needs: Needs) -> None:
        self._needs = needs
        self._text.edit(needs.field)

    def translate(self, event: pygame.Event) -> DeviceEvent | Edit | None:
        if typed := self._text.translate(event):
            return typed
        if event.type in (pygame.KEYDOWN, pygame.KEYUP):
            return self._key(event)
        if event.type in _MOUSE:
            return self._mouse(event)
        if event.type in _FINGER:
            return Pointer(_FINGER[event.type], event.x, event.y, event.finger_id)
        if event.type == pygame.MOUSEWHEEL and self._needs.wheel:
            return Wheel(event.precise_x, -event.precise_y, zooms=is_command(pygame.key.get_mods()))
        return self._controller(event)

    def _key(self, event: pygame.Event) -> Key | Shortcut | None:
        code, down = KEY_CODES.get(event.scancode), event.type == pygame.KEYDOWN
        if not code or (down and self._needs.field and code not in _FIELD_KEYS):
            return None
        if down and is_command(event.mod) and event.key in map(ord, self._needs.shortcuts):
            return Shortcut(chr(event.key), shift=bool(event.mod & pygame.KMOD_SHIFT))
        return Key(code, down)

    def _mouse(self, event: pygame.Event) -> Pointer | None:
        if event.touch or (event.type != pygame.MOUSEMOTION and event.button != pygame.BUTTON_LEFT):
            return None
        (x, y), (width, height) = event.pos, self._window.size
        return Pointer(_MOUSE[event.type], x / width, y / height)

    def _controller(self, event: pygame.Event) -> Gamepad | Unplugged | None:
        if event.type == pygame.CONTROLLERDEVICEADDED:
            self._controllers.append(controller.Controller(event.device_index))
        elif event.type == pygame.CONTROLLERDEVICEREMOVED:
            self._controllers = [each for each in self._controllers if each.attached()]
            return Unplugged(event.instance_id)
        elif event.type in _PAD_CHANGES:
            before = self._gamepads.get(event.instance_id, Gamepad(number=event.instance_id))
            self._gamepads[event.instance_id] = after = _changed(before, event)
            return after if after != before else None
        return None


def _changed(pad: Gamepad, event: pygame.Event) -> Gamepad:
    if event.type != pygame.CONTROLLERAXISMOTION:
        down = event.type == pygame.CONTROLLERBUTTONDOWN
        return _with_button(pad, _BUTTONS[event.button], down) if event.button in _BUTTONS else pad
    tilt = event.value / _FULL_AXIS
    if event.axis == pygame.CONTROLLER_AXIS_TRIGGERRIGHT:
        return _with_button(pad, _RIGHT_TRIGGER, tilt > 0.5)
    return pad._replace(axes=tuple(tilt if axis == event.axis else old for axis, old in enumerate(pad.axes)))


def _with_button(pad: Gamepad, button: int, down: bool) -> Gamepad:
    return pad._replace(buttons=pad.buttons | {button} if down else pad.buttons - {button})
