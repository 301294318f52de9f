"""Run the linter, the type checker and every test, the browser's included."""

import os
import subprocess
import sys
from argparse import ArgumentParser, Namespace

from game.library import ROOT, is_checkout
from game.online.config import settings_from
from game.sim.errors import GameError
from web import development

CHECKS = {
    "ruff check": ["-m", "ruff", "check"],
    "ruff format": ["-m", "ruff", "format", "--check"],
    "mypy": ["-m", "mypy"],
    "import-linter": ["-c", "from importlinter.cli import lint_imports_command as lint; lint()", "--no-logo"],
}
# Tests in one file share a booted page, so a file goes to one worker.
PYTEST = ["-m", "pytest", "--numprocesses=2", "--dist=loadfile"]


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("paths", nargs="*", metavar="PATH", help="run only these tests, and no other check")
    parser.add_argument("-k", metavar="WORDS", help="run only the tests that match, and no other check")


def run(args: Namespace) -> int:
    if not is_checkout():
        raise GameError("the tests are not installed with the package; run ./dev test in a checkout")
    development.prepare(ROOT, settings_from(os.environ))  # here, where its progress can be seen
    chosen = [*map(os.path.abspath, args.paths), *(["-k", args.k] if args.k else [])]
    steps = {**({} if chosen else CHECKS), "pytest": [*PYTEST, *chosen]}
    failed = [name for name, arguments in steps.items() if not _passes(name, arguments)]
    if failed:
        raise GameError(f"{', '.join(failed)} failed")
    return 0


def _passes(name: str, arguments: list[str]) -> bool:
    print(f"== {name}", flush=True)
    return subprocess.call([sys.executable, *arguments], cwd=ROOT) == 0
