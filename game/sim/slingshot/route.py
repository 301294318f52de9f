"""A flight that finishes, kept with what a search or a ghost needs of it."""

from collections.abc import Iterable
from typing import NamedTuple

from game.sim.levels.level import Level
from game.sim.slingshot.flight import Flight
from game.sim.slingshot.path import Craft


class Route(NamedTuple):
    commands: tuple[int, ...]  # one for each tick
    track: tuple[Craft, ...]  # the craft at each tick, from tick 0
    splits: tuple[int, ...]  # ms
    touches: int  # of the edge

    @property
    def time_ms(self) -> int:
        return self.splits[-1]


def route_of(course: Level, commands: Iterable[int]) -> Route | None:
    """None unless the commands finish with a time. Any after the finish are dropped."""
    flight = Flight(course)
    heeded, track = [], [flight.craft]
    for command in commands:
        if flight.heeds(command):
            flight.step(command)
            heeded.append(command)
            track.append(flight.craft)
    if flight.time_ms is None:
        return None
    return Route(tuple(heeded), tuple(track), tuple(flight.splits), flight.touches)
