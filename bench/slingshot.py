"""Slingshot in the browser: the busiest course with its path and three ghosts, a restart, and a crowd."""

from collections.abc import Iterator

from bench import Figure
from bench._levels import COURSE, CROWDED_COURSE, TIMES
from bench._stopwatch import FRAMES, TIME_FRAMES, time_scenes
from bench.frames import MEDIAN_MS, RATE, WORST_MS, Scene, staged, staged_site
from game.library import Library
from game.sim.levels.document import LevelDocument
from game.sim.levels.format import document_text
from game.sim.levels.level import Kind, Level
from game.sim.levels.loader import build_level
from game.sim.slingshot.ephemeris import ephemeris_of
from game.sim.slingshot.medals import Medal
from game.sim.slingshot.solver.solve import solve
from game.sim.units import ticks
from web.preview import chromium, hosted

RESTART_MS = 100.0
MOVING_LENS_WEIGHT = 3  # what a moving hole costs, in bodies


def measure() -> Iterator[Figure]:
    course_id, staging = busiest_course(Library())
    sizes = [_flown(COURSE), _flown(CROWDED_COURSE)]
    with hosted(staged_site()) as site, chromium() as browser:
        for renderer in ("webgl", "software"):
            with staged(browser, site, renderer) as page:
                (timing,) = time_scenes(browser, [staging], page)
                page.evaluate("python.runPython('stage.finish()')")
                (restart,), _ = page.evaluate(TIME_FRAMES, [1, "stage.restart()"])
                usual, crowded = (each.processor for each in time_scenes(browser, sizes, page))
            name, (median, worst) = f"{renderer}, {course_id}", timing.processor
            meshed = renderer == "webgl"
            yield Figure(
                f"{name}, processor median", median, "ms", "budget", MEDIAN_MS if meshed else 1000 / RATE
            )
            yield Figure(f"{name}, processor p99", worst, "ms", "budget", WORST_MS if meshed else 1000 / RATE)
            if not meshed:
                yield Figure(f"{name}, rate", timing.rate, "fps", "budget", RATE)
            yield Figure(f"{name}, from the finish card to a new start", restart, "ms", "budget", RESTART_MS)
            for figure, ms, usual_ms in zip(("median", "p99"), crowded, usual, strict=True):
                yield Figure(
                    f"{renderer}, {TIMES} times the bodies, {figure}", ms, "ms", "usual size", usual_ms
                )


def _flown(course: LevelDocument) -> str:
    route = solve(build_level(course))
    assert route
    return f"stage.course({document_text(course)!r}, {list(route.commands)}, {ticks(1)})"


def busiest_course(library: Library) -> Scene:
    course = max(map(library.by_id, library.listings), key=load)
    return Scene(course.id, f"stage.slingshot({course.id!r}, {busiest_tick(library, course)})")


def load(course: Level) -> int:
    places = ephemeris_of(course).at(0)
    return sum(
        MOVING_LENS_WEIGHT if each.kind is Kind.BLACK_HOLE and (each.dx or each.dy) else 1 for each in places
    )


def busiest_tick(library: Library, course: Level) -> int:
    """Where the timed frames start: so that they end a second after the first merger, within the flight."""
    ghost = library.ghost(course, Medal.GOLD)
    assert ghost
    end = min([ghost.ticks - ticks(0.1), *(tick + ticks(1) for tick in ephemeris_of(course).merger_ticks)])
    return max(end - 2 * FRAMES, ticks(1))
