"""What a practice flight leaves behind."""

from game.library import Library
from game.sim.levels.level import Level
from game.sim.ranking import Summary, on_level
from game.sim.replay import Replay
from game.sim.voyage.rules import VOYAGE
from game.store.profile import Profile


def record_practice(
    profile: Profile, replay: Replay, library: Library, *, first_try: bool, slowed: bool
) -> bool:
    """True if it is the level's new best. A visiting level leaves no trace."""
    leg = replay.legs[0]
    if leg.level not in library.ids or library.by_id(leg.level).hash != leg.level_hash:
        return False
    profile.progress.record(leg, first_try=first_try)
    return not slowed and profile.best_flights[VOYAGE.id].add(replay) == 1


def best_flight(profile: Profile, level: Level) -> Summary | None:
    return profile.best_flights[VOYAGE.id].best(on_level(level.id, level.hash, VOYAGE.version))
