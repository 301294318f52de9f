"""What has been done on each level. Marks go by level id and are only ever added."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from game.sim.replay import Leg
from game.sim.voyage.fleet import Outcome
from game.store.database import Database

_MOST_SPARES = 53  # the bits that a result's score has


class Marks(NamedTuple):
    reached: bool  # so it may be practised
    cleared: bool
    clean: bool  # cleared with no craft lost on it: in that run, or in practice, ever
    spares: int  # bit i is set if spare i has been found


class Progress:
    def __init__(self, database: Database) -> None:
        self._database = database

    def of(self, order: Sequence[str]) -> dict[str, Marks]:
        """The marks of a campaign's levels. The first is open, and so is any that follows a cleared one."""
        found: dict[str, set[str]] = defaultdict(set)
        for name in self._database.names("progress/"):
            mark, _, level_id = name.partition("/")
            found[level_id].add(mark)
        levels, way_open = {}, True
        for level_id in order:
            marks = found[level_id]
            spares = sum(1 << index for index in range(_MOST_SPARES) if f"spare{index}" in marks)
            levels[level_id] = Marks(way_open or bool(marks), "cleared" in marks, "clean" in marks, spares)
            way_open = "cleared" in marks
        return levels

    def marked(self, mark: str) -> list[str]:
        """The levels that have it."""
        return self._database.names(f"progress/{mark}/")

    def reach(self, level_id: str) -> None:
        self.mark(level_id, ["reached"])

    def find_spares(self, level_id: str, spares: int) -> None:
        self.mark(level_id, [f"spare{index}" for index in range(_MOST_SPARES) if spares >> index & 1])

    def record(self, leg: Leg, *, craft_lost: bool) -> None:
        """A flight that is over. `craft_lost` is whether this level had cost one before it."""
        self.find_spares(leg.level, leg.result.score)
        if leg.result.outcome != Outcome.GATE:
            self.mark(leg.level, ["wrecked"])
        else:
            self.mark(leg.level, ["cleared"] if craft_lost else ["cleared", "clean"])

    def mark(self, level_id: str, marks: list[str]) -> None:
        """A mark is a lower-case word, which may end in a number."""
        known = self._database.names("progress/") if marks else []
        for mark in marks:
            if f"{mark}/{level_id}" not in known:
                # A mark's key says it all, so even an empty file left by a power cut holds it.
                self._database.write(f"progress/{mark}/{level_id}", True, durable=False)
