"""The flight that plays behind the title."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.clock import TickClock
from game.library import ROOT, Library, read_replay
from game.render.lens import Hole
from game.render.voyage.view import VoyageView
from game.scenes.menu import dim
from game.sim.units import ticks
from game.sim.voyage.command import NO_INPUT
from game.sim.voyage.craft import craft_by_id
from game.sim.voyage.flight import Flight

if TYPE_CHECKING:
    from game.app import App

LEVEL_FILE, PROOF_FILE = ROOT / "assets/title/level.json", ROOT / "assets/title/proof.replay"
SPEED = 0.3  # of the real thing: stately
FADE_TICKS = ticks(0.25)
CODA_TICKS = ticks(0.6)  # after the gate


def title_hole(library: Library) -> Hole:
    body = library.level(str(LEVEL_FILE)).bodies[0]
    return Hole(*body.position, body.well.shadow)


class Attract:
    """The proof of a level that is composed round the title's lettering, played over and over."""

    def __init__(self, app: App) -> None:
        self._app = app
        self._level = app.library.level(str(LEVEL_FILE))
        self._proof = read_replay(PROOF_FILE)
        self._commands = self._proof.legs[0].commands + (NO_INPUT,) * CODA_TICKS
        self._clock = TickClock()
        self._repeating = False
        self._take_off()

    def update(self, seconds: float) -> None:
        if self._app.settings.reduced_motion:
            return
        for _ in range(self._clock.advance(seconds, SPEED)):
            self._view.tick(self.flight.step(self._commands[self.flight.tick]))
            if self.flight.tick == len(self._commands):
                self._repeating = True
                self._take_off()

    def draw(self) -> None:
        self._view.draw(self._clock.alpha)
        since_cut = self.flight.tick if self._repeating else FADE_TICKS
        light = min(since_cut, len(self._commands) - self.flight.tick) / FADE_TICKS
        if light < 1 and not self._app.settings.reduced_motion:
            dim(self._app.canvas, 1 - light)

    def _take_off(self) -> None:
        self.flight = Flight(self._level, craft_by_id(self._proof.craft))
        self._view = VoyageView(self._app.canvas, self.flight, self._app.settings)
