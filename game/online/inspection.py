"""Decide whether one entry is true, a slice at a time."""

from collections.abc import Generator, Sequence
from enum import StrEnum
from operator import eq

from game.library import Library
from game.online.boards import PostedScore, claim_of, path_of
from game.sim.errors import ForeignReplayError, ReplayError
from game.sim.levels.level import Level
from game.sim.replay import Leg, Mode, Replay, from_link
from game.sim.verify import Verification, start
from game.sim.voyage.run import is_whole_run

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

    def __init__(self, entry: PostedScore, link: str | None, library: Library) -> None:
        self.verdict: Verdict | None = None
        self.reason = ""
        self.ticks = 0  # to fly; 0 until the quick checks have passed
        self.ticks_flown = 0
        self._entry = entry
        self._library = library
        self._slices = self._inspect(link)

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

    def versions(self, level_id: str) -> Sequence[Level]:
        """The campaign's own level only: never an easier one of that name that the player has opened."""
        return [self._library.by_id(level_id)] if level_id in self._library.order else []

    def _inspect(self, link: str | None) -> Generator[None, None, tuple[Verdict, str]]:
        if link is None:
            return Verdict.NO_REPLAY, "it has no replay"
        replay = from_link(link, "its replay")
        yield
        if replay.owner != self._entry.uid:
            raise ReplayError("its replay belongs to another player")
        # Before the tally, which means nothing for another version's campaign.
        for leg in {(leg.level, leg.level_hash): leg for leg in replay.legs}.values():
            start(replay, leg, self)
            yield
        flown = tuple(dict.fromkeys(leg.level for leg in replay.legs))
        self._check_claim(replay, flown)
        if replay.mode is Mode.VOYAGE:
            yield from self._check_campaign(replay, flown)
        self.ticks = replay.ticks
        verification = Verification(replay, self)
        while not verification.advance(SLICE_TICKS):
            self.ticks_flown = verification.ticks_flown
            yield
        return Verdict.TRUE, ""

    def _check_claim(self, replay: Replay, flown: tuple[str, ...]) -> None:
        reached = claim_of(replay, flown)
        for name, claimed in self._entry.claim.items():
            if claimed != reached.get(name):
                raise ReplayError(f"it claims {name} {claimed!r}, but its replay has {reached.get(name)}")
        if path_of(replay) != self._entry.path:
            raise ReplayError("it is a copy: its id is not its flights' fingerprint")

    def _check_campaign(self, replay: Replay, flown: tuple[str, ...]) -> Generator[None, None, None]:
        if not is_whole_run(replay, self._library.order):  # a release may have added or moved a level
            raise ForeignReplayError("it takes another order than this campaign, or stops with craft in hand")
        for level_id in flown:
            proof = self._library.proof(level_id, replay.craft)
            if proof and any(_copies(leg, proof.legs[0]) for leg in replay.legs):
                raise ReplayError(f"its flight of {level_id!r} copies the proof that ships with the game")
            yield


def _copies(leg: Leg, source: Leg) -> bool:
    """No hand aims at the very same pixel on most ticks, so a changed ending does not disguise a copy."""
    if leg.level != source.level:
        return False
    shared = sum(map(eq, leg.commands, source.commands))
    return leg.result == source.result or 2 * shared > len(source.commands)
