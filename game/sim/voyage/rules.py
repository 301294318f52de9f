"""Voyage's rules, declared."""

from collections.abc import Iterable, Iterator, Sequence

from game.sim.errors import ReplayError
from game.sim.levels.level import Level
from game.sim.ranking import Contest, Ranking, Score, Summary, on_level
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


def deepest_on(level_id: str, level_hash: str, rules: int) -> Contest:
    return Contest(("deepest", level_id, level_hash, rules))


class _RunRanking(Ranking):
    def merit(self, summary: Summary) -> tuple[int, ...]:
        return summary.points, summary.lives, summary.dilation or 0

    def surplus(self, summaries: Sequence[Summary]) -> list[Summary]:
        """A run whose dilation has yet to be read stays while that could earn it a place."""
        dropped = super().surplus(summaries)
        placed = {(each.points, each.lives) for each in summaries if each not in dropped}
        return [each for each in dropped if not (_is_unread(each) and (each.points, each.lives) in placed)]


class _FlightRanking(Ranking):
    def standings(self, summaries: Iterable[Summary]) -> dict[Contest, list[Summary]]:
        """The deepest clear of each level is kept too, since its medals rest on it."""
        flights = list(summaries)
        dives = [each for each in flights if each.dilation]
        return super().standings(flights) | _DEEPEST.standings(dives)

    def surplus(self, summaries: Sequence[Summary]) -> list[Summary]:
        """A clear that has yet to be read may be the deepest."""
        return [each for each in super().surplus(summaries) if not _is_unread(each)]

    def merit(self, summary: Summary) -> tuple[int, ...]:
        """A clear, with the most spares, soonest; short of that, the flight that lasted longest."""
        return (1, summary.points, -summary.ticks) if summary.outcome == Outcome.GATE else (0, summary.ticks)


class _DiveRanking(Ranking):
    def merit(self, summary: Summary) -> tuple[int, ...]:
        return (summary.dilation or 0,)


def _is_unread(summary: Summary) -> bool:
    has_clear = summary.outcome == Outcome.GATE or (summary.legs > 1 and summary.points > 0)
    return summary.dilation is None and summary.parts > 0 and has_clear


def _spares(replay: Replay) -> Score:
    return Score(points=replay.legs[0].result.score.bit_count())


_DEEPEST = _DiveRanking(
    score=_spares, contests=lambda flight: [deepest_on(flight.level, flight.level_hash, flight.rules)]
)

VOYAGE = Rules(
    id="voyage",
    name="Voyage",
    engines={1: _flight},
    fleets={1: _convoy},
    ranking=_RunRanking(score=_levels_cleared),  # craft left and dilation are added by whoever flew it
    practice=_FlightRanking(
        score=_spares,
        contests=lambda flight: [on_level(flight.level, flight.level_hash, flight.rules)],
    ),
)
