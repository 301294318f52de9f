"""Run the benchmarks, each beside its baseline."""

import json
import pkgutil
import sys
from argparse import ArgumentParser, Namespace
from importlib import import_module

from rich import box
from rich.console import Console
from rich.table import Column, Table

import bench
from bench import Figure
from game.sim.errors import GameError

NAMES = sorted(module.name for module in pkgutil.iter_modules(bench.__path__) if module.name[0] != "_")


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("names", nargs="*", metavar="NAME", help=f"{', '.join(NAMES)} (default: all)")
    parser.add_argument("--json", action="store_true", help="print JSON instead of tables")


def run(args: Namespace) -> int:
    for name in args.names:
        if name not in NAMES:
            raise GameError(f"there is no benchmark {name!r}; choose from {', '.join(NAMES)}")
    report = {}
    for name in args.names or NAMES:
        print(f"measuring {name}...", file=sys.stderr)
        figures = list(import_module(f"bench.{name}").measure())
        report[name] = [{**figure._asdict(), "ratio": figure.ratio} for figure in figures]
        if not args.json:
            Console(markup=False).print(_table(name, figures))
    if args.json:
        print(json.dumps(report, indent=2))
    return 0


def _table(title: str, figures: list[Figure]) -> Table:
    value, baseline, ratio = (
        Column(name, justify="right", no_wrap=True) for name in ("value", "baseline", "ratio")
    )
    table = Table("figure", value, baseline, "", ratio, title=title, title_justify="left", box=box.SIMPLE)
    for figure in figures:
        amounts = [_amount(number, figure.unit) for number in (figure.value, figure.baseline)]
        table.add_row(figure.name, *amounts, figure.baseline_name, _amount(figure.ratio, "×"))
    return table


def _amount(number: float, unit: str) -> str:
    return f"{number:,.0f} {unit}" if abs(number) >= 100 else f"{number:.2f} {unit}"
