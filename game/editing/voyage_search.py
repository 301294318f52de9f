"""A beam search for winning flights, within what a hand can do.

Eight times a second every kept flight forks into a few movements of the pointer. All the forks fly as
one fleet, and of the survivors the most graceful in each patch of the view is kept.
"""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.sim.levels.level import Level
from game.sim.steps import Steps
from game.sim.units import VIEW_HEIGHT, VIEW_WIDTH, Bools, Floats, Ints
from game.sim.voyage.command import aim
from game.sim.voyage.craft import Craft
from game.sim.voyage.fleet import Ending, Fleet, Outcome
from game.sim.voyage.pacing import HOLD, gate_in_view
from game.sim.voyage.world import World

CLEARANCE = 8.0  # px by which every hazard is fattened
WIDTHS = (32, 96, 288)  # of the beam, tried in turn

# A fork carries on with its parent's movement, changed by about so many px. Two more forks are special:
# one holds the pointer still, and one heads for the goal.
_TWITCHES = np.array([0, 5, 5, 12, 12, 30, 70, 170.0])
_FORKS = len(_TWITCHES) + 2
_PATCH = np.array([[80], [48]])  # px
_VIEW = np.array([[VIEW_WIDTH], [VIEW_HEIGHT]])
_STATION = np.array([[0.42 * VIEW_WIDTH], [0.5 * VIEW_HEIGHT]])
_SPARE_SIGHTED = VIEW_WIDTH - 350  # view x at which a spare becomes the goal
_BRISK = 320  # px/s toward a goal, past which haste earns nothing
_PATIENCE = 8  # aims for which a better finish is awaited after the first


class Quest(NamedTuple):
    craft: Craft
    spares: int = 0  # bit i is set if spare i must be touched on the way


class _Finish(NamedTuple):
    cost: float
    aims: int
    fork: int
    tick: int


class Beam:
    """Its arrays have a column for each fork of the last aim; `fleet.ids` index them."""

    def __init__(
        self, level: Level, quests: Sequence[Quest], width: int, noise: Callable[[tuple[int, ...]], Floats]
    ) -> None:
        """`noise` fills a shape with standard normals. It is passed in, as the page has no numpy.random."""
        self.level = level
        self.world = World(level)
        self.fleet = Fleet(level, [quest.craft for quest in quests], self.world.moment, CLEARANCE)
        self.finishes: dict[int, _Finish] = {}
        self._width = width
        self._noise = noise
        self._wanted = np.array([quest.spares for quest in quests])
        self._edges = np.array([body.well.visible_radius for body in level.bodies])[:, None]
        self._quest = np.arange(len(quests))
        self._cost = np.zeros(len(quests))
        self._pointer = np.clip(self.fleet.position, 0, _VIEW)
        self._movement = np.zeros_like(self._pointer)
        # Each aim's parents and pointers. It grows with the level's length, so its types are narrow.
        self._history: list[tuple[NDArray[np.int32], NDArray[np.int16]]] = []

    def advance(self) -> Steps[None]:
        """One aim, a tick at each step."""
        self._fork()
        fleet, before = self.fleet, self.fleet.velocity
        for _ in range(HOLD):
            for ending in fleet.step(self.world.step(), self._pointer.take(fleet.ids, 1)):
                self._note(ending)
            if not len(fleet):
                return
            yield
        self._cost[fleet.ids] += (
            self._awkwardness(before.take(fleet.ids, 1)) + self._peril() + self._straying()
        )
        self.fleet = fleet.select(self._best_columns())

    def commands(self, finish: _Finish) -> list[int]:
        aims, fork = [], finish.fork
        for parents, pointers in reversed(self._history[: finish.aims]):
            aims.append(aim(*pointers[:, fork].tolist()))
            fork = parents.item(fork)
        return [command for command in reversed(aims) for _ in range(HOLD)][: finish.tick]

    def _fork(self) -> None:
        columns = np.repeat(np.arange(len(self.fleet)), _FORKS)
        parents = self.fleet.ids[columns]
        twitch = self._noise((2, len(self.fleet), len(_TWITCHES))) * _TWITCHES
        last = self._pointer[:, self.fleet.ids, None]
        carried_on = last + 0.85 * self._movement[:, self.fleet.ids, None] + twitch
        goal, _ = self._goals()
        toward = goal - self.fleet.position
        for_goal = self.fleet.position + toward * (70 / (np.hypot(*toward) + 1)) - self.world.moment.origin
        pointer = np.concatenate([last, for_goal[:, :, None], carried_on], axis=2).reshape(2, -1)
        pointer = np.rint(np.clip(pointer, 0, _VIEW))

        self._movement = pointer - self._pointer[:, parents]
        self._pointer, self._quest, self._cost = pointer, self._quest[parents], self._cost[parents]
        self._history.append((parents.astype(np.int32), pointer.astype(np.int16)))
        self.fleet = self.fleet.select(columns)
        self.fleet.ids = np.arange(len(columns))

    def _note(self, ending: Ending) -> None:
        quest = self._quest.item(ending.id)
        if ending.outcome is Outcome.GATE and not self._wanted[quest] & ~ending.spares:
            finish = _Finish(
                self._cost.item(ending.id), len(self._history), ending.id, self.world.moment.tick
            )
            self.finishes[quest] = min(finish, self.finishes.get(quest, finish))

    def _missing(self) -> Ints:
        """The spares that each column has yet to touch."""
        missing: Ints = self._wanted[self._quest[self.fleet.ids]] & ~self.fleet.spares
        return missing

    def _goals(self) -> tuple[Floats, Bools]:
        """Where each column should be, and whether that is a spare or the gate, not merely its station."""
        level, moment = self.level, self.world.moment
        ending = gate_in_view(level, moment)
        place = np.array(level.gate[:2])[:, None] if ending else _STATION + moment.origin
        goals, urgent = np.repeat(place, len(self.fleet), 1), np.full(len(self.fleet), ending)
        missing = self._missing()
        for index, spare in sorted(enumerate(level.spares), key=lambda each: -each[1].x):
            if ending or spare.x < moment.camera + _SPARE_SIGHTED:
                seeking = missing >> index & 1 > 0
                goals[:, seeking] = np.array(spare)[:, None]
                urgent |= seeking
        return goals, urgent

    def _awkwardness(self, velocity_before: Floats) -> Floats:
        """Jolts, flying backward, and scraping the walls."""
        fleet = self.fleet
        jolt = np.hypot(*(fleet.velocity - velocity_before)) / 60
        backward = np.maximum(60 - fleet.velocity[0], 0) / 100
        in_view = fleet.position - self.world.moment.origin
        by_wall = np.maximum(1 - np.minimum(in_view, _VIEW - in_view) / 90, 0)
        awkwardness: Floats = jolt * jolt + backward + 4 * (by_wall * by_wall).sum(0)
        return awkwardness

    def _peril(self) -> Floats:
        fleet, moment = self.fleet, self.world.moment
        strain = np.maximum(np.hypot(*fleet.gravity) / fleet.acceleration - 0.45, 0)
        to_body = (_distances(moment.bodies, fleet) - self._edges).min(0, initial=np.inf)
        to_rock = _distances(moment.rocks, fleet).min(0, initial=np.inf)
        crowding = np.clip(1 - to_body / 50, 0, 1) ** 2 + np.maximum(1 - to_rock / 50, 0) ** 2
        peril: Floats = 12 * strain * strain + 4 * crowding
        return peril

    def _straying(self) -> Floats:
        goals, urgent = self._goals()
        dx, dy = goals - self.fleet.position
        straying: Floats = np.where(urgent, 1 + np.hypot(dx, dy) / 120, (dx / 450) ** 2 + (dy / 330) ** 2)
        return straying

    def _way_to_go(self) -> Floats:
        """A guess at the cost still to come. Without it, dawdling always looks cheaper than setting off."""
        goals, urgent = self._goals()
        toward = goals - self.fleet.position
        distance = np.hypot(*toward) + 1
        closing = np.minimum((toward * self.fleet.velocity).sum(0) / distance, _BRISK)
        guess: Floats = np.where(urgent, 0.1, 0.02) * np.maximum(distance - 0.5 * closing, 0)
        return guess

    def _best_columns(self) -> Ints:
        """The cheapest flight in each patch, then the cheapest of those for each stage of each quest.

        Flights that hold different spares never compete, or those yet to dive would starve the rest.
        """
        fleet = self.fleet
        stage = self._quest[fleet.ids] << len(self.level.spares) | self._missing()
        order: Ints = np.argsort(self._cost[fleet.ids] + self._way_to_go(), kind="stable")
        order = order[self._hopeful()[order]]
        # A wider beam also tells flights apart by finer patches.
        fineness = np.sqrt(max(self._width / 48, 1))
        column, row = ((fleet.position - self.world.moment.origin) * fineness // _PATCH).astype(np.int64)
        patch = (stage * 256 + column) * 256 + row
        order = order[_rank_among_equals(patch[order]) == 0]
        best: Ints = order[_rank_among_equals(stage[order]) < self._width]
        return best

    def _hopeful(self) -> Bools:
        """Leaves out the flights that have let a spare scroll by, or whose quest is settled."""
        camera, aims = self.world.moment.camera, len(self._history)
        gone = sum(1 << index for index, spare in enumerate(self.level.spares) if spare.x < camera)
        to_beat = np.full(len(self._wanted), np.inf)
        for quest, finish in self.finishes.items():
            to_beat[quest] = finish.cost if aims < finish.aims + _PATIENCE else 0
        hopeful: Bools = (self._missing() & gone == 0) & (self._cost < to_beat[self._quest])[self.fleet.ids]
        return hopeful


def _distances(places: Floats, fleet: Fleet) -> Floats:
    dx, dy = places[:, :, None] - fleet.position[:, None]
    distances: Floats = np.sqrt(dx * dx + dy * dy)
    return distances


def _rank_among_equals(keys: Ints) -> Ints:
    """How many earlier entries have the same key."""
    order = np.argsort(keys, kind="stable")
    grouped = keys[order]
    ranks: Ints = np.empty_like(order)
    ranks[order] = np.arange(len(keys)) - np.searchsorted(grouped, grouped)
    return ranks
