"""The scores to beat, beyond what the high-score table holds."""

from datetime import UTC, datetime

from game.sim.arena.daily import daily_seed
from game.sim.arena.game import Arena
from game.sim.replay import Mode
from game.sim.schema import Integer, Property, Record
from game.store.profile import Profile

_POINTS = Integer(0, 1 << 52)
_DAILY = Record(dict, {"seed": Property(_POINTS), "score": Property(_POINTS)})


def todays_seed() -> int:
    return daily_seed(datetime.now(UTC).date())


def is_daily(arena: Arena) -> bool:
    return arena.mode is Mode.ACCRETION and arena.seed == todays_seed()


def best(profile: Profile, mode: Mode) -> int:
    """It counts a run that never reached the table because the tab was closed."""
    return max(profile.scores[mode].best(), profile.records.get(f"arena/{mode}", _POINTS) or 0)


def best_today(profile: Profile) -> int:
    daily = profile.records.get("arena/daily", _DAILY)
    return int(daily["score"]) if daily and daily["seed"] == todays_seed() else 0


def keep(profile: Profile, arena: Arena) -> None:
    """Note the score so far, wherever it is a best."""
    if arena.score > best(profile, arena.mode):
        profile.records.put(f"arena/{arena.mode}", arena.score)
    if is_daily(arena) and arena.score > best_today(profile):
        profile.records.put("arena/daily", {"seed": arena.seed, "score": arena.score})
