"""A run through the campaign: lives and levels, tallied from its flights."""

from collections.abc import Iterable, Sequence

from game.sim.errors import ReplayError
from game.sim.levels.level import Level
from game.sim.replay import Leg, Replay
from game.sim.voyage.craft import Craft, craft_by_id
from game.sim.voyage.fleet import Outcome
from game.sim.voyage.flight import Flight

LIVES = 3


class Run:
    """Its legs are its whole state, so `Run(order, craft, replay.legs)` resumes or ranks one."""

    def __init__(self, order: Sequence[str], craft: Craft, legs: Iterable[Leg] = ()) -> None:
        self.order = order
        self.craft = craft
        self.legs: list[Leg] = []
        self.levels_cleared = 0
        self.lives = LIVES
        self._spares_gone = 0  # of this level: dying does not bring a spare back
        for leg in legs:
            self.record(leg)

    @property
    def won(self) -> bool:
        return self.levels_cleared == len(self.order)

    @property
    def over(self) -> bool:
        return self.won or self.lives == 0

    @property
    def level_id(self) -> str:
        """The level to fly next, while the run is not over."""
        return self.order[self.levels_cleared]

    def launch(self, level: Level) -> Flight:
        return Flight(level, self.craft, spares_gone=self._spares_gone)

    def lives_with(self, spares: int) -> int:
        """Lives in hand during a flight that has taken these spares (`Flight.spares_taken`)."""
        return min(LIVES, self.lives + (spares & ~self._spares_gone).bit_count())

    def record(self, leg: Leg) -> None:
        """Count an attempt. Any that does not end at the gate costs a craft."""
        if self.over or leg.level != self.level_id:
            raise ReplayError(
                f"Flight {len(self.legs) + 1}, on {leg.level!r}, is out of the campaign's order."
            )
        self.legs.append(leg)
        self.lives = self.lives_with(leg.result.score)
        if leg.result.outcome == Outcome.GATE:
            self.levels_cleared += 1
            self._spares_gone = 0
        else:
            self.lives -= 1
            self._spares_gone |= leg.result.score


def levels_flown(replay: Replay) -> list[str]:
    return list(dict.fromkeys(leg.level for leg in replay.legs))


def run_before(replay: Replay, number: int) -> Run | None:
    """The run as the leg of that number opens, or None if the replay is not a run."""
    if len(replay.legs) == 1:
        return None
    try:
        return Run(levels_flown(replay), craft_by_id(replay.craft), replay.legs[:number])
    except ReplayError:
        return None


def is_whole_run(replay: Replay, order: Sequence[str]) -> bool:
    """Whether it follows this campaign to victory, or to its last craft. A leaderboard ranks no other."""
    try:
        return Run(order, craft_by_id(replay.craft), replay.legs).over
    except ReplayError:
        return False
