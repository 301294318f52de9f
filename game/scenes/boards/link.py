"""Waits behind Google's sign-in dialog, so that the board hears no input meanwhile."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.online.http import GoogleDialog
from game.render import theme
from game.scenes.boards.screen import OnlineScene
from game.scenes.menu import CENTRE

if TYPE_CHECKING:
    from game.app import App


class LinkGoogle(OnlineScene):
    name = "google"

    def __init__(self, app: App, dialog: GoogleDialog) -> None:
        super().__init__(app, "Link Google")
        self._dialog = dialog

    def enter(self) -> None:
        super().enter()
        self.app.spawn(self._link())

    def leave(self) -> None:
        self._dialog.close()

    def draw_body(self) -> None:
        self.app.canvas.text("Waiting for Google...", CENTRE, 360, colour=theme.MUTED)

    async def _link(self) -> None:
        try:
            if token := await self._dialog.token(self.online.config.google_client_id):
                moved = await self.online.link_google(token)
                self.app.notify("Signed in to your earlier account." if moved else "Linked to Google.")
        finally:
            if self.app.scenes.top is self:
                self.back()
