"""A run of VoidRock or Accretion."""

from __future__ import annotations

import os
from typing import TYPE_CHECKING

from game.input.controls import Vector
from game.input.events import Input, Press
from game.render.arena import art, hud
from game.render.arena.view import ArenaView
from game.scenes.arena import bests
from game.scenes.arena.hints import controls_hint
from game.scenes.arena.results import Results
from game.scenes.arena.steering import POINTER, THUMB, THUMB_LEASH, ArenaSteering
from game.scenes.menu import Button, look
from game.scenes.play import PlayScene
from game.settings import Action
from game.sim.arena import tuning
from game.sim.arena.game import Arena
from game.sim.replay import Mode, Recorder, Replay
from game.sim.units import ticks

if TYPE_CHECKING:
    from game.app import App

WRECK_TICKS = ticks(0.9)  # before the results
HINT_SECONDS, HINT_FADE = 5.0, 0.5
HINT_Y = hud.TOP + tuning.HEIGHT - 44


class ArenaPlay(PlayScene):
    def __init__(self, app: App, mode: Mode, seed: int | None = None, *, daily: bool = True) -> None:
        """With no seed, each run draws its own, except that Accretion takes the day's if `daily`."""
        self._asked = seed, daily
        if seed is None:
            seed = bests.todays_seed() if daily and mode is Mode.ACCRETION else int.from_bytes(os.urandom(4))
        self.arena = Arena(mode, seed)
        self.covers_screen = mode is Mode.ACCRETION
        self.best = bests.best(app.profile, mode)  # as it stood before this run
        self.place: int | None = None  # in the high-score table
        self._steering = ArenaSteering(app.controls)
        self._hinting = True
        super().__init__(
            app, Recorder(self.arena), ArenaView(app.canvas, self.arena, app.settings, self.best)
        )

    @property
    def replay(self) -> Replay:
        return Replay(self.arena.mode, "", self.arena.seed, (self.recorder.leg(),))

    @property
    def is_new_best(self) -> bool:
        return self.arena.score > self.best and not self.slowed

    def command(self) -> int:
        return self._steering.command(self._ship_on_screen())

    def handle(self, event: Input) -> None:
        if isinstance(event, Press) and self.over and _asks_again(event):
            self.again()
        elif self.pauses(event):
            self.interrupt()
        else:
            self._steering.handle(event)

    def interrupt(self) -> None:
        if self.over:
            self.app.scenes.push(Results(self))
            return
        self._steering.let_go()
        if not self.slowed:
            bests.keep(self.app.profile, self.arena)  # the tab may never come back
        super().interrupt()

    def update(self, seconds: float) -> None:
        super().update(seconds)
        ship = self.arena.ship
        if not self.over:
            self.app.audio.flight(
                ship.throttle, min(1.0, self.arena.gravity.pull(ship.x, ship.y) / tuning.THRUST)
            )
        elif self.ticks_since_end >= WRECK_TICKS and self.app.scenes.top is self:
            self.app.scenes.push(Results(self))

    def ended(self) -> None:
        if not self.slowed:
            self.place = self.app.profile.scores[self.arena.mode].add(self.replay)
            bests.keep(self.app.profile, self.arena)

    def pause_choices(self) -> list[Button]:
        return [Button("Restart", self.again)]

    def again(self) -> None:
        self._abandon()
        seed, daily = self._asked
        following = ArenaPlay(self.app, self.arena.mode, seed, daily=daily)
        following._hinting = False
        self.app.scenes.close(self, then=following)

    def quit(self) -> None:
        self._abandon()
        self.app.scenes.close(self)

    def draw_overlay(self) -> None:
        if self.over:
            return
        canvas = self.app.canvas
        if self._hinting and self.arena.seconds < HINT_SECONDS:
            fade = min(1.0, (HINT_SECONDS - self.arena.seconds) / HINT_FADE)
            look.banner(canvas, controls_hint(self.app), HINT_Y, fade)
        if thumb := self._steering.thumb:
            canvas.circle(*thumb.base, THUMB_LEASH, art.CYAN, 0.3, width=2)
            canvas.circle(*thumb.base, THUMB.thrust, art.CYAN, 0.2, width=1)
            canvas.circle(*thumb.tip, THUMB.thrust, art.CYAN, 0.25)
        elif self._steering.follows_mouse:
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
            "best": self.best if self.slowed else max(self.best, arena.score),
            "bolts": len(arena.gun.bolts),
            "rocks": len(arena.belt.rocks),
            "holes": [[hole.x, hole.y, hole.mass] for hole in arena.gravity.holes],
        }

    def _ship_on_screen(self) -> Vector:
        return hud.LEFT + self.arena.ship.x, hud.TOP + self.arena.ship.y

    def _abandon(self) -> None:
        """A run that is given up enters the table only as a best."""
        if not self.over and self.is_new_best:
            self.ended()


def _asks_again(press: Press) -> bool:
    """Fire confirms too, but a player who has just died is still pressing it."""
    return press.means(Action.RETRY) or (press.means(Action.CONFIRM) and not press.means(Action.FIRE))
