"""Slingshot, for the editor."""

from collections.abc import Iterable, Iterator

from game.editing.dials import ENGINE, FUEL
from game.editing.kit import Kit, Pose, Search, Start, Trail
from game.editing.tools import BODY_TOOLS, HOOP, MERGER
from game.sim.levels.document import GalaxyName, HoopDocument, LevelDocument, LevelGame, SpawnDocument
from game.sim.levels.level import Level
from game.sim.replay import Recorder, Replay
from game.sim.slingshot.command import COAST
from game.sim.slingshot.edge import MARGIN
from game.sim.slingshot.flight import Flight, Outcome
from game.sim.slingshot.path import Craft
from game.sim.slingshot.refuge import refuge
from game.sim.slingshot.rules import SLINGSHOT
from game.sim.units import ticks

COASTING = ticks(8)


def trail_of(track: Iterable[Craft], clear: Replay | None) -> Trail:
    crafts = list(track)
    poses = [Pose(complex(x, y), complex(vx, vy), hoop) for _, x, y, vx, vy, hoop in crafts]
    return Trail(crafts[0].tick, poses, clear)


def craft_at(course: Level, start: Start) -> Craft:
    """The course may have lost hoops since the pose was flown."""
    last = len(course.hoops) - 1
    if not start.pose:
        return refuge(course, start.tick, min(start.hoop, last))
    place, velocity, hoop = start.pose
    return Craft(start.tick, place.real, place.imag, velocity.real, velocity.imag, min(hoop, last))


def _find_route(course: Level) -> Search:
    from game.sim.slingshot.solver.solve import Solver

    solver = Solver(course)
    for _ in solver.steps():
        yield solver.progress
    if not solver.best:
        return None
    recorder = Recorder(Flight(course), course.id, course.hash)
    for command in solver.best.commands:
        recorder.step(command)
        yield 1.0
    return trail_of(solver.best.track, SLINGSHOT.replay([recorder.leg()]))


def _coast(course: Level) -> Iterator[complex]:
    flight = Flight(course)
    flight.waiting = False
    while flight.tick < COASTING and not flight.touches and flight.heeds(COAST):
        yield complex(flight.craft.x, flight.craft.y)
        flight.step(COAST)


def _clear_ms(flight: Replay) -> int | None:
    outcome, time_ms, _ = flight.legs[0].result
    return time_ms if outcome == Outcome.FINISH else None


KIT = Kit(
    noun="course",
    blank=LevelDocument(
        game=LevelGame.SLINGSHOT,
        galaxy=GalaxyName.ANDROMEDA,
        spawn=SpawnDocument(x=0.125, y=0.75),
        hoops=(HoopDocument(x=0.875, y=0.25, radius=0.075),),
    ),
    tools=(HOOP, *BODY_TOOLS, MERGER),
    dials=(ENGINE, FUEL),
    first_hint="Pick a hole, then some hoops, and press Test",
    margin=MARGIN,
    span=lambda _course: ticks(30),
    find_route=_find_route,
    clear_ms=_clear_ms,
    coast=_coast,
)
