"""The boards, the queries that list them, and what an entry claims."""

import hashlib
import json
import re
from typing import NamedTuple

from game.online.board_format import BoardFormat, Claim
from game.online.firestore import Document, Fields, Query
from game.online.names import clean
from game.sim.replay import Replay


class Board(NamedTuple):
    format: BoardFormat
    seed: int | None = None  # a daily board lists the runs on that day's seed

    def top(self, limit: int, after: Document | None = None) -> Query:
        """Best first; of two equal scores, the earlier."""
        order = [*self._ranking, ("createdAt", "ASCENDING")]
        return Query(self.format.collection, self._filter, order, limit, after)

    def best_of(self, uid: str) -> Query:
        return Query(self.format.collection, {"uid": uid, **self._filter}, self._ranking, 1)

    @property
    def _filter(self) -> Fields:
        wanted = {"mode": self.format.rules.id, "seed": self.seed}
        return {
            name: value for name, value in wanted.items() if name in self.format.fields and value is not None
        }

    @property
    def _ranking(self) -> list[tuple[str, str]]:
        direction = "ASCENDING" if self.format.rules.ranking.lowest_wins else "DESCENDING"
        return [(name, direction) for name in self.format.ranked_by]


class PostedScore(NamedTuple):
    format: BoardFormat
    path: str
    uid: str
    name: str  # safe to print
    day: str  # like 2027-01-31
    claim: Claim

    @property
    def replay_path(self) -> str:
        return replay_path(self.path)


def replay_path(score_path: str) -> str:
    return f"replays/{score_path.partition('/')[2]}"


# An id is its writer's choice, and goes into URLs and the save. Automatic ids and fingerprints fit this.
_PLAIN_PATH = re.compile("[A-Za-z]+/[A-Za-z0-9]{1,64}")


def score_of(document: Document, board: BoardFormat) -> PostedScore | None:
    """None for a document of a shape that no version of the game writes."""
    fields, claimed = document.fields, board.fields
    types = {"uid": str, "displayName": str, "createdAt": str, **claimed}
    typed = all(isinstance(fields.get(name), kind) for name, kind in types.items())
    if not (typed and _PLAIN_PATH.fullmatch(document.path)):
        return None
    name = clean(fields["displayName"]) or "?"
    claim = {key: fields[key] for key in claimed}
    return PostedScore(
        format=board,
        path=document.path,
        uid=fields["uid"],
        name=name,
        day=clean(fields["createdAt"][:10]),
        claim=claim,
    )


def path_of(replay: Replay, board: BoardFormat) -> str:
    """Where a run is stored: its id is a fingerprint of its flights, whoever posts it.

    Since nothing is ever overwritten, a retry cannot store it twice, and a copy cannot take its place.
    """
    # Only what re-flying confirms is counted: a header that it ignores could be changed to disguise a copy.
    flights = [(len(leg.commands), *leg.result) for leg in replay.legs]
    text = json.dumps([replay.rules, replay.mode, board.setting(replay), flights])
    return f"{board.collection}/{hashlib.sha256(text.encode()).hexdigest()[:32]}"
