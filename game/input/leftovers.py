"""Keeps from each screen the input that was meant for the one before."""

from math import dist

from game.input.events import Input, Phase, Pointer, Press

DOUBLE_CLICK = 0.5  # s
DOUBLE_CLICK_REACH = 40  # design px
STILLNESS = 0.45  # s without a press, after which a result has been seen


class Leftovers:
    def __init__(self) -> None:
        self._age = 0.0  # s that the screen has been open
        self._deaf_for = 0.0  # s
        self._handling: Input | None = None
        self._opened_by: Pointer | None = None
        self._pointers: set[int | None] = set()  # those that went down on this screen

    @property
    def settled(self) -> bool:
        """Any fresh press would be heard."""
        return self._deaf_for <= 0 and not (self._opened_by and self._age < DOUBLE_CLICK)

    @property
    def deaf(self) -> bool:
        return self._deaf_for > 0

    def begin_screen(self, *, is_result: bool) -> None:
        self._age, self._deaf_for = 0.0, STILLNESS if is_result else 0.0
        self._opened_by = self._handling if isinstance(self._handling, Pointer) else None
        self._pointers.clear()

    def advance(self, seconds: float) -> None:
        self._age += seconds
        self._deaf_for -= seconds
        self._handling = None

    def is_double_click(self, event: Pointer) -> bool:
        """Whether it repeats the click or tap that opened this screen."""
        first = self._opened_by
        return bool(
            first and self._age < DOUBLE_CLICK and dist(first.place, event.place) < DOUBLE_CLICK_REACH
        )

    def admits(self, event: Input) -> bool:
        self._handling = event
        if isinstance(event, Press) or event.phase is Phase.DOWN:
            return self._admits_press(event)
        if event.phase is Phase.MOVE:
            return event.finger in self._pointers or (event.finger is None and not self.deaf)
        began_here = event.finger in self._pointers
        self._pointers.discard(event.finger)
        return began_here

    def _admits_press(self, event: Input) -> bool:
        if self.deaf:
            self._deaf_for = STILLNESS
            return False
        if isinstance(event, Pointer):
            if self.is_double_click(event):
                return False
            self._pointers.add(event.finger)
        return True
