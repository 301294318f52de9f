"""Baked art, kept within a budget of pixels."""

from collections.abc import Hashable
from typing import Any


class Cache:
    """Two generations: when the young one fills, the old one goes, less whatever was asked for since."""

    def __init__(self, pixels: int) -> None:
        self._budget = pixels
        self._young: dict[Hashable, Any] = {}
        self._old: dict[Hashable, Any] = {}
        self._pixels = 0

    def __len__(self) -> int:
        return len(self._young) + len(self._old)

    def get(self, key: Hashable) -> Any:
        """The art, or None."""
        art = self._young.get(key)
        if art is None and (art := self._old.pop(key, None)) is not None:
            self.put(key, art)
        return art

    def put(self, key: Hashable, art: Any) -> None:
        self._young[key] = art
        self._pixels += art.pixels

    def sweep(self) -> None:
        """Call between frames, so that a frame's own art always survives to the next."""
        if self._pixels > self._budget:
            self._old, self._young, self._pixels = self._young, {}, 0

    def clear(self) -> None:
        self._young, self._old, self._pixels = {}, {}, 0
