"""How to play, in the words of the device in hand."""

from game.input.bindings import key_name
from game.input.events import Device
from game.scenes.context import Context
from game.settings import Action


def controls_hint(context: Context) -> str:
    keys = {action: key_name(code).upper() for action, code in context.settings.keys.items()}
    moves = "/".join(keys[action] for action in (Action.UP, Action.LEFT, Action.DOWN, Action.RIGHT))
    return {
        Device.KEYS: f"{moves} or arrows to fly, {keys[Action.FIRE]} to fire, {keys[Action.PAUSE]} to pause",
        Device.MOUSE: f"Point to fly and hold to fire, or use {moves} and {keys[Action.FIRE]}",
        Device.TOUCH: "Hold anywhere to fire. Drag a little to aim, more to fly",
        Device.GAMEPAD: "Left stick to fly, A to fire. Right stick aims at rest",
    }[context.controls.device]
