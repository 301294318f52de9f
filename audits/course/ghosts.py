"""A flight for each timed medal: the best route, flown at the medal's pace within a person's limits."""

from collections.abc import Iterator
from itertools import groupby

from game.sim.levels.level import Level
from game.sim.slingshot.command import COAST, HEADINGS
from game.sim.slingshot.medals import Medal, MedalTimes
from game.sim.slingshot.route import Route
from game.sim.slingshot.solver.beam import Style, search
from game.sim.slingshot.solver.follower import Follower
from game.sim.slingshot.solver.scout import Scout
from game.sim.slingshot.solver.solve import WIDTH
from game.sim.steps import finish
from game.sim.units import TICK_RATE

AIMS_PER_SECOND = 8
KEY_HEADINGS = 8

# A slower ghost gives the holes more room, and holds each burn for longer.
_STYLES = {
    Medal.PHOTON: Style(headings=24, hold=30, clearance=8.0),
    Medal.GOLD: Style(headings=KEY_HEADINGS, hold=30, clearance=16.0),
    Medal.SILVER: Style(headings=KEY_HEADINGS, hold=40, clearance=24.0),
}
_AIMS = (1.0, 0.98, 0.95, 0.9)  # shares of the medal's time, tried in turn
_CLOSE = 0.95  # a ghost this near its medal's time will do
_WIDTH = 200
_CELL = 20.0, 40.0


def find_ghosts(course: Level, best: Route, times: MedalTimes) -> dict[Medal, Route]:
    """Each is the slowest found that earns its medal without the edge. A medal with none is left out."""
    ghosts: dict[Medal, Route] = {}
    guide = best
    for medal, style in _STYLES.items():
        limit, slowest = times.of(medal), 0
        for route in _candidates(course, guide, style, limit):
            fits = route and not route.touches and (medal is not Medal.GOLD or is_on_keys(route))
            if route and fits and slowest < route.time_ms <= limit:
                ghosts[medal], slowest = route, route.time_ms
            if slowest >= _CLOSE * limit:
                break
        guide = ghosts.get(medal, guide)
    return ghosts


def _candidates(course: Level, guide: Route, style: Style, limit: int) -> Iterator[Route | None]:
    yield guide
    yield from _paced(course, guide, style, limit)
    yield from _paced(course, guide, Style(style.headings), limit)  # as close and as nimble as the solver
    # Among moving bodies, a slower flight may need another and a wider way round.
    timid = style._replace(clearance=2 * style.clearance)
    if other := finish(search(course, timid, Scout(WIDTH, roving=True))):
        yield other
        yield from _paced(course, other, style, limit)


def _paced(course: Level, guide: Route, style: Style, limit: int) -> Iterator[Route | None]:
    for aim in _AIMS:
        pace = min(1.0, guide.time_ms / (aim * limit))
        yield finish(search(course, style, Follower(guide, _WIDTH, pace, _CELL)))


def is_human(route: Route) -> bool:
    """Whether each command but the last is held for as long as a person needs to aim."""
    holds = [len(list(run)) for _, run in groupby(route.commands)]
    return all(hold * AIMS_PER_SECOND >= TICK_RATE for hold in holds[:-1])


def is_on_keys(route: Route) -> bool:
    return all(
        command == COAST or (command - 1) % (HEADINGS // KEY_HEADINGS) == 0 for command in route.commands
    )
