"""Flying one level, without limit and unranked."""

from game.input.events import Input, Press
from game.scenes.context import Context
from game.scenes.menu import Button
from game.scenes.scene import Scene
from game.scenes.voyage.captions import race_result
from game.scenes.voyage.clear_card import ClearCard
from game.scenes.voyage.flight import FlightScene
from game.scenes.voyage.ghosts import GhostMenu, chosen_ghost
from game.settings import Action
from game.sim.levels.level import Level
from game.sim.replay import Recorder, Replay
from game.sim.rules import level_of
from game.sim.voyage.craft import Craft, craft_by_id
from game.sim.voyage.flight import Flight, Ghost
from game.sim.voyage.rules import VOYAGE
from game.store.practice import record_practice


def race(context: Context, rival: Replay) -> None:
    level = level_of(rival, 0, context.library)
    context.scenes.push(Practice(context, level, craft_by_id(rival.craft), rival=rival))


class Practice(FlightScene):
    def __init__(self, context: Context, level: Level, craft: Craft, rival: Replay | None = None) -> None:
        """A `rival` is raced in place of the chosen ghost, until another is chosen."""
        self._rival = rival
        self._ghost = ghost = rival or chosen_ghost(context, level, craft)
        flight = Flight(
            level, craft, [Ghost(craft_by_id(ghost.craft), ghost.legs[0].commands)] if ghost else []
        )
        super().__init__(context, flight, Recorder(flight, level.id, level.hash))
        self._new_best = False

    def handle(self, event: Input) -> None:
        if isinstance(event, Press) and event.means(Action.RETRY):
            self.onward()
        else:
            super().handle(event)

    def ended(self) -> None:
        self._new_best = record_practice(
            self.context.profile,
            self.replay,
            self.context.library,
            dilation=self.flight.scored_dilation,
            slowed=self.slowed,
        )

    def onward(self) -> None:
        self._fly(self.flight.level)

    def pause_choices(self) -> list[Button]:
        return [Button("Restart", self.onward), Button("Ghost", self._choose_ghost)]

    def clear_card(self) -> Scene:
        library = self.context.library
        steps = [Button("Fly again", self.onward), Button("Quit", self.quit)]
        if self.number and self.number < len(library.order):
            following = library.order[self.number]
            steps.insert(0, Button("Next level", lambda: self._fly(library.by_id(following))))
        steps[0].primary = True
        cleared = [marks.cleared for marks in self.context.profile.progress.of(library.order).values()]
        return ClearCard(self, cleared, steps[0], steps[1:], self._verdict())

    def quit(self) -> None:
        self.context.scenes.close(self)

    def _fly(self, level: Level) -> None:
        rival = self._rival if level is self.flight.level else None
        self.context.scenes.close(self, then=Practice(self.context, level, self.flight.craft, rival))

    def _choose_ghost(self) -> None:
        def drop_rival() -> None:
            self._rival = None

        self.context.scenes.push(GhostMenu(self.context, self.flight.level, drop_rival))

    def _verdict(self) -> str:
        notes = ["Your best flight yet"] if self._new_best else []
        if self._ghost and not self.slowed:
            notes.append(race_result(VOYAGE.summary(self.replay), VOYAGE.summary(self._ghost)))
        return ". ".join(notes) or "Practice"
