"""How to play: the controls, in the words of the device in hand, then the dangers and the capsules."""

from game.input.bindings import key_name
from game.input.events import Device
from game.render.arena.showcase import effect_of
from game.scenes.context import Context
from game.settings import Action
from game.sim.arena.game import Arena
from game.sim.arena.mode import Mode
from game.sim.units import DT

DANGERS = {
    Mode.VOIDROCK: "A rock that touches you costs one of your three ships.",
    Mode.ACCRETION: "Your engine cannot leave a red ring, and no shield helps inside a hole.",
}
HINT_SECONDS, FADE = 5.0, 0.5
CAPSULE_HINTS_UNTIL = 45.0  # s into a run


def controls_hint(context: Context) -> str:
    keys = {action: key_name(code).upper() for action, code in context.settings.keys.items()}
    moves = "/".join(keys[action] for action in (Action.UP, Action.LEFT, Action.DOWN, Action.RIGHT))
    return {
        Device.KEYS: f"{moves} or arrows to fly, {keys[Action.FIRE]} to fire, {keys[Action.PAUSE]} to pause",
        Device.MOUSE: f"Point to fly and hold to fire, or use {moves} and {keys[Action.FIRE]}",
        Device.TOUCH: "Hold anywhere to fire. Drag a little to aim, more to fly",
        Device.GAMEPAD: "Left stick to fly, A to fire. Right stick aims at rest",
    }[context.controls.device]


def hint_in_play(context: Context, arena: Arena) -> tuple[str, float]:
    """What to say at this moment of a first run, and its opacity, which is 0 if there is nothing."""
    if arena.seconds < 2 * HINT_SECONDS:
        turn, age = divmod(arena.seconds, HINT_SECONDS)
        words = DANGERS[arena.mode] if turn else controls_hint(context)
    elif arena.drops.capsules and arena.seconds < CAPSULE_HINTS_UNTIL:
        capsule = arena.drops.capsules[-1]
        words, age = (
            f"Fly into the capsule: {effect_of(capsule.power_up.boost)}",
            (arena.tick - capsule.born) * DT,
        )
    else:
        return "", 0.0
    return words, min(max((HINT_SECONDS - age) / FADE, 0.0), 1.0)
