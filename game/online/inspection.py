"""Decide whether one entry is true, a slice at a time."""

from collections.abc import Generator
from enum import StrEnum

from game.library import Library
from game.online.boards import PostedScore, path_of
from game.sim.errors import ForeignReplayError, ReplayError
from game.sim.levels.document import LevelDocument
from game.sim.levels.level import Level
from game.sim.replay import Replay, from_text
from game.sim.steps import Steps
from game.sim.verify import Verification, check_playable

SLICE_TICKS = 2  # few enough that the slowest phone can stop close to its deadline


class Verdict(StrEnum):
    TRUE = "true"
    FALSE = "false"
    NO_REPLAY = "no-replay"  # posted before replays were required
    FOREIGN = "foreign"  # made by another version of the game

    @property
    def unverified(self) -> bool:
        return self in (Verdict.NO_REPLAY, Verdict.FOREIGN)


class Inspection:
    """First the quick checks, which expose a crude forgery at once; then the whole run is flown again."""

    def __init__(self, score: PostedScore, text: str | None, library: Library) -> None:
        self.verdict: Verdict | None = None
        self.reason = ""
        self.ticks = 0  # to fly; 0 until the quick checks have passed
        self.ticks_flown = 0
        self._score = score
        self._library = library
        self._slices = self._inspect(text)

    def advance(self) -> None:
        """Do one slice of the work; call it until there is a verdict."""
        try:
            next(self._slices)
        except StopIteration as end:
            self.verdict, self.reason = end.value
        except ForeignReplayError as error:
            self.verdict, self.reason = Verdict.FOREIGN, str(error)
        except ReplayError as error:
            self.verdict, self.reason = Verdict.FALSE, str(error)

    def find(self, level_id: str, level_hash: str) -> Level | None:
        """Never an easier level of that name that the player has opened."""
        level = self._library.find(level_id, level_hash)
        return level if level_id in self._library.order and level is self._library.by_id(level_id) else None

    def visiting(self, document: LevelDocument) -> Steps[Level]:
        raise ReplayError("It was flown on a level of its own.")

    def _inspect(self, text: str | None) -> Generator[None, None, tuple[Verdict, str]]:
        if text is None:
            return Verdict.NO_REPLAY, "It has no replay."
        replay, board = from_text(text, "Its replay"), self._score.format
        yield
        if replay.owner != self._score.uid:
            raise ReplayError("Its replay belongs to another player.")
        if replay.mode != board.rules.id:
            raise ReplayError("Its replay is of another game.")
        # Before the tally, which means nothing for another version's campaign.
        yield from check_playable(replay, board.rules, self)
        self._check_claim(replay)
        yield from board.vet(replay, self._library)
        self.ticks = replay.ticks
        verification = Verification(replay, board.rules, self)
        while not verification.advance(SLICE_TICKS):
            self.ticks_flown = verification.ticks_flown
            yield
        return Verdict.TRUE, ""

    def _check_claim(self, replay: Replay) -> None:
        reached = self._score.format.claim(replay)
        for name, claimed in self._score.claim.items():
            if claimed != reached[name]:
                raise ReplayError(f"It claims {name} {claimed!r}, but its replay has {reached[name]}.")
        if path_of(replay, self._score.format) != self._score.path:
            raise ReplayError("It is a copy: its id is not its flights' fingerprint.")
