"""What differs between the games in the editor, short of a screen."""

from collections.abc import Callable, Generator, Iterator, Sequence
from functools import cached_property
from typing import NamedTuple, TypeAlias

import numpy as np

from game.editing.dials import Dial
from game.editing.forecast import Places
from game.editing.tools import Tool
from game.sim.levels.document import LevelDocument
from game.sim.levels.level import Level
from game.sim.replay import Replay


class Pose(NamedTuple):
    place: complex
    velocity: complex = 0j
    hoop: int = 0  # the next to thread


class Start(NamedTuple):
    """Where a test begins, if not at the beginning. With no pose, the game finds a safe one."""

    tick: int
    pose: Pose | None = None
    hoop: int = 0  # the next to thread, if there is no pose


class Trail:
    """A flight, as it is left on the board."""

    def __init__(self, first: int, poses: Sequence[Pose], clear: Replay | None = None) -> None:
        """There is a pose for each tick from `first`. `clear` is the flight, if it won from the beginning."""
        self.first = first
        self.poses = poses
        self.clear = clear

    @cached_property
    def places(self) -> Places:
        return np.array([pose.place for pose in self.poses])

    def at(self, tick: int) -> Pose | None:
        return self.poses[tick - self.first] if 0 <= tick - self.first < len(self.poses) else None


Search: TypeAlias = Generator[float, None, Trail | None]  # yields the share of its work that is done


class Kit(NamedTuple):
    noun: str
    blank: LevelDocument
    tools: Sequence[Tool]
    dials: Sequence[Dial]
    first_hint: str
    margin: float  # px round the board in which a craft may fly
    span: Callable[[Level], int]  # ticks that the scrubber covers
    find_route: Callable[[Level], Search]
    clear_ms: Callable[[Replay], int | None]  # the time of a flight that wins
    coast: Callable[[Level], Iterator[complex]] = lambda _level: iter(())  # a place for each tick
