"""Flying one level, without limit and unranked."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.input.events import Input, Press
from game.scenes.menu import Button
from game.scenes.records.ghosts import GhostMenu, chosen_ghosts
from game.scenes.scene import Scene
from game.scenes.voyage.cards import ClearCard
from game.scenes.voyage.flight import FlightScene
from game.settings import Action
from game.sim.levels.level import Level
from game.sim.replay import Recorder
from game.sim.voyage.craft import Craft
from game.sim.voyage.flight import Flight

if TYPE_CHECKING:
    from game.app import App


class Practice(FlightScene):
    def __init__(self, app: App, level: Level, craft: Craft, attempt: int = 1) -> None:
        flight = Flight(level, craft, chosen_ghosts(app, level, craft))
        super().__init__(app, flight, Recorder(flight, level.id, level.hash))
        self._attempt = attempt
        self._new_best = False

    def handle(self, event: Input) -> None:
        if isinstance(event, Press) and event.means(Action.RETRY):
            self.onward()
        else:
            super().handle(event)

    def ended(self) -> None:
        self._new_best = self.app.profile.record_practice(
            self.replay, self.app.library, first_try=self._attempt == 1, slowed=self.slowed
        )

    def onward(self) -> None:
        self._fly(self.flight.level, 1 if self.won else self._attempt + 1)

    def pause_choices(self) -> list[Button]:
        ghosts = Button("Ghost", lambda: self.app.scenes.push(GhostMenu(self.app, self.flight.level)))
        return [Button("Restart", self.onward), ghosts]

    def clear_card(self) -> Scene:
        library = self.app.library
        steps = [Button("Fly again", self.onward), Button("Quit", self.quit)]
        if self.number and self.number < len(library.order):
            following = library.order[self.number]
            steps.insert(0, Button("Next level", lambda: self._fly(library.by_id(following), 1)))
        steps[0].primary = True
        return ClearCard(self, steps[0], steps[1:], "Your best flight yet" if self._new_best else "Practice")

    def quit(self) -> None:
        self.app.scenes.close(self)

    def _fly(self, level: Level, attempt: int) -> None:
        self.app.scenes.close(self, then=Practice(self.app, level, self.flight.craft, attempt))
