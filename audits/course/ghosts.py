"""A flight for each timed medal: the best route, flown at the medal's pace within a person's limits."""

from itertools import groupby

from game.sim.levels.level import Level
from game.sim.slingshot.command import COAST, HEADINGS
from game.sim.slingshot.medals import Medal, MedalTimes
from game.sim.slingshot.route import Route
from game.sim.slingshot.solver.beam import Style, search
from game.sim.slingshot.solver.follower import Follower
from game.sim.slingshot.solver.scout import Scout
from game.sim.slingshot.solver.solve import LONG_LAG, WIDTH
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
_AIMS = (0.995, 0.98, 0.96, 0.93, 0.89, 0.84)  # shares of the medal's time, tried in turn
_CLOSE = 0.96  # a ghost this near its medal's time will do
_WIDTH = 200
_CELL = 20.0, 40.0


def find_ghosts(course: Level, best: Route, times: MedalTimes) -> dict[Medal, Route]:
    """Each is the slowest found that earns its medal without the edge. A medal with none is left out."""
    ghosts = {}
    guide = best
    for medal, style in _STYLES.items():
        limit = times.of(medal)
        found = [guide] if medal is not Medal.GOLD else []
        for aim in _AIMS:
            if any(route.time_ms >= _CLOSE * limit for route in found):
                break
            follower = Follower(guide, _WIDTH, min(1.0, guide.time_ms / (aim * limit)), _CELL)
            found += _within(limit, finish(search(course, style, follower)))
        if not found:
            found += _within(limit, finish(search(course, Style(KEY_HEADINGS), Scout(WIDTH, LONG_LAG))))
        if found:
            ghosts[medal] = guide = max(found, key=lambda route: route.time_ms)
    return ghosts


def _within(limit: int, route: Route | None) -> list[Route]:
    return [route] if route and route.time_ms <= limit and not route.touches else []


def is_human(route: Route) -> bool:
    """Whether each command but the last is held for as long as a person needs to aim."""
    holds = [len(list(run)) for _, run in groupby(route.commands)]
    return all(hold * AIMS_PER_SECOND >= TICK_RATE for hold in holds[:-1])


def is_on_keys(route: Route) -> bool:
    return all(
        command == COAST or (command - 1) % (HEADINGS // KEY_HEADINGS) == 0 for command in route.commands
    )
