"""Each command and audit, start-up included, on ten times the usual input beside the usual."""

import os
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter

from bench import Figure
from bench._levels import COURSE, CROWDED_COURSE, TIMES, level_file
from game.library import ROOT, Library
from game.sim.errors import GameError
from game.sim.levels.format import document_text

AUDITS = (
    "simulate",
    "person",
    "blind",
    "solve",
    "routes",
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
    "level link {}",
    "trace {} --seconds 20",
    "trace {} --seconds 5 --craft superbug --pointer 300,360",
    *(f"audit {name} {{}}" for name in AUDITS),
)
FILES = "usual.json", "crowded.json"
ON_A_COURSE = ("level check {}", "trace {} --seconds 20", "audit course {}")


def measure() -> Iterator[Figure]:
    library = Library()
    proof = str(library.proof_path(library.order[0], "superbug"))
    inputs = (
        ("LEVEL", ON_A_LEVEL, [level_file(crowded=crowded) for crowded in (False, True)]),
        ("COURSE", ON_A_COURSE, [document_text(course).encode() for course in (COURSE, CROWDED_COURSE)]),
    )
    with TemporaryDirectory() as folder:
        for kind, commands, files in inputs:
            for name, data in zip(FILES, files, strict=True):
                Path(folder, name).write_bytes(data)
            for command in commands:
                usual, large = (_seconds(folder, *command.format(name).split()) for name in FILES)
                yield Figure(command.format(kind).split(" --pointer")[0], large, "s", "usual size", usual)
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
