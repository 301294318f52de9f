"""Each command and level audit, start-up included, on ten times the usual input beside the usual."""

import os
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter

from bench import Figure
from bench._levels import TIMES, level_file
from game.library import ROOT, Library
from game.sim.errors import GameError

AUDITS = (
    "simulate",
    "blind",
    "solve",
    "lanes",
    "spawns",
    "stars",
    "paths",
    "orbits",
    "capture",
    "speeds",
    "all",
)
ON_A_LEVEL = (
    "level check {}",
    "trace {} --seconds 20",
    "trace {} --seconds 5 --craft superbug --pointer 300,360",
    *(f"audit {name} {{}}" for name in AUDITS),
)


def measure() -> Iterator[Figure]:
    library = Library()
    proof = str(library.proof_path(library.order[0], "superbug"))
    with TemporaryDirectory() as folder:
        for name in ("usual", "crowded"):
            Path(folder, f"{name}.json").write_bytes(level_file(crowded=name == "crowded"))
        for command in ON_A_LEVEL:
            usual, large = (
                _seconds(folder, *command.format(f"{n}.json").split()) for n in ("usual", "crowded")
            )
            yield Figure(command.format("LEVEL").split(" --pointer")[0], large, "s", "usual size", usual)
        usual, large = (_seconds(folder, "replay", "verify", *[proof] * count) for count in (1, TIMES))
        yield Figure("replay verify", large, "s", "usual size", usual)


def _seconds(folder: str, *arguments: str) -> float:
    started = perf_counter()
    command = [sys.executable, "-m", "cli", *arguments]
    environment = {**os.environ, "PYTHONPATH": str(ROOT)}
    done = subprocess.run(command, cwd=folder, env=environment, capture_output=True, check=False)
    if not done.stdout:  # an audit that finds a fault has still done its work
        raise GameError(f"{' '.join(arguments)} failed: {done.stderr.decode(errors='replace')}")
    return perf_counter() - started
