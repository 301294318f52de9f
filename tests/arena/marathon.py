"""Ten minutes of seeded input. This file is also run, as it stands, on the browser's Python."""

from game.sim.arena.game import Arena
from game.sim.arena.mode import Mode
from game.sim.arena.tuning import HOLE_MASS, LIVES
from game.sim.rng import Random

MINUTE = 60 * 120


def marathon(mode):
    """The result after each minute, and the kinds of event seen.

    No such pilot would last, so its lives are refilled and the holes are bled as each minute ends.
    """
    arena, random = Arena(Mode(mode), 2027), Random(5)
    results, kinds = [], set()
    while arena.tick < 10 * MINUTE and not arena.over:
        command = int(random.random() * (1 << 31)) | (random.random() < 0.7)
        for _ in range(20):
            arena.lives = LIVES - 1
            kinds.update(event.kind.name for event in arena.step(command))
        if arena.tick % MINUTE == 0:
            results.append(list(arena.result()))
            for number, hole in enumerate(arena.gravity.holes):
                arena.gravity.feed(number, HOLE_MASS - hole.mass)
    return [results, sorted(kinds)]
