"""Re-fly a replay to see whether it is true."""

from collections.abc import Iterator
from itertools import islice

from game.sim.errors import ReplayError
from game.sim.replay import Replay
from game.sim.rules import Levels, Rules, carried


class Verification:
    """Works in slices, so that a game can verify between frames.

    `advance` raises ForeignReplayError if the replay cannot be checked here, and ReplayError if it is false.
    """

    def __init__(self, replay: Replay, rules: Rules, levels: Levels) -> None:
        self.ticks_flown = 0
        self._ticks = _refly(replay, rules, levels)

    def advance(self, ticks: int) -> bool:
        """Fly up to so many more ticks. True once the whole replay has proved true."""
        flown = len(list(islice(self._ticks, ticks)))
        self.ticks_flown += flown
        return flown < ticks


def verify(replay: Replay, rules: Rules, levels: Levels) -> None:
    """The whole of a Verification at once."""
    Verification(replay, rules, levels).advance(replay.ticks + 1)


def check_playable(replay: Replay, rules: Rules, levels: Levels) -> Iterator[None]:
    """Loads a level at each step, and raises ReplayError if some leg cannot be started here."""
    for count, document in enumerate(replay.levels):
        if count:
            yield
        yield from carried(document, levels)
    firsts: dict[tuple[str, str], int] = {}
    for number, leg in enumerate(replay.legs):
        firsts.setdefault((leg.level, leg.level_hash), number)
    for number in firsts.values():
        if number:
            yield
        rules.start(replay, number, levels)


def _refly(replay: Replay, rules: Rules, levels: Levels) -> Iterator[None]:
    for number, leg in enumerate(replay.legs):
        simulation = rules.start(replay, number, levels)
        name = f"Flight {number + 1}" if len(replay.legs) > 1 else "It"
        for command in leg.commands:
            if simulation.over:
                ending = f"{simulation.result().outcome} at tick {simulation.tick}"
                raise ReplayError(f"{name} claims {len(leg.commands)} ticks, but ends in {ending}.")
            simulation.step(command)
            yield
        for field, claimed, reached in zip(leg.result._fields, leg.result, simulation.result(), strict=True):
            if claimed != reached:
                raise ReplayError(
                    f"{name} claims the {field} {str(claimed)!r}, but reaches {str(reached)!r}."
                )
