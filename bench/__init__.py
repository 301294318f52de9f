"""Benchmarks. Each module is one, with a docstring and `measure() -> Iterable[Figure]`."""

from typing import NamedTuple


class Figure(NamedTuple):
    """A measurement, beside what it is compared with: the slow way in the same run, or a budget."""

    name: str
    value: float
    unit: str
    baseline_name: str
    baseline: float  # in the same unit

    @property
    def ratio(self) -> float:
        return self.value / self.baseline
