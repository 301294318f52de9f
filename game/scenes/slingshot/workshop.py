"""Slingshot in the editor."""

from game.editing.course_kit import KIT, craft_at, trail_of
from game.input.events import Device
from game.render import theme
from game.render.slingshot.colours import AMBER
from game.render.slingshot.thumbnail import draw_thumbnail
from game.scenes.context import Context
from game.scenes.declaration import TestFlight, Workshop
from game.scenes.slingshot.briefing import draw_lines
from game.scenes.slingshot.steering import how_to_burn
from game.scenes.slingshot.trial import Trial

WAYS_BACK = {
    Device.MOUSE: "Esc goes back to the editor",
    Device.KEYS: "Esc goes back to the editor",
    Device.TOUCH: "The top right corner goes back to the editor",
    Device.GAMEPAD: "Start goes back to the editor",
}


class PromptedTrial(Trial):
    """An author may never have played the game."""

    def draw_overlay(self) -> None:
        context, device = self.context, self.context.controls.device
        if self.flight.waiting:
            lines = [[(how_to_burn(device, context.settings), AMBER)], [(WAYS_BACK[device], theme.TEXT)]]
            draw_lines(context.canvas, lines, self.flight)
        super().draw_overlay()


def _fly(context: Context, test: TestFlight) -> None:
    trial = PromptedTrial(
        context,
        test.level,
        done=lambda flown: test.done(trail_of(flown.track, flown.replay)),
        start=test.start and craft_at(test.level, test.start),
        rivals=[("Route", test.rival.legs[0].commands)] if test.rival else [],
    )
    trial.behind = test.editor
    context.scenes.push(trial)


WORKSHOP = Workshop(
    kit=KIT,
    fly=_fly,
    draw_thumbnail=draw_thumbnail,
    open_board=lambda context, course: context.router.course_board(course),
)
