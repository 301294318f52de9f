"""The pause menu, and the button that opens it."""

from collections.abc import Callable, Sequence

import numpy as np
import pygame

from game.input.events import Input, Phase, Pointer, Press
from game.render import theme
from game.render.canvas import Canvas
from game.render.paint import from_planes, grid
from game.scenes.context import Context
from game.scenes.menu import Button, Card, Widget, column, heading, row
from game.scenes.scene import Scene
from game.settings import Action
from game.sim.units import VIEW_WIDTH

CORNER = 96  # design px: 45 CSS px on a small phone


def asks_to_pause(event: Input) -> bool:
    """The button reaches from the picture's corner to the screen's, over any black bar."""
    if isinstance(event, Pointer):
        return event.phase is Phase.DOWN and event.x > VIEW_WIDTH - CORNER and event.y < CORNER
    return event.means(Action.PAUSE)


def draw_pause_button(canvas: Canvas) -> None:
    right, top = canvas.to_design(1, 0)
    canvas.stamp_on_window(canvas.sprite(_paint_bars), right - CORNER / 2, top + CORNER / 2)


def _paint_bars(scale: float) -> pygame.Surface:
    x, y = grid(scale, 13, 15)
    return from_planes(theme.MUTED, 0.5 + scale * np.minimum(3.5 - np.abs(np.abs(x) - 7.5), 13 - np.abs(y)))


class Pause(Card):
    name = "paused"

    def __init__(
        self,
        context: Context,
        play: Scene,
        choices: Sequence[Button],
        *,
        resume: Callable[[], None],
        quit_play: Callable[[], None],
    ) -> None:
        super().__init__(context, "Paused", play)
        self._choices, self._resume, self._quit_play = choices, resume, quit_play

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

    def back(self) -> None:
        self._resume()

    def handle(self, event: Input) -> None:
        if isinstance(event, Press) and event.means(Action.PAUSE) and not event.means(Action.CONFIRM):
            self.back()
        else:
            super().handle(event)

    def draw_body(self) -> None:
        heading(self.context.canvas, self.heading, 236 + self.rise)

    def _quit(self) -> None:
        self.back()
        self._quit_play()
