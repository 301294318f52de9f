"""Draw the tracks of a level's moving bodies."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

import numpy as np

from audits import pictures
from audits.arguments import add_level, add_minutes, add_picture
from audits.report import Report, Row
from audits.tracks import SAMPLE, Tracks, follow, name


def configure(parser: ArgumentParser) -> None:
    add_level(parser)
    add_minutes(parser, 0.5)
    add_picture(parser, "into this file, not paths.png")
    parser.set_defaults(picture=Path("paths.png"))


def run(args: Namespace) -> Report:
    level = args.level
    tracks = follow(level, args.minutes)
    moving = [index for index, body in enumerate(level.bodies) if body.feels or body.drift]
    pictures.paths(tracks, moving, args.picture)
    rows = [_row(tracks, index) for index in moving]
    return Report(f"{level.name}: paths", {"picture": str(args.picture)}, {"bodies": rows})


def _row(tracks: Tracks, index: int) -> Row:
    speeds = np.hypot(*np.diff(tracks.places[index])) / SAMPLE
    return {
        "body": name(tracks.level, index),
        "slowest_px_per_s": speeds.min(),
        "fastest_px_per_s": speeds.max(),
    }
