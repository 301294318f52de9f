"""Re-fly every score on an online board; fail if any is false."""

import asyncio
import os
from argparse import ArgumentParser, Namespace
from collections import Counter
from collections.abc import Sequence
from datetime import date

from audits.progress import track
from audits.report import Check, Report, Row
from game.clock import todays_seed
from game.games import BOARDS
from game.games.boards import arenas, slingshot, voyage
from game.host.http_desktop import DesktopHttp
from game.library import Library
from game.online.board_format import Board
from game.online.config import VARIABLES, Config, settings_from
from game.online.firestore import Document, Firestore
from game.online.inspection import Inspection, Verdict, next_to_advance
from game.online.names import clean
from game.online.scores import best_first, fetch_packed, is_elsewhere, score_of
from game.sim.arena.mode import Mode
from game.sim.daily import daily_seed
from game.sim.errors import GameError
from game.sim.levels.document import LevelGame
from game.sim.steps import Steps, finish

BATCH = 100  # documents a request
COMPANY = 20  # scores inspected together
CHOICES = f"{', '.join(BOARDS)}, earlier, daily, a day like 2027-01-31, slingshot:DAY, or a course"


def configure(parser: ArgumentParser) -> None:
    parser.add_argument(
        "board", nargs="?", default="voyage", metavar="BOARD", help=f"{CHOICES} (default: voyage)"
    )


def run(args: Namespace) -> Report:
    library = Library()
    board = finish(board_named(args.board, library))
    settings = settings_from(os.environ)
    if settings is None:
        raise GameError(f"no leaderboard is configured; set {VARIABLES['apiKey']}")
    return audit(Config.of(settings), board, library)


def board_named(name: str, library: Library) -> Steps[Board]:
    courses = slingshot.COURSE_BOARDS
    if name in BOARDS:
        return BOARDS[name].listed(BOARDS[name], library)[0].open()
    if name == "earlier":
        return voyage.earlier_board(voyage.VOYAGE_BOARDS, library)
    if seed := _seed_of(name):
        return arenas.daily_board(BOARDS[Mode.ACCRETION], seed)
    if seed := _seed_of(name.removeprefix("slingshot:")):
        return slingshot.daily_board(courses, seed, library)
    course = library.level(name) if name in library.ids or os.path.exists(name) else None
    if course and course.game is LevelGame.SLINGSHOT:
        return slingshot.course_board(courses, course, 0, library)
    raise GameError(f"there is no board {name!r}; give {CHOICES}")


def _seed_of(day: str) -> int | None:
    try:
        return todays_seed() if day == "daily" else daily_seed(date.fromisoformat(day))
    except ValueError:
        return None


def audit(config: Config, board: Board, library: Library) -> Report:
    firestore = Firestore(config, DesktopHttp())
    documents = asyncio.run(_whole_board(firestore, board))
    companies = [documents[start : start + COMPANY] for start in range(0, len(documents), COMPANY)]
    rows = [
        row
        for company in track(companies, "Re-flying the board")
        for row in _judge(firestore, board, company, library)
    ]
    verdicts = Counter(row["verdict"] for row in rows)
    true, false = verdicts[Verdict.TRUE], verdicts[Verdict.FALSE]
    scope = "".join(f", {name} {value}" for name, value in board.where.items() if name != "mode")
    return Report(
        f"Leaderboard of {config.project}: {board.format.rules.name}, {board.title}{scope}",
        {"verified": true, "unverified": len(rows) - true - false, "forged": false},
        {"entries": rows},
        [Check("No score is false", not false, f"{false} of {len(rows)}")],
    )


async def _whole_board(firestore: Firestore, board: Board) -> list[Document]:
    documents = batch = await firestore.query(best_first(board, BATCH))
    while len(batch) == BATCH:
        batch = await firestore.query(best_first(board, BATCH, batch[-1]))
        documents += batch
    return [document for document in documents if not is_elsewhere(document, board)]


def _judge(firestore: Firestore, board: Board, documents: Sequence[Document], library: Library) -> list[Row]:
    inspections = {
        score.path: Inspection(score, asyncio.run(fetch_packed(firestore, score)), board, library)
        for score in filter(None, (score_of(document, board.format) for document in documents))
    }
    while inspection := next_to_advance(inspections.values()):
        inspection.advance(inspections.values())
    return [_row(document.path, inspections.get(document.path)) for document in documents]


def _row(path: str, inspection: Inspection | None) -> Row:
    path = path if path.isprintable() else ascii(path)
    if inspection is None:
        reason = "Its id or its fields are not a score's."
        return {"name": None, "claim": None, "verdict": Verdict.FALSE, "reason": reason, "document": path}
    return {
        "name": inspection.score.name,
        "claim": " ".join(clean(str(value)) for value in inspection.score.claim.values()),
        "verdict": inspection.verdict,
        "reason": inspection.reason,
        "document": path,
    }
