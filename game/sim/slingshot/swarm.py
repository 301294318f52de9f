"""Many craft on one course at one tick, as arrays: the solver's candidates, or an audit's pilots.

Each moves to the same bits as a `Flight`. Hoops and bodies are tested only at the ends of a tick,
which is quicker, so whatever matters is flown again as a `Flight`.
"""

from copy import copy
from typing import Self

import numpy as np

from game.sim.levels.level import Level
from game.sim.slingshot.command import COAST, DIRECTIONS
from game.sim.slingshot.edge import GRACE, PENALTY_MS
from game.sim.slingshot.ephemeris import ephemeris_of
from game.sim.slingshot.step import fall, outside, push, rebound
from game.sim.units import DT, TICK_RATE, Floats, Ints

WAYS = np.array(DIRECTIONS).T.copy()  # (2, commands)
PENALTY_TICKS = PENALTY_MS * TICK_RATE // 1000

_UNLIMITED = 1 << 40  # ticks of fuel
_COLUMNS = ("x", "y", "vx", "vy", "hoop", "fuel", "touches", "last_contact", "crashed", "finish")


class Swarm:
    FUEL_BANDS = 6

    def __init__(self, course: Level, count: int = 1, clearance: float = 0.0) -> None:
        """A craft that comes within `clearance` px of a body counts as crashed."""
        self.course = course
        self.clearance = clearance
        self.at, self.pulls = ephemeris_of(course).at, ephemeris_of(course).pulls
        # A last hoop that nothing can enter is the goal of those that have finished.
        self.hoops: Floats = np.array([*course.hoops, course.hoops[-1]._replace(radius=0.0)]).T.copy()
        self.tick = 0
        self.x, self.y, self.vx, self.vy = (np.full(count, v) for v in (*course.spawn, *course.velocity))
        self.hoop = np.zeros(count, np.int64)
        self.fuel = np.full(count, _UNLIMITED if course.fuel is None else course.fuel, np.int64)
        self.touches = np.zeros(count, np.int64)
        self.last_contact = np.full(count, -GRACE, np.int64)
        self.crashed = np.zeros(count, np.bool_)
        self.finish = np.zeros(count, np.int64)  # the clock in ticks, with penalties; 0 until then

    def __len__(self) -> int:
        return len(self.x)

    @property
    def fuel_band(self) -> Ints:
        """How full each tank is, from 0 to FUEL_BANDS - 1."""
        tank = self.course.fuel
        return np.zeros_like(self.fuel) if tank is None else self.fuel * self.FUEL_BANDS // (tank + 1)

    def take(self, members: Ints) -> Self:
        """A new swarm of these members, who may repeat."""
        taken = copy(self)
        for name in _COLUMNS:
            setattr(taken, name, getattr(self, name)[members])
        return taken

    def fly(self, commands: Ints, ticks: int, stride: int = 1) -> None:
        """Each holds its command. A `stride` above 1 takes so many ticks a step, as a rough forecast."""
        x, y, vx, vy = self.x, self.y, self.vx, self.vy
        ax, ay = WAYS[:, commands] * self.course.thrust
        goal_x, goal_y, radius = self.hoops[:, self.hoop]
        inside = radius * radius
        runs_dry = self.course.fuel is not None
        for flown in range(0, ticks, stride):
            if runs_dry:
                ax, ay = ax * (self.fuel > flown), ay * (self.fuel > flown)
            vx, vy = push(vx, vy, ax, ay, np.sqrt, stride * DT)
            pulls = self.pulls(self.tick)
            x, y, vx, vy, near = fall(x, y, vx, vy, pulls, self.clearance, np.sqrt, stride * DT)
            self.tick += stride
            self.crashed |= near
            dx, dy = x - goal_x, y - goal_y
            if (threading := (dx * dx + dy * dy < inside).nonzero()[0]).size:
                self._thread(threading)
                goal_x[threading], goal_y[threading], radius = self.hoops[:, self.hoop[threading]]
                inside[threading] = radius * radius
            if (out := outside(x, y).nonzero()[0]).size:
                x[out], y[out], vx[out], vy[out] = rebound(x[out], y[out], vx[out], vy[out])
                self.touches[out] += self.tick - self.last_contact[out] > GRACE
                self.last_contact[out] = self.tick
        self.x, self.y, self.vx, self.vy = x, y, vx, vy
        self.fuel = np.maximum(self.fuel - ticks * (commands != COAST), 0)

    def _thread(self, members: Ints) -> None:
        members = members[~self.crashed[members]]
        self.hoop[members] += 1
        done = members[self.hoop[members] == len(self.course.hoops)]
        self.finish[done] = self.tick + PENALTY_TICKS * self.touches[done]
