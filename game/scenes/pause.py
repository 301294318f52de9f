"""The pause menu, and the button that opens it."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from game.input.events import Input, Press
from game.render import theme
from game.render.canvas import Canvas
from game.scenes.menu import GAP, ROW, Box, Button, Card, Widget, column, heading
from game.settings import Action
from game.sim.units import VIEW_HEIGHT

if TYPE_CHECKING:
    from game.scenes.play import PlayScene

PAUSE_BOX = Box(1190, 0, 90, 90)
HEADING_ROOM = 110


def draw_pause_button(canvas: Canvas) -> None:
    x, y = PAUSE_BOX.centre
    for left in (x - 8, x + 3):
        canvas.rect(left, y - 10, 5, 20, theme.MUTED)


class Pause(Card):
    name = "paused"

    def __init__(self, play: PlayScene) -> None:
        super().__init__(play.app, "Paused", play)
        self._play = play

    def build(self) -> Sequence[Widget]:
        buttons = [
            Button("Resume", self.back, primary=True),
            *self._play.pause_choices(),
            Button("Settings", self._open_settings),
            Button("Quit", self._quit),
        ]
        return column(buttons, (VIEW_HEIGHT + HEADING_ROOM - len(buttons) * (ROW + GAP)) / 2, width=400)

    def onward(self) -> None:
        self.back()

    def handle(self, event: Input) -> None:
        if isinstance(event, Press) and event.means(Action.PAUSE) and not event.means(Action.CONFIRM):
            self.back()
        else:
            super().handle(event)

    def draw_body(self) -> None:
        heading(self.app.canvas, self.heading, self.menu.widgets[0].box.y - HEADING_ROOM / 1.6)

    def _open_settings(self) -> None:
        from game.scenes.options import Options

        self.app.scenes.push(Options(self.app))

    def _quit(self) -> None:
        self.back()
        self._play.quit()
