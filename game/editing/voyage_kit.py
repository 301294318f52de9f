"""Voyage, for the editor."""

from collections.abc import Generator
from math import ceil, prod

import numpy as np

from game.editing.dials import LENGTH, ORBITERS, PACE, ROCK_SPEED, ROCKS
from game.editing.kit import Kit, Pose, Search, Start, Trail
from game.editing.tools import BODY_TOOLS, SPARE
from game.editing.voyage_search import WIDTHS, Beam, Quest
from game.sim.levels.bodies import noise
from game.sim.levels.document import DebrisDocument, GalaxyName, GateDocument, LevelDocument, SpawnDocument
from game.sim.levels.level import Level, Point
from game.sim.replay import Recorder, Replay
from game.sim.rng import Random
from game.sim.steps import Steps
from game.sim.units import TICK_RATE, VIEW_HEIGHT, VIEW_WIDTH, Floats, ticks
from game.sim.voyage.craft import ROSTER, Craft
from game.sim.voyage.fleet import Outcome
from game.sim.voyage.flight import Flight
from game.sim.voyage.pacing import HOLD, OVERTIME, time_limit
from game.sim.voyage.rules import VOYAGE
from game.sim.voyage.world import World

SHORTEST_SPAN, LONGEST_SPAN = ticks(10), ticks(120)

_LINGERING = ticks(OVERTIME - 2)  # of the time limit, which a winning flight seldom needs
_MOST_CROWDED = 64_000  # flights times rocks; past it, one tick of a beam would hold up a frame
_NOISE_POOL = 8192


def pose_of(flight: Flight) -> Pose:
    return Pose(complex(*flight.position), complex(*flight.velocity))


def flight_from(level: Level, craft: Craft, start: Start) -> Steps[Flight]:
    """The craft begins at rest, where the pose is or else in the clear."""
    world = World(level)
    for _ in range(start.tick):
        world.step()
        yield
    place = start.pose.place if start.pose else _clearing(world)
    return Flight(level._replace(spawn=Point(place.real, place.imag)), craft, world=world)


def _clearing(world: World) -> complex:
    """The place on the left of the view that is farthest from every body."""
    across, down = np.meshgrid(
        VIEW_WIDTH * np.array([0.2, 0.1, 0.3, 0.4]), VIEW_HEIGHT * np.array([0.5, 0.2, 0.8])
    )
    places = (world.moment.camera + across + 1j * down).ravel()
    room = np.full(len(places), np.inf)
    for mover in world.bodies.movers:
        room = np.minimum(room, np.abs(places - complex(mover.x, mover.y)) - mover.body.well.visible_radius)
    return complex(places[room.argmax()])


def _find_route(level: Level) -> Search:
    """Each beam has most of what is left of the gauge, as the first is usually enough."""
    done = 0.0
    for width in (each for each in WIDTHS if each * level.debris.rocks <= _MOST_CROWDED):
        share = 0.8 * (1 - done)
        if commands := (yield from _search(level, width, done, share)):
            flight = Flight(level, ROSTER[0])
            recorder, poses = Recorder(flight, level.id, level.hash), [pose_of(flight)]
            for command in commands:
                recorder.step(command)
                poses.append(pose_of(flight))
                yield done + share + (1 - done - share) * flight.tick / len(commands)
            return Trail(0, poses, VOYAGE.replay([recorder.leg()], craft=flight.craft.id))
        done += share
    return None


def _search(level: Level, width: int, done: float, share: float) -> Generator[float, None, list[int]]:
    random = Random(width)
    pool = np.empty(_NOISE_POOL)
    for at in range(_NOISE_POOL):
        pool[at] = noise(random)
        yield done

    def drawn(shape: tuple[int, ...]) -> Floats:
        first = int(random.random() * _NOISE_POOL)
        return pool.take(np.arange(first, first + prod(shape)), mode="wrap").reshape(shape)

    beam, limit = Beam(level, [Quest(ROSTER[0])], width, drawn), time_limit(level)
    for _ in range(limit // HOLD):
        if not len(beam.fleet):
            break
        for _ in beam.advance():
            yield done + share * min(1.0, beam.world.moment.tick / (limit - _LINGERING))
    return beam.commands(beam.finishes[0]) if beam.finishes else []


def _clear_ms(flight: Replay) -> int | None:
    return ceil(flight.ticks * 1000 / TICK_RATE) if flight.legs[0].result.outcome == Outcome.GATE else None


KIT = Kit(
    noun="level",
    blank=LevelDocument(
        galaxy=GalaxyName.ANDROMEDA,
        width=2.0,
        sail=9.14,
        spawn=SpawnDocument(x=0.06, y=0.5),
        gate=GateDocument(x=1.0, y=0.5, width=0.06, height=0.36),
        asteroids=DebrisDocument(rocks=8, speed=0.35),
    ),
    tools=(*BODY_TOOLS, SPARE),
    dials=(LENGTH, PACE, ROCKS, ORBITERS, ROCK_SPEED),
    first_hint="Put holes and stars before the gate, and press Test",
    margin=0.0,
    span=lambda level: min(max(time_limit(level) - _LINGERING, SHORTEST_SPAN), LONGEST_SPAN),
    find_route=_find_route,
    clear_ms=_clear_ms,
)
