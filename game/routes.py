"""The router: it opens the screens that all games share, and imports each when it is first asked for."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from game.scenes.context import Context, Router
from game.scenes.declaration import Cabinet, workshops_of
from game.sim.errors import GameError
from game.sim.levels.level import Level
from game.sim.replay import Replay
from game.sim.rules import declared

if TYPE_CHECKING:
    from game.online.service import Online


class Routes:
    def __init__(
        self, cabinet: Cabinet, online: Callable[[], Online | None], context_with: Callable[[Router], Context]
    ) -> None:
        self.context = context_with(self)
        self._cabinet = cabinet
        self._online_if_any = online

    @property
    def has_boards(self) -> bool:
        return bool(self.context.host.firebase)

    def settings(self) -> None:
        from game.scenes.options import Options

        self.context.scenes.push(Options(self.context))

    def records(self) -> None:
        from game.scenes.records.menu import RecordsMenu

        self.context.scenes.push(RecordsMenu(self.context, self._cabinet))

    def boards(self) -> None:
        from game.scenes.boards.board import Boards

        self.context.scenes.push(Boards(self.context, self._cabinet, self._online))

    def course_board(self, course: Level, seed: int = 0) -> None:
        from game.scenes.boards.ways_in import open_course_board

        open_course_board(self.context, self._cabinet, self._online, course, seed)

    def watch(self, replay: Replay) -> None:
        from game.scenes.records.watch import open_viewer

        open_viewer(self.context, declared(self._cabinet, replay.mode), replay)

    def share(self, replay: Replay) -> None:
        from game.scenes.records.share import Share, replay_parcel

        self.context.scenes.push(Share(self.context, replay_parcel(self.context, self._cabinet, replay)))

    def share_level(self, level: Level, clear: Replay | None) -> None:
        from game.scenes.records.share import Share, level_parcel

        self.context.scenes.push(Share(self.context, level_parcel(self.context, self._cabinet, level, clear)))

    def shelves(self) -> None:
        from game.scenes.editor.shelves import ShelvesScene

        self.context.scenes.push(ShelvesScene(self.context, self._cabinet))

    def new_level(self) -> None:
        from game.scenes.editor.opening import edit_new

        self.shelves()
        edit_new(self.context, self._cabinet, workshops_of(self._cabinet)[0])

    def level_link(self, text: str) -> None:
        from game.scenes.editor.card import open_level_link

        open_level_link(self.context, self._cabinet, text)

    def post(self, replay: Replay) -> None:
        from game.scenes.boards.ways_in import open_post

        open_post(self.context, self._cabinet, self._online, replay)

    @property
    def _online(self) -> Online:
        if online := self._online_if_any():
            return online
        raise GameError("This copy of the game has no leaderboard.")
