"""The base of the screens that exist only when there is a leaderboard."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.online.http import OnlineError
from game.scenes.menu import MenuScene

if TYPE_CHECKING:
    from game.app import App


class OnlineScene(MenuScene):
    def __init__(self, app: App, heading: str) -> None:
        if app.online is None:
            raise OnlineError("This copy of the game has no leaderboard.")
        super().__init__(app, heading)
        self.online = app.online
