"""Voyage in the editor."""

from game.editing.kit import Trail
from game.editing.voyage_kit import KIT, flight_from, pose_of
from game.input.events import Input, Press, is_press
from game.render.canvas import Canvas, bake_sprite
from game.scenes.context import Context
from game.scenes.declaration import TestFlight, Workshop
from game.scenes.long_job import run_for
from game.scenes.voyage.chart import paint_chart
from game.scenes.voyage.flight import FlightScene
from game.scenes.voyage.select import last_craft
from game.settings import Action
from game.sim.levels.level import Level
from game.sim.replay import Recorder
from game.sim.units import ticks
from game.sim.voyage.craft import craft_by_id
from game.sim.voyage.flight import Flight, Ghost

BEAT = ticks(0.5)  # for which a wreck or a win is shown


class Trial(FlightScene):
    """A test flight, which stores nothing. Whatever would pause it goes back to the editor."""

    def __init__(self, context: Context, test: TestFlight, flight: Flight) -> None:
        super().__init__(context, flight, Recorder(flight, test.level.id, test.level.hash))
        self.behind = test.editor
        self._test = test
        self._first, self._poses = flight.tick, [pose_of(flight)]

    def ended(self) -> None:
        pass

    def ticked(self) -> None:
        super().ticked()
        if len(self._poses) <= len(self.recorder.commands):
            self._poses.append(pose_of(self.flight))

    def handle(self, event: Input) -> None:
        if isinstance(event, Press) and event.means(Action.RETRY):
            self.interrupt()
            _fly(self.context, self._test)
        elif self.over and is_press(event):
            self.interrupt()
        else:
            super().handle(event)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self.ticks_since_end >= BEAT:
            self.interrupt()

    def interrupt(self) -> None:
        counts = self.won and not self.slowed and not self._test.start
        self.context.scenes.close(self)
        self._test.done(Trail(self._first, self._poses, self.replay if counts else None))


def _fly(context: Context, test: TestFlight) -> None:
    def launch(flight: Flight) -> None:
        context.scenes.push(Trial(context, test, flight))

    craft, rival = last_craft(context), test.rival
    if test.start:
        run_for(context, "test", flight_from(test.level, craft, test.start), launch)
    else:
        launch(
            Flight(
                test.level, craft, [Ghost(craft_by_id(rival.craft), rival.legs[0].commands)] if rival else []
            )
        )


def _draw_thumbnail(canvas: Canvas, level: Level, x: float, y: float, width: float, height: float) -> None:
    if sprite := canvas.baked_in_time(bake_sprite, paint_chart, (level, width, height / 2)):
        canvas.stamp(sprite, x + width / 2, y + height / 2)


WORKSHOP = Workshop(kit=KIT, fly=_fly, draw_thumbnail=_draw_thumbnail)
