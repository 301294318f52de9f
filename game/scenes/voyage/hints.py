"""What kills and what helps, said until the stored marks show that the player knows."""

from collections.abc import Iterable

from game.sim.units import DT, VIEW_WIDTH
from game.sim.voyage.flight import Flight
from game.store.progress import Marks

DANGERS = "A black hole, a star or a rock will each cost you a craft."
SPARE = "Fly through the green ring for a spare: it gives back a lost craft."
READING_TIME, FADE = 5.0, 0.3  # s, in each flight


class Hints:
    def __init__(self, marks: Iterable[Marks]) -> None:
        marks = list(marks)
        known = {DANGERS: any(each.cleared for each in marks), SPARE: any(each.spares for each in marks)}
        self._left = {hint: READING_TIME for hint in known if not known[hint]}
        self.showing = ""

    @property
    def opacity(self) -> float:
        left = self._left[self.showing]
        return max(0.0, min(1.0, left / FADE, (READING_TIME - left) / FADE))

    def tick(self, flight: Flight, *, has_room: bool) -> None:
        due = (
            hint for hint, left in self._left.items() if left > 0 and (hint == DANGERS or _sees_spare(flight))
        )
        self.showing = next(due, "") if has_room and not flight.over else ""
        if self.showing:
            self._left[self.showing] -= DT


def _sees_spare(flight: Flight) -> bool:
    places = (
        spare.x for index, spare in enumerate(flight.level.spares) if not flight.spares_taken >> index & 1
    )
    return any(0 < x - flight.moment.camera < VIEW_WIDTH for x in places)
