"""Slingshot's solver on a five-hoop course round three holes, then on more of each; and the path ahead."""

from collections.abc import Iterator, Sequence
from time import process_time

import numpy as np

from bench import Figure
from bench._levels import COURSE, CROWDED_COURSE, LONG_COURSE
from game.sim.levels.document import LevelDocument
from game.sim.levels.loader import build_level
from game.sim.slingshot.command import COAST
from game.sim.slingshot.flight import Flight
from game.sim.slingshot.path import Craft, Path
from game.sim.slingshot.route import Route
from game.sim.slingshot.solver.solve import Solver
from game.sim.units import TICK_RATE

ROUTE_BUDGET, PROCESSOR_BUDGET = 11.4, 20.0  # s
FRAME = 1000 / 60  # ms

TRIAL = build_level(COURSE)


def measure() -> Iterator[Figure]:
    best, steps = _solved(COURSE)
    yield Figure("the route found", best.time_ms / 1000 if best else np.inf, "s", "budget", ROUTE_BUDGET)
    yield Figure("CPU to find it", sum(steps), "s", "budget", PROCESSOR_BUDGET)
    yield Figure("a step of the search, 99th percentile", _slowest_ms(steps), "ms", "a frame", FRAME)
    for course in CROWDED_COURSE, LONG_COURSE:
        (route, more), size = _solved(course), f"{len(course.bodies())} bodies and {len(course.hoops)} hoops"
        assert route
        yield Figure(f"CPU, with {size}", sum(more), "s", "usual size", sum(steps))
        yield Figure(f"a step, with {size}", _slowest_ms(more), "ms", "a frame", FRAME)
    if best:
        flight = Flight(TRIAL, best.track[TICK_RATE])
        flight.waiting = False
        coast = [flight.craft]
        while flight.heeds(COAST) and len(coast) < len(best.track):
            flight.step(COAST)
            coast.append(flight.craft)
        yield Figure("a frame's path, coasting", _path_ms(coast), "ms", "burning", _path_ms(best.track))


def _solved(course: LevelDocument) -> tuple[Route | None, list[float]]:
    """With the processor's time for each step, in s."""
    solver = Solver(build_level(course))
    stamps = [process_time(), *(process_time() for _ in solver.steps())]
    return solver.best, np.diff(stamps).tolist()


def _slowest_ms(steps: Sequence[float]) -> float:
    return 1000 * float(np.percentile(steps, 99))


def _path_ms(track: Sequence[Craft]) -> float:
    path, frames = Path(TRIAL), track[:-1:2]
    started = process_time()
    for craft in frames:
        path.follow(craft)
    return 1000 * (process_time() - started) / len(frames)
