"""Moves the focus among widgets and works them, by any device."""

from collections.abc import Sequence

from game.audio.director import Cue
from game.input.bindings import DIRECTIONS
from game.input.events import Input, Phase, Pointer, Press
from game.scenes.context import Context
from game.scenes.menu.layout import Box
from game.scenes.menu.widgets import Widget
from game.settings import Action

MOUSE_SLACK, THUMB_SLACK = 0, 10  # design px by which a press may miss a target
GLOW_RATE = 9.0  # 1/s
SIDEWAYS_COST = 3  # how much worse a step across the direction is than one along it


class Menu:
    def __init__(self, context: Context) -> None:
        self.context = context
        self.widgets: list[Widget] = []
        self.focus: Widget | None = None
        self.main: Widget | None = None  # what confirm works wherever a pointer has left the focus
        self._picked = False  # the focus is where the keys or a pad put it
        self._held: dict[int | None, Box] = {}  # the place of the widget that each pointer went down on

    def show(self, widgets: Sequence[Widget], focus: Widget | None = None) -> None:
        """Unless told otherwise, the focus stays at the same place on screen, or starts on the first."""
        usable = [widget for widget in widgets if widget.enabled]
        old = self.focus
        kept = next((widget for widget in usable if old and widget.box == old.box), None)
        self.widgets = list(widgets)
        self.focus = focus or kept or next(iter(usable), None)
        if self.focus:
            self.focus.glow = 1.0

    def pick(self, widget: Widget) -> None:
        """As if the keys had taken the focus there."""
        self.focus, self._picked = widget, True

    def let_go(self) -> None:
        """For when its scene is left, since the pointers will be lifted elsewhere."""
        self._held.clear()

    def under(self, pointer: Pointer) -> Widget | None:
        slack = MOUSE_SLACK if pointer.finger is None else THUMB_SLACK
        nearest = min(self.widgets, key=lambda widget: widget.box.gap_to(pointer.x, pointer.y), default=None)
        return nearest if nearest and nearest.target.gap_to(pointer.x, pointer.y) <= slack else None

    def handle(self, event: Input) -> None:
        if isinstance(event, Pointer):
            self._point(event)
        elif self.focus:
            self._press(event, self.focus)

    def update(self, seconds: float) -> None:
        step = GLOW_RATE * seconds
        for widget in self.widgets:
            widget.glow = (
                min(1.0, widget.glow + step) if widget is self.focus else max(0.0, widget.glow - step)
            )

    def draw(self) -> None:
        for widget in self.widgets:
            widget.draw(self.context.canvas)

    def state(self) -> dict[str, object]:
        return {
            "focus": self.focus.label if self.focus else None,
            "widgets": {widget.label: widget.target for widget in self.widgets if widget.enabled},
        }

    def _point(self, event: Pointer) -> None:
        """A widget acts when the press that began on it is lifted on it."""
        under = self.under(event)
        if under and not under.enabled:
            under = None
        if event.phase is Phase.DOWN and under:
            self._held[event.finger] = under.box
        box = self._held.get(event.finger)
        held = next((widget for widget in self.widgets if widget.enabled and widget.box == box), None)
        if event.phase in (Phase.DOWN, Phase.MOVE):
            if pointed := held or (under if event.finger is None else None):
                self._picked = False
                self._move_focus(pointed)
            if held and held.drag(event.x):
                self.context.audio.cue(Cue.MOVE)
            return
        self._held.pop(event.finger, None)
        if held and held is under and event.phase is Phase.UP:
            self.context.audio.cue(Cue.CONFIRM)
            held.click(event.x)

    def _press(self, event: Press, focus: Widget) -> None:
        if event.means(Action.CONFIRM):
            if not event.repeat:
                self.focus = self.main if self.main and not self._picked else focus
                self.context.audio.cue(Cue.CONFIRM)
                self.focus.activate()
            return
        for action, (dx, dy) in DIRECTIONS.items():
            if not event.means(action):
                continue
            self._picked = True
            if dx and focus.adjust(dx):
                self.context.audio.cue(Cue.MOVE)
            else:
                self._move_focus(self._neighbour(focus, dx, dy))

    def _neighbour(self, focus: Widget, dx: int, dy: int) -> Widget | None:
        """The nearest widget that lies wholly in that direction."""
        here = focus.box

        def cost(widget: Widget) -> tuple[float, float]:
            across_x, across_y = here.gaps(widget.box)
            offset = abs(widget.box.x - here.x) + abs(widget.box.y - here.y)
            return across_x * (1 if dx else SIDEWAYS_COST) + across_y * (1 if dy else SIDEWAYS_COST), offset

        ahead = (widget for widget in self.widgets if widget.enabled and widget.box.is_past(here, dx, dy))
        return min(ahead, key=cost, default=None)

    def _move_focus(self, widget: Widget | None) -> None:
        if widget and widget is not self.focus:
            self.focus = widget
            self.context.audio.cue(Cue.MOVE)
