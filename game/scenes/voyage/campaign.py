"""Flying a run through the campaign."""

from __future__ import annotations

from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING

from game.scenes.menu import Button
from game.scenes.scene import Scene
from game.scenes.voyage.cards import ClearCard, RunCard
from game.scenes.voyage.flight import FlightScene
from game.sim.voyage.craft import Craft
from game.store.runs import RunMovedError, SavedRun

if TYPE_CHECKING:
    from game.app import App


def begin_run(app: App, craft: Craft, replacing: SavedRun | None = None) -> None:
    if replacing:
        with suppress(RunMovedError):  # another tab has finished it already
            replacing.retire()
    fly_on(app, app.profile.begin_run(craft, app.library))


def fly_on(app: App, saved: SavedRun) -> None:
    """Open whatever comes next in a run: a flight, or its result."""
    if saved.run.over:
        app.scenes.home(RunCard(app, saved, partial(begin_run, app, saved.run.craft)))
        return
    scene = CampaignFlight(app, saved)
    app.scenes.home(scene)
    if scene.flight.tick:  # it is being taken up where it was left
        scene.interrupt()


class CampaignFlight(FlightScene):
    ranked = True

    def __init__(self, app: App, saved: SavedRun) -> None:
        super().__init__(app, *saved.launch())
        self._saved = saved

    @property
    def lives(self) -> int:
        run = self._saved.run
        return run.lives if self.over else run.lives_with(self.flight.spares_taken)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self._saved.checkpoint(slowed=self.slowed)

    def interrupt(self) -> None:
        super().interrupt()
        self._saved.checkpoint(slowed=self.slowed, at_once=True)

    def ended(self) -> None:
        self._saved.land(slowed=self.slowed)

    def onward(self) -> None:
        fly_on(self.app, self._saved)

    def clear_card(self) -> Scene:
        run = self._saved.run
        step = Button("Finish" if run.won else "Next level", self.onward, primary=True)
        return ClearCard(self, step, [])

    def quit(self) -> None:
        self.app.scenes.home()
