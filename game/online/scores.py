"""A posted score: where it is stored, how a board's are asked for, and what one claims."""

import hashlib
import json
import re
from typing import NamedTuple

from game.online.board_format import Board, BoardFormat, Claim
from game.online.firestore import Document, Firestore, Query
from game.online.http import OversizedError
from game.online.names import clean
from game.sim.replay import Replay

# An id is its writer's choice, and goes into URLs. Automatic ids and fingerprints fit this.
_PLAIN_PATH = re.compile("[A-Za-z]+/[A-Za-z0-9]{1,64}")


class PostedScore(NamedTuple):
    path: str
    uid: str
    name: str  # safe to print
    created: str  # the server's time, in RFC 3339
    claim: Claim

    @property
    def day(self) -> str:
        return clean(self.created[:10])


def best_first(board: Board, limit: int, after: Document | None = None, uid: str = "") -> Query:
    """Of two equal scores, the earlier. With a uid, only that player's."""
    direction = "ASCENDING" if board.format.rules.ranking.lowest_wins else "DESCENDING"
    return Query(
        collection=board.format.collection,
        equal={"uid": uid, **board.where} if uid else board.where,
        order=[*((name, direction) for name in board.format.ranked_by), ("createdAt", "ASCENDING")],
        limit=limit,
        after=after,
    )


def is_elsewhere(document: Document, board: Board) -> bool:
    """Whether the board's query found it, though it stands on another board."""
    return any(document.fields.get(name) == value for name, value in board.unless.items())


def score_of(document: Document, board_format: BoardFormat) -> PostedScore | None:
    """None for a document of a shape that no version of the game writes."""
    fields = document.fields
    types = {"uid": str, "displayName": str, "createdAt": str, **board_format.fields}
    typed = all(isinstance(fields.get(name), kind) for name, kind in types.items())
    if not (typed and _PLAIN_PATH.fullmatch(document.path)):
        return None
    return PostedScore(
        path=document.path,
        uid=fields["uid"],
        name=clean(fields["displayName"]) or "?",
        created=fields["createdAt"],
        claim={name: fields[name] for name in board_format.fields},
    )


def path_of(replay: Replay, board_format: BoardFormat) -> str:
    """Where a run is stored: its id is a fingerprint of its flights, whoever posts it.

    Since nothing is ever overwritten, a retry cannot store it twice, and a copy cannot take its place.
    """
    # Only what re-flying confirms is counted: a header that it ignores could be changed to disguise a copy.
    flights = [(len(leg.commands), *leg.result) for leg in replay.legs]
    text = json.dumps([replay.rules, replay.mode, board_format.setting(replay), flights])
    return f"{board_format.collection}/{hashlib.sha256(text.encode()).hexdigest()[:32]}"


def replay_path(score_path: str) -> str:
    return f"replays/{score_path.partition('/')[2]}"


async def fetch_packed(firestore: Firestore, score: PostedScore) -> str | None:
    """Its replay, as `from_text` reads it. None if it has none, and empty if the reply holds no replay."""
    try:
        document = await firestore.get(replay_path(score.path))
    except OversizedError:
        # No true replay needs escaping, so this is none. As an outage it would hold up the whole board.
        return ""
    return None if document is None else str(document.fields.get("replay") or "")
