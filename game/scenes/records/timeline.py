"""The viewer's seek bar."""

from collections.abc import Callable

from game.render import theme
from game.render.canvas import Canvas
from game.scenes.menu import Box, Widget, look
from game.sim.playback import Playback
from game.sim.units import ticks
from game.words import clock

SKIP = ticks(2)  # the least that a press moves it
SKIPS_ACROSS = 60  # the most presses that cross it
CLOCK_WIDTH = 104


class Timeline(Widget):
    def __init__(self, playback: Playback, toggle_pause: Callable[[], None]) -> None:
        super().__init__("Timeline")
        self._playback = playback
        self._toggle_pause = toggle_pause

    @property
    def _wanted(self) -> int:
        playback = self._playback
        return playback.position if playback.target is None else playback.target

    @property
    def _track(self) -> Box:
        return Box(self.box.x + CLOCK_WIDTH, self.box.centre[1] - 2, self.box.width - 2 * CLOCK_WIDTH, 4)

    def activate(self) -> None:
        self._toggle_pause()

    def click(self, x: float) -> None:
        """The drag has done it."""

    def drag(self, x: float) -> bool:
        track = self._track
        self._playback.seek(round((x - track.x) / track.width * self._playback.length))
        return False

    def adjust(self, step: int) -> bool:
        self._playback.seek(self._wanted + step * max(SKIP, self._playback.length // SKIPS_ACROSS))
        return True

    def draw(self, canvas: Canvas) -> None:
        playback, track, middle = self._playback, self._track, self.box.centre[1]
        scale = track.width / playback.length
        reached = self._wanted if playback.target is None else min(playback.target, playback.scouted)
        look.plate(canvas, self.box, self.glow)
        canvas.rect(track.x, middle - 1, track.width, 2, theme.MUTED)
        canvas.rect(track.x, middle - 3, reached * scale, 6, theme.ACCENT)
        for start in playback.starts[1:]:
            canvas.rect(track.x + start * scale - 1, middle - 8, 2, 16, theme.MUTED)
        canvas.rect(track.x + self._wanted * scale - 4, middle - 14, 8, 28, theme.TEXT)
        for x, position in (
            (track.x - CLOCK_WIDTH / 2, self._wanted),
            (track.right + CLOCK_WIDTH / 2, playback.length),
        ):
            canvas.text(clock(position), x, middle, theme.BODY, theme.TEXT)
