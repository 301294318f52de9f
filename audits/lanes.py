"""How long the bodies can shut every lane at once, against the time that the camera lets a pilot wait."""

from argparse import ArgumentParser, Namespace
from math import inf
from typing import NamedTuple

import numpy as np

from audits.arguments import add_level, add_minutes
from audits.dodger import reach
from audits.report import Check, Report, none_of
from audits.tracks import SAMPLE, Tracks, follow
from game.sim.levels.level import Level
from game.sim.units import VIEW_HEIGHT, VIEW_WIDTH, Bools, Floats
from game.sim.voyage.craft import ROSTER
from game.sim.voyage.pacing import scroll_speed

LEAST_GAP = 40  # px; a narrower one is no lane


class Column(NamedTuple):
    x: int
    widest_gap_px: float
    narrowest_px: float  # the widest gap at its worst moment
    shut_percent: float
    longest_shut_s: float


def configure(parser: ArgumentParser) -> None:
    add_level(parser)
    add_minutes(parser, 5)


def run(args: Namespace) -> Report:
    level = args.level
    found = columns(follow(level, args.minutes))
    figures = {"scroll_px_per_s": scroll_speed(level), "latitude_s": latitude(level)}
    tables = {"columns": [column._asdict() for column in found]}
    return Report(f"{level.name}: lanes", figures, tables, [check(level, found)])


def latitude(level: Level) -> float:
    """Seconds between reaching a place on the view's right edge and being pushed past it by the left."""
    speed = scroll_speed(level)
    return (VIEW_WIDTH - 2 * max(craft.hull for craft in ROSTER)) / speed if speed else inf


def columns(tracks: Tracks) -> list[Column]:
    """A column through each fixed body and each centre of orbit that lies between the spawn and the gate."""
    level = tracks.level
    anchors = {
        round(body.ring.centre.x if body.ring else body.position.x)
        for body in level.bodies
        if body.host is None
    }
    first, last = sorted((level.spawn.x, level.gate.x))
    return [_column(x, _widest_gaps(tracks, x)) for x in sorted(anchors) if first <= x <= last]


def check(level: Level, found: list[Column]) -> Check:
    faults = [
        f"x = {column.x} "
        + ("never opens" if column.shut_percent == 100 else f"shuts for {column.longest_shut_s:.1f} s")
        for column in found
        if column.longest_shut_s > latitude(level) / 4 or column.shut_percent == 100
    ]
    return none_of("no shut-out of every lane outlasts a quarter of the latitude", faults)


def _widest_gaps(tracks: Tracks, x: float) -> Floats:
    """The widest free stretch of the column at each sample, for the craft that has it worst."""
    reaches = np.array([max(reach(body, craft) for craft in ROSTER) for body in tracks.level.bodies])[:, None]
    near = (np.abs(tracks.places[:, 0] - x) < reaches).any(1)
    body_x, body_y = tracks.places[near].transpose(1, 0, 2)
    half_chord = np.sqrt(np.maximum(reaches[near] ** 2 - (body_x - x) ** 2, 0))
    spans = np.where(half_chord > 0, [body_y - half_chord, body_y + half_chord], 0).clip(0, VIEW_HEIGHT)
    # Sorted apart, the tops and bottoms still pair up round every stretch that nothing covers.
    tops, bottoms = np.sort(spans, axis=1)
    edge = np.zeros((1, tracks.places.shape[2]))
    return np.asarray((np.vstack([tops, edge + VIEW_HEIGHT]) - np.vstack([edge, bottoms])).max(0))


def _column(x: int, gaps: Floats) -> Column:
    shut = gaps < LEAST_GAP
    return Column(x, float(gaps.max()), float(gaps.min()), float(100 * shut.mean()), _longest(shut) * SAMPLE)


def _longest(flags: Bools) -> int:
    changes = np.flatnonzero(np.diff(flags, prepend=False, append=False))
    return int((changes[1::2] - changes[::2]).max(initial=0))
