"""How fast the rocks in view move."""

from argparse import ArgumentParser, Namespace

import numpy as np

from audits.arguments import add_level, add_minutes
from audits.debris import passes
from audits.report import Report, Row
from game.sim.levels.level import Level
from game.sim.units import LIGHT_SPEED, VIEW_HEIGHT, VIEW_WIDTH, Floats

PERCENTILES = {"min": 0, "p25": 25, "median": 50, "p75": 75, "p90": 90, "p99": 99, "max": 100}
SAMPLE_TICKS = 12


def configure(parser: ArgumentParser) -> None:
    add_level(parser)
    add_minutes(parser, 40 / 60)


def run(args: Namespace) -> Report:
    speeds = sample(args.level, args.minutes)
    found = {name: np.percentile(speeds, rank) for name, rank in PERCENTILES.items() if len(speeds)}
    rows: list[Row] = [
        {"rank": name, "speed_px_per_s": speed, "over_c": speed / LIGHT_SPEED}
        for name, speed in found.items()
    ]
    return Report(f"{args.level.name}: rock speeds", {"samples": len(speeds)}, {"speeds": rows})


def sample(level: Level, minutes: float) -> Floats:
    samples = []
    for world, length in passes(level, minutes):
        for tick in range(length):
            moment = world.step()
            if tick % SAMPLE_TICKS == 0:
                x, y = moment.rocks - moment.origin
                in_view = (x >= 0) & (x <= VIEW_WIDTH) & (y >= 0) & (y <= VIEW_HEIGHT)
                samples.append(np.hypot(*moment.rock_velocity)[in_view])
    return np.concatenate(samples)
