"""Recorded flights of one level, flown again as one fleet: they all meet the same world."""

from collections.abc import Iterator, Sequence

import numpy as np

from game.sim.levels.level import Level
from game.sim.replay import Commands, Replay
from game.sim.rules import Arrival
from game.sim.units import Floats
from game.sim.voyage.command import NO_INPUT, pointer
from game.sim.voyage.craft import craft_by_id
from game.sim.voyage.dilation import Dilation
from game.sim.voyage.fleet import Fleet, Outcome
from game.sim.voyage.flight import idle_pointer, result_in
from game.sim.voyage.world import World

STRETCH = 128  # ticks whose commands are turned into pointers at once


def fly_convoy(level: Level, legs: Sequence[tuple[Replay, int]]) -> Iterator[dict[int, Arrival]]:
    """Voyage's `FleetEngine`."""
    scripts = [replay.legs[number].commands for replay, number in legs]
    world = World(level)
    fleet = Fleet(level, [craft_by_id(replay.craft) for replay, _ in legs], world.moment)
    dilations = [Dilation(level, world.bodies.movers) for _ in legs]
    while len(fleet):
        tick, flying = world.moment.tick, fleet.ids.tolist()
        ticks_left = np.array([len(scripts[index]) - tick for index in flying])
        if not ticks_left.all():
            yield {flying[at]: _stopped(world, fleet, at) for at in np.flatnonzero(ticks_left == 0).tolist()}
            fleet = fleet.select(np.flatnonzero(ticks_left))
            continue
        stop = tick + min(STRETCH, int(ticks_left.min()))
        for pointers in _pointers(level, [scripts[index][tick:stop] for index in flying]):
            endings = fleet.step(world.step(), pointers)
            for index, x, y in zip(fleet.ids.tolist(), *fleet.position.tolist(), strict=True):
                dilations[index].tick(x, y)
            yield {}
            if endings:
                yield {
                    each.id: Arrival(
                        ticks=world.moment.tick,
                        result=result_in(world, each.outcome, each.spares, each.position, each.velocity),
                        tie_break=dilations[each.id].ms if each.outcome is Outcome.GATE else 0,
                    )
                    for each in endings
                }
                break


def _stopped(world: World, fleet: Fleet, column: int) -> Arrival:
    """Of a craft whose commands have run out in flight."""
    position, velocity = fleet.position[:, column], fleet.velocity[:, column]
    result = result_in(world, Outcome.FLYING, fleet.spares.item(column), position, velocity)
    return Arrival(ticks=world.moment.tick, result=result)


def _pointers(level: Level, scripts: Sequence[Commands]) -> Floats:
    """As (ticks, 2, craft)."""
    commands = np.array(scripts, np.int64).T
    aimed = np.stack(pointer(commands), axis=1)
    idle = np.array(idle_pointer(level))[:, None]
    return np.ascontiguousarray(np.where(commands[:, None] == NO_INPUT, idle, aimed))
