"""Attempt after attempt at one course, in one scene, so that nothing stands between them."""

from collections.abc import Sequence

from game.input.events import Input
from game.render.slingshot.ghosts import Ghost
from game.scenes.context import Context
from game.scenes.play import PlayScene
from game.scenes.slingshot import steering
from game.scenes.slingshot.restart import asks_to_restart, draw_restart_button
from game.scenes.slingshot.stage import CourseStage
from game.scenes.voyage.select import last_craft
from game.sim.events import Event
from game.sim.levels.level import Level
from game.sim.replay import Recorder, Replay
from game.sim.slingshot.command import COAST
from game.sim.slingshot.flight import Flight
from game.sim.slingshot.path import Craft
from game.sim.slingshot.rules import SLINGSHOT


class FlightRecorder(Recorder):
    """Keeps only the commands that take a tick, so that waiting is no part of a replay."""

    def __init__(self, flight: Flight) -> None:
        super().__init__(flight, flight.course.id, flight.course.hash)
        self._heeds = flight.heeds

    def step(self, command: int) -> list[Event]:
        return super().step(command) if self._heeds(command) else []


class Attempts(PlayScene):
    covers_screen = True

    def __init__(
        self,
        context: Context,
        course: Level,
        ghosts: Sequence[Ghost],
        start: Craft | None = None,
        seed: int = 0,
    ) -> None:
        self.course, self.ghosts, self.seed = course, ghosts, seed
        self.flight = Flight(course, start)
        self._start, self._hull = start, last_craft(context)
        self._must_let_go = False
        self.view = CourseStage(context, self.flight, self._hull, ghosts)
        super().__init__(context, FlightRecorder(self.flight), self.view)

    @property
    def replay(self) -> Replay:
        return SLINGSHOT.replay([self.recorder.leg()], craft=self._hull.id, seed=self.seed)

    def restart(self) -> None:
        self.flight = Flight(self.course, self._start)
        self.recorder = FlightRecorder(self.flight)
        self.view.begin(self.flight, self.ghosts)
        self.slowed, self.ticks_since_end = False, 0
        self.wait_for_a_fresh_burn()

    def wait_for_a_fresh_burn(self) -> None:
        """A burn that is still held was aimed from somewhere else, and must not start the clock."""
        self._must_let_go = True

    def command(self) -> int:
        way = steering.push(self.context.controls, self.view.craft_on_screen)
        self._must_let_go &= bool(way)
        self.slowed &= self.flight.tick > 0
        return COAST if self._must_let_go else steering.command_for(way)

    def handle(self, event: Input) -> None:
        if asks_to_restart(event):
            self.restart()
        else:
            super().handle(event)

    def draw_overlay(self) -> None:
        if not (self.over or self.flight.crashed):
            steering.draw_aim(self.context.canvas, self.context.controls, self.view.craft_on_screen)
        draw_restart_button(self.context)

    def state(self) -> dict[str, object]:
        flight, craft = self.flight, self.flight.craft
        return super().state() | {
            "mode": SLINGSHOT.id,
            "level": self.course.id,
            "seed": self.seed,
            "craft": [craft.x, craft.y],
            "velocity": [craft.vx, craft.vy],
            "outcome": flight.outcome,
            "waiting": flight.waiting,
            "hoop": craft.hoop,
            "clockMs": flight.clock_ms,
            "splitMs": self.view.gap_ms,
            "fuel": flight.fuel,
            "ghosts": [ghost.name for ghost in self.ghosts],
        }
