"""Modelled players, many at once. Each acts 250 ms late, aims 8 times a second and misses by about 8°."""

from collections import deque
from collections.abc import Callable, Sequence
from math import hypot
from typing import NamedTuple

import numpy as np

from game.sim.levels.level import Level
from game.sim.slingshot.command import COAST, HEADINGS
from game.sim.slingshot.ephemeris import Place
from game.sim.slingshot.path import PATH_TICKS
from game.sim.slingshot.route import Route
from game.sim.slingshot.solver.beam import Style
from game.sim.slingshot.solver.follower import Line
from game.sim.slingshot.step import fall
from game.sim.slingshot.swarm import WAYS, Swarm
from game.sim.units import DT, TICK_RATE, Floats, Ints, ticks

AIM_TICKS = TICK_RATE // 8
LATE_AIMS = 2  # 250 ms
AIM_NOISE = 8.0  # degrees, as a standard deviation

_SIGHT_STRIDE = 4  # ticks between the points of the path that a newcomer takes in
_ALARM = ticks(2)  # a newcomer swerves from a strike that is nearer than this
_BERTH = 45.0  # px; a path this close to a body looks like a strike

_PLAN_HOLD, _PLAN_STRIDE = 30, 2  # ticks
_PLAN_BERTH = 12.0  # px
_HURRY = 0.3  # what a second gained is worth, against the cost of leaving the line
_FUEL_PRICE = 0.5
_THRIFT = 0.02  # on a budget of fuel, a burn must be worth this much more than waiting

# From the craft that are still flying, their numbers, and the commands that they have yet to carry out.
Pilot = Callable[[Swarm, Ints, list[Ints]], Ints]


class Runs(NamedTuple):
    """A column for each run."""

    times_ms: Floats  # with penalties; infinite without a finish
    touches: Ints
    tracks: Floats  # (aims, 2, runs), and NaN once a run has ended
    commands: Ints  # (aims, runs), as carried out

    def percent_within(self, time_ms: float) -> float:
        return float(100 * np.mean(self.times_ms <= time_ms))

    @property
    def percent_finished(self) -> float:
        return float(100 * np.isfinite(self.times_ms).mean())


def fly(course: Level, pilot: Pilot, runs: int, seed: int, seconds: float) -> Runs:
    """A pilot who has not finished in so many seconds gives up."""
    noise = np.random.default_rng(seed)
    aims = ticks(seconds) // AIM_TICKS
    flown = Runs(
        times_ms=np.full(runs, np.inf),
        touches=np.zeros(runs, np.int64),
        tracks=np.full((aims, 2, runs), np.nan),
        commands=np.zeros((aims, runs), np.int64),
    )
    swarm, numbers = Swarm(course, runs), np.arange(runs)
    # The world waits for the first burn, so that one is never late.
    opening = pilot(swarm, numbers, [])
    intended = deque([np.where(opening == COAST, _toward(swarm.vx, swarm.vy), opening)] * LATE_AIMS)
    for aim in range(aims):
        intended.append(pilot(swarm, numbers, list(intended)))
        meant = intended.popleft()
        slip = np.rint(noise.normal(0, AIM_NOISE, runs)).astype(np.int64)[numbers]
        flown.commands[aim, numbers] = commands = np.where(
            meant == COAST, COAST, 1 + (meant - 1 + slip) % HEADINGS
        )
        flown.tracks[aim][:, numbers] = swarm.x, swarm.y
        swarm.fly(commands, AIM_TICKS)
        flown.touches[numbers] = swarm.touches
        finished = swarm.finish > 0
        flown.times_ms[numbers[finished]] = swarm.finish[finished] * 1000 * DT
        flying = (~finished & ~swarm.crashed).nonzero()[0]
        if not flying.size:
            break
        swarm, numbers, intended = (
            swarm.take(flying),
            numbers[flying],
            deque(each[flying] for each in intended),
        )
    return flown


def planners(course: Level, ghosts: Sequence[Route], runs: int, seed: int, seconds: float) -> Runs:
    """So many runs after each ghost. Those after the ghost that served best are returned."""
    tries = (fly(course, Planner(ghost, runs), runs, seed, seconds) for ghost in ghosts)
    return max(tries, key=lambda flown: flown.percent_within(1000 * seconds))


def newcomer(swarm: Swarm, _numbers: Ints, intended: list[Ints]) -> Ints:
    """Sees only the path and the next hoop: bends the one toward the other, and swerves from a body."""
    x, y, vx, vy = swarm.x, swarm.y, swarm.vx, swarm.vy
    points = []
    for tick in range(swarm.tick, swarm.tick + PATH_TICKS, _SIGHT_STRIDE):
        x, y, vx, vy, near = fall(x, y, vx, vy, swarm.pulls(tick), _BERTH, np.sqrt, _SIGHT_STRIDE * DT)
        points.append((x, y, near | np.zeros(len(swarm), np.bool_)))
    xs, ys, near = np.array(points).transpose(1, 0, 2)
    alarming = np.logical_or.accumulate(near)
    hoop_x, hoop_y, radius = swarm.hoops[:, swarm.hoop]
    misses = np.where(alarming, np.inf, np.hypot(hoop_x - xs, hoop_y - ys))
    nearest = misses.argmin(axis=0), np.arange(len(swarm))
    commands = np.where(misses[nearest] < radius, COAST, _toward(hoop_x - xs[nearest], hoop_y - ys[nearest]))

    # A swerve goes to the side that the burns already begun will favour; else it would dither.
    begun = sum((WAYS[:, each] for each in intended), np.zeros((2, len(swarm))))
    vx, vy = (swarm.vx, swarm.vy) + begun * swarm.course.thrust * AIM_TICKS * DT
    for member in alarming[_ALARM // _SIGHT_STRIDE].nonzero()[0]:
        step = int(alarming[:, member].argmax())
        body = _nearest(swarm.at(swarm.tick + step * _SIGHT_STRIDE), xs[step, member], ys[step, member])
        dx, dy = body.x - swarm.x[member], body.y - swarm.y[member]
        side = 1 if dx * vy[member] - dy * vx[member] > 0 else -1
        commands[member] = _toward(-side * dy, side * dx)
    return commands


def _nearest(places: Sequence[Place], x: float, y: float) -> Place:
    return min(places, key=lambda place: hypot(place.x - x, place.y - y) - place.radius)


class Planner:
    """Has learnt a ghost's line. Allows for being late, and picks the two burns that best keep to it."""

    def __init__(self, ghost: Route, runs: int) -> None:
        self._line = Line(ghost, _FUEL_PRICE)
        self._progress = np.zeros(runs, np.int64)  # the tick of the ghost's that each has reached
        first, second = np.meshgrid(Style(headings=12).commands, Style(headings=6).commands)
        self._first, self._second = first.ravel(), second.ravel()

    def __call__(self, swarm: Swarm, numbers: Ints, intended: list[Ints]) -> Ints:
        count, plans = len(swarm), len(self._first)
        future = swarm.take(np.arange(count))
        for commands in intended:
            future.fly(commands, AIM_TICKS)
        self._progress[numbers], _ = self._line.place(future, self._progress[numbers] + AIM_TICKS)

        future = future.take(np.repeat(np.arange(count), plans))
        future.clearance = _PLAN_BERTH
        progress, cost = np.repeat(self._progress[numbers], plans), np.zeros(count * plans)
        for commands in (self._first, self._second):
            future.fly(np.tile(commands, count), _PLAN_HOLD, _PLAN_STRIDE)
            progress, off_line = self._line.place(future, progress + _PLAN_HOLD)
            cost += np.where(
                future.finish > 0,
                future.finish * DT - 1e3,
                off_line - _HURRY * progress * DT + 10 * future.crashed,
            )
        if swarm.course.fuel is not None:
            cost += np.tile(self._first != COAST, count) * _THRIFT
        choice: Ints = self._first[cost.reshape(count, plans).argmin(axis=1)]
        return choice


def _toward(dx: Floats, dy: Floats) -> Ints:
    commands: Ints = 1 + np.rint(np.degrees(np.arctan2(dy, dx))).astype(np.int64) % HEADINGS
    return commands
