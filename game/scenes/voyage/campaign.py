"""Flying a run through the campaign."""

from contextlib import suppress
from functools import partial

from game.scenes.context import Context
from game.scenes.long_job import run_job
from game.scenes.menu import Button, Dialog
from game.scenes.scene import Scene
from game.scenes.voyage.clear_card import ClearCard
from game.scenes.voyage.flight import FlightScene
from game.scenes.voyage.run_card import CARRIED_ON, GameOver
from game.scenes.voyage.select import Select
from game.scenes.voyage.victory import Victory
from game.sim.voyage.craft import Craft
from game.store.runs import RunMovedError, SavedRun, begin_run, carry_on, run_in_progress
from game.words import unranked_note


def play_or_continue(context: Context) -> None:
    if saved := run_in_progress(context.profile, context.library):
        run_job(context, "continue", saved.resume(), partial(fly_on, context, saved))
    else:
        _choose_craft(context)


def confirm_new_run(context: Context) -> None:
    text = "Choosing a craft will end the run that you have in progress. The levels it reached stay open."
    answers = [
        Button("New run", partial(_choose_craft, context), primary=True),
        Button("Keep flying", partial(play_or_continue, context)),
    ]
    context.scenes.push(Dialog(context, "Start again?", text, answers))


def _choose_craft(context: Context) -> None:
    replacing = run_in_progress(context.profile, context.library)
    context.scenes.push(Select(context, partial(_begin, context, replacing=replacing)))


def _begin(context: Context, craft: Craft, replacing: SavedRun | None = None) -> None:
    if replacing:
        with suppress(RunMovedError):  # another tab has finished it already
            replacing.retire()
    fly_on(context, begin_run(context.profile, craft, context.library))


def _carry_on(context: Context, lost: SavedRun) -> None:
    fly_on(context, carry_on(context.profile, lost.run, context.library))


def fly_on(context: Context, saved: SavedRun) -> None:
    """Open whatever comes next in a run: a flight, or its result."""
    if saved.run.over:
        again, onward = partial(_begin, context, saved.run.craft), partial(_carry_on, context, saved)
        context.scenes.home((Victory if saved.run.won else GameOver)(context, saved, again, onward))
        return
    scene = CampaignFlight(context, saved)
    context.scenes.home(scene)
    if scene.flight.tick:  # it is being taken up where it was left
        scene.interrupt()


class CampaignFlight(FlightScene):
    ranked = True

    def __init__(self, context: Context, saved: SavedRun) -> None:
        super().__init__(context, *saved.launch())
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
        fly_on(self.context, self._saved)

    def why_unranked(self) -> str:
        return CARRIED_ON if self._saved.carried_on else unranked_note(self.context.settings.game_speed)

    def clear_card(self) -> Scene:
        run = self._saved.run
        step = Button("Finish" if run.won else "Next level", self.onward, primary=True)
        return ClearCard(self, [True] * run.levels_cleared, step)

    def quit(self) -> None:
        """A run that has ended is left by way of its result."""
        if self._saved.run.over:
            self.onward()
        else:
            self.context.scenes.home()
