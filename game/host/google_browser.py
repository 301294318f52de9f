"""Google's sign-in dialog, which only a page can show."""

import page_google
from pyodide.ffi import JsException

from game.online.http import UnavailableError


class BrowserGoogle:
    async def token(self, client_id: str) -> str:
        try:
            return str(await page_google.token(client_id))
        except JsException:
            raise UnavailableError("Google's sign-in cannot be reached.") from None

    def close(self) -> None:
        page_google.close()
