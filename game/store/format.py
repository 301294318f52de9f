"""Every kind of entry in a save, and what it may hold."""

import re
from enum import StrEnum
from typing import Any, NamedTuple

from game.settings import SETTINGS
from game.sim import replay
from game.sim.digest import DIGEST_LENGTH
from game.sim.errors import ReplayError
from game.sim.replay import Leg, Mode
from game.sim.schema import FieldError, Flag, Integer, ListOf, OneOf, Property, Record, Spec, Text
from game.sim.simulation import Result
from game.sim.units import TICK_RATE
from game.sim.voyage.craft import ROSTER, craft_by_id
from game.sim.voyage.fleet import Outcome
from game.sim.voyage.run import LIVES, Run

LOG_PAGE = 5 * TICK_RATE  # ticks of a flight in progress that one entry holds
LAST_TIME = 1 << 44  # ms; the year 2527, which every platform's calendar reaches


class Summary(NamedTuple):
    """All that a list shows of a replay, so that listing reads no commands."""

    mode: Mode
    craft: str
    seed: int
    rules: int
    legs: int
    parts: int  # entries that the replay is stored in
    ticks: int
    level: str  # this and the next two are the last leg's
    level_hash: str
    outcome: str
    points: int  # the score, the levels that a run cleared, or the spares that a flight touched
    lives: int  # craft left by a run that won
    when: int  # ms since 1970
    id: str = ""  # the end of its key

    def document(self) -> dict[str, Any]:
        return dict(zip(SUMMARY.keys, self, strict=False))


class RunState(NamedTuple):
    craft: str
    flights: tuple[Leg, ...]  # without their commands
    ticks: int  # in all of them
    rules: int  # those that it began under
    slowed: bool
    pilot: str  # stands for the tab that is flying it
    when: int

    def document(self) -> dict[str, Any]:
        flights = [
            {"level": leg.level, "outcome": leg.result.outcome, "spares": leg.result.score}
            for leg in self.flights
        ]
        return {**self._asdict(), "flights": flights}

    @property
    def levels(self) -> list[str]:
        """Those flown, in order."""
        return list(dict.fromkeys(leg.level for leg in self.flights))


class Rival(StrEnum):
    NONE = "none"
    BEST = "best"
    PROOF = "proof"
    FRIEND = "friend"


class GhostChoice(NamedTuple):
    rival: Rival = Rival.BEST
    card: str = ""  # which friend's


def _flight(level: str, outcome: Outcome, spares: int) -> Leg:
    return Leg(level, "", (), Result(outcome, spares, ""))


def _run_state(**fields: Any) -> RunState:
    state = RunState(**fields)
    try:
        Run(state.levels, craft_by_id(state.craft), state.flights)
    except ReplayError as problem:
        raise FieldError("flights", str(problem)) from None
    return state


def _log_page(level_hash: str, rules: int, holds: tuple[tuple[int, int], ...]) -> tuple[str, int, list[int]]:
    if sum(ticks for _, ticks in holds) > LOG_PAGE:
        raise FieldError("holds", f"covers more than the limit of {LOG_PAGE} ticks")
    return level_hash, rules, [command for command, ticks in holds for _ in range(ticks)]


_ID = "[0-9a-f]{16}"
_NUMBER = "(?:0|[1-9][0-9]{0,3})"
_NAME = Text(128)
_HASH = Text(DIGEST_LENGTH)
_COUNT = Integer(0, 1 << 52)
_RULES = Integer(1, 1 << 31)
_TIME = Integer(0, LAST_TIME)

SUMMARY = Record(
    Summary,
    {
        "mode": Property(OneOf(list(Mode))),
        "craft": Property(_NAME),
        "seed": Property(_COUNT),
        "rules": Property(_RULES),
        "legs": Property(Integer(1, replay.MAX_LEGS)),
        "parts": Property(Integer(0, replay.MAX_LEGS)),
        "ticks": Property(_COUNT),
        "level": Property(_NAME),
        "levelHash": Property(_HASH),
        "outcome": Property(_NAME),
        "points": Property(_COUNT),
        "lives": Property(Integer(0, LIVES)),
        "when": Property(_TIME),
    },
)
PART = Text(2 * replay.MAX_BYTES, "[A-Za-z0-9_-]+", "a replay's link")
_FLIGHT = Record(
    _flight, {"level": Property(_NAME), "outcome": Property(OneOf(list(Outcome))), "spares": Property(_COUNT)}
)
RUN = Record(
    _run_state,
    {
        "craft": Property(OneOf([craft.id for craft in ROSTER])),
        "flights": Property(ListOf(_FLIGHT, replay.MAX_LEGS)),
        "ticks": Property(_COUNT),
        "rules": Property(_RULES),
        "slowed": Property(Flag()),
        "pilot": Property(_HASH),
        "when": Property(_TIME),
    },
)
_HOLD = ListOf(Integer(0, (1 << 31) - 1), 2, least=2)  # a command, and for how many ticks
LOG = Record(
    _log_page,
    {"levelHash": Property(_HASH), "rules": Property(_RULES), "holds": Property(ListOf(_HOLD, LOG_PAGE))},
)
GHOST = Record(GhostChoice, {"rival": Property(OneOf(list(Rival))), "card": Property(_HASH)})

# What an exported save carries, by key. Records belong to the device, and stay on it.
_PORTABLE: dict[str, Spec] = {
    **{f"setting/{name}": key.spec for name, key in SETTINGS.keys.items()},
    "ghost": GHOST,
    r"progress/(?:reached|cleared|clean|spare[1-5]?[0-9])/[^/\x00-\x1f\ud800-\udfff]{1,128}": Flag(),
    f"(?:scores/(?:{'|'.join(Mode)})|best|received)/{_ID}": SUMMARY,
    f"replay/{_ID}/{_NUMBER}": PART,
    f"run/{_ID}": RUN,
    f"log/{_ID}/{_NUMBER}/{_NUMBER}": LOG,
}


def portable_spec(key: str) -> Spec | None:
    return next((spec for pattern, spec in _PORTABLE.items() if re.fullmatch(pattern, key)), None)
