"""Which actions a key or gamepad button means."""

import re
from enum import Enum

from game.settings import Action, Settings

DIRECTIONS = {Action.UP: (0, -1), Action.DOWN: (0, 1), Action.LEFT: (-1, 0), Action.RIGHT: (1, 0)}

# These cannot be remapped, so that no choice of keys can lock a player out of the menus.
FIXED_KEYS = {
    "ArrowUp": (Action.UP,),
    "ArrowDown": (Action.DOWN,),
    "ArrowLeft": (Action.LEFT,),
    "ArrowRight": (Action.RIGHT,),
    "Enter": (Action.CONFIRM, Action.PAUSE),
    "NumpadEnter": (Action.CONFIRM, Action.PAUSE),
    "Escape": (Action.BACK, Action.PAUSE),
}

BUTTONS = {
    0: (Action.CONFIRM, Action.FIRE),  # the bottom face button
    1: (Action.BACK,),
    2: (Action.FIRE,),
    3: (Action.RETRY,),
    5: (Action.FIRE,),  # right bumper
    7: (Action.FIRE,),  # right trigger
    9: (Action.PAUSE,),  # start
    12: (Action.UP,),
    13: (Action.DOWN,),
    14: (Action.LEFT,),
    15: (Action.RIGHT,),
}


class Modifier(Enum):
    SHIFT = ("ShiftLeft", "ShiftRight")
    ALT = ("AltLeft", "AltRight")
    COMMAND = ("ControlLeft", "ControlRight", "MetaLeft", "MetaRight")


def key_actions(code: str, settings: Settings) -> frozenset[Action]:
    """Space chooses, whatever else it is bound to."""
    actions = {action for action, key in settings.keys.items() if key == code}
    if code == "Space":
        actions.add(Action.CONFIRM)
    return frozenset(actions.union(FIXED_KEYS.get(code, ())))


def key_name(code: str) -> str:
    """As a US keyboard labels it: "W" for KeyW, "Shift Left" for ShiftLeft."""
    return re.sub("(?<=[a-z])(?=[A-Z0-9])", " ", code.removeprefix("Key").removeprefix("Digit"))
