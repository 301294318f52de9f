"""Fly many craft through one world, each under a pilot that is no quicker than a person."""

from collections.abc import Callable, Sequence
from typing import NamedTuple, TypeAlias

import numpy as np

from game.sim.levels.level import Level, Point
from game.sim.units import Bools, Floats
from game.sim.voyage.craft import Craft
from game.sim.voyage.fleet import Ending, Fleet, Outcome
from game.sim.voyage.pacing import HOLD, time_limit
from game.sim.voyage.world import Moment, World

Pilot: TypeAlias = Callable[[Fleet, Moment], Floats]  # the pointer of each column, in view px


class Fate(NamedTuple):
    craft: Craft
    outcome: Outcome  # FLYING if it ran out of time
    ticks: int
    place: Point
    spares: int = 0

    @property
    def won(self) -> bool:
        return self.outcome is Outcome.GATE


def fly(
    level: Level,
    crafts: Sequence[Craft],
    pilot: Pilot,
    head_start: int = 0,
    clearance: float = 0.0,
    absent: Bools | None = None,
) -> list[Fate]:
    """The fate of each craft, in order. `absent` is (rocks, craft): those that never exist for it."""
    world = World(level, head_start)
    fleet = Fleet(level, crafts, world.moment, clearance)
    fates: dict[int, Fate] = {}
    limit = time_limit(level)
    while len(fleet) and world.moment.tick < limit:
        ids, pointers = fleet.ids, pilot(fleet, world.moment)
        for _ in range(HOLD):
            if absent is not None and (entered := world.moment.entered):
                fleet.hidden[entered] |= absent[entered][:, fleet.ids]
            if endings := fleet.step(world.step(), pointers):
                fates.update({each.id: _fate(crafts[each.id], each, world.moment.tick) for each in endings})
                if not len(fleet):
                    break
                ids, pointers = fleet.ids, pointers.take(np.searchsorted(ids, fleet.ids), 1)
    for id_, place in zip(fleet.ids.tolist(), fleet.position.T.tolist(), strict=True):
        fates[id_] = Fate(crafts[id_], Outcome.FLYING, world.moment.tick, Point(*place))
    return [fates[id_] for id_ in range(len(crafts))]


def survival(fates: Sequence[Fate]) -> float:
    """In percent."""
    return 100 * sum(fate.won for fate in fates) / len(fates)


def _fate(craft: Craft, ending: Ending, tick: int) -> Fate:
    return Fate(craft, ending.outcome, tick, Point(*ending.position), ending.spares)
