"""The one random generator: mulberry32."""

from collections.abc import Sequence
from typing import Any, TypeVar

import numpy as np

T = TypeVar("T")

_MASK = 0xFFFFFFFF
_STRIDE = 0x6D2B79F5
_STRIDES_AHEAD = np.arange(128, 0, -1, dtype=np.uint64) * _STRIDE


class Random:
    """A stream of draws fixed by a 32-bit seed."""

    __slots__ = ("state",)

    def __init__(self, seed: int) -> None:
        self.state = seed & _MASK

    def random(self) -> float:
        """The next draw, in [0, 1)."""
        self.state = state = (self.state + _STRIDE) & _MASK
        mixed: int = _mixed(state)
        return mixed / (_MASK + 1)

    def uniform(self, low: float, high: float) -> float:
        return low + (high - low) * self.random()

    def sign(self) -> int:
        return 1 if self.random() > 0.5 else -1

    def choice(self, options: Sequence[T]) -> T:
        return options[int(self.random() * len(options))]

    def pick(self, options: Sequence[tuple[T, float]]) -> T | None:
        """One of the (option, weight) pairs' options. With no positive weight: None, and no draw."""
        weighted = [(option, weight) for option, weight in options if weight > 0]
        if not weighted:
            return None
        total = 0.0
        for _, weight in weighted:  # the built-in sum rounds differently from Python 3.12 on
            total += weight
        left = self.random() * total
        for option, weight in weighted:
            left -= weight
            if left < 0:
                return option
        return weighted[-1][0]


class BulkRandom(Random):
    """The same stream, worked out a block at a time, which is several times faster under WebAssembly."""

    __slots__ = ("_ahead",)

    def __init__(self, seed: int) -> None:
        super().__init__(seed)
        self._ahead: list[float] = []  # the next draw last

    def random(self) -> float:
        if not self._ahead:
            self._ahead = (_mixed((_STRIDES_AHEAD + self.state) & _MASK) / (_MASK + 1)).tolist()
        self.state = (self.state + _STRIDE) & _MASK
        return self._ahead.pop()


def _mixed(state: Any) -> Any:
    """Of one state, or of an array of them."""
    mixed = (state ^ state >> 15) * (state | 1) & _MASK
    mixed ^= (mixed + (mixed ^ mixed >> 7) * (mixed | 61)) & _MASK
    return mixed ^ mixed >> 14
