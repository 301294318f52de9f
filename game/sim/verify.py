"""Re-fly a replay to see whether it is true."""

from collections.abc import Iterator, Sequence
from itertools import islice
from typing import Protocol

from game.sim.errors import ForeignReplayError, ReplayError
from game.sim.levels.level import Level
from game.sim.replay import Leg, Mode, Replay
from game.sim.simulation import RULES_VERSION, Simulation
from game.sim.voyage.craft import ROSTER, craft_by_id
from game.sim.voyage.flight import Flight


class Levels(Protocol):
    def versions(self, level_id: str) -> Sequence[Level]:
        """Every level at hand with this id. The id is a stranger's text, never a path."""


def level_of(leg: Leg, levels: Levels) -> Level:
    """The very level that the leg was flown on."""
    versions = levels.versions(leg.level)
    for level in versions:
        if level.hash == leg.level_hash:
            return level
    if versions:
        raise ForeignReplayError(f"it was flown on another version of the level {leg.level!r}")
    raise ForeignReplayError(f"it was flown on the level {leg.level!r}, which this game does not have")


def start(replay: Replay, leg: Leg, levels: Levels) -> Simulation:
    """A simulation at tick 0, ready for the leg's commands."""
    if replay.rules != RULES_VERSION:
        raise ForeignReplayError(f"it was made under rules version {replay.rules}; this is {RULES_VERSION}")
    if replay.mode is not Mode.VOYAGE:
        from game.sim.arena.game import Arena  # a Voyage player never pays for the import

        if len(replay.legs) != 1:
            raise ReplayError(f"an arena run has one leg, and this has {len(replay.legs)}")
        return Arena(replay.mode, replay.seed)
    if all(craft.id != replay.craft for craft in ROSTER):
        raise ReplayError(f"it names the craft {replay.craft!r}, which does not exist")
    return Flight(level_of(leg, levels), craft_by_id(replay.craft))


class Verification:
    """Works in slices, so that a game can verify between frames.

    `advance` raises ForeignReplayError if the replay cannot be checked here, and ReplayError if it is false.
    """

    def __init__(self, replay: Replay, levels: Levels) -> None:
        self.ticks_flown = 0
        self._ticks = _refly(replay, levels)

    def advance(self, ticks: int) -> bool:
        """Fly up to so many more ticks. True once the whole replay has proved true."""
        flown = len(list(islice(self._ticks, ticks)))
        self.ticks_flown += flown
        return flown < ticks


def verify(replay: Replay, levels: Levels) -> None:
    """The whole of a Verification at once."""
    Verification(replay, levels).advance(replay.ticks + 1)


def _refly(replay: Replay, levels: Levels) -> Iterator[None]:
    for number, leg in enumerate(replay.legs, 1):
        simulation = start(replay, leg, levels)
        name = f"flight {number}" if len(replay.legs) > 1 else "it"
        for command in leg.commands:
            if simulation.over:
                ending = f"{simulation.result().outcome} at tick {simulation.tick}"
                raise ReplayError(f"{name} claims {len(leg.commands)} ticks, but ends in {ending}")
            simulation.step(command)
            yield
        for field, claimed, reached in zip(leg.result._fields, leg.result, simulation.result(), strict=True):
            if claimed != reached:
                raise ReplayError(f"{name} claims the {field} {str(claimed)!r}, but reaches {str(reached)!r}")
