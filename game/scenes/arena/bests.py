"""The scores to beat, as the stored runs have them."""

from game.clock import todays_seed
from game.sim.arena.game import Arena
from game.sim.arena.mode import Mode
from game.sim.arena.rules import ACCRETION
from game.sim.ranking import ALL_TIME, Contest, on_seed
from game.store.profile import Profile


def is_daily(arena: Arena) -> bool:
    return arena.mode is Mode.ACCRETION and arena.seed == todays_seed()


def best(profile: Profile, mode: Mode, contest: Contest = ALL_TIME) -> int:
    run = profile.scores[mode].best(contest)
    return run.points if run else 0


def best_today(profile: Profile) -> int:
    return best(profile, Mode.ACCRETION, on_seed(todays_seed(), ACCRETION.version))
