"""HTTP on the desktop."""

import asyncio
import threading
from collections.abc import Mapping
from concurrent.futures import Future
from http.client import HTTPException
from urllib.error import HTTPError
from urllib.request import Request, urlopen

from game.online.http import MAX_REPLY_BYTES, TIMEOUT, GoogleDialog, Response, UnavailableError


class DesktopHttp:
    google: GoogleDialog | None = None

    async def request(self, method: str, url: str, headers: Mapping[str, str], body: str | None) -> Response:
        request = Request(url, body.encode() if body else None, dict(headers), method=method)
        reply: Future[Response] = Future()
        reply.set_running_or_notify_cancel()
        # Not asyncio.to_thread: quitting the game would wait for its thread, and so for a silent server.
        threading.Thread(target=_exchange, args=(request, reply), daemon=True).start()
        try:
            return await asyncio.wait_for(asyncio.wrap_future(reply), TIMEOUT)
        except (OSError, HTTPException, ValueError):
            raise UnavailableError from None


def _exchange(request: Request, reply: Future[Response]) -> None:
    try:
        try:
            stream = urlopen(request, timeout=TIMEOUT)
        except HTTPError as refusal:
            stream = refusal
        with stream:
            reply.set_result(Response(stream.status, stream.read(MAX_REPLY_BYTES + 1)))
    except (OSError, HTTPException, ValueError) as error:
        reply.set_exception(error)
