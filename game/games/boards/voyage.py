"""Voyage's boards: one for today's campaign, and one for all that came before it.

Once the campaign has changed, a post carries the campaign's `edition`. So today's board is read
without meeting an outdated score, and those of released games, which carry none, are the earlier ones.
"""

from collections.abc import Iterator, Sequence
from functools import partial
from hashlib import sha256
from operator import eq

from game.library import Library
from game.online.board_format import Board, BoardFormat, Claim, ListedBoard
from game.scenes.voyage.captions import CRAFT_NAMES
from game.sim.digest import DIGEST_LENGTH
from game.sim.errors import ForeignReplayError, ReplayError
from game.sim.replay import Leg, Replay
from game.sim.steps import Steps
from game.sim.voyage.craft import craft_by_id
from game.sim.voyage.medals import DARING
from game.sim.voyage.rules import VOYAGE
from game.sim.voyage.run import Run, is_whole_run, levels_flown
from game.words import counted

CURRENT, EARLIER = "Campaign", "Earlier levels"
EARLIER_ORDERS = [tuple(f"level{number}" for number in range(1, 16))]  # of each released campaign


def current_board(board_format: BoardFormat, library: Library) -> Steps[Board]:
    edition, proofs, grounds = yield from _survey(library)
    return Board(
        format=board_format,
        title=CURRENT,
        where={"edition": edition} if _has_changed(library) else {},
        vet=partial(_vet_current, library, proofs),
        grounds=grounds,
    )


def earlier_board(board_format: BoardFormat, library: Library) -> Steps[Board]:
    edition, proofs, grounds = yield from _survey(library)
    return Board(
        format=board_format,
        title=EARLIER,
        unless={"edition": edition},
        vet=partial(_vet, [library.order, *EARLIER_ORDERS], proofs),
        grounds=grounds,
    )


def _listed(board_format: BoardFormat, library: Library) -> list[ListedBoard]:
    current = ListedBoard(title=CURRENT, open=partial(current_board, board_format, library))
    earlier = ListedBoard(title=EARLIER, open=partial(earlier_board, board_format, library))
    return [current, earlier] if _has_changed(library) else [current]


def _board_of(board_format: BoardFormat, replay: Replay, library: Library) -> Steps[Board]:
    current = yield from current_board(board_format, library)
    if _has_changed(library) and not (is_whole_run(replay, library.order) and _is_current(replay, library)):
        return (yield from earlier_board(board_format, library))
    return current


def _has_changed(library: Library) -> bool:
    """Whether a released level has been replaced or moved, or another added among them."""
    order, first = library.order, EARLIER_ORDERS[0]
    replaced = any(level_id in (*order, *first) for level_id, _ in library.earlier_files)
    return replaced or (order != first and set(order) >= set(first))


def _is_current(replay: Replay, library: Library) -> bool:
    """Of a whole run."""
    return all(library.by_id(leg.level).hash == leg.level_hash for leg in replay.legs)


def _survey(library: Library) -> Steps[tuple[str, list[Replay], str]]:
    """The campaign's edition, its proofs, and a hash of all that a verdict rests on."""
    levels, proofs = [], list[Replay]()
    for level_id in library.order:
        levels.append((level_id, library.by_id(level_id).hash))
        for flown_by in (*CRAFT_NAMES, DARING):
            yield
            if proof := library.proof(level_id, flown_by):
                proofs.append(proof)
    grounds = levels, list(library.earlier_files), [proof.legs[0].result.state for proof in proofs]
    return _hash(levels), proofs, _hash(grounds)


def _hash(value: object) -> str:
    return sha256(ascii(value).encode()).hexdigest()[:DIGEST_LENGTH]


def _vet_current(library: Library, proofs: Sequence[Replay], replay: Replay) -> Iterator[None]:
    yield from _vet([library.order], proofs, replay)
    if not _is_current(replay, library):
        raise ReplayError("It claims today's levels, but was flown on earlier ones.")


def _vet(orders: Sequence[Sequence[str]], proofs: Sequence[Replay], replay: Replay) -> Iterator[None]:
    if not any(is_whole_run(replay, order) for order in orders):  # a later release may have another order
        raise ForeignReplayError("It takes another order than this campaign, or stops with craft in hand.")
    for leg in replay.legs:
        if any(_copies(leg, proof.legs[0]) for proof in proofs if proof.craft == replay.craft):
            raise ReplayError(f"Its flight of {leg.level!r} copies the proof that ships with the game.")
        yield


def _copies(leg: Leg, source: Leg) -> bool:
    """No hand aims at the very same pixel on most ticks, so a changed ending does not disguise a copy."""
    if leg.level != source.level:
        return False
    shared = sum(map(eq, leg.commands, source.commands))
    return leg.result == source.result or 2 * shared > len(source.commands)


def _claim(replay: Replay) -> Claim:
    run = Run(levels_flown(replay), craft_by_id(replay.craft), replay.legs)
    return {"levelsCleared": run.levels_cleared, "craftRemaining": run.lives, "craftId": replay.craft}


def _craft_left(claim: Claim) -> str:
    """A craft's id is a stranger's text, so only a known one is named."""
    return f"{claim['craftRemaining']} craft left  {CRAFT_NAMES.get(claim['craftId'], '')}".rstrip()


VOYAGE_BOARDS = BoardFormat(
    rules=VOYAGE,
    collection="scores",
    fields={"levelsCleared": int, "craftRemaining": int, "craftId": str},
    ranked_by=("levelsCleared", "craftRemaining"),
    claim=_claim,
    headline=lambda claim: counted(claim["levelsCleared"], "level"),
    detail=_craft_left,
    tie_break=lambda dilation: f"{dilation} ms",
    setting=lambda replay: replay.craft,
    is_whole=lambda replay, library: any(
        is_whole_run(replay, order) for order in (library.order, *EARLIER_ORDERS)
    ),
    listed=_listed,
    board_of=_board_of,
)
