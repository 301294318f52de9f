"""Re-fly every entry on an online board; fail if any is false."""

import asyncio
import os
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections import Counter
from datetime import date

from audits.progress import track
from audits.report import Check, Report, Row
from game.clock import todays_seed
from game.games import BOARDS
from game.host.http_desktop import DesktopHttp
from game.library import Library
from game.online.boards import Board, score_of
from game.online.config import VARIABLES, Config, settings_from
from game.online.firestore import Document, Firestore
from game.online.inspection import Inspection, Verdict
from game.online.names import clean
from game.online.referee import fetch_link
from game.sim.daily import daily_seed
from game.sim.errors import GameError

BATCH = 100  # documents a request
CHOICES = f"{', '.join(BOARDS)}, daily, or a day like 2027-01-31"


def configure(parser: ArgumentParser) -> None:
    parser.add_argument(
        "board",
        nargs="?",
        type=_board,
        default="voyage",
        metavar="BOARD",
        help=f"{CHOICES} (default: voyage)",
    )


def run(args: Namespace) -> Report:
    settings = settings_from(os.environ)
    if settings is None:
        raise GameError(f"no leaderboard is configured; set {VARIABLES['apiKey']}")
    return audit(Config.of(settings), args.board, Library())


def audit(config: Config, board: Board, library: Library) -> Report:
    firestore = Firestore(config, DesktopHttp())
    documents = asyncio.run(_whole_board(firestore, board))
    rows = [
        _judge(firestore, board, document, library) for document in track(documents, "Re-flying the board")
    ]
    verdicts = Counter(row["verdict"] for row in rows)
    true, false = verdicts[Verdict.TRUE], verdicts[Verdict.FALSE]
    day = "" if board.seed is None else f", seed {board.seed}"
    return Report(
        f"Leaderboard of {config.project}: {board.format.rules.id}{day}",
        {"verified": true, "unverified": len(rows) - true - false, "forged": false},
        {"entries": rows},
        [Check("No entry is false", not false, f"{false} of {len(rows)}")],
    )


async def _whole_board(firestore: Firestore, board: Board) -> list[Document]:
    documents = batch = await firestore.query(board.top(BATCH))
    while len(batch) == BATCH:
        batch = await firestore.query(board.top(BATCH, batch[-1]))
        documents += batch
    return documents


def _judge(firestore: Firestore, board: Board, document: Document, library: Library) -> Row:
    path = document.path if document.path.isprintable() else ascii(document.path)
    entry = score_of(document, board.format)
    if entry is None:
        reason = "Its id or its fields are not a score's."
        return {"name": None, "claim": None, "verdict": Verdict.FALSE, "reason": reason, "document": path}
    inspection = Inspection(entry, asyncio.run(fetch_link(firestore, entry)), library)
    while inspection.verdict is None:
        inspection.advance()
    return {
        "name": entry.name,
        "claim": " ".join(clean(str(value)) for value in entry.claim.values()),
        "verdict": inspection.verdict,
        "reason": inspection.reason,
        "document": path,
    }


def _board(text: str) -> Board:
    if text in BOARDS:
        return Board(BOARDS[text])
    daily = next(board for board in BOARDS.values() if board.has_daily)
    try:
        return Board(daily, todays_seed() if text == "daily" else daily_seed(date.fromisoformat(text)))
    except ValueError:
        raise ArgumentTypeError(f"give {CHOICES}; not {text!r}") from None
