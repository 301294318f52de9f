"""The desktop game with no display, so in software: its start, and frames at each game's busiest moment."""

import os
import subprocess
import sys
from collections.abc import Iterator
from tempfile import TemporaryDirectory
from time import perf_counter, process_time
from unittest.mock import patch

import numpy as np

from bench import Figure
from bench._stopwatch import FRAMES, Spread
from bench.frames import RATE, busiest_scenes
from bench.slingshot import busiest_course
from game.library import ROOT, Library
from game.sim.units import VIEW_HEIGHT, VIEW_WIDTH

ROUNDS = 3  # the fastest counts
FIRST_FRAME = "from main import App, local_host; App(local_host()).frame(0, ())"
BARE_WINDOW = f"import numpy, pygame; pygame.display.init(); pygame.Window(size={VIEW_WIDTH, VIEW_HEIGHT})"


def measure() -> Iterator[Figure]:
    unseen = {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"}
    with TemporaryDirectory() as saves, patch.dict(os.environ, unseen, SINGULARITY_SAVES=saves):
        game, bare = np.min(
            [list(map(_ms_to_run, (FIRST_FRAME, BARE_WINDOW))) for _ in range(ROUNDS)], axis=0
        )
        yield Figure("start, to the title's first frame", game, "ms", "a bare pygame window", bare)
        yield from _frames()


def _ms_to_run(source: str) -> float:
    started = perf_counter()
    subprocess.run([sys.executable, "-c", source], cwd=ROOT, check=True, capture_output=True)
    return 1000 * (perf_counter() - started)


def _frames() -> Iterator[Figure]:
    from bench._frames_stage import Stage

    library, stage = Library(), Stage.open(VIEW_WIDTH, VIEW_HEIGHT)
    for name, staging in (*busiest_scenes(library), busiest_course(library)):
        exec(staging, {"stage": stage})
        stamps = [process_time()]
        for _ in range(FRAMES):
            stage.frame()
            stamps.append(process_time())
        median, worst = Spread.of(1000 * np.diff(stamps))
        yield Figure(f"{name}, median", median, "ms", "budget", 1000 / RATE)
        yield Figure(f"{name}, p99", worst, "ms", "budget", 1000 / RATE)
