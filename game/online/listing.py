"""One board as the player pages through it: a row for each player, read and checked only as far as needed."""

from collections.abc import Callable, Coroutine, Sequence
from functools import partial
from itertools import groupby, islice
from typing import Any, NamedTuple

from game.online.board_format import Board
from game.online.firestore import Document, Firestore
from game.online.http import OnlineError
from game.online.inspection import Verdict
from game.online.referee import Referee
from game.online.scores import PostedScore, best_first, is_elsewhere, score_of

PAGE_ROWS = 5
FIRST_BATCH, LARGEST_BATCH = 2 * PAGE_ROWS, 50  # documents asked for at a time
READS_UNASKED = 500  # of the daily quota; after so many, the player must ask for more scores

Request = Callable[[], Coroutine[Any, Any, None]]
Spawn = Callable[[Coroutine[Any, Any, None]], object]


class Row(NamedTuple):
    score: PostedScore
    verdict: Verdict | None  # None while it is being checked
    rank: int | None  # an unverified score has none, so that it displaces nobody


class Tally(NamedTuple):
    ranked: list[Row]  # each player's first score that may be true
    unverified: list[Row]  # of the other players, the first that cannot be checked
    false: int


def tally(scores: Sequence[PostedScore], referee: Referee) -> Tally:
    """A player's lesser scores are passed over, so their replays are never fetched."""
    ranked: dict[str, Row] = {}
    unverified: dict[str, Row] = {}
    false = 0
    for score in scores:
        if score.uid in ranked:
            continue
        verdict = referee.verdict(score)
        if verdict is Verdict.FALSE:
            false += 1
        elif verdict and verdict.unverified:
            unverified.setdefault(score.uid, Row(score=score, verdict=verdict, rank=None))
        else:
            ranked[score.uid] = Row(score=score, verdict=verdict, rank=len(ranked) + 1)
    others = [row for uid, row in unverified.items() if uid not in ranked]
    return Tally(ranked=list(ranked.values()), unverified=others, false=false)


def _standing(board: Board, score: PostedScore) -> tuple[object, ...]:
    return tuple(score.claim[name] for name in board.format.ranked_by)


def untied(scores: Sequence[PostedScore], board: Board, referee: Referee) -> list[PostedScore]:
    """The service orders equals by their time, and cannot know what flying them again will find."""
    equals = (group for _, group in groupby(scores, partial(_standing, board)))
    return [score for group in equals for score in sorted(group, key=referee.tie_break, reverse=True)]


class Scan:
    """A board's scores, or one player's, best first. The deeper it has to read, the larger its batches."""

    def __init__(self, board: Board, firestore: Firestore, uid: str = "") -> None:
        self.scores: list[PostedScore] = []
        self.reads = 0
        self.complete = False
        self._board = board
        self._firestore = firestore
        self._uid = uid
        self._last: Document | None = None

    async def read_more(self) -> None:
        board, limit = self._board, min(max(self.reads, 1 if self._uid else FIRST_BATCH), LARGEST_BATCH)
        documents = await self._firestore.query(best_first(board, limit, self._last, self._uid))
        here = (document for document in documents if not is_elsewhere(document, board))
        self.scores += filter(None, (score_of(document, board.format) for document in here))
        self.reads += len(documents)
        self.complete = len(documents) < limit
        self._last = documents[-1] if documents else None


class Listing:
    def __init__(self, board: Board, firestore: Firestore, referee: Referee, uid: str) -> None:
        self.board = board
        self.referee = referee
        self.page = 0
        self.problem = ""  # loading has stopped on this, until `carry_on`
        self._firestore = firestore
        self._busy = False
        self.reload(uid)

    def reload(self, uid: str) -> None:
        """Read the scores again, as that player. What has been checked stays checked."""
        self.uid = uid
        self._everyone = Scan(self.board, self._firestore)
        self._own = Scan(self.board, self._firestore, uid)
        self._own.complete = not uid
        self._replays_read = 0
        self.carry_on()
        self._count()

    def carry_on(self) -> None:
        """After a problem, or a pause."""
        self.problem = ""
        self._allowance = self.reads + READS_UNASKED

    @property
    def reads(self) -> int:
        return self._everyone.reads + self._own.reads + self._replays_read

    @property
    def complete(self) -> bool:
        return self._everyone.complete

    @property
    def paused(self) -> bool:
        """The page may have more rows, but too many reads have gone on looking for them."""
        return self._wants_more and self.reads >= self._allowance

    @property
    def standing(self) -> list[Row]:
        """The unverified come last, so they wait until no more ranked rows are on their way."""
        ranked, unverified, _ = self._tally
        return ranked + unverified if self.complete or self.paused else ranked

    @property
    def rows(self) -> list[Row]:
        return self._page(self.page)

    @property
    def best(self) -> Row | None:
        """The player's own row. It has no rank until the board has been read that far."""
        listed = (row for row in self._tally.ranked if row.score.uid == self.uid)
        return next(listed, None) or next((row._replace(rank=None) for row in self._own_tally.ranked), None)

    @property
    def false_scores(self) -> int:
        return self._tally.false

    @property
    def has_next_page(self) -> bool:
        return bool(self._page(self.page + 1))

    @property
    def rivals(self) -> list[PostedScore]:
        """The next few unchecked scores that could yet pass a row of this page."""
        ties, referee, may_read = self._open_ties, self.referee, self.reads < self._allowance
        unchecked = (score for score in self._everyone.scores if ties and referee.verdict(score) is None)
        tied = (score for score in unchecked if _standing(self.board, score) in ties)
        return list(
            islice((score for score in tied if may_read or not referee.needs_replay(score)), FIRST_BATCH)
        )

    def update(self, spawn: Spawn, seconds: float) -> None:
        """Once a frame: start the next request if none is out, and inspect for about so long."""
        if self.page and not self.rows and (self.complete or self.paused):
            self.page -= 1  # its last row was false
        shown = {row.score.path: row.score for row in (*self.rows, self.best) if row}
        upcoming = [*self.rivals, *(row.score for row in self._page(self.page + 1))]
        ahead = list({score.path: score for score in upcoming if score.path not in shown}.values())
        if not self._busy and not self.problem and (request := self._next_request([*shown.values(), *ahead])):
            self._busy = True
            spawn(self._send(request))
        if self.referee.work(list(shown.values()), ahead, seconds):
            self._count()

    @property
    def _wants_more(self) -> bool:
        if self.complete:
            return False
        ranked, rows = self._tally.ranked, (self.page + 1) * PAGE_ROWS
        return len(ranked) <= rows or _standing(self.board, self._everyone.scores[-1]) in self._open_ties

    @property
    def _open_ties(self) -> set[tuple[object, ...]]:
        """The standings on this page at which only flying the scores can tell their order."""
        has_tie_break = self.board.format.tie_break is not None
        rows = self._tally.ranked[self.page * PAGE_ROWS : (self.page + 1) * PAGE_ROWS]
        return {_standing(self.board, row.score) for row in rows if has_tie_break}

    def _page(self, number: int) -> list[Row]:
        return self.standing[number * PAGE_ROWS : (number + 1) * PAGE_ROWS]

    def _count(self) -> None:
        self._tally = tally(untied(self._everyone.scores, self.board, self.referee), self.referee)
        self._own_tally = tally(untied(self._own.scores, self.board, self.referee), self.referee)

    def _next_request(self, wanted: Sequence[PostedScore]) -> Request | None:
        if self.reads < self._allowance:
            if self._wants_more:
                return self._everyone.read_more
            if not self.best and not self._own.complete:
                return self._own.read_more
        unfetched = list(filter(self.referee.needs_replay, wanted))
        return partial(self._fetch, unfetched) if unfetched else None

    async def _fetch(self, scores: Sequence[PostedScore]) -> None:
        self._replays_read += len(scores)
        await self.referee.fetch(scores)

    async def _send(self, request: Request) -> None:
        try:
            await request()
        except OnlineError as error:
            self.problem = str(error)
        finally:
            self._busy = False
            self._count()
