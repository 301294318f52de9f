"""Messages that show for a while over any screen."""

from collections import deque

from game.render import theme
from game.render.canvas import Canvas
from game.scenes.menu import CENTRE, look

WIDTH, TOP, PADDING, LINES = 1000, 16, 18, 4
GLANCE, PER_CHARACTER, FADE = 2.0, 0.05, 0.2  # s
MOST_WAITING = 4


class Notices:
    def __init__(self) -> None:
        self._waiting: deque[str] = deque(maxlen=MOST_WAITING)
        self._age = 0.0

    @property
    def showing(self) -> str:
        return self._waiting[0] if self._waiting else ""

    def add(self, text: str) -> None:
        if text not in self._waiting:
            self._waiting.append(text)

    def clear(self) -> None:
        self._waiting.clear()
        self._age = 0.0

    def update(self, seconds: float) -> None:
        if self._waiting:
            self._age += seconds
            if self._left() <= 0:
                self._waiting.popleft()
                self._age = 0.0

    def draw(self, canvas: Canvas) -> None:
        if not self._waiting:
            return
        lines, pitch = look.wrapped(self.showing, WIDTH, theme.BODY, LINES), theme.BODY * look.LINE_SPACING
        alpha = min(1.0, self._age / FADE, self._left() / FADE)
        width = canvas.text_width(max(lines, key=len, default=""), theme.BODY) + 4 * PADDING
        box = CENTRE - width / 2, TOP, width, len(lines) * pitch + 2 * PADDING
        canvas.rect(*box, theme.PANEL, alpha)
        canvas.outline(*box, theme.INFO, alpha)
        for index, line in enumerate(lines):
            canvas.text(line, CENTRE, TOP + PADDING + (index + 0.5) * pitch, alpha=alpha)

    def _left(self) -> float:
        return GLANCE + PER_CHARACTER * min(len(self.showing), 280) - self._age
