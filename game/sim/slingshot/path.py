"""The path ahead: the very flight that follows if the craft coasts from here."""

from math import sqrt
from typing import NamedTuple

from game.sim.levels.level import Level
from game.sim.slingshot.contact import STRIDE, meet
from game.sim.slingshot.edge import BOTTOM, LEFT, RIGHT, TOP
from game.sim.slingshot.ephemeris import Place, ephemeris_of
from game.sim.slingshot.step import LIGHT_SQUARED, attract, capped, rebound
from game.sim.units import DT, ticks

PATH_TICKS = ticks(2.5)
_NEW_WORK = 24_000  # pulls of body on body that one `follow` may cause; placing a body counts as three


class Craft(NamedTuple):
    """All that a coasting craft's future depends on."""

    tick: int
    x: float
    y: float
    vx: float
    vy: float
    hoop: int = 0  # the next to thread


class Mark(NamedTuple):
    """Something on the path. It happens on the way to `tick`."""

    tick: int
    x: float
    y: float
    number: int = 0  # of the hoop


class Path:
    """Call `follow` each frame. While the craft coasts, only the far end is worked out."""

    def __init__(self, course: Level, length: int = PATH_TICKS, *, gradual: bool = False) -> None:
        """Among very many moving bodies, a `gradual` path takes several calls to reach its length."""
        self.xs: list[float] = []  # a point for each tick, from the craft's own
        self.ys: list[float] = []
        self.hoops: list[Mark] = []  # those that it threads
        self.touches: list[Mark] = []  # of the edge
        self.struck: Place | None = None  # the body on which it ends, as that stands then
        self._course = course
        self._length = self._full_length = length
        moving = [body for body in course.bodies if body.feels or body.drift]
        work = len([source for body in moving for source in body.feels]) + 3 * len(moving)
        self._growth = _NEW_WORK // work if gradual and work else length  # ticks
        self._ephemeris = ephemeris_of(course)
        self._vxs: list[float] = []
        self._vys: list[float] = []
        self._first = Craft(0, 0.0, 0.0, 0.0, 0.0)

    @property
    def finishes(self) -> bool:
        return self._first.hoop + len(self.hoops) == len(self._course.hoops)

    def follow(self, craft: Craft) -> None:
        flown = craft.tick - self._first.tick
        self._length = min(self._full_length, max(0, len(self.xs) - 1 - flown) + self._growth)
        if 0 <= flown < len(self.xs) - 1 and craft == self._foreseen(flown):
            del self.xs[:flown], self.ys[:flown], self._vxs[:flown], self._vys[:flown]
            self.hoops = [mark for mark in self.hoops if mark.tick > craft.tick]
            self.touches = [mark for mark in self.touches if mark.tick > craft.tick]
        else:
            self.xs, self.ys, self._vxs, self._vys = [craft.x], [craft.y], [craft.vx], [craft.vy]
            self.hoops, self.touches, self.struck = [], [], None
        self._first = craft
        while len(self.xs) <= self._length and not self.struck and not self.finishes:
            self._extend()

    def _foreseen(self, flown: int) -> Craft:
        tick = self._first.tick + flown
        hoop = self._first.hoop + len([mark for mark in self.hoops if mark.tick <= tick])
        return Craft(tick, self.xs[flown], self.ys[flown], self._vxs[flown], self._vys[flown], hoop)

    def _extend(self) -> None:
        """Coast to the next hoop, a strike or the full length.

        This loop is most of a burning frame, so it skips the parts of a step that would change nothing.
        """
        start, x, y, vx, vy, number = self._foreseen(len(self.xs) - 1)
        hoop_x, hoop_y, radius = self._course.hoops[number]
        reach = radius + STRIDE
        left, right, top, bottom = hoop_x - reach, hoop_x + reach, hoop_y - reach, hoop_y + reach
        pulls, xs, ys, vxs, vys = self._ephemeris.pulls, self.xs, self.ys, self._vxs, self._vys
        for tick in range(start, self._first.tick + self._length):
            vx, vy, near = attract(x, y, vx, vy, pulls(tick), STRIDE, sqrt, DT)
            if vx * vx + vy * vy > LIGHT_SQUARED:
                vx, vy = capped(vx, vy, sqrt)
            next_x, next_y = x + vx * DT, y + vy * DT
            if next_x < LEFT or next_x > RIGHT or next_y < TOP or next_y > BOTTOM:
                next_x, next_y, vx, vy = rebound(next_x, next_y, vx, vy)
                self.touches.append(Mark(tick + 1, next_x, next_y))
            vxs.append(vx)
            vys.append(vy)
            if near or (left < x < right and top < y < bottom):
                dx, dy = next_x - x, next_y - y
                places = self._ephemeris.at(tick) if near else ()
                entered, self.struck, end = meet(x, y, dx, dy, self._course.hoops[number:], places)
                if entered or self.struck:
                    for index, share in enumerate(entered, number):
                        self.hoops.append(Mark(tick + 1, x + dx * share, y + dy * share, index))
                    xs.append(next_x if end == 1 else x + dx * end)
                    ys.append(next_y if end == 1 else y + dy * end)
                    return
            x, y = next_x, next_y
            xs.append(x)
            ys.append(y)
