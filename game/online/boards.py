"""The boards, the queries that list them, and what an entry claims."""

import hashlib
import json
import re
from collections.abc import Sequence
from datetime import UTC, date, datetime
from typing import NamedTuple

from game.online.firestore import Document, Fields, Query
from game.online.names import clean
from game.sim.arena.daily import daily_seed
from game.sim.replay import Mode, Replay
from game.sim.voyage.craft import craft_by_id
from game.sim.voyage.run import Run


class Board(NamedTuple):
    mode: Mode
    seed: int | None = None  # a daily board lists the runs on that day's seed

    @property
    def collection(self) -> str:
        return "scores" if self.mode is Mode.VOYAGE else "arenaScores"

    def top(self, limit: int, after: Document | None = None) -> Query:
        """Best first; of two equal scores, the earlier."""
        order = [*self._ranking, ("createdAt", "ASCENDING")]
        return Query(self.collection, self._filter, order, limit, after)

    def best_of(self, uid: str) -> Query:
        return Query(self.collection, {"uid": uid, **self._filter}, self._ranking, 1)

    @property
    def _filter(self) -> Fields:
        if self.mode is Mode.VOYAGE:
            return {}
        return {"mode": self.mode} if self.seed is None else {"mode": self.mode, "seed": self.seed}

    @property
    def _ranking(self) -> list[tuple[str, str]]:
        names = ["levelsCleared", "craftRemaining"] if self.mode is Mode.VOYAGE else ["score"]
        return [(name, "DESCENDING") for name in names]


def daily_board(day: date | None = None) -> Board:
    """Today's, by UTC, unless another day is given."""
    return Board(Mode.ACCRETION, daily_seed(day or datetime.now(UTC).date()))


class PostedScore(NamedTuple):
    path: str
    uid: str
    name: str  # safe to print
    day: str  # like 2027-01-31
    claim: Fields  # the keys that `claim_of` gives

    @property
    def replay_path(self) -> str:
        return replay_path(self.path)


def replay_path(score_path: str) -> str:
    return f"replays/{score_path.partition('/')[2]}"


_CLAIM_TYPES: dict[str, dict[str, type]] = {
    "scores": {"levelsCleared": int, "craftRemaining": int, "craftId": str},
    "arenaScores": {"mode": str, "seed": int, "score": int},
}


# An id is its writer's choice, and goes into URLs and the save. Automatic ids and fingerprints fit this.
_PLAIN_PATH = re.compile("[A-Za-z]+/[A-Za-z0-9]{1,64}")


def entry_of(document: Document) -> PostedScore | None:
    """None for a document of a shape that no version of the game writes."""
    fields, claimed = document.fields, _CLAIM_TYPES.get(document.path.partition("/")[0], {})
    types = {"uid": str, "displayName": str, "createdAt": str, **claimed}
    typed = all(isinstance(fields.get(name), kind) for name, kind in types.items())
    if not (claimed and typed and _PLAIN_PATH.fullmatch(document.path)):
        return None
    name = clean(fields["displayName"]) or "?"
    claim = {key: fields[key] for key in claimed}
    return PostedScore(document.path, fields["uid"], name, clean(fields["createdAt"][:10]), claim)


def claim_of(replay: Replay, order: Sequence[str]) -> Fields:
    """The score that a replay's recorded results add up to."""
    if replay.mode is not Mode.VOYAGE:
        return {"mode": replay.mode, "seed": replay.seed, "score": replay.legs[0].result.score}
    run = Run(order, craft_by_id(replay.craft), replay.legs)
    return {"levelsCleared": run.levels_cleared, "craftRemaining": run.lives, "craftId": replay.craft}


def path_of(replay: Replay) -> str:
    """Where a run is stored: its id is a fingerprint of its flights, whoever posts it.

    Since nothing is ever overwritten, a retry cannot store it twice, and a copy cannot take its place.
    """
    # Only what re-flying confirms is counted: a header that it ignores could be changed to disguise a copy.
    setting = replay.craft if replay.mode is Mode.VOYAGE else replay.seed
    flights = [(len(leg.commands), *leg.result) for leg in replay.legs]
    text = json.dumps([replay.rules, replay.mode, setting, flights])
    return f"{Board(replay.mode).collection}/{hashlib.sha256(text.encode()).hexdigest()[:32]}"
