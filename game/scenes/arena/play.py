"""A run of VoidRock or Accretion."""

import os

from game.clock import todays_seed
from game.input.events import Input, Press, Vector
from game.input.fingers import LEASH
from game.render.arena import art, hud
from game.scenes.arena import bests
from game.scenes.arena.hints import hint_in_play
from game.scenes.arena.results import Ending, Results
from game.scenes.arena.stage import ArenaStage
from game.scenes.arena.steering import POINTER, THUMB, ArenaSteering
from game.scenes.context import Context
from game.scenes.menu import Button, look
from game.scenes.play import PlayScene
from game.settings import Action
from game.sim.arena import tuning
from game.sim.arena.game import Arena
from game.sim.arena.mode import Mode
from game.sim.arena.rules import ARENAS
from game.sim.replay import Recorder, Replay
from game.sim.units import ticks
from game.store.running_score import RunningScore

WRECK_TICKS = ticks(0.9)  # before the results
HINT_Y = hud.TOP + tuning.HEIGHT - 44
THUMB_RADIUS = 28


class ArenaPlay(PlayScene):
    def __init__(self, context: Context, mode: Mode, seed: int | None = None, *, daily: bool = True) -> None:
        """With no seed, each run draws its own, except that Accretion takes the day's if `daily`."""
        self._asked = seed, daily
        if seed is None:
            seed = todays_seed() if daily and mode is Mode.ACCRETION else int.from_bytes(os.urandom(4))
        self.arena = Arena(mode, seed)
        self.covers_screen = mode is Mode.ACCRETION
        self._target = bests.target(context.profile, mode, seed)  # as it stood before this run
        self._score = RunningScore(context.profile.scores[mode], lambda: self.replay)
        self._steering = ArenaSteering(context.controls)
        self._hinting = True
        self._stage = ArenaStage(context, self.arena, self._target)
        super().__init__(context, Recorder(self.arena), self._stage)

    @property
    def replay(self) -> Replay:
        return ARENAS[self.arena.mode].replay([self.recorder.leg()], seed=self.arena.seed)

    def command(self) -> int:
        return self._steering.command(self.arena.ship, self._ship_on_screen())

    def handle(self, event: Input) -> None:
        if isinstance(event, Press) and self.over and _asks_again(event):
            self.hurry(event)
        else:
            super().handle(event)

    def hurry(self, press: Press) -> None:
        """Starts again without waiting for the results, which a notice then gives."""
        if _asks_again(press):
            score = f"{self.arena.score:,}"
            self.context.notify(
                f"{self._ending.record}: {score}" if self._ending.is_new_best else f"Last run: {score}"
            )
            self.again()

    def interrupt(self) -> None:
        if self.over:
            self._show_results()
            return
        self._store()  # the tab may never come back
        super().interrupt()

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self._stage.note = self._note
        if not self.over and not self.slowed:
            self._score.note(self.arena.tick)
        elif self.ticks_since_end >= WRECK_TICKS and self.context.scenes.top is self:
            self._show_results()

    def ended(self) -> None:
        self._store()

    def pause_choices(self) -> list[Button]:
        return [Button("Restart", self.again)]

    def again(self) -> None:
        self._store()
        seed, daily = self._asked
        following = ArenaPlay(self.context, self.arena.mode, seed, daily=daily)
        following._hinting = False
        self.context.scenes.close(self, then=following)

    def quit(self) -> None:
        self._store()
        self.context.scenes.close(self)

    def draw_overlay(self) -> None:
        if self.over:
            return
        canvas = self.context.canvas
        words, opacity = hint_in_play(self.context, self.arena) if self._hinting else ("", 0.0)
        if opacity:
            look.banner(canvas, words, HINT_Y, opacity)
        if thumb := self.context.controls.drag:
            canvas.circle(*thumb.base, LEASH, art.CYAN, 0.3, width=2)
            canvas.circle(*thumb.base, THUMB.thrust, art.CYAN, 0.2, width=1)
            canvas.circle(*thumb.place, THUMB_RADIUS, art.CYAN, 0.25)
        elif self.context.controls.target:
            canvas.circle(*self._ship_on_screen(), POINTER.thrust, art.CYAN, 0.12, width=1)

    def state(self) -> dict[str, object]:
        arena = self.arena
        return super().state() | {
            "mode": arena.mode,
            "seed": arena.seed,
            "craft": [arena.ship.x, arena.ship.y],
            "facing": arena.ship.facing,
            "lives": arena.lives,
            "score": arena.score,
            "best": self._target.points if self.slowed else max(self._target.points, arena.score),
            "bolts": len(arena.gun.bolts),
            "rocks": len(arena.belt.rocks),
            "holes": [[hole.x, hole.y, hole.mass] for hole in arena.gravity.holes],
        }

    @property
    def _note(self) -> str:
        if self.slowed:
            return "Unranked"
        return "Today's arena" if self._target.name == bests.TODAY else ""

    def _ship_on_screen(self) -> Vector:
        return hud.LEFT + self.arena.ship.x, hud.TOP + self.arena.ship.y

    def _store(self) -> None:
        """One that was slowed keeps the score that it had at full speed."""
        if not self.slowed:
            self._score.store()

    @property
    def _ending(self) -> Ending:
        return Ending(
            arena=self.arena,
            replay=self.replay,
            target=self._target,
            place=self._score.place,
            slowed=self.slowed,
        )

    def _show_results(self) -> None:
        self.context.scenes.push(Results(self.context, self, self._ending, again=self.again, leave=self.quit))


def _asks_again(press: Press) -> bool:
    """R or Enter. Space and A confirm too, but a player who has just died is still pressing them."""
    return press.means(Action.RETRY) or (press.means(Action.CONFIRM) and press.means(Action.PAUSE))
