"""Whether bodies that orbit each other hold together and stay on the board."""

from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from itertools import combinations
from typing import NamedTuple

import numpy as np

from audits.arguments import add_level, add_minutes
from audits.report import Check, Report, Row, none_of, percent
from audits.stars import MOST_SWELL
from audits.tracks import HOLD_MINUTES, Tracks, follow, lap_time
from game.sim.levels.level import Level, Point
from game.sim.units import Floats

LEAST_RATIO = 2.3  # of an orbit's radius to the separation of the binary inside it; nearer is chaotic


class Group(NamedTuple):
    """The bodies that share one ring."""

    centre: Point
    radius: float
    members: list[int]


def configure(parser: ArgumentParser) -> None:
    add_level(parser, "level2")
    add_minutes(parser, HOLD_MINUTES)


def run(args: Namespace) -> Report:
    tracks = follow(args.level, args.minutes)
    rows = [_row(tracks, group) for group in groups(args.level)]
    return Report(f"{args.level.name}: rings", {}, {"rings": rows}, [check(tracks)])


def check(tracks: Tracks) -> Check:
    faults = [
        f"the ring of bodies {_listed(group)} {fault}"
        for group in groups(tracks.level)
        for fault in _faults(tracks, group)
    ]
    return none_of(f"rings fit the board and hold for {tracks.seconds / 60:g} minutes", faults)


def groups(level: Level) -> list[Group]:
    members: dict[tuple[Point, float], list[int]] = {}
    for index, body in enumerate(level.bodies):
        if ring := body.ring:
            centre = ring.centre if ring.host is None else level.bodies[ring.host].position
            members.setdefault((centre, ring.radius), []).append(index)
    return sorted(Group(*ring, indices) for ring, indices in members.items())


def _faults(tracks: Tracks, group: Group) -> Iterator[str]:
    radii, ratio = _radii(tracks, group), _ratio(tracks.level, group)
    room = min(map(tracks.room, group.members))
    if ratio is not None and ratio < LEAST_RATIO:
        yield f"is only {ratio:.2f} times as wide as the pair inside it; it needs {LEAST_RATIO}"
    if radii.max() > MOST_SWELL * group.radius or radii.min() < group.radius / MOST_SWELL:
        yield f"comes apart: its radius runs from {radii.min():,.0f} to {radii.max():,.0f} px"
    elif room < 0:
        yield f"leaves the board by {-room:.1f} px"


def _radii(tracks: Tracks, group: Group) -> Floats:
    return np.array([np.hypot(*tracks.about_centre(index)) for index in group.members])


def _ratio(level: Level, group: Group) -> float | None:
    """The ring's radius over the width of the widest ring inside it whose members hold each other."""
    widths = [
        2 * inner.radius
        for inner in groups(level)
        if inner.centre == group.centre and inner.radius < group.radius
        if set(inner.members) & set(level.bodies[inner.members[0]].feels)
        if level.bodies[inner.members[0]].host is None
    ]
    return group.radius / max(widths) if widths else None


def _listed(group: Group) -> str:
    return ", ".join(map(str, group.members))


def _row(tracks: Tracks, group: Group) -> Row:
    radii, level = _radii(tracks, group), tracks.level
    pairs = [
        np.hypot(*(tracks.places[a] - tracks.places[b])).min() for a, b in combinations(group.members, 2)
    ]
    return {
        "bodies": _listed(group),
        "radius_px": group.radius,
        "least_px": radii.min(),
        "most_px": radii.max(),
        "wobble_percent": percent(np.ptp(radii), group.radius),
        "reach_px": radii.max() + max(level.bodies[index].well.visible_radius for index in group.members),
        "room_px": min(map(tracks.room, group.members)),
        "closest_pair_px": min(pairs, default=None),
        "lap_s": lap_time(tracks.about_centre(group.members[0])),
        "ratio": _ratio(level, group),
    }
