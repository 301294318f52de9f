"""The flight that plays behind the title."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from game.clock import TickClock
from game.library import ROOT, Library, read_replay
from game.render.holes import draw_hole
from game.render.lens import Hole
from game.render.sky import SKY, draw_sky
from game.scenes.context import Context
from game.scenes.menu import dim
from game.sim.units import DT, ticks
from game.sim.voyage.command import NO_INPUT
from game.sim.voyage.craft import craft_by_id
from game.sim.voyage.flight import Flight

if TYPE_CHECKING:
    from game.render.voyage.view import VoyageView

LEVEL_FILE, PROOF_FILE = ROOT / "assets/title/level.json", ROOT / "assets/title/proof.replay"
SPEED = 0.3  # of the real thing: stately
FADE = 0.7  # s
CODA_TICKS = ticks(0.6)  # after the gate


def title_hole(library: Library) -> Hole:
    body = library.level(str(LEVEL_FILE)).bodies[0]
    return Hole(*body.position, body.well.shadow)


class Attract:
    """The proof of a level that is composed round the title's lettering, played over and over."""

    def __init__(self, context: Context) -> None:
        self._context = context
        self._clock = TickClock()
        self._prebaking = self._prebake()
        self._showing: tuple[Flight, VoyageView] | None = None
        self._commands: tuple[int, ...] = ()
        self._age = 0.0  # s

    @property
    def tick(self) -> int:
        return self._showing[0].tick if self._showing else 0

    def update(self, seconds: float) -> None:
        if not self._showing:
            return
        self._age += seconds
        flight, view = self._showing
        due = 0 if self._context.settings.reduced_motion else self._clock.advance(seconds, SPEED)
        for command in self._commands[flight.tick : flight.tick + due]:
            view.tick(flight.step(command))
        if flight.tick == len(self._commands):
            self._take_off()

    def draw(self) -> None:
        light = 0.0
        if self._showing:
            self._showing[1].draw(self._clock.alpha)
            left = (len(self._commands) - self.tick) * DT / SPEED
            light = min(self._age, FADE if self._context.settings.reduced_motion else left) / FADE
        else:
            next(self._prebaking, None)
        if light < 1:
            dim(self._context.canvas, 1 - light)

    def _prebake(self) -> Iterator[None]:
        """Bakes one piece of the scenery a frame, unseen, so that the title takes input from the first."""
        canvas = self._context.canvas
        yield
        hole = title_hole(self._context.library)
        draw_hole(canvas, hole)
        yield
        draw_sky(canvas, SKY)
        yield
        draw_sky(canvas, SKY, [hole])
        yield
        self._take_off()

    def _take_off(self) -> None:
        from game.render.voyage.view import VoyageView

        context, proof = self._context, read_replay(PROOF_FILE)
        flight = Flight(context.library.level(str(LEVEL_FILE)), craft_by_id(proof.craft))
        self._commands = proof.legs[0].commands + (NO_INPUT,) * CODA_TICKS
        self._showing, self._age = (flight, VoyageView(context.canvas, flight, context.settings)), 0.0
