"""The pause menu, and the button that opens it."""

from collections.abc import Callable, Sequence

import numpy as np
import pygame

from game.input.controls import DIRECTIONS
from game.input.events import Input, Press
from game.render import theme
from game.render.canvas import Canvas
from game.render.paint import from_planes, grid
from game.scenes.context import Context
from game.scenes.menu import Box, Button, Card, Widget, column, heading, row
from game.scenes.scene import Scene
from game.settings import Action

PAUSE_BOX = Box(1190, 0, 90, 90)


def draw_pause_button(canvas: Canvas) -> None:
    canvas.stamp(canvas.sprite(_paint_bars), *PAUSE_BOX.centre)


def _paint_bars(scale: float) -> pygame.Surface:
    x, y = grid(scale, 10, 12)
    return from_planes(theme.MUTED, 0.5 + scale * np.minimum(2.5 - np.abs(np.abs(x) - 5.5), 10 - np.abs(y)))


class Pause(Card):
    name = "paused"

    def __init__(
        self, context: Context, play: Scene, choices: Sequence[Button], quit_play: Callable[[], None]
    ) -> None:
        super().__init__(context, "Paused", play)
        self._choices, self._quit_play = choices, quit_play
        self._picked = False

    def build(self) -> Sequence[Widget]:
        resume = Button("Resume", self.back, primary=True)
        others = [
            *self._choices,
            Button("Settings", self.context.router.settings),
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
        heading(self.context.canvas, self.heading, 236 + self.rise)

    def _quit(self) -> None:
        self.back()
        self._quit_play()
