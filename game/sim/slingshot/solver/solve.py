"""The fastest route that can be found: one wide search, then narrower ones round its route."""

from game.sim.levels.level import Level
from game.sim.slingshot.route import Route
from game.sim.slingshot.solver.beam import Judge, Style, search
from game.sim.slingshot.solver.follower import Follower
from game.sim.slingshot.solver.scout import Scout
from game.sim.steps import Steps, finish

WIDTH = 800  # craft kept for each hoop in the first search

_QUICK_WIDTH = 200
_POLISH_WIDTH = 150
# Holds of unequal length let each pass turn at moments that the last could not.
_POLISHES = (Style(headings=24, hold=30), Style(headings=24, hold=40), Style(headings=24, hold=24))
_SCOUTING = 0.45  # of the work


class Solver:
    """Each of `steps` takes a few ms. Stop at any time, and `best` is the best so far.

    It finds the same route on every machine.
    """

    def __init__(self, course: Level, width: int = WIDTH, polishes: int = len(_POLISHES)) -> None:
        self.course = course
        self.best: Route | None = None
        self.progress = 0.0  # rises to 1
        self._width = width
        self._polishes = _POLISHES[:polishes]

    def steps(self) -> Steps[Route | None]:
        for roving in (False, True):
            if not self.best:
                scout = Scout(self._width, thrifty=self.course.fuel is not None, roving=roving)
                yield from self._search(Style(), scout, 0.0, _SCOUTING)
        for done, style in enumerate(self._polishes):
            if self.best:
                share = (1 - _SCOUTING) / len(self._polishes)
                yield from self._search(
                    style, Follower(self.best, _POLISH_WIDTH), _SCOUTING + done * share, share
                )
        self.progress = 1.0
        return self.best

    def _search(self, style: Style, judge: Judge, start: float, share: float) -> Steps[None]:
        def reached(hoops: int) -> None:
            self.progress = max(self.progress, start + share * hoops / len(self.course.hoops))

        route = yield from search(self.course, style, judge, reached)
        if route and (not self.best or route.time_ms < self.best.time_ms):
            self.best = route


def quick_solver(course: Level) -> Solver:
    """A few percent slower round the course, for a third of the work. It sets a daily course's medals."""
    return Solver(course, _QUICK_WIDTH, polishes=1)


def solve(course: Level, width: int = WIDTH, polishes: int = len(_POLISHES)) -> Route | None:
    """The whole of a Solver's work at once."""
    return finish(Solver(course, width, polishes).steps())
