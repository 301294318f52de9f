"""Slingshot in the editor."""

from game.editing.course_kit import KIT, craft_at, trail_of
from game.render.slingshot.thumbnail import draw_thumbnail
from game.scenes.context import Context
from game.scenes.declaration import TestFlight, Workshop
from game.scenes.slingshot.trial import Trial


def _fly(context: Context, test: TestFlight) -> None:
    trial = Trial(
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
