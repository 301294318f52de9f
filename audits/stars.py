"""The shape of each orbit, and whether it fits the board and lasts."""

from argparse import ArgumentParser, Namespace
from collections.abc import Iterator

import numpy as np

from audits.arguments import add_level, add_minutes
from audits.report import Check, Report, Row, none_of
from audits.tracks import HOLD_MINUTES, Tracks, follow, lap_time, name, turned
from game.sim.levels.level import Kind, Orbit
from game.sim.units import Floats

MOST_SWELL = 1.5  # times its authored size, past which an orbit has not held
ROUND = 0.03  # an orbit whose radius varies by less than this share has no axis to precess


def configure(parser: ArgumentParser) -> None:
    add_level(parser)
    add_minutes(parser, HOLD_MINUTES)


def run(args: Namespace) -> Report:
    tracks = follow(args.level, args.minutes)
    orbiting = [index for index, body in enumerate(args.level.bodies) if body.orbit]
    tables = {
        "orbits": [_shape(tracks, index) for index in orbiting],
        "swept_boxes": [_box(tracks, index) for index in orbiting],
    }
    return Report(f"{args.level.name}: orbiting bodies", {}, tables, [check(tracks)])


def check(tracks: Tracks) -> Check:
    faults = [
        f"body {index} {fault}"
        for index, body in enumerate(tracks.level.bodies)
        if body.orbit
        for fault in _faults(tracks, index, body.orbit)
    ]
    return none_of(f"orbits fit the board and hold for {tracks.seconds / 60:g} minutes", faults)


def precession(offsets: Floats) -> float | None:
    """Degrees that the long axis turns from one periapsis to the next, folded into ±180."""
    radius = np.hypot(*offsets)
    nearest = np.flatnonzero((radius[1:-1] < radius[:-2]) & (radius[1:-1] <= radius[2:])) + 1
    if len(nearest) < 2 or np.ptp(radius) < ROUND * radius.max():
        return None
    return float((np.diff(turned(offsets)[nearest]).mean() + 180) % 360 - 180)


def _faults(tracks: Tracks, index: int, orbit: Orbit) -> Iterator[str]:
    body, host = tracks.level.bodies[index], tracks.level.bodies[orbit.host]
    radius = np.hypot(*tracks.about_centre(index))
    if host.kind is Kind.BLACK_HOLE and radius.min() < host.well.isco:
        yield f"dips inside its host's innermost stable orbit, {host.well.isco:.0f} px"
    elif radius.min() < host.well.radius + body.well.radius:
        yield "touches its host"
    elif radius.max() > MOST_SWELL * orbit.apoapsis:
        yield f"strays {radius.max():,.0f} px from its host"
    elif tracks.room(index) < 0:
        yield f"leaves the board by {-tracks.room(index):.1f} px"


def _shape(tracks: Tracks, index: int) -> Row:
    offsets = tracks.about_centre(index)
    radius = np.hypot(*offsets)
    return {
        "body": name(tracks.level, index),
        "periapsis_px": radius.min(),
        "apoapsis_px": radius.max(),
        "lap_s": lap_time(offsets),
        "precession_degrees": precession(offsets),
    }


def _box(tracks: Tracks, index: int) -> Row:
    x, y = tracks.places[index]
    return {
        "body": name(tracks.level, index),
        "left": x.min(),
        "right": x.max(),
        "top": y.min(),
        "bottom": y.max(),
        "reach_px": np.hypot(*tracks.about_centre(index)).max()
        + tracks.level.bodies[index].well.visible_radius,
        "room_px": tracks.room(index),
    }
