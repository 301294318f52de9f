"""The rules of VoidRock and Accretion, declared."""

from game.sim.arena.mode import Mode
from game.sim.daily import is_daily_seed
from game.sim.errors import ReplayError
from game.sim.ranking import ALL_TIME, Contest, Ranking, Score, Summary, on_seed
from game.sim.replay import Replay
from game.sim.rules import Levels, Rules
from game.sim.simulation import Simulation


def _arena(replay: Replay, _number: int, _levels: Levels) -> Simulation:
    from game.sim.arena.game import Arena  # a Voyage player never pays for the import

    if len(replay.legs) != 1:
        raise ReplayError(f"An arena run has one leg, and this has {len(replay.legs)}.")
    return Arena(Mode(replay.mode), replay.seed)


def _score(replay: Replay) -> Score:
    return Score(points=replay.legs[-1].result.score)


def _with_the_days(run: Summary) -> list[Contest]:
    return [ALL_TIME, on_seed(run.seed, run.rules)] if is_daily_seed(run.seed) else [ALL_TIME]


VOIDROCK = Rules(id=Mode.VOIDROCK, name="VoidRock", engines={1: _arena}, ranking=Ranking(score=_score))
ACCRETION = Rules(
    id=Mode.ACCRETION,
    name="Accretion",
    engines={1: _arena},
    ranking=Ranking(score=_score, contests=_with_the_days),
)
ARENAS = {Mode.VOIDROCK: VOIDROCK, Mode.ACCRETION: ACCRETION}
