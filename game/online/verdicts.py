"""Verdicts, remembered for as long as all that they were reached on stays the same."""

from collections.abc import Mapping
from hashlib import sha256

from game.online.board_format import Board
from game.online.inspection import Finding
from game.online.save import MAX_VERDICTS, OnlineSave
from game.online.scores import PostedScore
from game.sim.digest import DIGEST_LENGTH
from game.sim.replay import REPLAY_FILE

CHECKS_VERSION = 2  # raise it when a check changes


def case_of(score: PostedScore, board: Board) -> str:
    """Names a verdict. The score's time is part of it, since a deleted document's id can be used again."""
    facts = score, board.name, board.grounds, list(board.format.rules.engines)
    return sha256(ascii(facts).encode()).hexdigest()[:DIGEST_LENGTH]


class VerdictMemory:
    def __init__(self, save: OnlineSave) -> None:
        self._save = save
        self._checks = f"{CHECKS_VERSION}.{REPLAY_FILE.version}"
        self._by_case = save.findings(self._checks)

    def recall(self, case: str) -> Finding | None:
        return self._by_case.get(case)

    def remember(self, by_case: Mapping[str, Finding]) -> None:
        self._by_case = dict(list({**self._by_case, **by_case}.items())[-MAX_VERDICTS:])
        self._save.put_findings(self._checks, self._by_case)
