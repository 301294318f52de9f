"""The clipboard's commands, on the level being edited."""

from functools import partial

from game.editing.actions import DELETE, actions_on, cut
from game.editing.clipboard import Clip
from game.scenes.editor.desk import Desk


class Clipping:
    def __init__(self, desk: Desk, clipboard: list[Clip]) -> None:
        self._desk, self._clipboard = desk, clipboard

    @property
    def held(self) -> Clip | None:
        """What was copied last, if it can go in this level."""
        return next((clip for clip in self._clipboard if clip.suits(self._desk.level)), None)

    def copy(self) -> Clip | None:
        if clip := self._selected():
            self._clipboard[:] = [clip]
            self._desk.say("Copied")
        return clip

    def cut(self) -> None:
        if clip := self.copy():
            self._desk.perform(partial(cut, *clip))

    def paste(self, at: complex | None) -> None:
        """With no place, it goes beside where it was."""
        for clip in self._clipboard:
            self._put(clip, at)

    def duplicate(self) -> None:
        if clip := self._selected():
            self._put(clip, None)

    def _selected(self) -> Clip | None:
        """A level has just one of whatever cannot be deleted."""
        level, thing = self._desk.history.now
        return Clip(level, thing) if thing and DELETE in actions_on(level, thing) else None

    def _put(self, clip: Clip, at: complex | None) -> None:
        desk, (level, selection) = self._desk, self._desk.history.now
        place = desk.snapped(clip.beside(level) if at is None else at)
        desk.perform(partial(clip.tool.place, level, place, selection))
