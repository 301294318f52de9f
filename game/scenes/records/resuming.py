"""Continue a campaign run."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from game.scenes.long_job import run_job
from game.store.runs import SavedRun

if TYPE_CHECKING:
    from game.app import App


def resume_run(app: App, saved: SavedRun, then: Callable[[], object]) -> None:
    """By the time of `then`, the run may prove to be over."""
    run_job(app, "continue", saved.resume(), then)
