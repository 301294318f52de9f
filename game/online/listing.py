"""One board as the player pages through it. It loads and checks only what is on screen."""

from collections.abc import Callable, Coroutine, Sequence
from functools import partial
from typing import Any, NamedTuple

from game.online.boards import Board, PostedScore, score_of
from game.online.firestore import Document, Firestore
from game.online.http import OnlineError
from game.online.inspection import Verdict
from game.online.referee import Referee

PAGE_ROWS = 7
BATCH = 10  # documents asked for at a time; each is a read from the daily quota
MAX_DOCUMENTS = 200

Request = Callable[[], Coroutine[Any, Any, None]]
Spawn = Callable[[Coroutine[Any, Any, None]], object]


class Row(NamedTuple):
    entry: PostedScore
    verdict: Verdict | None  # None while it is being checked
    rank: int | None  # an unverified entry has none, so that it displaces nobody


class Listing:
    def __init__(self, board: Board, firestore: Firestore, referee: Referee, uid: str) -> None:
        self.board = board
        self.standing: list[Row] = []  # every loaded entry but the false
        self.page = 0
        self.problem = ""  # loading has stopped on this, until it is cleared
        self.complete = False
        self._firestore = firestore
        self._referee = referee
        self._uid = uid  # cleared once that player's best has been asked for
        self._entries: list[PostedScore] = []
        self._best: PostedScore | None = None
        self._last: Document | None = None
        self._documents_read = 0
        self._busy = False

    @property
    def rows(self) -> list[Row]:
        return self.standing[self.page * PAGE_ROWS :][:PAGE_ROWS]

    @property
    def best(self) -> Row | None:
        """The player's own best, wherever it stands."""
        if self._best is None or (verdict := self._referee.verdict(self._best)) is Verdict.FALSE:
            return None
        return next((row for row in self.standing if row.entry == self._best), Row(self._best, verdict, None))

    @property
    def dropped(self) -> int:
        return len(self._entries) - len(self.standing)

    @property
    def has_next_page(self) -> bool:
        return len(self.standing) > (self.page + 1) * PAGE_ROWS

    def update(self, spawn: Spawn, seconds: float) -> None:
        """Once a frame: start the next request if none is out, and inspect for about so long."""
        if self.complete and self.page and not self.rows:
            self.page -= 1  # its last row was dropped
        shown = [row.entry for row in (*self.rows, self.best) if row]
        if not self._busy and not self.problem and (request := self._next_request(shown)):
            self._busy = True
            spawn(self._send(request))
        self._referee.work(shown, seconds)
        self._rank()

    def _rank(self) -> None:
        self.standing, rank = [], 0
        for entry in self._entries:
            verdict = self._referee.verdict(entry)
            if verdict and verdict.unverified:
                self.standing.append(Row(entry, verdict, None))
            elif verdict is not Verdict.FALSE:
                rank += 1
                self.standing.append(Row(entry, verdict, rank))

    def _next_request(self, shown: Sequence[PostedScore]) -> Request | None:
        if not self.complete and not self.has_next_page:
            return self._load_more
        if self._uid:
            return self._load_best
        entry = next(filter(self._referee.needs_replay, shown), None)
        return partial(self._referee.fetch, entry) if entry else None

    async def _send(self, request: Request) -> None:
        try:
            await request()
        except OnlineError as error:
            self.problem = str(error)
        finally:
            self._busy = False

    async def _load_more(self) -> None:
        documents = await self._firestore.query(self.board.top(BATCH, self._last))
        self._entries += filter(None, (score_of(document, self.board.format) for document in documents))
        self._documents_read += len(documents)
        self._last = documents[-1] if documents else None
        self.complete = len(documents) < BATCH or self._documents_read >= MAX_DOCUMENTS
        self._rank()

    async def _load_best(self) -> None:
        documents = await self._firestore.query(self.board.best_of(self._uid))
        self._best = score_of(documents[0], self.board.format) if documents else None
        self._uid = ""
