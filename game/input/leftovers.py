"""Keeps from each screen the input that was meant for the one before."""

from math import dist, inf

from game.input.events import Input, Phase, Pointer, Press
from game.settings import Action

DOUBLE_CLICK = 0.5  # s
DOUBLE_CLICK_REACH = 40  # design px
STILLNESS = 0.45  # s without a press, after which the player has seen the screen


class Leftovers:
    def __init__(self) -> None:
        self._now = self._opened = 0.0  # s
        self._deaf_until = 0.0
        self._deaf_to_all = False  # or else only to the trigger
        self._fired = -inf  # when the trigger was last pressed, other than to open a screen
        self._handling: Input | None = None
        self._opened_by: Pointer | None = None
        self._pointers: set[int | None] = set()  # those that went down on this screen

    @property
    def settled(self) -> bool:
        """Any fresh press would be heard."""
        return self._now >= max(self._deaf_until, self._opened + DOUBLE_CLICK * bool(self._opened_by))

    def begin_screen(self, *, is_result: bool, stops_play: bool) -> None:
        """A result waits for the player to be still. Any other stop waits for a burst of fire to end."""
        self._opened, self._deaf_to_all = self._now, is_result
        self._deaf_until = STILLNESS + (self._now if is_result else self._fired if stops_play else -inf)
        self._opened_by = self._handling if isinstance(self._handling, Pointer) else None
        self._pointers.clear()

    def advance(self, seconds: float) -> None:
        self._turn_to(None)
        self._now += seconds

    def is_double_click(self, event: Pointer) -> bool:
        """Whether it repeats the click or tap that opened this screen."""
        if not self._opened_by or self._now >= self._opened + DOUBLE_CLICK:
            return False
        return dist(self._opened_by.place, event.place) < DOUBLE_CLICK_REACH

    def admits(self, event: Input) -> bool:
        self._turn_to(event)
        if isinstance(event, Press) or event.phase is Phase.DOWN:
            return self._admits_press(event)
        if event.phase is Phase.MOVE:
            return event.finger in self._pointers or (event.finger is None and self._now >= self._deaf_until)
        began_here = event.finger in self._pointers
        self._pointers.discard(event.finger)
        return began_here

    def _admits_press(self, event: Input) -> bool:
        if self._now < self._deaf_until and (self._deaf_to_all or _fires(event)):
            self._deaf_until = self._now + STILLNESS
            return False
        if isinstance(event, Pointer):
            if self.is_double_click(event):
                return False
            self._pointers.add(event.finger)
        return True

    def _turn_to(self, event: Input | None) -> None:
        if self._handling and _fires(self._handling) and self._now > self._opened:
            self._fired = self._now
        self._handling = event


def _fires(event: Input) -> bool:
    return event.phase is Phase.DOWN if isinstance(event, Pointer) else event.means(Action.FIRE)
