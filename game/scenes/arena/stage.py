"""An arena, seen and heard."""

from game.render.arena.hud import Target
from game.render.arena.view import ArenaView
from game.scenes.context import Context
from game.sim.arena.game import Arena
from game.sim.arena.tuning import THRUST


class ArenaStage(ArenaView):
    def __init__(self, context: Context, arena: Arena, target: Target | None = None) -> None:
        super().__init__(context.canvas, arena, context.settings, target)
        self._audio = context.audio

    def sound(self) -> None:
        ship = self._arena.ship
        self._audio.flight(ship.throttle, min(1.0, self._arena.gravity.pull(ship.x, ship.y) / THRUST))
