"""Stored replays: the high-score tables, the best flights, and those received from others."""

import hashlib
from collections.abc import Iterator

from game.sim.errors import ForeignReplayError, GameError, ReplayError
from game.sim.levels.level import Level
from game.sim.replay import MAX_HOURS, MAX_TICKS, Leg, Mode, Replay, from_link, to_link
from game.sim.simulation import RULES_VERSION
from game.sim.voyage.fleet import Outcome
from game.store.database import Database, now
from game.store.format import LAST_TIME, PART, SUMMARY, Summary

TABLE_SIZE = 10
MAX_RECEIVED = 40


def card_of(replay: Replay, card_id: str = "") -> Summary:
    last = replay.legs[-1]
    if len(replay.legs) > 1:
        points = sum(leg.result.outcome == Outcome.GATE for leg in replay.legs)
    else:
        points = last.result.score if replay.mode is not Mode.VOYAGE else last.result.score.bit_count()
    header = replay.mode, replay.craft, replay.seed, replay.rules, len(replay.legs), 1, replay.ticks
    return Summary(*header, last.level, last.level_hash, last.result.outcome, points, 0, now(), card_id)


def is_flight_on(card: Summary, level: Level) -> bool:
    """Whether it is a single flight that these rules and this version of the level can fly again."""
    edition = card.mode, card.legs, card.level, card.level_hash, card.rules
    return edition == (Mode.VOYAGE, 1, level.id, level.hash, RULES_VERSION)


class Replays:
    """The commands behind the cards. A run is stored a flight at a time, so none is packed twice."""

    def __init__(self, database: Database) -> None:
        self._database = database

    def put(self, replay_id: str, part: int, link: str) -> None:
        self._database.write(f"replay/{replay_id}/{part}", link)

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

    def load(self, card: Summary) -> Replay:
        return joined(list(self.parts(card.id, card.parts)))

    def _part(self, key: str) -> Replay:
        link = self._database.read(key, PART)
        if link is None:
            raise ReplayError("This replay is not on the device: storage was full, or it was damaged.")
        try:
            return from_link(link, "the saved replay")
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
    """Each card has a key of its own, so two tabs that add at once cannot overwrite each other."""

    def __init__(self, database: Database, name: str) -> None:
        self._database = database
        self._replays = Replays(database)
        self._prefix = f"{name}/"

    def card(self, card_id: str) -> Summary | None:
        card: Summary | None = self._database.read(self._prefix + card_id, SUMMARY)
        return card and card._replace(id=card_id)

    def cards(self) -> list[Summary]:
        """Oldest first."""
        cards = filter(None, map(self.card, self._database.names(self._prefix)))
        return sorted(cards, key=lambda card: (card.when, card.id))

    def surplus(self) -> list[Summary]:
        """The cards that have lost their place, as when two saves are merged."""
        return []

    def discard(self, card: Summary) -> None:
        self._replays.discard(card.id)
        self._database.remove(self._prefix + card.id)

    def _id_of(self, content: str) -> str:
        return hashlib.sha256((self._prefix + content).encode()).hexdigest()[:16]

    def _put(self, card: Summary, others: list[Summary], link: str = "") -> Summary:
        # It must sort after the others even if the clock has been set back.
        latest = max((other.when for other in others), default=0)
        card = card._replace(when=min(max(card.when, latest + 1), LAST_TIME))
        self._database.write(
            self._prefix + card.id, card.document()
        )  # first: it may fit where the replay will not
        if link:
            self._replays.put(card.id, 0, link)
        return card


class ScoreTable(ReplayList):
    def __init__(self, database: Database, mode: Mode) -> None:
        super().__init__(database, f"scores/{mode}")

    def top(self) -> list[Summary]:
        """Best first; of equals, the earlier."""
        return _ranked(self.cards())[:TABLE_SIZE]

    def best(self) -> int:
        return max((card.points for card in self.cards()), default=0)

    def surplus(self) -> list[Summary]:
        return _ranked(self.cards())[TABLE_SIZE:]

    def add(self, replay: Replay) -> int | None:
        """Enter an arena run. Returns its place, from 1, or None if it misses the table."""
        last = replay.legs[-1].result
        card = card_of(replay, self._id_of(f"{replay.seed} {last.score} {last.state}"))
        return self.enter(card, replay) if replay.ticks <= MAX_TICKS else self.enter(card._replace(parts=0))

    def enter(self, card: Summary, replay: Replay | None = None) -> int | None:
        """As `add`, for a card whose replay may be stored already. Entering it twice does no harm."""
        cards = self.cards()
        if (card.id, _standing(card)) not in ((other.id, _standing(other)) for other in cards):
            others = [other for other in cards if other.id != card.id]
            if sum(_standing(other) >= _standing(card) for other in others) >= TABLE_SIZE:
                return None
            cards = [*others, self._put(card, others, to_link(replay) if replay else "")]
        ranked = _ranked(cards)
        for other in ranked[TABLE_SIZE:]:
            self.discard(other)
        return next((place for place, each in enumerate(ranked[:TABLE_SIZE], 1) if each.id == card.id), None)


def _standing(card: Summary) -> tuple[int, int]:
    return card.points, card.lives


def _ranked(oldest_first: list[Summary]) -> list[Summary]:
    return sorted(oldest_first, key=_standing, reverse=True)


class BestFlights(ReplayList):
    """One for each level. Those flown on its other versions, or under other rules, stay beside it."""

    def __init__(self, database: Database) -> None:
        super().__init__(database, "best")

    def on(self, level: Level) -> Summary | None:
        return max((card for card in self.cards() if is_flight_on(card, level)), key=_merit, default=None)

    def offer(self, replay: Replay, link: str = "") -> bool:
        """True if this flight is the new best. `link` saves packing it again."""
        card = card_of(replay)
        rivals = [other for other in self.cards() if _edition(other) == _edition(card)]
        if not 0 < card.ticks <= MAX_TICKS or any(_merit(other) >= _merit(card) for other in rivals):
            return False
        link = link or to_link(replay)
        self._put(card._replace(id=self._id_of(link)), rivals, link)
        for other in rivals:
            self.discard(other)
        return True

    def surplus(self) -> list[Summary]:
        cards = sorted(self.cards(), key=_merit)
        best = {_edition(card): card for card in cards}
        return [card for card in cards if card is not best[_edition(card)]]


def _edition(card: Summary) -> tuple[str, str, int]:
    return card.level, card.level_hash, card.rules


def _merit(card: Summary) -> tuple[bool, int, int]:
    """A clear, with the most spares, soonest; short of that, the flight that lasted longest."""
    return (True, card.points, -card.ticks) if card.outcome == Outcome.GATE else (False, 0, card.ticks)


class Received(ReplayList):
    """Replays opened from links and files, whether or not this game can fly them."""

    def __init__(self, database: Database) -> None:
        super().__init__(database, "received")

    def keep(self, replay: Replay) -> Summary:
        link, others = to_link(replay), self.cards()
        card = card_of(replay, self._id_of(link))
        if len(others) >= MAX_RECEIVED and all(other.id != card.id for other in others):
            raise GameError(f"This replay was not kept: Records holds {MAX_RECEIVED} already. Delete some.")
        return self._put(card, others, link)


def flight_replay(craft_id: str, leg: Leg) -> Replay:
    return Replay(Mode.VOYAGE, craft_id, 0, (leg,))
