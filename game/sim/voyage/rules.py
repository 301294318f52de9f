"""Voyage's rules, declared."""

from collections.abc import Iterator, Sequence

from game.sim.errors import ReplayError
from game.sim.levels.level import Level
from game.sim.ranking import Ranking, Score, Summary, on_level
from game.sim.replay import Replay
from game.sim.rules import Arrival, Levels, Rules, level_of
from game.sim.voyage.craft import ROSTER, craft_by_id
from game.sim.voyage.fleet import Outcome
from game.sim.voyage.flight import Flight
from game.sim.voyage.run import run_before


def _flight(replay: Replay, number: int, levels: Levels) -> Flight:
    if all(craft.id != replay.craft for craft in ROSTER):
        raise ReplayError(f"It names the craft {replay.craft!r}, which does not exist.")
    level, run = level_of(replay, number, levels), run_before(replay, number)
    return run.launch(level) if run else Flight(level, craft_by_id(replay.craft))


def _convoy(level: Level, legs: Sequence[tuple[Replay, int]]) -> Iterator[dict[int, Arrival]]:
    from game.sim.voyage.convoy import fly_convoy

    return fly_convoy(level, legs)


def _levels_cleared(replay: Replay) -> Score:
    return Score(points=len([leg for leg in replay.legs if leg.result.outcome == Outcome.GATE]))


class _FlightRanking(Ranking):
    def merit(self, summary: Summary) -> tuple[int, ...]:
        """A clear, with the most spares, soonest; short of that, the flight that lasted longest."""
        return (1, summary.points, -summary.ticks) if summary.outcome == Outcome.GATE else (0, summary.ticks)


VOYAGE = Rules(
    id="voyage",
    name="Voyage",
    engines={1: _flight},
    fleets={1: _convoy},
    ranking=Ranking(score=_levels_cleared),  # craft left are added by whoever knows that the run was won
    practice=_FlightRanking(
        score=lambda replay: Score(points=replay.legs[0].result.score.bit_count()),  # spares
        contests=lambda flight: [on_level(flight.level, flight.level_hash, flight.rules)],
    ),
)
