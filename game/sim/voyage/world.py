"""Bodies, rocks and camera: all of a level that does not depend on any craft."""

from typing import NamedTuple

import numpy as np

from game.sim.gravity import Field
from game.sim.levels.bodies import Bodies
from game.sim.levels.level import Level
from game.sim.motion import advance, damping
from game.sim.units import VIEW_HEIGHT, VIEW_WIDTH, Bools, Floats, Ints, ticks
from game.sim.voyage.spawner import Spawner

# A rock is recycled when it is far outside the view, or has been a little outside for long.
LOST_DISTANCE = 900.0  # px
AWAY_DISTANCE = 40.0  # px
AWAY_TICKS = ticks(22)

_HALF_VIEW = np.array([[VIEW_WIDTH / 2], [VIEW_HEIGHT / 2]])
_LOST, _AWAY = np.array(LOST_DISTANCE), np.array(AWAY_DISTANCE)


class Moment(NamedTuple):
    """The world at one tick. Its arrays are never written again, so moments can be kept and reused."""

    tick: int
    camera: float  # the view's left edge
    origin: Floats  # (2, 1): add it to view coordinates to get world ones
    centres: Floats  # (bodies, 2, 1), as `Field` takes them
    rocks: Floats  # (2, rocks)
    rock_velocity: Floats  # (2, rocks)
    rock_radius: Floats
    rock_serial: Ints  # a new number each time a rock is recycled
    entered: list[int]  # the rocks that entered on this tick

    @property
    def bodies(self) -> Floats:
        """Positions as (2, bodies)."""
        return self.centres[:, :, 0].T


class World:
    def __init__(self, level: Level, head_start: int = 0) -> None:
        """`head_start` runs the bodies that many ticks first, for audits that vary the timing."""
        self.level = level
        self.bodies = Bodies(level.bodies)
        for _ in range(head_start):
            self.bodies.step()
        self.spawner = Spawner(level, self.bodies.movers)
        self.field = Field([body.well for body in level.bodies])
        self._kept = np.array(damping(level.debris.drag))

        count = level.debris.rocks
        self._spawned = 0
        self._last_near = np.zeros(count)  # the tick at which each rock was last by the view
        self._longest_away = 0.0  # no rock's `_last_near` is earlier
        empty = np.zeros((2, count)), np.zeros((2, count)), np.zeros(count), np.zeros(count, np.int64)
        self.moment = self._enter(
            Moment(0, 0.0, _origin(0.0), self.bodies.centres(), *empty, [*range(count)])
        )

    def step(self, *, sailing: bool = True) -> Moment:
        """Advance one tick. The camera holds unless `sailing`."""
        last = self.moment
        tick = last.tick + 1
        camera = self.level.camera(tick) if sailing else last.camera
        origin = last.origin if camera == last.camera else _origin(camera)
        self.bodies.step()
        centres = self.bodies.centres()
        rocks, velocity, spent = last.rocks, last.rock_velocity, []
        if rocks.size:
            pull, on_brink = self.field.sense(centres, rocks)
            rocks, velocity = advance(rocks, velocity, pull, self._kept)
            gone = self._strayed(tick, origin, rocks)
            if on_brink:
                gone |= np.logical_or.reduce(self.field.swallows(centres, rocks))
            spent = gone.nonzero()[0].tolist()
        moment = Moment(
            tick, camera, origin, centres, rocks, velocity, last.rock_radius, last.rock_serial, spent
        )
        self.moment = self._enter(moment) if spent else moment
        return self.moment

    def _strayed(self, tick: int, origin: Floats, rocks: Floats) -> Bools:
        beyond = np.abs(rocks - (origin + _HALF_VIEW)) - _HALF_VIEW
        outside = np.maximum(beyond[0], beyond[1])
        np.putmask(self._last_near, outside <= _AWAY, tick)
        strayed: Bools = outside > _LOST
        if self._longest_away < tick - AWAY_TICKS:
            strayed |= self._last_near < tick - AWAY_TICKS
            self._longest_away = self._last_near.min()
        return strayed

    def _enter(self, moment: Moment) -> Moment:
        """Spawn the moment's entering rocks. Only their radii and serials are shared with the last."""
        radius, serial = moment.rock_radius.copy(), moment.rock_serial.copy()
        entered = np.array(moment.entered, np.intp)
        rocks = np.array(self.spawner.spawn(moment.entered, moment.camera)).reshape(-1, 5).T
        moment.rocks[:, entered], moment.rock_velocity[:, entered] = rocks[:2], rocks[2:4]
        radius[entered], serial[entered] = rocks[4], np.arange(self._spawned, self._spawned + len(entered))
        self._spawned += len(entered)
        self._last_near[entered] = moment.tick
        return moment._replace(rock_radius=radius, rock_serial=serial)


def _origin(camera: float) -> Floats:
    origin = np.zeros((2, 1))
    origin[0, 0] = camera
    return origin
