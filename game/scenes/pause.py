"""The pause menu, and the button that opens it."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

import numpy as np
import pygame

from game.input.controls import DIRECTIONS
from game.input.events import Input, Press
from game.render import theme
from game.render.canvas import Canvas
from game.render.paint import from_planes, grid
from game.scenes.menu import Box, Button, Card, Widget, column, heading, row
from game.settings import Action

if TYPE_CHECKING:
    from game.scenes.play import PlayScene

PAUSE_BOX = Box(1190, 0, 90, 90)


def draw_pause_button(canvas: Canvas) -> None:
    canvas.stamp(canvas.sprite(_paint_bars), *PAUSE_BOX.centre)


def _paint_bars(scale: float) -> pygame.Surface:
    x, y = grid(scale, 10, 12)
    return from_planes(theme.MUTED, 0.5 + scale * np.minimum(2.5 - np.abs(np.abs(x) - 5.5), 10 - np.abs(y)))


class Pause(Card):
    name = "paused"

    def __init__(self, play: PlayScene) -> None:
        super().__init__(play.app, "Paused", play)
        self._play = play
        self._picked = False

    def build(self) -> Sequence[Widget]:
        resume = Button("Resume", self.back, primary=True)
        others = [
            *self._play.pause_choices(),
            Button("Settings", self._open_settings),
            Button("Quit", self._quit),
        ]
        return [*column([resume], 324, width=320), *row(others, 450, width=200)]

    def onward(self) -> None:
        self.back()

    def handle(self, event: Input) -> None:
        """Enter lifts the pause wherever the mouse has strayed, unless the keys have picked a button."""
        picked = self._picked
        self._picked = isinstance(event, Press) and (picked or not event.actions.isdisjoint(DIRECTIONS))
        if (
            isinstance(event, Press)
            and event.means(Action.PAUSE)
            and not (picked and event.means(Action.CONFIRM))
        ):
            self.back()
        else:
            super().handle(event)

    def draw_body(self) -> None:
        heading(self.app.canvas, self.heading, 236 + self.rise)

    def _open_settings(self) -> None:
        from game.scenes.options import Options

        self.app.scenes.push(Options(self.app))

    def _quit(self) -> None:
        self.back()
        self._play.quit()
