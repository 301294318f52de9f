"""Print where a level's bodies, and a craft, are after some seconds."""

import json
import math
from argparse import ArgumentParser, ArgumentTypeError, Namespace

from cli.commands.level import print_warnings
from game.library import Library
from game.sim.errors import GameError
from game.sim.levels.bodies import Bodies
from game.sim.levels.document import LevelGame
from game.sim.levels.level import Level
from game.sim.replay import MAX_TICKS
from game.sim.slingshot import flight as slingshot
from game.sim.slingshot.command import COAST
from game.sim.units import TICK_RATE, ticks
from game.sim.voyage.command import NO_INPUT, aim
from game.sim.voyage.craft import craft_by_id
from game.sim.voyage.flight import Flight

MAX_SECONDS = MAX_TICKS // TICK_RATE


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("level", metavar="LEVEL", help="a level's id or file")
    parser.add_argument("--seconds", type=_seconds, required=True, metavar="S", help="game time to run")
    parser.add_argument("--craft", metavar="ID", help="fly this craft, until its flight ends")
    parser.add_argument(
        "--pointer",
        type=_command,
        metavar="X,Y",
        help="held still, in view pixels; write --pointer=-5,0 if X is negative",
    )


def run(args: Namespace) -> int:
    if args.pointer and not args.craft:
        raise GameError("--pointer steers a craft; add --craft ID")
    level = Library().level(args.level)
    print_warnings(level)
    if level.game is LevelGame.SLINGSHOT:
        if args.pointer:
            raise GameError("--pointer steers in Voyage only; on a course the craft coasts")
        report = _coast(level, ticks(args.seconds))
    elif args.craft:
        report = _fly(Flight(level, craft_by_id(args.craft)), args.pointer or NO_INPUT, ticks(args.seconds))
    else:
        report = _watch(level, ticks(args.seconds))
    print(json.dumps(report))
    return 0


def _watch(level: Level, last_tick: int) -> dict[str, object]:
    bodies = Bodies(level.bodies)
    for _ in range(last_tick):
        bodies.step()
    return {"tick": last_tick, "bodies": [[mover.x, mover.y] for mover in bodies.movers]}


def _fly(flight: Flight, command: int, last_tick: int) -> dict[str, object]:
    while flight.tick < last_tick and not flight.over:
        flight.step(command)
    bodies = flight.moment.bodies.T.tolist()
    return {"tick": flight.tick, "bodies": bodies, "craft": flight.position, "outcome": flight.outcome}


def _coast(course: Level, last_tick: int) -> dict[str, object]:
    flight = slingshot.Flight(course)
    flight.waiting = False
    while flight.tick < last_tick and flight.heeds(COAST):
        flight.step(COAST)
    return {
        "tick": flight.tick,
        "bodies": [[place.x, place.y] for place in flight.places],
        "craft": [flight.craft.x, flight.craft.y],
        "outcome": flight.outcome,
        "hoops": flight.craft.hoop,
        "touches": flight.touches,
        "clock_ms": flight.clock_ms,
    }


def _seconds(text: str) -> float:
    try:
        if 0 <= (seconds := float(text)) <= MAX_SECONDS:
            return seconds
    except ValueError:
        pass
    raise ArgumentTypeError(f"give a number from 0 to {MAX_SECONDS}, not {text!r}")


def _command(text: str) -> int:
    try:
        x, y = map(float, text.split(","))
        if math.isfinite(x) and math.isfinite(y):
            return aim(x, y)
    except ValueError:
        pass
    raise ArgumentTypeError(f"give two numbers, such as 640,360, not {text!r}")
