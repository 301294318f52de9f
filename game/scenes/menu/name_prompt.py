"""Type a name on a real keyboard, or pick it out on a drawn one."""

from collections.abc import Callable, Sequence
from functools import partial

from game.input.events import Input, Press
from game.render import theme
from game.scenes.context import Context
from game.scenes.menu.layout import BODY, CENTRE, grid, row
from game.scenes.menu.screen import MenuScene
from game.scenes.menu.widgets import Button, Widget

KEYS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-_.'"


class NamePrompt(MenuScene):
    name = "name"
    takes_keys = True

    def __init__(
        self, context: Context, heading: str, text: str, on_done: Callable[[str], object], longest: int = 32
    ) -> None:
        super().__init__(context, heading)
        self.text = text[:longest]
        self._on_done = on_done
        self._longest = longest
        self._done = Button("Done", self._finish, primary=True)

    def build(self) -> Sequence[Widget]:
        keys = [Button(key, partial(self._type, key)) for key in KEYS]
        edits = [Button("Space", partial(self._type, " ")), Button("Delete", self._delete), self._done]
        return [*grid(keys, BODY._replace(y=252), 10, height=80, gap=8), *row(edits, width=366)]

    def handle(self, event: Input) -> None:
        if isinstance(event, Press) and (event.text or event.key == "Backspace"):
            self.menu.focus = self._done  # so that Enter ends a typed name
            if event.key == "Backspace":
                self._delete()
            elif not event.repeat:
                self._type(event.text)
        else:
            super().handle(event)

    def enter(self) -> None:
        super().enter()
        if self.text:
            self.menu.focus = self._done

    def draw_body(self) -> None:
        canvas = self.context.canvas
        caret = "_" if self.age % 1 < 0.6 else " "
        canvas.text(f" {self.text}{caret}", CENTRE, 180, theme.HEADING, theme.ACCENT)

    def state(self) -> dict[str, object]:
        return super().state() | {"text": self.text}

    def _type(self, character: str) -> None:
        self.text = (self.text + character).lstrip()[: self._longest]

    def _delete(self) -> None:
        self.text = self.text[:-1]

    def _finish(self) -> None:
        if name := self.text.strip():
            self.context.scenes.pop()
            self._on_done(name)
        else:
            self.context.notify("Enter a name first.")
