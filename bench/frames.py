"""Main-thread work per frame in the browser, at the busiest moment of each game, on both renderers."""

import json
import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

import numpy as np
from playwright.sync_api import Browser, Page

from audits.arena.pilots import Competent
from bench import Figure
from bench._stopwatch import FRAMES, TIME_FRAMES, time_scenes
from game.library import Library
from game.sim.arena.game import Arena
from game.sim.arena.mode import Mode
from game.sim.levels.level import Kind
from game.sim.units import VIEW_HEIGHT, VIEW_WIDTH, Floats, ticks
from game.sim.voyage.craft import ROSTER
from game.sim.voyage.flight import Flight
from web.preview import BOOT_PATIENCE_MS, Host, chromium, hosted
from web.site import site_files

OPENING_FRAMES = 40
MEDIAN_MS, WORST_MS, SWARM_MS, STALL_MS = 2.5, 4.0, 8.0, 100.0
RATE = 60.0  # frames a second
SWARM = 1000  # rocks
ARENA_SEED, ARENA_TICKS = 1, ticks(180)
BODY_WEIGHT, LENS_WEIGHT = 6, 30  # what a body and a hole's lens cost to draw, in rocks

STAGE = (Path(__file__).parent / "_frames_stage.py").read_text()
LAUNCH = b'python.pyimport("launch").play()'
HAND_OVER = b"later.fetchSkies(python).then(() => (window.python = python, loader.hide()))"


class Scene(NamedTuple):
    name: str
    staging: str  # Python that sets it up in the page


def busiest_scenes(library: Library) -> list[Scene]:
    """The first level, the busiest, each arena, and last the busiest level in a swarm of rocks."""
    peaks = _busiest_moments(library)
    busiest = max(peaks, key=peaks.__getitem__)
    return [
        *(Scene(id_, f"stage.voyage({id_!r}, None, {peaks[id_][1]})") for id_ in (library.order[0], busiest)),
        *map(_busiest_arena, Mode),
        Scene(f"{SWARM:,} rocks", f"stage.voyage({busiest!r}, {SWARM}, {peaks[busiest][1]})"),
    ]


def measure() -> Iterator[Figure]:
    library = Library()
    *scenes, swarm = busiest_scenes(library)
    stagings = [scene.staging for scene in scenes]
    with hosted(staged_site()) as site, chromium() as browser:
        with staged(browser, site, "webgl") as page:
            *timings, swarming = time_scenes(browser, [*stagings, swarm.staging], page)
        for scene, ((median, worst), _) in zip(scenes, timings, strict=True):
            yield Figure(f"WebGL, {scene.name}, median", median, "ms", "budget", MEDIAN_MS)
            yield Figure(f"WebGL, {scene.name}, p99", worst, "ms", "budget", WORST_MS)
        yield Figure(f"WebGL, {swarm.name}, p99", swarming.processor.worst, "ms", "budget", SWARM_MS)
        with staged(browser, site, "software") as page:
            timings = time_scenes(browser, stagings, page)
        for scene, ((median, _), rate) in zip(scenes, timings, strict=True):
            yield Figure(f"software, {scene.name}, median", median, "ms", "budget", 1000 / RATE)
            yield Figure(f"software, {scene.name}, rate", rate, "fps", "budget", RATE)
        for renderer in ("webgl", "software"):
            with staged(browser, site, renderer, zoom=1.5) as page:
                stall = max(_longest_opening_frame(page, each) for each in library.order)
            yield Figure(
                f"{renderer} at 1080p, longest frame as any level opens", stall, "ms", "budget", STALL_MS
            )


def _longest_opening_frame(page: Page, level_id: str) -> float:
    work: list[float] = page.evaluate(TIME_FRAMES, [OPENING_FRAMES, f"stage.open_level({level_id!r})"])[0]
    return max(work)


def _busiest_moments(library: Library) -> dict[str, tuple[int, int]]:
    """The `_peak` of what is in view during each level's proof."""
    peaks = {}
    for level_id in library.order:
        if proof := library.proof(level_id, ROSTER[0].id):
            flight, loads = Flight(library.by_id(level_id), ROSTER[0]), []
            holes = np.array([body.kind is Kind.BLACK_HOLE for body in flight.level.bodies], bool)
            for command in proof.legs[0].commands:
                flight.step(command)
                moment = flight.moment
                bodies, rocks = (
                    _in_view(moment.bodies - moment.origin),
                    _in_view(moment.rocks - moment.origin),
                )
                loads.append(rocks.sum() + BODY_WEIGHT * bodies.sum() + LENS_WEIGHT * (bodies & holes).sum())
            peaks[level_id] = _peak(loads)
    return peaks


def _busiest_arena(mode: Mode) -> Scene:
    arena, commands, loads = Arena(mode, ARENA_SEED), [], []
    pilot = Competent(arena)
    while not arena.over and arena.tick < ARENA_TICKS:
        commands.append(pilot())
        arena.step(commands[-1])
        loads.append(len(arena.belt.rocks) + len(arena.gun.bolts))
    return Scene(mode, f"stage.arena('{mode}', {ARENA_SEED}, {json.dumps(commands)}, {_peak(loads)[1]})")


def _in_view(points: Floats) -> np.ndarray:
    x, y = points
    inside: np.ndarray = (x > 0) & (x < VIEW_WIDTH) & (y > 0) & (y < VIEW_HEIGHT)
    return inside


def _peak(loads: list[int]) -> tuple[int, int]:
    """The greatest load over FRAMES frames, clear of the first and last second, and its first tick."""
    margin = ticks(1)
    sums = np.convolve(loads[margin:-margin], np.ones(2 * FRAMES, int), "valid")
    return int(sums.max()), margin + int(sums.argmax())


def staged_site() -> dict[str, bytes]:
    """The built site, with its Python handed to us instead of started."""
    files = dict(site_files(firebase=None))
    boot = next(name for name in files if re.search(r"\bboot\.\w+\.js$", name))
    files[boot] = files[boot].replace(LAUNCH, HAND_OVER)
    return files


@contextmanager
def staged(browser: Browser, site: Host, renderer: str, zoom: float = 1.0) -> Iterator[Page]:
    width, height = round(VIEW_WIDTH * zoom), round(VIEW_HEIGHT * zoom)
    with browser.new_context(viewport={"width": width, "height": height}, service_workers="block") as profile:
        page = profile.new_page()
        page.goto(f"{site.url}?renderer={renderer}")
        page.wait_for_function("Boolean(window.python)", timeout=BOOT_PATIENCE_MS)
        page.evaluate(
            "(source) => python.runPython(source)", f"{STAGE}\nstage = Stage.open({width}, {height})"
        )
        page.mouse.click(1, 1)  # sound waits for a gesture
        page.evaluate(TIME_FRAMES, [FRAMES, None])  # and is synthesised behind the title
        yield page
