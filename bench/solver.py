"""Slingshot's solver on a five-hoop course round three holes, and the path ahead on the same."""

from collections.abc import Iterator, Sequence
from time import process_time

import numpy as np

from bench import Figure
from game.sim.levels.document import HoleDocument, HoopDocument, LevelDocument, LevelGame, SpawnDocument
from game.sim.levels.loader import build_level
from game.sim.slingshot.command import COAST
from game.sim.slingshot.flight import Flight
from game.sim.slingshot.path import Craft, Path
from game.sim.slingshot.solver.solve import Solver
from game.sim.units import TICK_RATE, VIEW_HEIGHT, VIEW_WIDTH

ROUTE_BUDGET, PROCESSOR_BUDGET = 11.4, 20.0  # s
FRAME = 1000 / 60  # ms

_HOLES = (733, 287, 3.1), (976, 517, 3.5), (279, 261, 2.1)
_HOOPS = (593, 454), (1155, 424), (214, 82), (853, 129), (406, 353)
TRIAL = build_level(
    LevelDocument(
        game=LevelGame.SLINGSHOT,
        id="trial",
        spawn=SpawnDocument(x=60 / VIEW_WIDTH, y=196 / VIEW_HEIGHT),
        black_holes=tuple(
            HoleDocument(x=x / VIEW_WIDTH, y=y / VIEW_HEIGHT, solar_masses=mass) for x, y, mass in _HOLES
        ),
        hoops=tuple(HoopDocument(x=x / VIEW_WIDTH, y=y / VIEW_HEIGHT) for x, y in _HOOPS),
    )
)


def measure() -> Iterator[Figure]:
    solver = Solver(TRIAL)
    stamps = [process_time(), *(process_time() for _ in solver.steps())]
    best = solver.best
    yield Figure("the route found", best.time_ms / 1000 if best else np.inf, "s", "budget", ROUTE_BUDGET)
    yield Figure("CPU to find it", stamps[-1] - stamps[0], "s", "budget", PROCESSOR_BUDGET)
    slowest = 1000 * float(np.percentile(np.diff(stamps), 99))
    yield Figure("a step of the search, 99th percentile", slowest, "ms", "a frame", FRAME)
    if best:
        flight = Flight(TRIAL, best.track[TICK_RATE])
        flight.waiting = False
        coast = [flight.craft]
        while flight.heeds(COAST) and len(coast) < len(best.track):
            flight.step(COAST)
            coast.append(flight.craft)
        yield Figure("a frame's path, coasting", _path_ms(coast), "ms", "burning", _path_ms(best.track))


def _path_ms(track: Sequence[Craft]) -> float:
    path, frames = Path(TRIAL), track[:-1:2]
    started = process_time()
    for craft in frames:
        path.follow(craft)
    return 1000 * (process_time() - started) / len(frames)
