"""A level and a course, at their usual size and at ten times it."""

import json

from game.library import Library
from game.sim.levels.document import (
    HoleDocument,
    HoopDocument,
    LevelDocument,
    LevelGame,
    OrbitDocument,
    SolidDocument,
    SpawnDocument,
)
from game.sim.levels.format import MAX_HOOPS
from game.sim.units import VIEW_HEIGHT, VIEW_WIDTH

TIMES = 10

_HOLES = (733, 287, 3.1), (976, 517, 3.5), (279, 261, 2.1)
_HOOPS = (593, 454), (1155, 424), (214, 82), (853, 129), (406, 353)
COURSE = LevelDocument(
    game=LevelGame.SLINGSHOT,
    id="trial",
    spawn=SpawnDocument(x=60 / VIEW_WIDTH, y=196 / VIEW_HEIGHT),
    black_holes=tuple(
        HoleDocument(x=x / VIEW_WIDTH, y=y / VIEW_HEIGHT, solar_masses=mass) for x, y, mass in _HOLES
    ),
    hoops=tuple(HoopDocument(x=x / VIEW_WIDTH, y=y / VIEW_HEIGHT) for x, y in _HOOPS),
)
CROWDED_COURSE = COURSE._replace(  # each hole has a tight swarm of moons
    planets=tuple(
        SolidDocument(0.001, radius=0.004, orbit=OrbitDocument(0.09, host=host, argument=moon / (TIMES - 1)))
        for host in range(len(_HOLES))
        for moon in range(TIMES - 1)
    )
)
LONG_COURSE = COURSE._replace(hoops=(COURSE.hoops * TIMES)[:MAX_HOOPS])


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
