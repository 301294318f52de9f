"""The editor's own controls."""

from collections.abc import Callable

from game.render import theme
from game.render.canvas import Align, Canvas
from game.scenes.editor.desk import Desk
from game.scenes.editor.icons import draw_icon
from game.scenes.menu import Box, Button, Widget, look
from game.sim.units import DT, ticks

SCRUB_STEP = ticks(0.2)


class IconButton(Button):
    """`lit` is a tool in hand, a switch that is on, or the obvious next step."""

    def __init__(
        self, label: str, action: Callable[[], object], *, lit: bool = False, enabled: bool = True
    ) -> None:
        super().__init__(label, action, primary=lit, enabled=enabled)

    def draw(self, canvas: Canvas) -> None:
        box, (x, y) = self.box, self.box.centre
        face = Box(box.x + 3, box.y + 3, box.width - 6, box.height - 6)
        colour = theme.BLACK if self.primary else theme.TEXT if self.enabled else theme.EDGE
        if self.primary:
            canvas.rect(*face, theme.ACCENT)
        if self.glow:
            canvas.outline(*face, theme.WHITE if self.primary else theme.ACCENT, self.glow, thickness=2)
        draw_icon(canvas, self.label, complex(x, y - 15), colour)
        canvas.text(self.label, x, y + 27, theme.SMALL, colour)


class BoardButton(Button):
    """Stands for the board among the widgets, so that keys and pads can step onto it."""

    def draw(self, canvas: Canvas) -> None:
        if self.glow:
            canvas.outline(*self.box, theme.ACCENT, self.glow, thickness=2)


class Scrubber(Widget):
    def __init__(self, desk: Desk) -> None:
        super().__init__("Time")
        self._desk = desk

    @property
    def _track(self) -> Box:
        return Box(self.box.x + 24, self.box.centre[1] - 17, self.box.width - 48, 4)

    def drag(self, x: float) -> bool:
        self._desk.seek((x - self._track.x) / self._track.width * self._desk.forecast.ticks)
        return False  # a click for every tick would be a buzz

    def adjust(self, step: int) -> bool:
        """At either end the focus moves on."""
        before = self._desk.tick
        self._desk.seek(before + step * SCRUB_STEP)
        return self._desk.tick != before

    def draw(self, canvas: Canvas) -> None:
        track, desk = self._track, self._desk
        x, y = track.x + track.width * min(1.0, desk.tick / desk.forecast.ticks), track.centre[1]
        canvas.rect(*track, theme.EDGE)
        canvas.circle(x, y, 13, theme.ACCENT if self.glow > 0.5 else theme.TEXT)
        canvas.text(f"{desk.tick * DT:.1f} s", track.centre[0], y + 42, theme.SMALL, theme.MUTED)


class Stepper(Widget):
    """Its left half takes a step down, and its right half a step up."""

    def __init__(self, label: str, reading: str, turn: Callable[[int], object]) -> None:
        super().__init__(label)
        self._reading, self._turn = reading, turn

    def activate(self) -> None:
        self._turn(1)

    def click(self, x: float) -> None:
        self._turn(-1 if x < self.box.centre[0] else 1)

    def adjust(self, step: int) -> bool:
        self._turn(step)
        return True

    def draw(self, canvas: Canvas) -> None:
        box, (x, y) = self.box, self.box.centre
        look.plate(canvas, box, self.glow)
        canvas.text("-", box.x + 40, y, theme.HEADING)
        canvas.text("+", box.right - 40, y, theme.HEADING)
        canvas.text(self.label.upper(), x - 10, y, theme.BODY, align=Align.RIGHT)
        canvas.text(self._reading, x + 10, y, theme.BODY, theme.ACCENT, Align.LEFT)
