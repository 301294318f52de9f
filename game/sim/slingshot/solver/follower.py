"""Judges a search by a route already known: to better it, or to fly it at a set pace."""

import numpy as np

from game.sim.slingshot.command import COAST
from game.sim.slingshot.route import Route
from game.sim.slingshot.swarm import PENALTY_TICKS, Swarm
from game.sim.units import DT, Floats, Ints

_OFF_LINE = 160.0  # px from the route that cost a second
_OFF_SPEED = 260.0  # px/s
_WINDOW = np.arange(-12, 37, 3)[:, None]  # ticks either side of where a craft is expected on the route


class Line:
    """A route, against which any craft can be placed."""

    def __init__(self, route: Route, fuel_price: float = 2.0) -> None:
        """`fuel_price` is the cost of each second of burn beyond what the route leaves spare."""
        self._fuel_price = fuel_price
        _, self._x, self._y, self._vx, self._vy, hoops = np.array(route.track).T.copy()
        # A craft gets no credit for the route beyond a hoop that it has not threaded.
        self._limits = np.searchsorted(hoops, np.arange(len(route.splits) + 1), side="right") - 1
        self._burnt = np.cumsum([0, *(command != COAST for command in route.commands)])

    def place(self, swarm: Swarm, expected: Ints, pace: float = 1.0) -> tuple[Ints, Floats]:
        """The tick of the route that each craft is most like, and the cost of the difference.

        `pace` scales the route's speeds.
        """
        ticks = np.clip(expected + _WINDOW, 0, self._limits[swarm.hoop])
        dx, dy = self._x[ticks] - swarm.x, self._y[ticks] - swarm.y
        dvx, dvy = pace * self._vx[ticks] - swarm.vx, pace * self._vy[ticks] - swarm.vy
        off = (dx * dx + dy * dy) / (_OFF_LINE * _OFF_LINE) + (dvx * dvx + dvy * dvy) / (
            _OFF_SPEED * _OFF_SPEED
        )
        nearest = off.argmin(axis=0), np.arange(len(swarm))
        tick = ticks[nearest]
        # Between the samples, the way along the route is its velocity.
        vx, vy = self._vx[tick], self._vy[tick]
        ahead = -(dx[nearest] * vx + dy[nearest] * vy) / (vx * vx + vy * vy + 1)
        cost = off[nearest] - np.clip(ahead, -3 * DT, 3 * DT) + swarm.touches * (PENALTY_TICKS * DT)
        if (tank := swarm.course.fuel) is not None:
            overspent = (tank - swarm.fuel) - self._burnt[tick] - (tank - self._burnt[-1])
            cost += self._fuel_price * DT * np.maximum(overspent, overspent / 4)
        return tick, cost


class Follower:
    def __init__(
        self, route: Route, width: int, pace: float | None = None, cell: tuple[float, float] = (12.0, 24.0)
    ) -> None:
        """With a `pace`, such as 0.8, it keeps to that share of the route's. Without, it hurries."""
        self.cell = cell
        self._line = Line(route)
        self._width = width
        self._pace = pace
        self._progress = np.zeros(1, np.int64)
        self._tick = 0

    def costs(self, swarm: Swarm, parents: Ints) -> Floats:
        pace = self._pace or 1.0
        expected = self._progress[parents] + int(pace * (swarm.tick - self._tick)) - 9
        self._tick = swarm.tick
        self._progress, cost = self._line.place(swarm, expected, pace)
        late = (pace * swarm.tick - self._progress) * DT
        return cost + (abs(late) if self._pace else late)

    def keep(self, swarm: Swarm, ranked: Ints) -> Ints:
        return ranked[: self._width]
