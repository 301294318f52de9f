"""The one way into a level: an edit is loaded before it is kept, and whatever is kept can be undone."""

from typing import NamedTuple

from game.editing.things import Edit, EditError, Thing
from game.sim.errors import LevelError
from game.sim.levels.format import read_document, write_document
from game.sim.levels.level import Level
from game.sim.levels.loader import building
from game.sim.steps import Steps


class Version(NamedTuple):
    level: Level
    selection: Thing | None = None


def loading(edit: Edit) -> Steps[Version]:
    """Passes the edit through the file format and the loader, whose words are not for a player."""
    try:
        document = read_document(write_document(edit.document), "")
    except LevelError:
        raise EditError("That would leave something too far off the board.") from None
    return (yield from previewing(edit._replace(document=document)))


def previewing(edit: Edit) -> Steps[Version]:
    """Through the loader alone, which is quick enough for every frame of a drag."""
    try:
        return Version((yield from building(edit.document)), edit.selection)
    except LevelError:
        raise EditError("That would break an orbit.") from None


class History:
    def __init__(self, level: Level) -> None:
        self.now = Version(level)
        self.past: list[Version] = []
        self.future: list[Version] = []

    def select(self, thing: Thing | None) -> None:
        self.now = self.now._replace(selection=thing)

    def keep(self, version: Version) -> None:
        if version.level.document != self.now.level.document:
            self.past.append(self.now)
            self.future.clear()
        self.now = version

    def undo(self) -> None:
        self._travel(self.past, self.future)

    def redo(self) -> None:
        self._travel(self.future, self.past)

    def _travel(self, source: list[Version], sink: list[Version]) -> None:
        if source:
            sink.append(self.now)
            self.now = source.pop()
