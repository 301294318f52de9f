"""The autopilot's sweep of the first level: all routes as one fleet, beside one route at a time."""

from collections.abc import Iterator
from time import process_time

from audits.dodger import Dodger
from audits.flying import fly
from audits.simulate import sweep
from bench import Figure
from game.library import Library

ALONE_EVERY = 41  # of the first world's routes, so many apart are flown alone


def measure() -> Iterator[Figure]:
    library = Library()
    level = library.by_id(library.order[0])

    started = process_time()
    flown = sweep(level)
    batched = flown.steps / (process_time() - started)

    routes = list(dict.fromkeys(flown.routes))[::ALONE_EVERY]
    started = process_time()
    steps = sum(fly(level, [route.craft], Dodger(level, [route]))[0].ticks for route in routes)
    alone = steps / (process_time() - started)
    yield Figure("live craft-steps per CPU second", batched, "steps/s", "one route at a time", alone)
