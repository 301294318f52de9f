"""The things that a menu holds."""

from collections.abc import Callable, Mapping
from typing import Generic, TypeVar

from game.render import theme
from game.render.canvas import Align, Canvas
from game.scenes.menu import look
from game.scenes.menu.layout import TARGET, Box

Value = TypeVar("Value")

PADDING = 24


class Widget:
    def __init__(self, label: str, enabled: bool = True) -> None:
        self.label = label
        self.enabled = enabled
        self.box = Box(0, 0, 0, 0)
        self.glow = 0.0  # eases to 1 while it has the focus

    @property
    def target(self) -> Box:
        """Where a finger works it."""
        return self.box.at_least(TARGET)

    def activate(self) -> None:
        pass

    def click(self, x: float) -> None:
        self.activate()

    def drag(self, x: float) -> bool:
        """A pointer that went down on it is here. True if that changed it."""
        return False

    def adjust(self, step: int) -> bool:
        """Left or right was pressed. False lets the focus move instead."""
        return False

    def draw(self, canvas: Canvas) -> None:
        raise NotImplementedError

    def _draw_labelled(self, canvas: Canvas, detail: str) -> None:
        look.plate(canvas, self.box, self.glow)
        middle, colour = self.box.centre[1], theme.TEXT if self.enabled else theme.MUTED
        canvas.text(self.label.upper(), self.box.x + PADDING, middle, theme.BODY, colour, Align.LEFT)
        if detail:
            canvas.text(detail, self.box.right - PADDING, middle, theme.BODY, theme.ACCENT, Align.RIGHT)


class Button(Widget):
    def __init__(
        self,
        label: str,
        action: Callable[[], object],
        *,
        primary: bool = False,
        enabled: bool = True,
        detail: str = "",
    ) -> None:
        """A screen has at most one primary button: the obvious next step. `detail` shows on the right."""
        super().__init__(label, enabled)
        self.action = action
        self.primary = primary
        self.detail = detail

    def activate(self) -> None:
        self.action()

    def draw(self, canvas: Canvas) -> None:
        if self.detail:
            self._draw_labelled(canvas, self.detail)
        else:
            look.button(canvas, self.box, self.label, self.glow, self.primary, self.enabled)


class QuietButton(Button):
    """Bare text, for a choice that must not compete with the main one."""

    def draw(self, canvas: Canvas) -> None:
        look.quiet_button(canvas, self.box, self.label, self.glow)


class TabButton(Button):
    """One of a row, of which the chosen is underlined."""

    def __init__(self, label: str, action: Callable[[], object], *, chosen: bool) -> None:
        super().__init__(label, action)
        self._chosen = chosen

    def draw(self, canvas: Canvas) -> None:
        look.plate(canvas, self.box, self.glow)
        canvas.text(self.label, *self.box.centre, theme.SMALL, theme.TEXT if self._chosen else theme.MUTED)
        if self._chosen:
            canvas.rect(self.box.x, self.box.bottom - 5, self.box.width, 5, theme.ACCENT)


class Tile(Button):
    """A button whose face the caller paints: a card, or a row of a table."""

    def __init__(
        self,
        label: str,
        action: Callable[[], object],
        paint: Callable[[Canvas, Box], None],
        *,
        enabled: bool = True,
    ) -> None:
        super().__init__(label, action, enabled=enabled)
        self._paint = paint

    def draw(self, canvas: Canvas) -> None:
        look.plate(canvas, self.box, self.glow)
        self._paint(canvas, self.box)


class Choice(Widget, Generic[Value]):
    """Each press takes the next option."""

    def __init__(
        self, label: str, options: Mapping[Value, str], get: Callable[[], Value], put: Callable[[Value], None]
    ) -> None:
        super().__init__(label)
        self._options, self._get, self._put = options, get, put

    def activate(self) -> None:
        values = list(self._options)
        self._put(values[(values.index(self._get()) + 1) % len(values)])

    def draw(self, canvas: Canvas) -> None:
        self._draw_labelled(canvas, self._options[self._get()].upper())


class Toggle(Widget):
    def __init__(self, label: str, get: Callable[[], bool], put: Callable[[bool], None]) -> None:
        super().__init__(label)
        self._get, self._put = get, put

    def activate(self) -> None:
        self._put(not self._get())

    def draw(self, canvas: Canvas) -> None:
        self._draw_labelled(canvas, "ON" if self._get() else "OFF")


class Slider(Widget):
    """From 0 to 1, in tenths."""

    STEPS = 10

    def __init__(self, label: str, get: Callable[[], float], put: Callable[[float], None]) -> None:
        super().__init__(label)
        self._get, self._put = get, put

    @property
    def _track(self) -> Box:
        x, y = self.box.centre
        return Box(x, y - 11, self.box.right - PADDING - x, 22)

    def drag(self, x: float) -> bool:
        track = self._track
        return x > track.x - 2 * PADDING and self._set((x - track.x) / track.width * self.STEPS)

    def adjust(self, step: int) -> bool:
        self._set(self._get() * self.STEPS + step)
        return True

    def draw(self, canvas: Canvas) -> None:
        self._draw_labelled(canvas, "")
        look.gauge(canvas, self._track, self._get(), self.STEPS, theme.ACCENT)

    def _set(self, steps: float) -> bool:
        value = min(max(round(steps), 0), self.STEPS) / self.STEPS
        if value == self._get():
            return False
        self._put(value)
        return True
