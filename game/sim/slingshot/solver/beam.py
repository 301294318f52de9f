"""A beam search: try every command from each kept craft, then keep the most promising that differ."""

from collections.abc import Callable, Iterator
from math import sqrt
from typing import NamedTuple, Protocol

import numpy as np

from game.sim.levels.level import Level
from game.sim.slingshot.command import COAST, HEADINGS
from game.sim.slingshot.edge import LEFT, TOP
from game.sim.slingshot.ephemeris import ephemeris_of
from game.sim.slingshot.route import Route, route_of
from game.sim.slingshot.swarm import PENALTY_TICKS, Swarm
from game.sim.steps import Steps
from game.sim.units import LIGHT_SPEED, Floats, Ints, ticks

PATIENCE = ticks(20)  # without a new hoop, after which a search gives up

_SLICE, _SLICE_OF_BODIES = 5, 30  # between yields, at most: ticks, and ticks times bodies
_CELLS = 512  # more than span the board or the range of speeds


class Style(NamedTuple):
    """The limits that a route keeps to."""

    headings: int = 8  # evenly spaced; a divisor of 360
    hold: int = ticks(0.25)  # ticks for which each command is held
    clearance: float = 6.0  # px from every body

    @property
    def commands(self) -> Ints:
        return np.array([COAST, *range(1, HEADINGS + 1, HEADINGS // self.headings)], np.int64)


class Judge(Protocol):
    cell: tuple[float, float]  # craft within so many px and px/s are alike, and only the best is kept

    def costs(self, swarm: Swarm, parents: Ints) -> Floats:
        """In seconds; lower is better. `parents` index the swarm of the last call."""

    def keep(self, swarm: Swarm, ranked: Ints) -> Ints:
        """Those of the ranked members to go on with."""


def search(
    course: Level, style: Style, judge: Judge, on_hoop: Callable[[int], None] = lambda _: None
) -> Steps[Route | None]:
    """The fastest finish. `on_hoop` hears how many hoops have been reached, as that rises."""
    swarm = Swarm(course, clearance=min(style.clearance, _room_at_spawn(course) / 2))
    kept = np.zeros(1, np.int64)
    history: list[tuple[Ints, Ints]] = []  # for each hold, every member's parent and command
    best: Route | None = None
    reached, deadline = 0, PATIENCE
    at_once = min(_SLICE, _SLICE_OF_BODIES // (len(swarm.at(0)) + 1) + 1)
    while kept.size and swarm.tick < deadline:
        options = style.commands[0 if history else 1 :]  # only a burn starts the clock
        parents = np.repeat(kept, len(options))
        commands = np.tile(options, len(kept))
        swarm = swarm.take(parents)
        history.append((parents.astype(np.int32), commands.astype(np.int16)))
        for flown in range(0, style.hold, at_once):
            swarm.fly(commands, min(at_once, style.hold - flown))
            yield
        for member in _finishers(swarm, deadline if best else None):
            if route := route_of(course, _commands(history, member, style.hold)):
                best, deadline = route, int(swarm.finish[member])
                break
        if not best and (furthest := int(swarm.hoop.max())) > reached:
            reached, deadline = furthest, swarm.tick + PATIENCE
            on_hoop(reached)
        costs = judge.costs(swarm, parents)
        hopeful = ~swarm.crashed & (swarm.finish == 0)
        if best:
            hopeful &= swarm.tick + PENALTY_TICKS * swarm.touches < deadline
        ranked = hopeful.nonzero()[0]
        ranked = ranked[np.argsort(costs[ranked], kind="stable")]
        kept = judge.keep(swarm, _distinct(swarm, ranked, *judge.cell))
    return best


def _room_at_spawn(course: Level) -> float:
    x, y = course.spawn
    places = ephemeris_of(course).at(0)
    gaps = (sqrt((p.x - x) * (p.x - x) + (p.y - y) * (p.y - y)) - p.reach for p in places)
    return max(0.0, min(gaps, default=np.inf))


def _finishers(swarm: Swarm, to_beat: int | None) -> list[int]:
    members = swarm.finish.nonzero()[0]
    if to_beat is not None:
        members = members[swarm.finish[members] < to_beat]
    return [int(member) for member in members[np.argsort(swarm.finish[members], kind="stable")][:8]]


def _commands(history: list[tuple[Ints, Ints]], member: int, hold: int) -> Iterator[int]:
    held = []
    for parents, commands in reversed(history):
        held.append(int(commands[member]))
        member = parents[member]
    return (command for command in reversed(held) for _ in range(hold))


def _distinct(swarm: Swarm, ranked: Ints, length: float, speed: float) -> Ints:
    """The first of the ranked in each cell of hoop, fuel, place and velocity."""
    key = swarm.hoop[ranked] * swarm.FUEL_BANDS + swarm.fuel_band[ranked]
    for values, least, size in (
        (swarm.x, LEFT, length),
        (swarm.y, TOP, length),
        (swarm.vx, -LIGHT_SPEED, speed),
        (swarm.vy, -LIGHT_SPEED, speed),
    ):
        key = key * _CELLS + ((values[ranked] - least) / size).astype(np.int64)
    return ranked[np.sort(np.unique(key, return_index=True)[1])]
