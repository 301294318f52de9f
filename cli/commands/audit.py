"""Measure a level, the roster or the whole campaign; exit 1 if a check fails."""

import ast
import json
from argparse import REMAINDER, ArgumentParser, Namespace, RawDescriptionHelpFormatter
from importlib import import_module
from pathlib import Path

from rich.console import Console

import audits
from audits import progress
from audits.report import Report
from cli.commands.level import print_warnings
from game.library import Library
from game.sim.errors import GameError
from game.sim.levels.document import LevelGame

LOG_WIDTH = 120  # columns, where there is no terminal to ask


def configure(parser: ArgumentParser) -> None:
    parser.usage = "%(prog)s NAME [LEVEL] [--json] [options]"
    parser.formatter_class = RawDescriptionHelpFormatter
    parser.epilog = "audits:\n" + "\n".join(f"  {name:12} {_summary(name)}" for name in audits.MODULES)
    parser.add_argument("name", choices=audits.MODULES, metavar="NAME", help="one of the audits below")
    parser.add_argument("rest", nargs=REMAINDER, metavar="...", help="see NAME --help").required = False
    parser.set_defaults(prog=parser.prog)
    _add_json(parser)


def run(args: Namespace) -> int:
    audit = import_module(audits.MODULES[args.name])
    parser = ArgumentParser(prog=f"{args.prog} {args.name}", description=audit.__doc__)
    if hasattr(audit, "configure"):
        audit.configure(parser)
    _add_json(parser)
    parser.parse_args(args.rest, args)
    if getattr(args, "level", None) is not None:
        args.level = Library().level(args.level)
        print_warnings(args.level)
        if args.level.game is not getattr(audit, "GAME", LevelGame.VOYAGE):
            fitting = "course" if args.level.game is LevelGame.SLINGSHOT else "all"
            raise GameError(
                f"{args.level.id} is for {args.level.game.title()}; judge it with `audit {fitting}`"
            )

    with progress.shown():
        report: Report = audit.run(args)
    if args.json:
        print(json.dumps({"audit": args.name, **report.as_json()}, indent=2, allow_nan=False))
    else:
        console = Console(markup=False, highlight=False, emoji=False)
        if not console.is_terminal:
            console.width = LOG_WIDTH
        report.show(console)
    return 0 if report.passed else 1


def _add_json(parser: ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print JSON instead of tables")


def _summary(name: str) -> str:
    """Read, not imported: some audits load pygame or the online client."""
    source = Path(audits.__file__).parent.joinpath(*audits.MODULES[name].split(".")[1:]).with_suffix(".py")
    return (ast.get_docstring(ast.parse(source.read_bytes())) or "").partition("\n")[0]
