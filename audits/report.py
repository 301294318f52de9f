"""What an audit finds, and its two forms: tables for people and JSON for programs."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from math import isfinite
from typing import NamedTuple, TypeAlias

from rich import box
from rich.console import Console
from rich.table import Column, Table
from rich.text import Text

Cell: TypeAlias = str | float | None
Row: TypeAlias = Mapping[str, Cell]  # a key is both heading and JSON key, and ends in its unit


class Check(NamedTuple):
    claim: str
    passed: bool
    found: str = ""  # the measurement, or what to mend


@dataclass
class Report:
    title: str
    figures: Row = field(default_factory=dict)
    tables: Mapping[str, Sequence[Row]] = field(default_factory=dict)
    checks: Sequence[Check] = ()

    @property
    def passed(self) -> bool:
        return all(check.passed for check in self.checks)

    def as_json(self) -> dict[str, object]:
        return {
            "title": self.title,
            "passed": self.passed,
            **_finite(self.figures),
            **{name: [_finite(row) for row in rows] for name, rows in self.tables.items()},
            "checks": [check._asdict() for check in self.checks],
        }

    def show(self, console: Console) -> None:
        console.print(Text(self.title, "bold"))
        for name, value in _finite(self.figures).items():
            console.print(f"  {_heading(name)}: {_text(value)}")
        for name, rows in self.tables.items():
            console.print(f"\n{_heading(name).capitalize()}", style="bold")
            console.print(_table(rows) if rows else "  none")
        if self.checks:
            console.print()
        for claim, passed, found in self.checks:
            mark = ("pass", "green") if passed else ("FAIL", "bold red")
            console.print(Text.assemble(mark, f"  {claim}", (f": {found}" if found else "", "dim")))


def percent(part: float, whole: float) -> float:
    return float(100 * part / whole) if whole else 0.0


def none_of(claim: str, faults: Sequence[str]) -> Check:
    """A check that passes when there is no fault to list."""
    return Check(claim, not faults, "; ".join(faults))


def merged(checks: Mapping[str, Sequence[Check]]) -> list[Check]:
    """From several levels' checks, by id: one for each claim, which names the levels that fail it."""
    faults: dict[str, list[str]] = {}
    for level_id, own in checks.items():
        for check in own:
            faults.setdefault(check.claim, []).extend([] if check.passed else [f"{level_id} ({check.found})"])
    return [none_of(claim, failing) for claim, failing in faults.items()]


def _finite(row: Row) -> Row:
    """JSON has no infinity."""
    return {
        name: None if isinstance(value, float) and not isfinite(value) else value
        for name, value in row.items()
    }


def _table(rows: Sequence[Row]) -> Table:
    columns = (
        Column(
            # A word to a line keeps a table of many short numbers narrow.
            _heading(name).replace(" ", "\n").replace("\n%", " %"),
            justify="left" if any(isinstance(row[name], str) for row in rows) else "right",
            overflow="fold",
        )
        for name in rows[0]
    )
    table = Table(*columns, box=box.SIMPLE_HEAD, show_edge=False, collapse_padding=True)
    for row in rows:
        table.add_row(*map(_text, _finite(row).values()))
    return table


def _heading(name: str) -> str:
    return name.replace("_per_s", "/s").replace("_percent", " %").replace("_", " ")


def _text(value: Cell) -> str:
    match value:
        case None:
            return "–"
        case bool():
            return "yes" if value else "no"
        case str():
            return value
        case int():
            return f"{value:,}"
    return f"{value:,.{0 if abs(value) >= 100 else 1 if abs(value) >= 10 or not value else 2}f}"
