"""Fetches the replays behind a board's scores, and inspects them between frames."""

import asyncio
from collections.abc import Sequence
from time import perf_counter

from game.library import Library
from game.online.board_format import Board
from game.online.firestore import Firestore
from game.online.inspection import Finding, Inspection, Verdict, next_to_advance
from game.online.scores import PostedScore, fetch_packed
from game.online.verdicts import VerdictMemory, case_of
from game.sim.replay import MAX_TICKS

# Unfinished inspections are kept, each with its whole replay in memory. Past these, the unseen are let go.
MAX_OPEN = 24
MAX_OPEN_TICKS = 2 * MAX_TICKS
QUICK_SHARE = 0.25  # of a frame's time, after which no quick check starts: one cannot be divided


class Referee:
    def __init__(self, board: Board, firestore: Firestore, library: Library, memory: VerdictMemory) -> None:
        self._board = board
        self._firestore = firestore
        self._library = library
        self._memory = memory
        self._findings: dict[str, Finding | None] = {}  # by path, like the next
        self._open: dict[str, Inspection] = {}

    def verdict(self, score: PostedScore) -> Verdict | None:
        finding = self._finding(score)
        return finding.verdict if finding else None

    def tie_break(self, score: PostedScore) -> int:
        """0 until it has been found true."""
        finding = self._finding(score)
        return finding.tie_break if finding else 0

    def progress(self, score: PostedScore) -> float:
        inspection = self._open.get(score.path)
        return inspection.ticks_flown / inspection.ticks if inspection and inspection.ticks else 0.0

    def needs_replay(self, score: PostedScore) -> bool:
        return self.verdict(score) is None and score.path not in self._open

    async def fetch(self, scores: Sequence[PostedScore]) -> None:
        """All at once, and handed over together, so that they can fly together."""
        fetches = (fetch_packed(self._firestore, score) for score in scores)
        replies = await asyncio.gather(*fetches, return_exceptions=True)
        for score, packed in zip(scores, replies, strict=True):
            if not isinstance(packed, BaseException):
                self._open[score.path] = Inspection(score, packed, self._board, self._library)
        for reply in replies:
            if isinstance(reply, BaseException):
                raise reply

    def work(self, shown: Sequence[PostedScore], ahead: Sequence[PostedScore], seconds: float) -> bool:
        """Inspect for about so long: those shown, and then those ahead. True if there is a new verdict."""
        start, first, rest = perf_counter(), self._open_among(shown), self._open_among(ahead)
        company = [*first, *rest]
        if len(self._open) > MAX_OPEN or sum(each.ticks for each in self._open.values()) > MAX_OPEN_TICKS:
            self._open = {each.score.path: each for each in company}
        while (inspection := next_to_advance(company)) and not inspection.verification:
            inspection.advance()
            if perf_counter() >= start + QUICK_SHARE * seconds:
                return self._close_decided()
        if inspection := next_to_advance(first) or inspection:
            inspection.advance(company)
            while inspection.verdict is None and perf_counter() < start + seconds:
                inspection.advance(company)
        return self._close_decided()

    def _finding(self, score: PostedScore) -> Finding | None:
        if score.path not in self._findings:
            self._findings[score.path] = self._memory.recall(case_of(score, self._board))
        return self._findings[score.path]

    def _open_among(self, scores: Sequence[PostedScore]) -> list[Inspection]:
        return [self._open[score.path] for score in scores if score.path in self._open]

    def _close_decided(self) -> bool:
        decided = [(each, finding) for each in self._open.values() if (finding := each.finding)]
        for inspection, finding in decided:
            del self._open[inspection.score.path]
            self._findings[inspection.score.path] = finding
        # A reply with no replay in it may have been a passing failure of the service.
        if lasting := {case_of(each.score, self._board): finding for each, finding in decided if each.packed}:
            self._memory.remember(lasting)
        return bool(decided)
