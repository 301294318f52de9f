"""The pure half of a game's declaration: how it is flown, and how its results rank."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple, Protocol, TypeVar

from game.sim.errors import ForeignReplayError, LevelError, MissingLevelError, ReplayError
from game.sim.levels.document import LevelDocument
from game.sim.levels.level import Level
from game.sim.ranking import Ranking, Score, Summary
from game.sim.replay import Leg, Replay
from game.sim.simulation import Result, Simulation
from game.sim.steps import Steps, finish

Declared = TypeVar("Declared")


class Levels(Protocol):
    def find(self, level_id: str, level_hash: str) -> Level | None:
        """Both are a stranger's text, never a path."""

    def visiting(self, document: LevelDocument) -> Steps[Level]:
        """Build a level that a replay carries. A second time it is quick."""


Engine = Callable[[Replay, int, Levels], Simulation]  # the leg of that number, at its tick 0


class Arrival(NamedTuple):
    """Where a leg's commands lead."""

    ticks: int  # fewer than its commands, if the simulation was over sooner
    result: Result
    tie_break: int = 0  # read off the flight, and claimed by nothing: the greater stands higher


# Flies many legs of one level together, each to the arrival that it has alone. It yields an empty
# dictionary for each tick, and between ticks the arrivals, by the legs' places in the sequence.
FleetEngine = Callable[[Level, Sequence[tuple[Replay, int]]], Iterator[dict[int, Arrival]]]


@dataclass(frozen=True, kw_only=True)
class Rules:
    id: str  # a replay's `mode`
    name: str
    engines: Mapping[int, Engine]  # by rules version. A released one stays, so that its replays play
    fleets: Mapping[int, FleetEngine] = field(default_factory=dict)  # by version, to verify faster
    ranking: Ranking
    practice: Ranking | None = None  # for single flights, in a game whose runs are made of many

    @property
    def version(self) -> int:
        return max(self.engines)

    def replay(self, legs: Iterable[Leg], *, craft: str = "", seed: int = 0) -> Replay:
        """Of play under today's version."""
        return Replay(mode=self.id, rules=self.version, craft=craft, seed=seed, legs=tuple(legs))

    def start(self, replay: Replay, number: int, levels: Levels) -> Simulation:
        """A simulation at tick 0, ready for the commands of the leg of that number."""
        if replay.rules not in self.engines:
            raise ForeignReplayError(
                f"It was flown under version {replay.rules} of the rules of {self.name}, "
                "which this copy of the game does not have."
            )
        return self.engines[replay.rules](replay, number, levels)

    def summary(self, replay: Replay) -> Summary:
        """Of a replay that stands in no table, where a lone flight is not taken for a run."""
        return (self.practice if self.practice and len(replay.legs) == 1 else self.ranking).summary(replay)


Rulebook = Mapping[str, Rules]  # by id


def declared(games: Mapping[str, Declared], mode: str) -> Declared:
    """What is declared for the game that a replay names."""
    if mode not in games:
        raise ForeignReplayError(f"It is a run of {mode!r}, which this copy of the game does not have.")
    return games[mode]


def summary_of(replay: Replay, rulebook: Rulebook) -> Summary:
    """Of any replay, even one of a game that is not here."""
    rules = rulebook.get(replay.mode)
    return rules.summary(replay) if rules else Summary.of(replay, Score(points=0))


def level_of(replay: Replay, number: int, levels: Levels) -> Level:
    """The very level that the leg of that number was flown on."""
    level = _find(replay, replay.legs[number], levels)
    if level.game != replay.mode:
        raise ReplayError(f"Its level, {level.id!r}, is for another game.")
    return level


def _find(replay: Replay, leg: Leg, levels: Levels) -> Level:
    if found := levels.find(leg.level, leg.level_hash):
        return found
    for document in replay.levels:
        if document.id == leg.level and (level := finish(carried(document, levels))).hash == leg.level_hash:
            return level
    raise MissingLevelError(
        f"It was flown on a version of the level {leg.level!r} that this copy of the game does not have."
    )


def carried(document: LevelDocument, levels: Levels) -> Steps[Level]:
    try:
        return (yield from levels.visiting(document))
    except LevelError as problem:
        raise ReplayError(f"The level that it carries does not load ({problem}).") from None
