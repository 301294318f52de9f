"""Stored replays: the high-score tables, the best flights, and those received from others."""

from collections.abc import Callable, Iterator

from game.sim.errors import ForeignReplayError, GameError, ReplayError
from game.sim.ranking import ALL_TIME, Contest, Ranking, Summary
from game.sim.replay import MAX_HOURS, MAX_TICKS, Replay, from_text, to_text
from game.sim.rules import Rulebook, summary_of
from game.store.database import Database, new_id, now
from game.store.format import LAST_TIME, PART, SUMMARY

MAX_RECEIVED = 40


class Replays:
    """The commands behind the summaries. A run is stored a flight at a time, so none is packed twice."""

    def __init__(self, database: Database) -> None:
        self._database = database

    def put(self, replay_id: str, part: int, text: str) -> None:
        self._database.write(f"replay/{replay_id}/{part}", text)

    def discard(self, replay_id: str) -> None:
        self._database.remove_under(f"replay/{replay_id}/")

    def parts(self, replay_id: str, count: int) -> Iterator[Replay]:
        """Unpacks one at each step. Raises ReplayError at one that is missing or damaged."""
        ticks = 0
        for number in range(count):
            part = self._part(f"replay/{replay_id}/{number}")
            ticks += part.ticks
            if ticks > MAX_TICKS:
                raise ReplayError(f"This replay is longer than the limit of {MAX_HOURS} hours.")
            yield part

    def load(self, summary: Summary) -> Replay:
        return joined(list(self.parts(summary.id, summary.parts)))

    def _part(self, key: str) -> Replay:
        text = self._database.read(key, PART)
        if text is None:
            raise ReplayError("This replay is not on the device: storage was full, or it was damaged.")
        try:
            return from_text(text, "The saved replay")
        except ForeignReplayError:
            raise
        except ReplayError:
            self._database.set_aside(key)
            raise


def joined(parts: list[Replay]) -> Replay:
    if not parts:
        raise ReplayError("Only the score of this run was kept.")
    legs = tuple(leg for part in parts for leg in part.legs)
    return parts[0]._replace(legs=legs, rules=min(part.rules for part in parts))


class ReplayList:
    """Each summary has a key of its own, so two tabs that add at once cannot overwrite each other."""

    def __init__(self, database: Database, name: str) -> None:
        self.prefix = f"{name}/"
        self._database = database
        self._replays = Replays(database)

    def ids(self) -> list[str]:
        return self._database.names(self.prefix)

    def summary(self, replay_id: str) -> Summary | None:
        summary: Summary | None = self._database.read(self.prefix + replay_id, SUMMARY)
        return summary and summary._replace(id=replay_id)

    def summaries(self) -> list[Summary]:
        """Oldest first."""
        summaries = filter(None, map(self.summary, self.ids()))
        return sorted(summaries, key=lambda summary: (summary.when, summary.id))

    def amend(self, summary: Summary, amended: Summary) -> None:
        """Unless it has been dropped or changed since it was read."""
        if self.summary(summary.id) == summary:
            self._write(amended)

    def discard(self, summary: Summary) -> None:
        self._replays.discard(summary.id)
        self._database.remove(self.prefix + summary.id)

    def _write(self, summary: Summary, text: str = "", *, durable: bool = True) -> None:
        # The summary first: it may fit where the replay will not.
        self._database.write(self.prefix + summary.id, SUMMARY.write(summary), durable=durable)
        if text:
            self._replays.put(summary.id, 0, text)


def _newest(summary: Summary, others: list[Summary]) -> Summary:
    """Stamped so that it sorts after the others, even if the clock has been set back."""
    latest = max((other.when for other in others), default=0)
    return summary._replace(when=min(max(now(), latest + 1), LAST_TIME))


class Table(ReplayList):
    """One game's results, each kept for as long as it holds a place in some contest."""

    def __init__(self, database: Database, name: str, mode: str, ranking: Ranking) -> None:
        super().__init__(database, name)
        self.mode, self.ranking = mode, ranking

    def summaries(self) -> list[Summary]:
        return [summary for summary in super().summaries() if summary.mode == self.mode]

    def standings(self) -> dict[Contest, list[Summary]]:
        return self.ranking.standings(self.summaries())

    def top(self, contest: Contest = ALL_TIME) -> list[Summary]:
        return self.standings().get(contest, [])

    def best(self, contest: Contest = ALL_TIME) -> Summary | None:
        return next(iter(self.top(contest)), None)

    def add(
        self, replay: Replay, text: str = "", replay_id: str = "", dilation: int | None = None
    ) -> int | None:
        """Returns its place in its main contest, from 1, or None. `text` saves packing it again."""
        summary = self.ranking.summary(replay)._replace(id=replay_id or new_id(), dilation=dilation)
        if replay.ticks > MAX_TICKS:
            return self.enter(summary._replace(parts=0))
        return self.enter(summary, lambda: text or to_text(replay))

    def enter(self, summary: Summary, pack: Callable[[], str] = str) -> int | None:
        """As `add`, for a replay that may be stored already. It replaces any other of its id."""
        others = [other for other in self.summaries() if other.id != summary.id]
        summary = _newest(summary, others)
        everyone = [*others, summary]
        surplus = self.ranking.surplus(everyone)
        if summary not in surplus:
            self._write(summary, pack())
        for other in surplus:
            self.discard(other)
        placed = self.ranking.standings(everyone).get(self.ranking.contests(summary)[0], [])
        return placed.index(summary) + 1 if summary in placed else None

    def note(self, replay: Replay, replay_id: str) -> None:
        """Only the score so far, quick enough for mid-play. The next `enter` drops it if it is surplus."""
        summary = self.ranking.summary(replay)._replace(id=replay_id, parts=0, when=now())
        self._write(summary, durable=False)


class Received(ReplayList):
    """Replays opened from links and files, whether or not this game can fly them."""

    def __init__(self, database: Database, rulebook: Rulebook) -> None:
        super().__init__(database, "received")
        self._rulebook = rulebook

    def keep(self, replay: Replay) -> Summary:
        """One that is here already moves to the front."""
        summary, others = summary_of(replay, self._rulebook), self.summaries()
        twins = (other.id for other in others if other.flown == summary.flown and self._holds(other, replay))
        replay_id = next(twins, "")
        if not replay_id and len(others) >= MAX_RECEIVED:
            raise GameError(f"This replay was not kept: Records holds {MAX_RECEIVED} already. Delete some.")
        summary = _newest(summary._replace(id=replay_id or new_id()), others)
        self._write(summary, to_text(replay))
        return summary

    def _holds(self, summary: Summary, replay: Replay) -> bool:
        try:
            return self._replays.load(summary).legs == replay.legs
        except ReplayError:
            return True  # as far as can be told, and keeping it again mends it
