"""What the games have to catch up on in a save, done in the time that menus have to spare."""

from collections.abc import Iterator
from itertools import chain

from game.scenes.context import Context
from game.scenes.declaration import Cabinet
from game.scenes.long_job import spend
from game.scenes.scene import Scene

SLICE = 0.003  # s of each frame


class Upkeep:
    def __init__(self, context: Context, cabinet: Cabinet) -> None:
        self._context = context
        self._chores = [game.upkeep for game in cabinet.values() if game.upkeep]
        self._steps: Iterator[None] | None = None
        self._begun_on: Scene | None = None

    def update(self) -> None:
        """Once done, it looks again on each new screen: a save or a replay may have arrived."""
        scene = self._context.scenes.top
        if scene.in_play:
            return
        if self._steps is None and scene is not self._begun_on:
            self._steps, self._begun_on = (
                chain.from_iterable(chore(self._context) for chore in self._chores),
                scene,
            )
        if self._steps and spend(self._steps, SLICE):
            self._steps = None
