"""Turns any one device into a burn, and shows which way it would go."""

from cmath import phase
from math import degrees

from game.input.bindings import key_name
from game.input.controls import Controls
from game.input.events import Device
from game.input.fingers import LEASH
from game.render import theme
from game.render.canvas import Canvas
from game.render.slingshot.colours import AMBER
from game.render.slingshot.hoops import paint_arrowhead
from game.settings import Action, Settings
from game.sim.slingshot.command import COAST, burn

LEAST_TILT = 0.2  # of a stick, past its dead zone; a lighter touch aims too roughly
LEAST_DRAG = 14  # design px; a thumb that comes back to where it landed coasts
AIM_RADIUS = 40  # design px from the craft


def push(controls: Controls, craft: complex) -> complex:
    """Which way the player is burning, or 0. `craft` is on screen."""
    if abs(direction := complex(*controls.direction)) > LEAST_TILT:
        return direction
    if controls.drag and abs(drag := complex(*controls.drag.push)) > LEAST_DRAG:
        return drag
    return complex(*controls.target) - craft if controls.target and controls.clicking else 0j


def command_for(way: complex) -> int:
    return burn(phase(way)) if way else COAST


def draw_aim(canvas: Canvas, controls: Controls, craft: complex) -> None:
    """An arrowhead beside the craft: lit in a burn, and faint where a click would burn."""
    burning = push(controls, craft)
    if way := burning or (complex(*controls.target) - craft if controls.target else 0j):
        place = craft + way / abs(way) * AIM_RADIUS
        colour, alpha = (AMBER, 1.0) if burning else (theme.TEXT, 0.45)
        arrowhead = canvas.sprite(paint_arrowhead)
        canvas.stamp(arrowhead, place.real, place.imag, degrees(phase(way)), colour=colour, alpha=alpha)
    if finger := controls.drag:
        canvas.circle(*finger.base, LEASH, theme.TEXT, 0.16, width=2)
        canvas.circle(*finger.base, LEAST_DRAG, theme.TEXT, 0.3, width=2)
        canvas.circle(*finger.place, 26, AMBER if burning else theme.TEXT, 0.3)


def how_to_burn(device: Device, settings: Settings) -> str:
    keys = "".join(
        key_name(settings.keys[way]) for way in (Action.UP, Action.LEFT, Action.DOWN, Action.RIGHT)
    )
    return {
        Device.MOUSE: "Hold the mouse button to burn toward the pointer",
        Device.TOUCH: "Drag anywhere, and hold, to burn that way",
        Device.KEYS: f"Hold the arrows{f' or {keys}' if len(keys) == 4 else ''} to burn that way",
        Device.GAMEPAD: "Push the stick to burn that way",
    }[device]
