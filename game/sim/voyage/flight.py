"""One attempt at one level, with any ghosts that race it."""

from collections.abc import Sequence
from copy import copy, deepcopy
from math import sqrt
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from game.sim.digest import digest
from game.sim.events import Event, EventKind
from game.sim.levels.level import Level, Point
from game.sim.motion import advance, damping, inner
from game.sim.simulation import Result
from game.sim.units import Bools, Floats
from game.sim.voyage.command import NO_INPUT, pointer
from game.sim.voyage.craft import DRAG, Craft
from game.sim.voyage.dilation import Dilation
from game.sim.voyage.fleet import Ending, Fleet, Outcome
from game.sim.voyage.world import Moment, World

IDLE_LEAD = 60  # px right of the spawn at which the pointer waits for the first input
NEAR_MISS_REACH = 36.0  # px
NEAR_MISS_EVERY = 4  # ticks; it is only a sound, so a glance will do

_PLAYER = 0  # its id, and its column for as long as it flies


class Ghost(NamedTuple):
    craft: Craft
    commands: Sequence[int]


class GhostPose(NamedTuple):
    id: int
    craft: Craft
    position: Point
    velocity: Point


class Flight:
    """Once it is over its result is fixed, but stepping goes on moving the scenery."""

    def __init__(
        self,
        level: Level,
        craft: Craft,
        ghosts: Sequence[Ghost] = (),
        spares_gone: int = 0,
        world: World | None = None,
    ) -> None:
        """`spares_gone` has a bit set for each spare that an earlier attempt of the run took.

        The editor gives a `world` that is already under way, to test from that moment.
        """
        self.level = level
        self.craft = craft
        self.world = world or World(level)
        self.position = level.spawn
        self.velocity = Point(0.0, 0.0)
        self.outcome = Outcome.FLYING
        self.spares_taken = spares_gone  # bit i is set once spare i is gone
        self.dilation = Dilation(level, self.world.bodies.movers)
        self._ghosts = dict(enumerate(ghosts, _PLAYER + 1))
        self._fleet = Fleet(level, [craft, *(ghost.craft for ghost in ghosts)], self.moment)
        self._escape_limits = [
            (mover, mover.body.well.escape_limit(craft.acceleration)) for mover in self.world.bodies.movers
        ]
        self._idle = idle_pointer(level)
        self._touched = 0
        self._passing: set[int] = set()
        self._final: Result | None = None

    def __deepcopy__(self, memo: dict[int, object]) -> "Flight":
        """What never changes is shared, which keeps the viewer's snapshots small and quick."""
        level = self.level
        constant = level, self.craft, self.moment, self.world.field, level.debris, *level.bodies
        twin = copy(self)
        vars(twin).update(deepcopy(vars(self), memo | {id(part): part for part in constant}))
        return twin

    @property
    def moment(self) -> Moment:
        return self.world.moment

    @property
    def tick(self) -> int:
        return self.world.moment.tick

    @property
    def over(self) -> bool:
        return self._final is not None

    @property
    def scored_dilation(self) -> int:
        """In ms. Only a clear scores, or a craft could be spent on a plunge."""
        return self.dilation.ms if self.outcome is Outcome.GATE else 0

    @property
    def throttle(self) -> float:
        """The share of full thrust in use, 0 to 1."""
        return float(self.outcome is Outcome.GATE) if self.over else self._share_of_thrust(self._fleet.engine)

    @property
    def pull(self) -> float:
        """Gravity as a share of full thrust, 0 to 1."""
        return 0.0 if self.over else self._share_of_thrust(self._fleet.gravity)

    @property
    def danger(self) -> float:
        """How deep the craft is where one body out-pulls its engine: 0 outside, 1 at the horizon."""
        deepest = 0.0
        x, y = self.position
        for mover, limit in () if self.over else self._escape_limits:
            if -limit < (dx := mover.x - x) < limit:
                dy, horizon = mover.y - y, mover.body.well.horizon
                deepest = max(deepest, 1 - (sqrt(dx * dx + dy * dy) - horizon) / max(1.0, limit - horizon))
        return min(deepest, 1.0)

    @property
    def hidden_rocks(self) -> Bools:
        """The rocks that do not exist for the player: those that entered behind, and all once over."""
        return np.ones(self.level.debris.rocks, bool) if self.over else self._fleet.hidden[:, _PLAYER]

    @property
    def ghosts(self) -> list[GhostPose]:
        """The ghosts still flying."""
        fleet = self._fleet
        if self.over or not self._ghosts:
            return []
        return [
            GhostPose(id_, self._ghosts[id_].craft, _column(fleet.position, at), _column(fleet.velocity, at))
            for at, id_ in enumerate(fleet.ids.tolist())
            if id_ != _PLAYER and self.tick <= len(self._ghosts[id_].commands)
        ]

    def step(self, command: int) -> list[Event]:
        if self.over:
            self._coast()
            return []
        fleet, pointers = self._fleet, self._pointers(command)
        endings = fleet.step(self.world.step(), pointers)
        if endings and endings[0].id == _PLAYER:
            return self._end(endings[0])
        self.position, self.velocity = _column(fleet.position, _PLAYER), _column(fleet.velocity, _PLAYER)
        self.dilation.tick(*self.position)
        return self._take_spares(fleet.spares.item(_PLAYER)) + self._near_misses()

    def result(self) -> Result:
        """The score has a bit set for each spare touched on this flight."""
        return self._final or result_in(self.world, self.outcome, self._touched, self.position, self.velocity)

    def _pointers(self, command: int) -> Floats:
        commands = [command]
        if self._ghosts:
            scripts = (self._ghosts[id_].commands for id_ in self._fleet.ids[1:].tolist())
            commands += [script[self.tick] if self.tick < len(script) else NO_INPUT for script in scripts]
        pointers = np.empty((2, len(commands)))
        for column, each in enumerate(commands):
            pointers[0, column], pointers[1, column] = self._idle if each == NO_INPUT else pointer(each)
        return pointers

    def _end(self, ending: Ending) -> list[Event]:
        self.position, self.velocity = Point(*ending.position), Point(*ending.velocity)
        self.outcome = ending.outcome
        events = self._take_spares(ending.spares)
        self._final = self.result()
        kind = EventKind[ending.outcome.name]
        return [*events, Event(kind, *self.position, *self.velocity, self.craft.hull, ending.cause)]

    def _coast(self) -> None:
        """The camera holds; a craft that won flies on through the gate, with no walls or hazards."""
        moment = self.world.step(sailing=False)
        if self.outcome is Outcome.GATE:
            position, velocity = np.array(self.position)[:, None], np.array(self.velocity)[:, None]
            acceleration = self.world.field.pull(moment.centres, position)
            acceleration[0] += self.craft.acceleration
            kept = np.array(damping(DRAG / self.craft.mass))
            position, velocity = advance(position, velocity, acceleration, kept)
            self.position, self.velocity = _column(position, 0), _column(velocity, 0)

    def _take_spares(self, touched: int) -> list[Event]:
        self._touched = touched
        new = touched & ~self.spares_taken
        if not new:
            return []
        self.spares_taken |= new
        spares = enumerate(self.level.spares)
        return [Event(EventKind.SPARE, *spare, tag=index) for index, spare in spares if new >> index & 1]

    def _near_misses(self) -> list[Event]:
        """A rock counts as it leaves the craft's neighbourhood, when it has surely missed."""
        moment = self.moment
        if moment.tick % NEAR_MISS_EVERY:
            return []
        offsets = moment.rocks - self._fleet.position[:, :1]
        close = set((inner(offsets, offsets) < NEAR_MISS_REACH * NEAR_MISS_REACH).nonzero()[0].tolist())
        passed, self._passing = sorted(self._passing - close), close
        return [
            Event(
                EventKind.NEAR_MISS,
                *_column(moment.rocks, rock),
                *_column(moment.rock_velocity, rock),
                moment.rock_radius.item(rock),
                rock,
            )
            for rock in passed
            if not self.hidden_rocks[rock]
        ]

    def _share_of_thrust(self, accelerations: Floats) -> float:
        x, y = _column(accelerations, _PLAYER)
        return min(1.0, sqrt(x * x + y * y) / self.craft.acceleration)


def idle_pointer(level: Level) -> Point:
    return Point(level.spawn.x + IDLE_LEAD, level.spawn.y)


def result_in(
    world: World, outcome: Outcome, spares: int, position: ArrayLike, velocity: ArrayLike
) -> Result:
    moment = world.moment
    scenery = moment.centres, moment.rocks, moment.rock_velocity, world.spawner.random.state
    return Result(outcome=outcome, score=spares, state=digest(moment.tick, position, velocity, *scenery))


def _column(vectors: Floats, index: int) -> Point:
    return Point(vectors.item(0, index), vectors.item(1, index))
