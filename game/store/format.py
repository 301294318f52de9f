"""The values that a save's entries hold, in today's format. `kinds` says which key holds which."""

from enum import StrEnum
from typing import Any, NamedTuple

from game.sim import replay
from game.sim.digest import DIGEST_LENGTH
from game.sim.errors import ReplayError
from game.sim.ranking import Summary
from game.sim.replay import Leg
from game.sim.schema import FieldError, Flag, Integer, ListOf, OneOf, Property, Record, Text
from game.sim.simulation import Result
from game.sim.units import TICK_RATE
from game.sim.voyage.craft import ROSTER, craft_by_id
from game.sim.voyage.fleet import Outcome
from game.sim.voyage.run import Run

Entries = dict[str, Any]  # JSON values by key

MAX_ENDED_RUNS = 200
LOG_PAGE = 5 * TICK_RATE  # ticks of a flight in progress that one entry holds
LAST_TIME = 1 << 44  # ms; the year 2527, which every platform's calendar reaches


class Landing(NamedTuple):
    """How one flight of a run ended."""

    level: str
    outcome: str
    spares: int

    @classmethod
    def of(cls, leg: Leg) -> "Landing":
        return cls(leg.level, leg.result.outcome, leg.result.score)

    @property
    def leg(self) -> Leg:
        """Enough of one for `Run` to count."""
        return Leg(level=self.level, level_hash="", commands=(), result=Result(self.outcome, self.spares, ""))


class RunState(NamedTuple):
    origin: str  # the same in every copy of the run, on whatever device
    craft: str
    flights: tuple[Landing, ...]
    ticks: int  # in all of them
    rules: int  # those that it began under
    slowed: bool
    tab: str  # stands for the tab that is flying it
    when: int
    spares: int = 0  # gone by now, in the flight in progress
    dilation: int | None = None  # ms, of its clears. None if it began in a game that did not count them
    carried_on: str = ""  # the level from which it carries on after a game over

    @property
    def levels(self) -> list[str]:
        """Those flown, in order."""
        return list(dict.fromkeys(flight.level for flight in self.flights))

    @property
    def cleared(self) -> int:
        return sum(flight.outcome == Outcome.GATE for flight in self.flights)


class EndedRun(NamedTuple):
    """What is remembered of a run, so that a backup cannot bring it back."""

    origin: str
    cleared: int
    flights: tuple[Landing, ...]  # none unless they ended it: one that was retired may go on elsewhere
    when: int


class LogPage(NamedTuple):
    level_hash: str
    rules: int
    commands: list[int]


class Rival(StrEnum):
    NONE = "none"
    BEST = "best"
    PROOF = "proof"
    DARING = "daring"
    FRIEND = "friend"


class GhostChoice(NamedTuple):
    rival: Rival = Rival.BEST
    received: str = ""  # the id of the friend's flight


def _run_state(**fields: Any) -> RunState:
    state = RunState(**fields)
    try:
        Run(state.levels, craft_by_id(state.craft), (flight.leg for flight in state.flights))
    except ReplayError as problem:
        raise FieldError("flights", str(problem)) from None
    return state


def _log_page(level_hash: str, rules: int, holds: tuple[tuple[int, int], ...]) -> LogPage:
    if sum(ticks for _, ticks in holds) > LOG_PAGE:
        raise FieldError("holds", f"covers more than the limit of {LOG_PAGE} ticks")
    return LogPage(level_hash, rules, [command for command, ticks in holds for _ in range(ticks)])


_NAME = Text(128)
_HASH = Text(DIGEST_LENGTH)
_COUNT = Integer(0, 1 << 52)
_RULES = Integer(1, 1 << 31)
_TIME = Integer(0, LAST_TIME)

SUMMARY = Record(
    Summary,
    {
        "mode": Property(_NAME),
        "craft": Property(_NAME),
        "seed": Property(_COUNT),
        "rules": Property(_RULES),
        "legs": Property(Integer(1, replay.MAX_LEGS)),
        "parts": Property(Integer(0, replay.MAX_LEGS)),
        "ticks": Property(_COUNT),
        "level": Property(_NAME),
        "levelHash": Property(_HASH),
        "levelName": Property(_NAME, default=""),
        "outcome": Property(_NAME),
        "points": Property(_COUNT),
        "lives": Property(_COUNT),
        "dilation": Property(_COUNT, default=None),
        "when": Property(_TIME),
    },
)
PART = Text(2 * replay.MAX_BYTES, "[A-Za-z0-9_-]+", "a packed replay")
_FLIGHT = Record(
    Landing, {"level": Property(_NAME), "outcome": Property(OneOf(list(Outcome))), "spares": Property(_COUNT)}
)
RUN = Record(
    _run_state,
    {
        "origin": Property(_HASH),
        "craft": Property(OneOf([craft.id for craft in ROSTER])),
        "flights": Property(ListOf(_FLIGHT, replay.MAX_LEGS)),
        "ticks": Property(_COUNT),
        "rules": Property(_RULES),
        "slowed": Property(Flag()),
        "tab": Property(_HASH),
        "spares": Property(_COUNT, default=0),
        "dilation": Property(_COUNT, default=None),
        "carriedOn": Property(_NAME, default=""),
        "when": Property(_TIME),
    },
)
ENDED_RUN = Record(
    EndedRun,
    {
        "origin": Property(_HASH),
        "cleared": Property(_COUNT),
        "flights": Property(ListOf(_FLIGHT, replay.MAX_LEGS)),
        "when": Property(_TIME),
    },
)
_HOLD = ListOf(Integer(0, (1 << 31) - 1), 2, least=2)  # a command, and for how many ticks
LOG = Record(
    _log_page,
    {"levelHash": Property(_HASH), "rules": Property(_RULES), "holds": Property(ListOf(_HOLD, LOG_PAGE))},
)
GHOST = Record(GhostChoice, {"rival": Property(OneOf(list(Rival))), "received": Property(_HASH)})
