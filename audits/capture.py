"""How often a star or planet holds a rock against a heavier body's pull, and for how long."""

from argparse import ArgumentParser, Namespace
from statistics import fmean
from typing import NamedTuple

import numpy as np

from audits.arguments import add_level, add_minutes
from audits.debris import bearings, offsets, passes, turn
from audits.report import Report, Row
from audits.tracks import name
from game.sim.levels.level import Kind, Level
from game.sim.units import DT, Bools, Floats
from game.sim.voyage.world import Moment, World

ARCS = (120, 180, 360)  # degrees
SAMPLE_TICKS = 2


class Episode(NamedTuple):
    """A rock's unbroken stay, bound, inside a body's Hill radius."""

    body: int
    seconds: float
    degrees: float


def configure(parser: ArgumentParser) -> None:
    add_level(parser)
    add_minutes(parser, 4)


def run(args: Namespace) -> Report:
    level = args.level
    found = [each for world, length in passes(level, args.minutes) for each in episodes(world, length)]
    hill = hill_radii(level, World(level).moment)
    rows = [
        _row(level, index, hill.item(index), [episode for episode in found if episode.body == index])
        for index, body in enumerate(level.bodies)
        if body.kind is not Kind.BLACK_HOLE
    ]
    return Report(f"{level.name}: captured rocks", {}, {"bodies": rows})


def hill_radii(level: Level, moment: Moment) -> Floats:
    """The least d·∛(m/3M) over the heavier bodies; without bound if there is none."""
    mu = np.array([body.well.mu for body in level.bodies])
    apart = np.hypot(*(moment.bodies[:, :, None] - moment.bodies[:, None]))
    radii = np.where(mu > mu[:, None], apart * np.cbrt(mu[:, None] / (3 * mu)), np.inf)
    return np.asarray(radii.min(1, initial=np.inf))


def episodes(world: World, length: int) -> list[Episode]:
    before = bearings(world.moment)
    seconds, swept, found = np.zeros_like(before), np.zeros_like(before), []

    def close(ending: Bools) -> None:
        for body, rock in np.argwhere(ending & (seconds > 0)).tolist():
            found.append(Episode(body, seconds.item(body, rock), abs(swept.item(body, rock))))
        seconds[ending] = swept[ending] = 0

    for _ in range(length // SAMPLE_TICKS):
        serials = world.moment.rock_serial
        for _ in range(SAMPLE_TICKS):
            moment = world.step()
        held, after = _held(world) & (moment.rock_serial == serials), bearings(moment)
        seconds += held * (SAMPLE_TICKS * DT)
        swept += held * turn(before, after)
        close(~held)
        before = after
    close(seconds > 0)
    return found


def _held(world: World) -> Bools:
    moment, movers = world.moment, world.bodies.movers
    vx, vy, mu = (
        np.array([(each.vx, each.vy, each.body.well.mu) for each in movers]).reshape(-1, 3).T[:, :, None]
    )
    distance = np.hypot(*offsets(moment))
    speed = np.hypot(moment.rock_velocity[0] - vx, moment.rock_velocity[1] - vy)
    return np.asarray(
        (distance < hill_radii(world.level, moment)[:, None]) & (speed * speed * distance < 2 * mu)
    )


def _row(level: Level, index: int, hill_radius: float, own: list[Episode]) -> Row:
    return {
        "body": name(level, index),
        "radius_px": level.bodies[index].well.radius,
        "hill_radius_px": hill_radius,
        "episodes": len(own),
        **{f"past_{arc}_degrees": sum(episode.degrees >= arc for episode in own) for arc in ARCS},
        "mean_held_s": fmean(episode.seconds for episode in own) if own else None,
    }
