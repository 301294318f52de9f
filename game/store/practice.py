"""What a practice flight leaves behind."""

from game.library import Library
from game.sim.levels.level import Level
from game.sim.ranking import Summary, on_level
from game.sim.replay import Replay
from game.sim.voyage.rules import VOYAGE, deepest_on
from game.store.profile import Profile


def leaves_marks(level: Level | None, library: Library) -> bool:
    """A visiting level leaves no trace, whatever its id."""
    return level is not None and level.id in library.ids and library.by_id(level.id).hash == level.hash


def record_practice(
    profile: Profile, replay: Replay, library: Library, *, dilation: int, slowed: bool
) -> bool:
    """True if it is the level's new best."""
    leg = replay.legs[0]
    if not leaves_marks(library.find(leg.level, leg.level_hash), library):
        return False
    profile.progress.record(leg, craft_lost=leg.level in profile.progress.marked("wrecked"))
    return not slowed and profile.best_flights[VOYAGE.id].add(replay, dilation=dilation) == 1


def best_flight(profile: Profile, level: Level) -> Summary | None:
    return profile.best_flights[VOYAGE.id].best(on_level(level.id, level.hash, VOYAGE.version))


def best_dilations(profile: Profile, library: Library) -> dict[str, int]:
    """In ms, by id: of the deepest clear of each level that has medals, or 0."""
    standings = profile.best_flights[VOYAGE.id].standings()
    deepest = {
        id_: standings.get(deepest_on(id_, par.hash, VOYAGE.version), []) for id_, par in library.pars.items()
    }
    return {id_: max((each.dilation or 0 for each in flights), default=0) for id_, flights in deepest.items()}
