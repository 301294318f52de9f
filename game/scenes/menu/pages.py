"""A long list, a page at a time."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from game.scenes.menu.widgets import Button

Item = TypeVar("Item")


class Pages:
    def __init__(self, per_page: int, turned: Callable[[], None]) -> None:
        self.per_page = per_page
        self.number = 0
        self.count = 1
        self._turned = turned

    @property
    def first(self) -> int:
        """The index of the first item shown."""
        return self.number * self.per_page

    def of(self, items: Sequence[Item]) -> Sequence[Item]:
        """The items on this page. Call it before `buttons`."""
        self.count = max(1, -(-len(items) // self.per_page))
        self.number = min(self.number, self.count - 1)
        return items[self.first : self.first + self.per_page]

    def buttons(self) -> list[Button]:
        """They wrap round, so that the focus never rests on a dead button."""
        if self.count == 1:
            return []
        return [Button("Previous", lambda: self._turn(-1)), Button("Next", lambda: self._turn(1))]

    def _turn(self, step: int) -> None:
        self.number = (self.number + step) % self.count
        self._turned()
