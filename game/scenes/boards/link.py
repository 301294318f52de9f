"""Waits behind Google's sign-in dialog, so that the board hears no input meanwhile."""

from game.online.http import GoogleDialog
from game.online.service import Online
from game.render import theme
from game.scenes.context import Context
from game.scenes.menu import CENTRE, MenuScene


class LinkGoogle(MenuScene):
    name = "google"

    def __init__(self, context: Context, online: Online, dialog: GoogleDialog) -> None:
        super().__init__(context, "Link Google")
        self.online = online
        self._dialog = dialog

    def enter(self) -> None:
        super().enter()
        self.context.spawn(self._link())

    def leave(self) -> None:
        self._dialog.close()

    def draw_body(self) -> None:
        self.context.canvas.text("Waiting for Google...", CENTRE, 360, colour=theme.MUTED)

    async def _link(self) -> None:
        try:
            if token := await self._dialog.token(self.online.config.google_client_id):
                moved = await self.online.link_google(token)
                self.context.notify("Signed in to your earlier account." if moved else "Linked to Google.")
        finally:
            if self.context.scenes.top is self:
                self.back()
