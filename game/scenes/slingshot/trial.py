"""A test flight, which stores nothing and hands back what was flown."""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from game.render.slingshot.colours import OWN_GHOST
from game.render.slingshot.ghosts import Ghost
from game.scenes.context import Context
from game.scenes.slingshot.attempts import Attempts
from game.sim.levels.level import Level
from game.sim.replay import Replay
from game.sim.slingshot.path import Craft
from game.sim.units import ticks

BEAT = ticks(0.6)  # for which a finish or a crash is shown


class Flown(NamedTuple):
    track: list[Craft]
    replay: Replay | None  # this and the time are those of a finish from the spawn, at full speed
    time_ms: int | None


class Trial(Attempts):
    def __init__(
        self,
        context: Context,
        course: Level,
        done: Callable[[Flown], object],
        start: Craft | None = None,
        rivals: Iterable[tuple[str, Sequence[int]]] = (),
    ) -> None:
        ghosts = [Ghost(course, name, OWN_GHOST, commands) for name, commands in rivals]
        super().__init__(context, course, ghosts, start)
        self._done = done

    def ended(self) -> None:
        pass

    def interrupt(self) -> None:
        """There is no pause menu: whatever would open it goes back."""
        time_ms = None if self.slowed else self.flight.time_ms
        self.context.scenes.close(self)
        self._done(Flown(track=self.view.track, replay=self.replay if time_ms else None, time_ms=time_ms))

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self.view.since_end >= BEAT:
            self.interrupt()
