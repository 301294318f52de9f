"""A run whose score only grows, entered in its table as it goes."""

from collections.abc import Callable

from game.sim.replay import Replay
from game.sim.units import ticks
from game.store.database import new_id
from game.store.replay_lists import Table

NOTE_EVERY = ticks(2)


class RunningScore:
    """It has one row, however often it is stored, so Quit, a closed tab and a kill all keep it."""

    def __init__(self, table: Table, replay_so_far: Callable[[], Replay]) -> None:
        self.place: int | None = None  # in the table, as last stored
        self._table = table
        self._replay_so_far = replay_so_far
        self._id = new_id()
        self._noted_at = self._stored_at = 0  # ticks

    def note(self, tick: int) -> None:
        """Call every frame. A kill keeps a recent score, though not its replay."""
        if tick - self._noted_at >= NOTE_EVERY:
            self._noted_at = tick
            self._table.note(self._replay_so_far(), self._id)

    def store(self) -> None:
        """Call when play stops, for good or not."""
        replay = self._replay_so_far()
        if replay.ticks > self._stored_at and self._table.ranking.score(replay).points:
            self._noted_at = self._stored_at = replay.ticks
            self.place = self._table.add(replay, replay_id=self._id)
