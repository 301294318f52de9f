"""The words over the board: one line of status, and the times."""

from game.input.events import Device
from game.render import theme
from game.render.canvas import Canvas
from game.render.lettering import shortened
from game.scenes.editor.board import draw_tag
from game.scenes.editor.desk import Desk, Remark
from game.scenes.editor.viewport import AREA, MIDDLE
from game.scenes.menu import look
from game.words import race_time

CROSSHAIR_HELP = {
    Device.KEYS: "Enter picks up and puts down. Esc leaves",
    Device.GAMEPAD: "A picks up and puts down. B leaves",
}


def status_of(desk: Desk, device: Device, *, by_crosshair: bool) -> Remark:
    """The most pressing thing to say."""
    if desk.progress is not None:
        return Remark(f"Finding a route: {desk.progress:.0%}", theme.INFO)
    if desk.remark:
        return desk.remark
    if desk.tool:
        return Remark(f"{look.GESTURES[device]} to place {desk.tool.noun}")
    if by_crosshair and device in CROSSHAIR_HELP:
        return Remark(CROSSHAIR_HELP[device])
    if desk.level.document._replace(id="", name="") == desk.kit.blank:
        return Remark(desk.kit.first_hint)
    return Remark(desk.level.name, theme.MUTED)


def draw_readouts(canvas: Canvas, desk: Desk, status: Remark) -> None:
    draw_tag(
        canvas, shortened(status.text, AREA.width - 40, theme.SMALL), complex(MIDDLE.real, 24), status.colour
    )
    if desk.progress is not None:
        canvas.rect(AREA.x, 0, AREA.width * desk.progress, 5, theme.INFO)
    if time := desk.cleared_ms:
        draw_tag(canvas, f"Cleared {race_time(time)} s", complex(AREA.x, AREA.bottom), theme.GOOD)
    if time := desk.route_ms:
        draw_tag(canvas, f"Route {race_time(time)} s", complex(AREA.right, AREA.bottom), theme.INFO)
