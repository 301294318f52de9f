"""Downloads, the file chooser and the clipboard, in the page."""

import js
import page_files
from pyodide.ffi import JsException, to_js

from game.sim.errors import GameError
from game.store.storage import MAX_FILE_BYTES, File


class BrowserFiles:
    @property
    def address(self) -> str:
        return f"{js.location.origin}{js.location.pathname}"

    def save(self, file: File) -> str:
        """A page never learns how a download ends, and a sandboxed frame's are dropped in silence."""
        page_files.download(file.name, to_js(file.data))
        asked = f"Asked the browser to download {file.name}."
        return f"{asked} The page around the game may block that." if page_files.isEmbedded() else asked

    async def copy(self, text: str) -> None:
        try:
            await js.navigator.clipboard.writeText(text)
        except (JsException, AttributeError):  # an embedding page, or plain HTTP, withholds it
            raise GameError(
                "The browser does not allow copying here. Select the link, or save the file."
            ) from None

    @property
    def can_send(self) -> bool:
        return bool(page_files.canSend())

    async def send(self, title: str, link: str) -> None:
        try:
            await page_files.send(title, link)
        except JsException:
            raise GameError("The browser would not open its share sheet. Copy the link instead.") from None

    def nearby(self, suffix: str) -> None:
        return None

    async def pick(self, name: str = "") -> File | None:
        try:
            picked = await page_files.pick(MAX_FILE_BYTES + 1)
        except JsException as problem:
            raise GameError(f"The browser would not open a file: {problem.message}") from None
        return File(picked.name, picked.data.to_bytes()) if picked else None
