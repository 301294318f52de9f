"""How hard a level is for a modelled person, among rocks that nobody chose."""

from argparse import ArgumentParser, Namespace

import numpy as np

from audits.arguments import add_level, add_picture
from audits.flying import Fate, fly, survival
from audits.person import Person
from audits.report import Report
from audits.simulate import losses
from game.sim.levels.level import Level
from game.sim.voyage.craft import ROSTER

FLIGHTS = 128
SHOWERS = 8  # independent sets of rocks, each met by an equal share of the flights
MOST_ROCKS = 160  # in all the showers; a level with many has fewer showers


def configure(parser: ArgumentParser) -> None:
    add_level(parser)
    add_picture(parser, "where the flights end")
    parser.add_argument("--seed", type=_seed, default=0, help="for the rocks and the hand (default: 0)")


def run(args: Namespace) -> Report:
    level = args.level
    flown = {"fresh": among_fresh_rocks(level, args.seed), "its own": among_its_rocks(level, args.seed)}
    if args.picture:
        from audits import pictures

        pictures.endings(level, flown["fresh"], args.picture)
    rows = [
        {"rocks": rocks, "clear_percent": survival(fates), **losses(fates)} for rocks, fates in flown.items()
    ]
    return Report(f"{level.name}: a modelled person", {"flights": FLIGHTS}, {"clears": rows})


def among_its_rocks(level: Level, seed: int = 0) -> list[Fate]:
    crafts = ROSTER * (FLIGHTS // len(ROSTER))
    return fly(level, crafts, Person(level, crafts, seed))


def among_fresh_rocks(level: Level, seed: int = 0) -> list[Fate]:
    """Rocks ignore each other, so one world carries every shower, and each craft meets only its own."""
    crafts, debris = ROSTER * (FLIGHTS // len(ROSTER)), level.debris
    showers = min(SHOWERS, max(MOST_ROCKS // max(debris.rocks, 1), 1))
    crowded = level._replace(
        seed=int(np.random.default_rng([seed, level.seed]).integers(1 << 32)),
        debris=debris._replace(rocks=debris.rocks * showers, orbiters=debris.orbiters * showers),
    )
    foreign = np.arange(crowded.debris.rocks)[:, None] % showers != np.arange(FLIGHTS) * showers // FLIGHTS
    return fly(crowded, crafts, Person(level, crafts, seed), absent=foreign)


def _seed(text: str) -> int:
    return abs(int(text))
