"""Finds and runs the outside programs that set-up needs. `dev` imports this before any package is there."""

import os
import shutil
import subprocess
import sys
from collections.abc import Mapping
from pathlib import Path

from game.sim.errors import GameError

QUOTED_LINES = 20
USUAL_CHROMES = (
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    "C:/Program Files/Google/Chrome/Application/chrome.exe",
)


class SetupError(GameError):
    """Something that the site is made from could not be fetched or built."""


def announce(step: str) -> None:
    print(f"set-up: {step}", file=sys.stderr, flush=True)


def chromium_path() -> str | None:
    chosen = os.environ.get("SINGULARITY_CHROMIUM")
    names = [chosen] if chosen else ["chromium", "chromium-browser", "google-chrome", *USUAL_CHROMES]
    return next(filter(None, map(shutil.which, names)), None)


def run(
    purpose: str, *command: str | Path, cwd: Path | None = None, env: Mapping[str, str] | None = None
) -> str:
    """Returns what the command printed. `purpose` completes the words "could not"."""
    done = subprocess.run(
        command,
        cwd=cwd,
        env={**os.environ, **(env or {})},
        stdin=subprocess.DEVNULL,
        capture_output=True,
        encoding="utf-8",
        errors="replace",
        check=False,
    )
    if done.returncode:
        complaint = (done.stderr or done.stdout).strip().splitlines()[-QUOTED_LINES:]
        raise SetupError("\n  ".join([f"could not {purpose}:", *complaint]))
    return done.stdout
