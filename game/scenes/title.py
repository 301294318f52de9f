"""The first screen."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING

from game.render import theme
from game.scenes.attract import Attract
from game.scenes.menu import CENTRE, ROW, Box, Button, Card, Dialog, QuietButton, Widget, column, grid, look
from game.sim.replay import Mode
from game.store.runs import SavedRun

if TYPE_CHECKING:
    from game.app import App

WORDMARK_Y, WORDMARK_TRACKING = 140, 0.45
START_Y = 464
OTHERS = Box(160, 628, 960, ROW)  # within the black disc of the hole behind


class Title(Card):
    """Each screen that it opens is imported when it is asked for, so that the title is up sooner."""

    name = "title"
    has_back_button = False

    def __init__(self, app: App) -> None:
        super().__init__(app, "Singularity")
        self._attract = Attract(app)
        self._saved: SavedRun | None = None

    def enter(self) -> None:
        self._saved = self.app.profile.run_in_progress(self.app.library)
        self.menu.focus = None
        super().enter()

    def build(self) -> Sequence[Widget]:
        start = Button("Continue" if self._saved else "Play", self.onward, primary=True)
        others: dict[str, Callable[[], None] | None] = {
            "Practice": self._open_map,
            "VoidRock": partial(self._open_arena, Mode.VOIDROCK),
            "Accretion": partial(self._open_arena, Mode.ACCRETION),
            "Records": self._open_records,
            "Boards": self._open_boards if self.app.host.firebase else None,
            "Settings": self._open_settings,
        }
        quiet = [QuietButton(label, action) for label, action in others.items() if action]
        starts = [start, QuietButton("New run", self._confirm_new_run)] if self._saved else [start]
        return [*column(starts, START_Y, width=280), *grid(quiet, OTHERS, len(quiet), gap=0)]

    def onward(self) -> None:
        if self._saved:
            from game.scenes.records.resuming import resume_run
            from game.scenes.voyage.campaign import fly_on

            resume_run(self.app, self._saved, partial(fly_on, self.app, self._saved))
        else:
            self._open_select()

    def back(self) -> None:
        self.menu.focus = self.menu.widgets[0]

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self._attract.update(seconds)

    def draw(self) -> None:
        canvas = self.app.canvas
        self._attract.draw()
        canvas.text(self.heading.upper(), CENTRE, WORDMARK_Y, theme.TITLE, tracking=WORDMARK_TRACKING)
        if self._saved and not (run := self._saved.run).over:
            where = f"Level {run.levels_cleared + 1}, {run.lives} craft left"
            look.label(canvas, where, CENTRE, START_Y - 34)
        self.menu.draw()

    def state(self) -> dict[str, object]:
        return super().state() | {"attractTick": self._attract.tick}

    def _confirm_new_run(self) -> None:
        text = "Choosing a craft will end the run that you have in progress. The levels it reached stay open."
        answers = [Button("New run", self._open_select, primary=True), Button("Keep flying", self.onward)]
        self.app.scenes.push(Dialog(self.app, "Start again?", text, answers))

    def _open_select(self) -> None:
        from game.scenes.voyage.campaign import begin_run
        from game.scenes.voyage.select import Select

        self.app.scenes.push(Select(self.app, partial(begin_run, self.app, replacing=self._saved)))

    def _open_map(self) -> None:
        from game.scenes.voyage.map import LevelMap

        self.app.scenes.push(LevelMap(self.app))

    def _open_arena(self, mode: Mode) -> None:
        from game.scenes.arena.menu import ArenaMenu

        self.app.scenes.push(ArenaMenu(self.app, mode))

    def _open_records(self) -> None:
        from game.scenes.records.menu import RecordsMenu

        self.app.scenes.push(RecordsMenu(self.app))

    def _open_boards(self) -> None:
        from game.scenes.boards.board import Boards

        self.app.scenes.push(Boards(self.app))

    def _open_settings(self) -> None:
        from game.scenes.options import Options

        self.app.scenes.push(Options(self.app))
