"""Everything that one level must satisfy."""

from collections.abc import Iterator
from typing import NamedTuple

from audits import blind, lanes, proofs, rings, routes, spawns, stars
from audits.climb import among_fresh_rocks
from audits.flying import survival
from audits.report import Check, none_of
from audits.tracks import HOLD_MINUTES, follow
from game.library import Library
from game.sim.errors import ReplayError
from game.sim.levels.level import Level
from game.sim.replay import Replay
from game.sim.units import DT, ticks
from game.sim.voyage.command import NO_INPUT
from game.sim.voyage.craft import ROSTER
from game.sim.voyage.fleet import Outcome
from game.sim.voyage.flight import Flight

SAFE_OPENING = 1.5  # seconds


class Verdict(NamedTuple):
    level: Level
    seconds: float | None  # of its quickest proof
    person: float  # percent of a modelled person's flights that clear it
    blind: float
    checks: list[Check]


def judge(level: Level, library: Library) -> Verdict:
    flights, proven = _proofs(level, library)
    blind_fates = blind.fly_blind(level)
    tracks = follow(level, HOLD_MINUTES)
    checks = [
        *proven,
        *blind.checks(level, blind_fates, library),
        lanes.check(level, lanes.columns(tracks)),
        stars.check(tracks),
        rings.check(tracks),
        spawns.check(level, spawns.sample(level)),
        safe_opening(level),
        *_campaign_only(level, library),
    ]
    seconds = min((flight.ticks * DT for flight in flights), default=None)
    return Verdict(level, seconds, survival(among_fresh_rocks(level)), survival(blind_fates), checks)


def safe_opening(level: Level) -> Check:
    faults = []
    for craft in ROSTER:
        flight = Flight(level, craft)
        while flight.tick < ticks(SAFE_OPENING) and not flight.over:
            flight.step(NO_INPUT)
        if flight.outcome not in (Outcome.FLYING, Outcome.GATE):
            faults.append(f"{craft.id}: {flight.outcome} at {flight.tick * DT:.2f} s")
    return none_of(f"the first {SAFE_OPENING} s are safe with no input", faults)


def _in_campaign(level: Level, library: Library) -> bool:
    return level.id in library.order and library.by_id(level.id).hash == level.hash


def _campaign_only(level: Level, library: Library) -> Iterator[Check]:
    if _in_campaign(level, library):
        yield routes.medal_check(level, library)
        if library.order.index(level.id) >= blind.GENTLE_LEVELS:
            timid = routes.timid(level)
            yield routes.gravity_check(routes.read(level, timid) if timid else None)


def _proofs(level: Level, library: Library) -> tuple[list[Replay], list[Check]]:
    """A level of the campaign must ship its proofs. Any other is solved on the spot."""
    if not _in_campaign(level, library):
        found = proofs.find(level)
        return found, proofs.checks(level, found)
    remedy = f"run `audit solve {level.id} --write`"
    try:
        kept = proofs.stored(level, library)
    except ReplayError as error:
        return [], [Check("its proofs can be read", False, f"{error}; {remedy}")]
    checks = proofs.checks(level, kept + proofs.detours(level, kept))
    return kept, [
        check if check.passed else check._replace(found=f"{check.found}; {remedy}") for check in checks
    ]
