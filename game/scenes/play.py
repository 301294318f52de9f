"""The one loop that plays any simulation."""

from game.clock import TickClock
from game.input.events import Input
from game.scenes.context import Context
from game.scenes.declaration import Stage
from game.scenes.menu import Button
from game.scenes.pause import Pause, asks_to_pause, draw_pause_button
from game.scenes.scene import Scene
from game.sim.replay import Recorder


class PlayScene(Scene):
    """A game supplies `command` and `ended`. Ticks go on after the end, so that a wreck plays out."""

    name = "playing"
    in_play = True

    def __init__(self, context: Context, recorder: Recorder, stage: Stage) -> None:
        self.context = context
        self.recorder = recorder
        self.stage = stage
        self.clock = TickClock()
        self.slowed = False  # some of it was played below full speed, so it is unranked
        self.ticks_since_end = 0
        self._stopped = False

    def command(self) -> int:
        """The next tick's input, read from the controls."""
        raise NotImplementedError

    def ticked(self) -> None:
        """Called after every tick."""

    def ended(self) -> None:
        """Called once, on the tick that ends the simulation: the moment to save."""
        raise NotImplementedError

    def pause_choices(self) -> list[Button]:
        """What the pause menu offers between Resume and Settings."""
        return []

    def quit(self) -> None:
        """The pause menu's way out, called with this scene on top."""
        self.context.scenes.pop()

    def draw_overlay(self) -> None:
        """Prompts and touch controls: drawn over the view, except under a card."""

    @property
    def over(self) -> bool:
        return self.recorder.simulation.over

    def enter(self) -> None:
        if self._stopped and not self.over:
            self.interrupt()

    def leave(self) -> None:
        self._stopped = True

    def handle(self, event: Input) -> None:
        if asks_to_pause(event):
            self.interrupt()

    def interrupt(self) -> None:
        pause = Pause(self.context, self, self.pause_choices(), resume=self._resume, quit_play=self.quit)
        self.context.scenes.push(pause)

    def update(self, seconds: float) -> None:
        speed = self.context.settings.game_speed
        for _ in self.clock.ticks(seconds, speed):
            was_over = self.over
            events = self.recorder.step(0 if was_over else self.command())
            self.context.controls.ticked()
            self.stage.tick(events)
            self.context.audio.hear(events)
            self.ticked()
            if was_over:
                self.ticks_since_end += 1
                continue
            self.slowed |= speed < 1
            if self.over:
                self.ended()
        if not self.over:
            self.stage.sound()

    def draw(self) -> None:
        self.stage.draw(self.clock.alpha)
        if self.context.scenes.top is self:
            self.draw_overlay()
            if not self.over:
                draw_pause_button(self.context.canvas)

    def state(self) -> dict[str, object]:
        return {"tick": self.recorder.simulation.tick}

    def _resume(self) -> None:
        """Close the pause menu. Any other way back to a game finds it paused."""
        self._stopped = False
        self.context.scenes.pop()
