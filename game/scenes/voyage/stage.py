"""A flight, seen and heard."""

from math import hypot, sqrt

from game.audio.speaker import Sound
from game.render.voyage import hud
from game.render.voyage.view import VoyageView
from game.scenes.context import Context
from game.sim.events import Event
from game.sim.replay import Replay
from game.sim.voyage.flight import Flight
from game.sim.voyage.run import run_before

DEEPEST_RATE = 0.25  # seconds lost each second, at which the beacon has sunk an octave
BEACON_PITCH = 1.5  # of the chirp's note: a fifth above


class FlightStage:
    def __init__(self, context: Context, flight: Flight) -> None:
        self._context, self._flight = context, flight
        self._view = VoyageView(context.canvas, flight, context.settings)

    def tick(self, events: list[Event]) -> None:
        self._view.tick(events)

    def draw(self, alpha: float) -> None:
        self._view.draw(alpha)

    def sound(self) -> None:
        self._context.audio.flight(self._flight.throttle, self._flight.pull)
        self._context.audio.theme(self._flight.level.galaxy, hypot(*self._flight.velocity), self._flight.pull)
        if depth := min(1.0, sqrt(self._flight.dilation.rate / DEEPEST_RATE)):
            # The ship's own beacon, which sinks as its clock slows.
            self._context.audio.sing(Sound.CHIRP, 0.3 + 0.7 * depth, BEACON_PITCH * (1 - depth / 2))


class ReplayStage(FlightStage):
    """With the HUD that its player saw."""

    def __init__(self, context: Context, flight: Flight, replay: Replay, number: int) -> None:
        super().__init__(context, flight)
        self._run = run_before(replay, number)

    def draw(self, alpha: float) -> None:
        super().draw(alpha)
        lives = self._run.lives_with(self._flight.spares_taken) if self._run else None
        hud.draw(self._context.canvas, self._flight, lives)
