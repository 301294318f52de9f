"""Decide whether one posted score is true, a slice at a time."""

from collections.abc import Iterable
from enum import StrEnum
from typing import NamedTuple

from game.library import Library
from game.online.board_format import Board
from game.online.scores import PostedScore, path_of
from game.sim.errors import ForeignReplayError, ReplayError
from game.sim.levels.document import LevelDocument
from game.sim.levels.level import Level
from game.sim.replay import Replay, from_text
from game.sim.steps import Steps
from game.sim.verify import Verification, check_playable

SLICE_TICKS = 4  # few enough that the slowest phone can stop close to its deadline


class Verdict(StrEnum):
    TRUE = "true"
    FALSE = "false"
    NO_REPLAY = "no-replay"  # posted before replays were required
    FOREIGN = "foreign"  # made by a version of the game whose rules or levels are not here

    @property
    def unverified(self) -> bool:
        return self in (Verdict.NO_REPLAY, Verdict.FOREIGN)


class Finding(NamedTuple):
    verdict: Verdict
    tie_break: int = 0  # of a true score


class BoardLevels:
    """The levels that count on a board: never an easier one of the same name that the player has opened."""

    def __init__(self, board: Board, library: Library) -> None:
        self._course = board.course
        self._library = library

    def find(self, level_id: str, level_hash: str) -> Level | None:
        if self._course:
            return self._course if self._course.hash == level_hash else None
        shipped = self._library.shipped(level_id, level_hash)
        return self._library.find(level_id, level_hash) if shipped else None

    def visiting(self, document: LevelDocument) -> Steps[Level]:
        raise ReplayError("It was flown on a level of its own.")


def as_on_board(replay: Replay, board: Board) -> Replay:
    """A course goes by its hash alone, so a flight of it takes the id and seed of the copy that is here."""
    if replay.mode != board.format.rules.id:
        raise ReplayError("Its replay is of another game.")
    if not (course := board.course):
        return replay
    if any(leg.level_hash != course.hash for leg in replay.legs):
        raise ReplayError("It was flown on another course.")
    legs = tuple(leg._replace(level=course.id) for leg in replay.legs)
    return replay._replace(legs=legs, seed=board.seed, levels=())


def admit(replay: Replay, board: Board, library: Library) -> Steps[Replay]:
    """The replay as the board holds it, or ReplayError. Only flying it can find more against it."""
    replay = as_on_board(replay, board)
    yield from check_playable(replay, board.format.rules, BoardLevels(board, library))
    board.format.claim(replay)  # raises if its flights do not add up to a run
    yield from board.vet(replay)
    return replay


class Inspection:
    """First the quick checks, which expose a crude forgery at once; then the whole run is flown again."""

    def __init__(self, score: PostedScore, packed: str | None, board: Board, library: Library) -> None:
        self.score = score
        self.packed = packed
        self.ticks = 0  # to fly; 0 until the quick checks have passed
        self.verification: Verification | None = None
        self._refusal = (Verdict.NO_REPLAY, "It has no replay.") if packed is None else None
        self._quick_checks = self._check(packed or "", board, library)

    @property
    def verdict(self) -> Verdict | None:
        if self.verification and self.verification.done:
            return Verdict.FALSE if self.verification.fault else Verdict.TRUE
        return self._refusal[0] if self._refusal else None

    @property
    def finding(self) -> Finding | None:
        if self.verification and self.verdict is Verdict.TRUE:
            return Finding(Verdict.TRUE, self.verification.tie_break)
        return Finding(self.verdict) if self.verdict else None

    @property
    def reason(self) -> str:
        return self._refusal[1] if self._refusal else self.verification.fault if self.verification else ""

    @property
    def ticks_flown(self) -> int:
        return self.verification.ticks_flown if self.verification else 0

    def advance(self, company: Iterable["Inspection"] = ()) -> None:
        """Do one slice of the work, until there is a verdict. Flying may bring the company to theirs."""
        try:
            if self.verification:
                others = (each.verification for each in company if each.verification)
                self.verification.advance(SLICE_TICKS, others)
            else:
                next(self._quick_checks, None)
        except ForeignReplayError as error:
            self._refusal = Verdict.FOREIGN, str(error)
        except ReplayError as error:
            self._refusal = Verdict.FALSE, str(error)

    def _check(self, packed: str, board: Board, library: Library) -> Steps[None]:
        replay = from_text(packed, "Its replay")
        yield
        if replay.owner != self.score.uid:
            raise ReplayError("Its replay belongs to another player.")
        replay = yield from admit(replay, board, library)
        reached = board.format.claim(replay)
        for name, claimed in self.score.claim.items():
            if claimed != reached[name]:
                raise ReplayError(f"It claims {name} {claimed!r}, but its replay has {reached[name]}.")
        if path_of(replay, board.format) != self.score.path:
            raise ReplayError("It is a copy: its id is not its flights' fingerprint.")
        self.ticks = replay.ticks
        self.verification = Verification(replay, board.format.rules, BoardLevels(board, library))


def next_to_advance(inspections: Iterable[Inspection]) -> Inspection | None:
    """All quick checks come first, so that the runs set out together. Then a marathon holds up no other."""
    undecided = (each for each in inspections if each.verdict is None)
    return min(
        undecided, key=lambda each: (bool(each.verification), each.ticks - each.ticks_flown), default=None
    )
