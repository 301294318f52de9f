"""The sky behind the menus."""

from game.render import sky
from game.render.canvas import Canvas


class Backdrop:
    def __init__(self, canvas: Canvas) -> None:
        self._canvas = canvas

    def draw(self) -> None:
        sky.draw_sky(self._canvas, sky.SKY, holes=[])
