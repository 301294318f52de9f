"""The one press that restarts a course, on every device."""

import pygame

from game.input.bindings import key_name
from game.input.events import Device, Input, Phase, Pointer
from game.render import theme
from game.render.canvas import Canvas
from game.render.paint import Pen, arc
from game.scenes.context import Context
from game.scenes.pause import CORNER
from game.settings import Action


def asks_to_restart(event: Input) -> bool:
    """The button mirrors the pause button, and like it reaches over any black bar."""
    if isinstance(event, Pointer):
        return event.phase is Phase.DOWN and event.x < CORNER and event.y < CORNER
    return event.means(Action.RETRY) and not event.repeat


def draw_restart_button(context: Context) -> None:
    canvas: Canvas = context.canvas
    left, top = canvas.to_design(0, 0)
    canvas.stamp_on_window(canvas.sprite(_paint_arrow), left + CORNER / 2, top + CORNER / 2)


def how_to_restart(context: Context) -> str:
    if context.controls.device is Device.TOUCH:
        return "The corner arrow restarts"
    pad = context.controls.device is Device.GAMEPAD
    return f"{'Y' if pad else key_name(context.settings.keys[Action.RETRY])} restarts"


def _paint_arrow(scale: float) -> pygame.Surface:
    pen = Pen(scale, 20, 20)
    pen.stroke(theme.MUTED, arc(0, 1, 12, -110, 170), 4)
    pen.polygon(theme.MUTED, [(-13, -8), (-1, -18), (1, -3)])
    return pen.finish()
