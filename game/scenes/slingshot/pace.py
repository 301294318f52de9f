"""A course's medal times, and the ghosts that earn them."""

from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache, partial

from game.library import Library
from game.scenes.long_job import spend
from game.sim.levels.level import Level
from game.sim.slingshot.generator import generated, generated_id
from game.sim.slingshot.medals import TIMED_MEDALS, Medal, MedalTimes

Commands = Callable[[], Sequence[int]]  # of a ghost, loaded when it is to race


class Pace:
    """A shipped course comes with its own, a generated one is solved for it, and a stranger's has none."""

    def __init__(self) -> None:
        self.times: MedalTimes | None = None
        self.ghosts: dict[Medal, Commands] = {}
        self.solving: Iterator[None] | None = None

    def work(self, seconds: float) -> bool:
        """True if this settled it."""
        if self.solving and spend(self.solving, seconds):
            self.solving = None
            return True
        return False


def pace_of(library: Library, course: Level, seed: int) -> Pace:
    if course.id == generated_id(seed) and course.hash == generated(seed).hash:
        return _solved(seed)
    pace = Pace()
    if times := library.medal_times(course):
        pace.times = times
        pace.ghosts = {medal: partial(_shipped, library, course, medal) for medal in TIMED_MEDALS}
    return pace


def _shipped(library: Library, course: Level, medal: Medal) -> Sequence[int]:
    ghost = library.ghost(course, medal)
    return ghost.legs[0].commands if ghost else ()


@lru_cache(maxsize=4)
def _solved(seed: int) -> Pace:
    def solve() -> Iterator[None]:
        from game.sim.slingshot.solver.solve import quick_solver

        if route := (yield from quick_solver(generated(seed)).steps()):
            pace.times = MedalTimes.from_best(route.time_ms)
            pace.ghosts = {Medal.PHOTON: lambda: route.commands}

    pace = Pace()
    pace.solving = solve()
    return pace
