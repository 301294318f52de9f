"""Where rocks enter: never on screen, behind the craft or by the gate."""

from argparse import ArgumentParser, Namespace
from typing import NamedTuple

import numpy as np

from audits.arguments import add_level
from audits.progress import track
from audits.report import Check, Report, Row, percent
from game.sim.levels.level import Level
from game.sim.units import VIEW_HEIGHT, VIEW_WIDTH, Floats
from game.sim.voyage.craft import ROSTER
from game.sim.voyage.fleet import Fleet
from game.sim.voyage.pacing import time_limit
from game.sim.voyage.spawner import GATE_BAND
from game.sim.voyage.world import Moment, World

WAVES = 400  # times that every rock is spawned, as the camera crosses the level

_PROBES = np.linspace(0.05, 0.95, 7) * VIEW_WIDTH  # view x of the craft that each wave meets


class Entries(NamedTuple):
    x: Floats
    y: Floats
    speed: Floats
    camera: Floats
    behind: int  # rocks that entered behind a craft and could strike it


def configure(parser: ArgumentParser) -> None:
    add_level(parser)


def run(args: Namespace) -> Report:
    level = args.level
    entries = sample(level)
    count, from_right = len(entries.x), entries.x > entries.camera + VIEW_WIDTH
    edges = {
        "right": from_right,
        "top": ~from_right & (entries.y < 0),
        "bottom": ~from_right & (entries.y > 0),
    }
    tables: dict[str, list[Row]] = {
        "edges": [
            {"edge": edge, "share_percent": percent(used.sum(), count)} for edge, used in edges.items()
        ],
        "speeds": [_speeds(entries.speed)] if count else [],
    }
    figures = {"spawns": count, **_faults(level, entries)}
    return Report(f"{level.name}: where rocks enter", figures, tables, [check(level, entries)])


def sample(level: Level) -> Entries:
    world = World(level)
    waves, behind = [], 0
    for tick in track(np.linspace(0, time_limit(level), WAVES).astype(int).tolist(), "Spawning rocks"):
        world.bodies.step()
        camera = level.camera(tick)
        rocks = world.spawner.spawn(range(level.debris.rocks), camera)
        wave = np.array(rocks).reshape(-1, 5).T
        entering = world.moment._replace(
            camera=camera, origin=np.array([[camera], [0]]), rocks=wave[:2], rock_velocity=wave[2:4]
        )
        behind += _felt_from_behind(level, world.moment, entering)
        waves.append([*wave[:2], np.hypot(*wave[2:4]), np.full(len(rocks), camera)])
    x, y, speed, cameras = np.concatenate(waves, axis=1)
    return Entries(x, y, speed, cameras, behind)


def check(level: Level, entries: Entries) -> Check:
    faults = [
        f"{count:,} {where.replace('_', ' ')}" for where, count in _faults(level, entries).items() if count
    ]
    return Check(
        "no rock enters on screen, behind the craft or in the gate band", not faults, "; ".join(faults)
    )


def _felt_from_behind(level: Level, opening: Moment, entering: Moment) -> int:
    """The spawner knows no craft; it is the fleet that must hide from each what enters behind it."""
    fleet = Fleet(level, [ROSTER[0]] * len(_PROBES), opening)
    fleet.position[0] = craft_x = entering.camera + _PROBES
    fleet.step(entering, np.zeros((2, 1)))
    return int(np.count_nonzero((entering.rocks[0][:, None] < craft_x[fleet.ids]) & ~fleet.hidden))


def _faults(level: Level, entries: Entries) -> dict[str, int]:
    x, y, gate = entries.x, entries.y, level.gate
    on_screen = (x >= entries.camera) & (x <= entries.camera + VIEW_WIDTH) & (y >= 0) & (y <= VIEW_HEIGHT)
    by_gate = (abs(x - gate.x) < gate.half_width + GATE_BAND) & (
        abs(y - gate.y) < gate.half_height + GATE_BAND
    )
    return {
        "on_screen": int(on_screen.sum()),
        "behind_the_craft": entries.behind,
        "in_the_gate_band": int(by_gate.sum()),
    }


def _speeds(speeds: Floats) -> Row:
    slow, middle, fast = np.percentile(speeds, [10, 50, 90]).tolist()
    return {
        "p10_px_per_s": slow,
        "median_px_per_s": middle,
        "p90_px_per_s": fast,
        "p90_over_p10": fast / slow if slow else None,
    }
