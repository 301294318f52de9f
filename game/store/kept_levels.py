"""The levels on a player's shelves: their own, and those received.

Each carries its lineage, so that a second tab or an import can tell a later version from a rival one.
A later version replaces an earlier. Rivals are both kept.
"""

from enum import StrEnum
from typing import NamedTuple

from game.sim.digest import DIGEST_LENGTH
from game.sim.errors import GameError
from game.sim.levels.document import LevelDocument
from game.sim.levels.format import ANY_LEVEL
from game.sim.replay import Replay, from_text, to_text
from game.sim.schema import Integer, ListOf, OneOf, Property, Text, record_of
from game.store.database import Database, new_id, now
from game.store.format import LAST_TIME, PART
from game.store.merging import Keys, Merger

MAX_ON_A_SHELF = 200
PREFIX = "level/"

_REMEMBERED = 24  # sittings. A copy older than them all is taken for a rival, and so is kept


class Shelf(StrEnum):
    MINE = "mine"
    RECEIVED = "received"


class Sitting(NamedTuple):
    """One spell of editing."""

    id: str
    saves: int


class KeptLevel(NamedTuple):
    document: LevelDocument
    shelf: Shelf = Shelf.MINE
    lineage: tuple[Sitting, ...] = ()  # the latest last
    flight: str = ""  # packed: its author's clear, of this version or an earlier one
    when: int = 0
    id: str = ""  # from its key

    @property
    def clear(self) -> Replay | None:
        try:
            return from_text(self.flight) if self.flight else None
        except GameError:
            return None  # the level can be cleared again

    def includes(self, other: "KeptLevel") -> bool:
        """Whether it is the other, or was made from it by editing."""
        if self.shelf is not other.shelf:
            return False
        if not other.lineage:
            return self.document == other.document
        latest = other.lineage[-1]
        return any(sitting.id == latest.id and sitting.saves >= latest.saves for sitting in self.lineage)


_SITTING = record_of(Sitting, {"id": Property(Text(DIGEST_LENGTH)), "saves": Property(Integer(1, 1 << 52))})
KEPT_LEVEL = record_of(
    KeptLevel,
    {
        "document": Property(ANY_LEVEL),
        "shelf": Property(OneOf(list(Shelf))),
        "lineage": Property(ListOf(_SITTING, _REMEMBERED)),
        "flight": Property(PART),
        "when": Property(Integer(0, LAST_TIME)),
    },
)


def _packed(clear: Replay | None) -> str:
    return to_text(clear._replace(levels=())) if clear else ""


class Shelves:
    def __init__(self, database: Database) -> None:
        self._database = database

    def get(self, level_id: str) -> KeptLevel | None:
        kept: KeptLevel | None = self._database.read(PREFIX + level_id, KEPT_LEVEL)
        return kept and kept._replace(id=level_id)

    def levels(self, shelf: Shelf) -> list[KeptLevel]:
        """Newest first."""
        every = filter(None, map(self.get, self._database.names(PREFIX)))
        return sorted((kept for kept in every if kept.shelf is shelf), key=lambda kept: (-kept.when, kept.id))

    def put(self, kept: KeptLevel) -> KeptLevel:
        kept = kept._replace(id=kept.id or new_id(), when=min(now(), LAST_TIME))
        self._database.write(PREFIX + kept.id, KEPT_LEVEL.write(kept))
        return kept

    def discard(self, kept: KeptLevel) -> None:
        self._database.remove(PREFIX + kept.id)

    def check_room(self, shelf: Shelf) -> None:
        if len(self._database.names(PREFIX)) >= MAX_ON_A_SHELF and len(self.levels(shelf)) >= MAX_ON_A_SHELF:
            raise GameError(f"That shelf holds {MAX_ON_A_SHELF} levels already. Delete some.")

    def receive(self, document: LevelDocument, clear: Replay | None) -> KeptLevel:
        """One that is here already moves to the front, and keeps its flight unless it brings another."""
        if own := next((each for each in self.levels(Shelf.MINE) if each.document == document), None):
            return own  # it has come back with a friend's flight
        kept = KeptLevel(document=document, shelf=Shelf.RECEIVED)
        if not (twin := next((each for each in self.levels(Shelf.RECEIVED) if each.includes(kept)), None)):
            self.check_room(Shelf.RECEIVED)
        kept = twin or kept
        return self.put(kept._replace(flight=_packed(clear) or kept.flight))


class Draft:
    """One sitting's hold on one of the player's levels. A new level is not stored until it is changed."""

    def __init__(self, shelves: Shelves, kept: KeptLevel) -> None:
        self.kept = kept
        self._shelves = shelves
        self._sitting = new_id()

    def save(self, document: LevelDocument, clear: Replay | None = None) -> bool:
        """True if another tab had changed the level, in which case this one goes on as a copy."""
        kept, stored = self.kept, self._shelves.get(self.kept.id) if self.kept.id else None
        forked = stored is not None and not kept.includes(stored)
        earlier = [sitting for sitting in kept.lineage if sitting.id != self._sitting]
        saves = 1 if len(earlier) == len(kept.lineage) else kept.lineage[-1].saves + 1
        self.kept = self._shelves.put(
            kept._replace(
                id="" if forked else kept.id,
                document=document,
                lineage=(*earlier, Sitting(self._sitting, saves))[-_REMEMBERED:],
                flight=_packed(clear) or kept.flight,
            )
        )
        return forked


def every_edit(merger: Merger, here: Keys, there: Keys) -> None:
    ours: dict[str, KeptLevel] = {key: KEPT_LEVEL.read(merger.ours[key], key) for key in here}
    for key in there:
        theirs = KEPT_LEVEL.read(merger.theirs[key], key)
        if any(kept.includes(theirs) for kept in ours.values()):
            continue
        home = next((at for at, kept in ours.items() if theirs.includes(kept)), None) or merger.free_key(key)
        if key in ours and home not in ours:
            merger.notes.append(
                "A level was changed both here and in that save, so you now have both versions."
            )
        ours[home], merger.ours[home] = theirs, merger.theirs[key]
