"""How results compare, and which of them are worth keeping."""

from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from game.sim.replay import Replay

PASSING_CONTESTS = 30  # the most that are remembered


class Score(NamedTuple):
    points: int
    lives: int = 0  # breaks a tie


class Summary(NamedTuple):
    """All that a list shows of a replay, so that listing and ranking read no commands."""

    mode: str
    craft: str
    seed: int
    rules: int
    legs: int
    ticks: int
    level: str  # this and the next two are the last leg's
    level_hash: str
    outcome: str
    points: int
    lives: int
    dilation: int | None = None  # ms, in Voyage. None until it has been read off the replay
    level_name: str = ""  # only if the replay carries that level
    parts: int = 1  # entries that the replay is stored in; 0 if only the score was kept
    when: int = 0  # ms since 1970
    id: str = ""  # the end of its key

    @classmethod
    def of(cls, replay: Replay, score: Score) -> "Summary":
        last = replay.legs[-1]
        return cls(
            mode=replay.mode,
            craft=replay.craft,
            seed=replay.seed,
            rules=replay.rules,
            legs=len(replay.legs),
            ticks=replay.ticks,
            level=last.level,
            level_hash=last.level_hash,
            outcome=last.result.outcome,
            points=score.points,
            lives=score.lives,
            level_name=next((each.name or each.id for each in replay.levels if each.id == last.level), ""),
        )

    @property
    def flown(self) -> "Summary":
        """Without where and when it was stored or read, so that it is the same on every device."""
        return self._replace(dilation=None, parts=0, when=0, id="")


class Contest(NamedTuple):
    """Results that compete with each other."""

    name: Hashable
    places: int = 1
    passing: bool = False  # like a day's: only the latest such contests are remembered


ALL_TIME = Contest("all time", places=10)


def on_level(level_id: str, level_hash: str, rules: int) -> Contest:
    return Contest(("level", level_id, level_hash, rules))


def on_seed(seed: int, rules: int) -> Contest:
    return Contest(("seed", seed, rules), passing=True)


@dataclass(frozen=True, kw_only=True)
class Ranking:
    score: Callable[[Replay], Score]
    lowest_wins: bool = False
    contests: Callable[[Summary], Sequence[Contest]] = lambda _: [ALL_TIME]  # its main one first

    def summary(self, replay: Replay) -> Summary:
        return Summary.of(replay, self.score(replay))

    def merit(self, summary: Summary) -> tuple[int, ...]:
        """The greater stands higher."""
        return -summary.points if self.lowest_wins else summary.points, summary.lives

    def standings(self, summaries: Iterable[Summary]) -> dict[Contest, list[Summary]]:
        """Those that hold a place in each contest: best first, and of equals the earlier."""
        standings: dict[Contest, list[Summary]] = {}
        oldest_first = sorted(summaries, key=lambda summary: (summary.when, summary.id))
        for summary in sorted(oldest_first, key=self.merit, reverse=True):
            for contest in self.contests(summary):
                if len(placed := standings.setdefault(contest, [])) < contest.places:
                    placed.append(summary)
        passing = sorted((each for each in standings if each.passing), key=lambda c: standings[c][0].when)
        for contest in passing[:-PASSING_CONTESTS]:
            del standings[contest]
        return standings

    def surplus(self, summaries: Sequence[Summary]) -> list[Summary]:
        """Those that hold no place."""
        placed = {summary for each in self.standings(summaries).values() for summary in each}
        return [summary for summary in summaries if summary not in placed]
