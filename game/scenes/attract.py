"""The flight that plays behind the title."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.clock import TickClock
from game.render.voyage.view import VoyageView
from game.scenes.menu import dim
from game.sim.units import ticks
from game.sim.voyage.command import NO_INPUT
from game.sim.voyage.craft import ROSTER
from game.sim.voyage.flight import Flight

if TYPE_CHECKING:
    from game.app import App

SPEED = 0.6  # of the real thing: stately
FADE_TICKS = ticks(0.6)
CODA_TICKS = ticks(1.2)  # after the gate


class Attract:
    """Each craft in turn flies its proof of the campaign's last level."""

    def __init__(self, app: App) -> None:
        self._app = app
        self._clock = TickClock()
        self._turn = 0
        self._take_off()

    def update(self, seconds: float) -> None:
        if self._app.settings.reduced_motion:
            return
        for _ in range(self._clock.advance(seconds, SPEED)):
            tick = self.flight.tick
            self._view.tick(
                self.flight.step(self._commands[tick] if tick < len(self._commands) else NO_INPUT)
            )
        if self._ticks_left <= 0:
            self._turn += 1
            self._take_off()

    def draw(self) -> None:
        self._view.draw(self._clock.alpha)
        from_edge = min(self._ticks_left, self.flight.tick) if self._turn else self._ticks_left
        if from_edge < FADE_TICKS and not self._app.settings.reduced_motion:
            dim(self._app.canvas, 1 - from_edge / FADE_TICKS)

    @property
    def _ticks_left(self) -> int:
        return (len(self._commands) or ticks(20)) + CODA_TICKS - self.flight.tick

    def _take_off(self) -> None:
        app, craft = self._app, ROSTER[self._turn % len(ROSTER)]
        level = app.library.by_id(app.library.order[-1])
        proof = app.library.proof(level.id, craft.id)
        self._commands = proof.legs[0].commands if proof else ()
        self.flight = Flight(level, craft)
        self._view = VoyageView(app.canvas, self.flight, app.settings)
