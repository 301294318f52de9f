"""Slingshot's rules, declared."""

from game.sim.errors import ForeignReplayError, ReplayError
from game.sim.levels.document import LevelGame
from game.sim.levels.level import Level
from game.sim.ranking import Contest, Ranking, Score, Summary, on_level, on_seed
from game.sim.replay import Replay
from game.sim.rules import Levels, Rules, level_of
from game.sim.simulation import Simulation


def course_of(replay: Replay, levels: Levels) -> Level:
    """The very course that was flown: the seed's, if the replay has a seed."""
    from game.sim.slingshot.generator import generated, generated_id  # the title never pays for these

    if len(replay.legs) != 1:
        raise ReplayError(f"A Slingshot flight has one leg, and this has {len(replay.legs)}.")
    leg = replay.legs[0]
    if leg.level == generated_id(replay.seed) and generated(replay.seed).hash == leg.level_hash:
        return generated(replay.seed)
    if replay.seed:
        raise ForeignReplayError(
            f"Its course is not the one that this game makes from the seed {replay.seed}."
        )
    return level_of(replay, 0, levels)


def _flight(replay: Replay, _number: int, levels: Levels) -> Simulation:
    from game.sim.slingshot.flight import Flight

    return Flight(course_of(replay, levels))


class _TimeRanking(Ranking):
    def merit(self, summary: Summary) -> tuple[int, ...]:
        """The lowest time; short of a time, a course cleared by going on."""
        return (1, -summary.points) if summary.outcome == "finish" else (0, summary.outcome == "cleared")


def _contests(flight: Summary) -> list[Contest]:
    if flight.seed:
        return [on_seed(flight.seed, flight.rules)]
    return [on_level(flight.level, flight.level_hash, flight.rules)]


SLINGSHOT = Rules(
    id=LevelGame.SLINGSHOT.value,
    name="Slingshot",
    engines={1: _flight},
    ranking=_TimeRanking(
        score=lambda replay: Score(points=replay.legs[0].result.score),  # ms, or 0 with no time
        lowest_wins=True,
        contests=_contests,
    ),
)
