"""Where a craft is put when the player goes on after a crash."""

from collections.abc import Iterator
from math import sqrt

from game.sim.levels.level import Level
from game.sim.slingshot.command import DIRECTIONS
from game.sim.slingshot.edge import BOTTOM, LEFT, RIGHT, TOP
from game.sim.slingshot.path import Craft, Path
from game.sim.units import ticks

SAFE_TICKS = ticks(3)  # of coasting, in which the engine can change the speed by most of c

_SPEEDS = (120.0, 220.0, 340.0)  # px/s
_INSET = 30.0  # px


def refuge(course: Level, tick: int, hoop: int) -> Craft:
    """A start for the leg to `hoop` from which coasting meets no body and no edge for a good while.

    Rest is no refuge beside a hole, so speeds are tried too, slowest first. If the last hoop has no
    safe start, the one before it is tried, and so on. Failing all, it is the start that lasts longest.
    """
    path = Path(course, SAFE_TICKS)
    lasting: dict[Craft, int] = {}
    for craft in _starts(course, tick, hoop):
        path.follow(craft)
        if not path.struck and not path.touches:
            return craft
        lasting[craft] = len(path.xs) if path.struck else SAFE_TICKS + 2
    return max(lasting, key=lasting.__getitem__)


def _starts(course: Level, tick: int, hoop: int) -> Iterator[Craft]:
    goal = course.hoops[hoop]
    behind = [course.spawn, *((x, y) for x, y, _ in course.hoops[:hoop])][:-4:-1]
    corners = [(x, y) for x in (LEFT + _INSET, RIGHT - _INSET) for y in (TOP + _INSET, BOTTOM - _INSET)]
    for x, y in (*behind, *corners):
        dx, dy = goal.x - x, goal.y - y
        if sqrt(dx * dx + dy * dy) <= goal.radius:
            continue
        yield Craft(tick, x, y, 0.0, 0.0, hoop)
        toward_goal = sorted(DIRECTIONS[1::45], key=lambda way: -(way[0] * dx + way[1] * dy))
        for speed in _SPEEDS:
            for way_x, way_y in toward_goal:
                yield Craft(tick, x, y, speed * way_x, speed * way_y, hoop)
    yield Craft(tick, *course.spawn, *course.velocity, hoop)
