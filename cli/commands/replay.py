"""Re-fly replay files to see whether they are true."""

import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path

from game.games import RULEBOOK
from game.library import Library, read_replay
from game.sim.errors import GameError, MissingLevelError, ReplayError
from game.sim.rules import declared
from game.sim.verify import verify


def configure(parser: ArgumentParser) -> None:
    actions = parser.add_subparsers(dest="action", required=True)
    check = actions.add_parser("verify", help="fail unless each replay reaches its recorded result")
    check.add_argument("files", nargs="+", type=Path, metavar="FILE")
    check.add_argument(
        "--level",
        action="append",
        default=[],
        metavar="FILE",
        help="a level of your own that they were flown on",
    )


def run(args: Namespace) -> int:
    library = Library()
    for name in args.level:
        library.level(name)
    failures = 0
    for path in args.files:
        try:
            print(f"{path}: true ({_verified(path, library)})")
        except GameError as error:
            print(f"error: {error}", file=sys.stderr)
            failures += 1
    return 1 if failures else 0


def _verified(path: Path, library: Library) -> str:
    replay = read_replay(path)
    try:
        verify(replay, declared(RULEBOOK, replay.mode), library)
    except ReplayError as error:
        advice = " Give that level's file with --level FILE." if isinstance(error, MissingLevelError) else ""
        raise ReplayError(f"{path}: {error}{advice}") from None
    result = replay.legs[-1].result
    return f"{replay.mode}, {replay.ticks} ticks, ends: {result.outcome}, state: {result.state}"
