"""One line of advice at a time, about what is on the screen just now."""

from game.sim.slingshot.command import is_burn
from game.sim.slingshot.flight import Flight
from game.sim.slingshot.path import Path

TEACHING_COURSES = 3  # the first so many teach, until each has a medal
LEAST_SHOWN = 1.1  # s, so that it can be read

BEND = "The line is where you will coast. Burn to bend it through the lit hoop."
COAST = "A green line threads the hoop. Let go, and coast."
AHEAD = "On course. The dashed hoop comes next."
DANGER = "A red line ends in a crash. Burn sideways to bend it clear."
EDGE = "The edge costs 2 seconds. Burn away from it."


class Lessons:
    def __init__(self) -> None:
        self.text = ""
        self._age = LEAST_SHOWN

    def update(self, seconds: float, flight: Flight, path: Path) -> None:
        self._age += seconds
        wanted = _lesson(flight, path)
        if wanted != self.text and (self._age >= LEAST_SHOWN or wanted == DANGER):
            self.text, self._age = wanted, 0.0


def _lesson(flight: Flight, path: Path) -> str:
    if path.struck:
        return DANGER
    if path.hoops:
        return COAST if is_burn(flight.burning) or path.finishes else AHEAD
    return EDGE if path.touches else BEND
