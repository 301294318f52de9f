"""HTTP in the page."""

from collections.abc import Mapping

import js
from pyodide.ffi import JsException, to_js

from game.host.google_browser import BrowserGoogle
from game.online.http import TIMEOUT, GoogleDialog, Response, UnavailableError


class BrowserHttp:
    google: GoogleDialog | None = BrowserGoogle()

    async def request(self, method: str, url: str, headers: Mapping[str, str], body: str | None) -> Response:
        options = {
            "method": method,
            "headers": dict(headers),
            "body": body,
            "credentials": "omit",
            "signal": js.AbortSignal.timeout(TIMEOUT * 1000),
        }
        try:
            reply = await js.fetch(url, to_js(options, dict_converter=js.Object.fromEntries))
            return Response(reply.status, (await reply.arrayBuffer()).to_bytes())
        except JsException:
            raise UnavailableError from None
