"""Continue a campaign run."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from game.scenes.records.working import work_on
from game.store.runs import SavedRun

if TYPE_CHECKING:
    from game.app import App


def resume_run(app: App, saved: SavedRun, then: Callable[[], object]) -> None:
    """By the time of `then`, the run may prove to be over."""
    work_on(app, "continue", saved.resume(), then)
