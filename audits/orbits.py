"""What becomes of rocks: how many enter bound, how far round a body they get, and how they end."""

from argparse import ArgumentParser, Namespace
from collections import Counter
from enum import StrEnum
from typing import NamedTuple

import numpy as np

from audits.arguments import add_level, add_minutes
from audits.debris import bearings, passes, turn
from audits.report import Report, Row, percent
from game.sim.levels.level import Kind, Level
from game.sim.units import DT, LIGHT_SPEED, VIEW_HEIGHT, VIEW_WIDTH
from game.sim.voyage.world import LOST_DISTANCE, Moment, World

_STRIDE = 2 * LIGHT_SPEED * DT  # px by which a rock can close on a body or a boundary in its last tick


class End(StrEnum):
    CONSUMED = "fell into a hole"
    BURN = "hit a star or planet"
    LOST = "left far behind"
    LINGERED = "lingered out of view"
    NONE = "still flying"


class Life(NamedTuple):
    bound: bool  # as it entered
    degrees: float  # the most that it swept round any one body
    end: End


def configure(parser: ArgumentParser) -> None:
    add_level(parser)
    add_minutes(parser, 4)


def run(args: Namespace) -> Report:
    found = [life for world, length in passes(args.level, args.minutes) for life in lives(world, length)]
    figures = {
        "rocks": len(found),
        "bound_at_entry_percent": percent(sum(life.bound for life in found), len(found)),
    }
    tables: dict[str, list[Row]] = {
        "ends": [
            {"end": end.value, "rocks": count, "share_percent": percent(count, len(found))}
            for end, count in Counter(life.end for life in found).most_common()
        ],
        "angles_swept": [_angles(sorted((life.degrees for life in found), reverse=True))] if found else [],
    }
    return Report(f"{args.level.name}: the lives of rocks", figures, tables)


def lives(world: World, length: int) -> list[Life]:
    level, last = world.level, world.moment
    bound = [_is_bound(level, last, rock) for rock in last.entered]
    before = bearings(last)
    swept, ended = np.zeros_like(before), []

    def life(rock: int, end: End) -> Life:
        return Life(bound[rock], float(np.abs(swept[:, rock]).max(initial=0)), end)

    for _ in range(length):
        moment = world.step()
        after = bearings(moment)
        for rock in moment.entered:
            ended.append(life(rock, _end(level, last, rock)))
            bound[rock], swept[:, rock], before[:, rock] = _is_bound(level, moment, rock), 0, after[:, rock]
        swept += turn(before, after)
        last, before = moment, after
    return ended + [life(rock, End.NONE) for rock in range(level.debris.rocks)]


def _distances(moment: Moment, rock: int) -> list[float]:
    """From the rock to each body."""
    return list(np.hypot(*(moment.bodies - moment.rocks[:, rock, None])))


def _is_bound(level: Level, moment: Moment, rock: int) -> bool:
    distances = _distances(moment, rock)
    wells = [body.well for body in level.bodies]
    depth = sum(well.mu / max(r - well.horizon, well.floor) for well, r in zip(wells, distances, strict=True))
    return bool(np.hypot(*moment.rock_velocity[:, rock]) ** 2 / 2 < depth)


def _end(level: Level, last: Moment, rock: int) -> End:
    """Judged from where the rock was last seen, a tick before it was recycled."""
    for body, distance in zip(level.bodies, _distances(last, rock), strict=True):
        if distance < body.well.radius + _STRIDE:
            return End.CONSUMED if body.kind is Kind.BLACK_HOLE else End.BURN
    x, y = last.rocks[:, rock] - last.origin[:, 0]
    outside = max(-x, x - VIEW_WIDTH, -y, y - VIEW_HEIGHT)
    return End.LOST if outside > LOST_DISTANCE - _STRIDE else End.LINGERED


def _angles(descending: list[float]) -> Row:
    return {
        "best_degrees": descending[0],
        "best_tenth_degrees": descending[len(descending) // 10],
        "median_degrees": descending[len(descending) // 2],
        "half_laps": sum(degrees >= 180 for degrees in descending),
        "full_laps": sum(degrees >= 360 for degrees in descending),
    }
