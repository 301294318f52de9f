"""What the client needs of a network, and how Google's replies are read."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Any, NamedTuple, Protocol

from game.sim.document import parse
from game.sim.errors import GameError
from game.sim.schema import FieldError

TIMEOUT = 30  # s for a whole exchange
MAX_REPLY_BYTES = 2 * 1024 * 1024  # twice Firestore's largest document


class OnlineError(GameError):
    """A request did not succeed."""


class UnavailableError(OnlineError):
    """No usable answer came. A write may or may not have been applied; asking again later may work."""

    def __init__(self, message: str = "The leaderboard cannot be reached.") -> None:
        super().__init__(message)


class OversizedError(UnavailableError):
    """The answer is larger than anything that the game stores."""

    def __init__(self) -> None:
        super().__init__("The leaderboard's reply is too large to read.")


class RefusedError(OnlineError):
    """The service understood, and said no. `reason` is its own code, like PERMISSION_DENIED."""

    def __init__(self, reason: str) -> None:
        super().__init__(f"The leaderboard refused the request ({reason}).")
        self.reason = reason


class Response(NamedTuple):
    status: int
    body: bytes


class GoogleDialog(Protocol):
    async def token(self, client_id: str) -> str:
        """Google's ID token for the player, or nothing if the dialog is closed."""

    def close(self) -> None: ...


class Http(Protocol):
    google: GoogleDialog | None  # only a page can show it

    async def request(self, method: str, url: str, headers: Mapping[str, str], body: str | None) -> Response:
        """The reply, whatever its status, or UnavailableError. Never blocks the event loop."""


_PASSING = {"ABORTED", "TOO_MANY_ATTEMPTS_TRY_LATER", "QUOTA_EXCEEDED"}  # these come with a 4xx status


def answer(response: Response) -> Any:
    """The JSON of a success; otherwise the error that the reply describes."""
    if response.status == 429:
        raise UnavailableError("The leaderboard is over its quota for now.")
    if response.status >= 500:
        raise UnavailableError(f"The leaderboard is out of service (HTTP {response.status}).")
    if response.status == 200 and len(response.body) > MAX_REPLY_BYTES:
        raise OversizedError
    with understanding():
        reply = parse(response.body, MAX_REPLY_BYTES)
        if response.status == 200:
            return reply
        error = (reply[0] if isinstance(reply, list) else reply)["error"]
        # Firestore names the reason in `status`; Auth begins `message` with it.
        code = error["message"].partition(" ")[0] if "message" in error else ""
        reason = (code if code.isupper() and "_" in code else error.get("status", code))[:64]
    if reason in _PASSING:
        raise UnavailableError("The leaderboard is busy.")
    raise RefusedError(reason)


@contextmanager
def understanding() -> Iterator[None]:
    """Surrounds the reading of a reply, which may be a proxy's page and not Google's at all."""
    try:
        yield
    except (FieldError, LookupError, TypeError, ValueError, AttributeError):
        raise UnavailableError("The leaderboard's reply could not be read.") from None
