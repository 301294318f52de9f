"""The seed that everyone shares for a day."""

from typing import Protocol


class Day(Protocol):
    """A `datetime.date`, which the simulation does not import."""

    def isoformat(self) -> str: ...


def daily_seed(day: Day) -> int:
    """The UTC date, read as a number: 20270314."""
    return int(day.isoformat().replace("-", ""))


def is_daily_seed(seed: int) -> bool:
    return 2000 <= seed // 10_000 < 3000 and 1 <= seed // 100 % 100 <= 12 and 1 <= seed % 100 <= 31
