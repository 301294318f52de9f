"""The seed that everyone shares for a day."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from datetime import date


def daily_seed(day: date) -> int:
    """The UTC date, read as a number: 20270314."""
    return day.year * 10_000 + day.month * 100 + day.day
