"""A level at its usual size and at ten times it."""

import json

from game.library import Library

TIMES = 10


def level_file(*, crowded: bool) -> bytes:
    """The first level; or that with ten times the rocks and, in orbit round its hole, the bodies."""
    library = Library()
    level = json.loads((library.folder / f"{library.order[0]}.json").read_bytes())
    if crowded:
        extra = (TIMES - 1) * len(library.by_id(library.order[0]).bodies)
        orbits = (
            {"apoapsis": 0.25 + 0.05 * n / extra, "argument": n / extra, "lead": 1} for n in range(extra)
        )
        level["planets"] += [{"solarMasses": 0.001, "radius": 0.008, "orbit": orbit} for orbit in orbits]
        level["asteroids"]["count"] *= TIMES
    return json.dumps(level).encode()
