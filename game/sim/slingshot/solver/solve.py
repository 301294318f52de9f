"""The fastest route that can be found: one wide search, then narrower ones round its route."""

from collections.abc import Generator, Iterator

from game.sim.levels.level import Level
from game.sim.slingshot.route import Route
from game.sim.slingshot.solver.beam import Style, search
from game.sim.slingshot.solver.follower import Follower
from game.sim.slingshot.solver.scout import Scout
from game.sim.units import ticks

WIDTH = 800  # craft kept for each hoop in the first search

_POLISH_WIDTH = 150
# Holds of unequal length let each pass turn at moments that the last could not.
_POLISHES = (Style(headings=24, hold=30), Style(headings=24, hold=40), Style(headings=24, hold=24))
_SCOUTING = 0.45  # of the work
_LAG, _LONG_LAG = ticks(1.5), ticks(4)


class Solver:
    """Iterate over `steps`, each of which takes a few ms. Stop at any time, and `best` is the best so far."""

    def __init__(self, course: Level, width: int = WIDTH) -> None:
        self.course = course
        self.best: Route | None = None
        self.progress = 0.0  # rises to 1
        self._width = width

    def steps(self) -> Iterator[None]:
        # A route that saves fuel falls far behind one that does not.
        lag = _LAG if self.course.fuel is None else _LONG_LAG
        yield from self._run(search(self.course, Style(), Scout(self._width, lag)), 0.0, _SCOUTING)
        if not self.best and lag < _LONG_LAG:
            yield from self._run(search(self.course, Style(), Scout(self._width, _LONG_LAG)), 0.0, _SCOUTING)
        share = (1 - _SCOUTING) / len(_POLISHES)
        for done, style in enumerate(_POLISHES):
            if self.best:
                polish = search(self.course, style, Follower(self.best, _POLISH_WIDTH))
                yield from self._run(polish, _SCOUTING + done * share, share)
        self.progress = 1.0

    def _run(self, steps: Generator[float, None, Route | None], start: float, share: float) -> Iterator[None]:
        try:
            while True:
                self.progress = max(self.progress, start + share * next(steps))
                yield
        except StopIteration as end:
            if end.value and (not self.best or end.value.time_ms < self.best.time_ms):
                self.best = end.value


def solve(course: Level, width: int = WIDTH) -> Route | None:
    """The whole of a Solver's work at once."""
    solver = Solver(course, width)
    for _ in solver.steps():
        pass
    return solver.best
