"""The scores to beat, as the stored runs have them."""

from game.clock import todays_seed
from game.render.arena.hud import Target
from game.sim.arena.mode import Mode
from game.sim.ranking import ALL_TIME, Contest, on_seed
from game.store.profile import Profile

BEST, TODAY = "Best", "Today"


def best(profile: Profile, mode: Mode, contest: Contest = ALL_TIME) -> int:
    run = profile.scores[mode].best(contest)
    return run.points if run else 0


def best_today(profile: Profile, mode: Mode) -> int:
    return best(profile, mode, on_seed(todays_seed(), profile.rulebook[mode].version))


def target(profile: Profile, mode: Mode, seed: int) -> Target:
    """Today's arena is played against today's best."""
    if mode is Mode.ACCRETION and seed == todays_seed():
        return Target(TODAY, best_today(profile, mode))
    return Target(BEST, best(profile, mode))
