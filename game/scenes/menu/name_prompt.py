"""Type a name in a text field, or pick it out on a drawn keyboard."""

from collections.abc import Callable, Sequence
from functools import partial

from game.input.events import Edit, Input, Press, Typed
from game.input.needs import Needs, TextField
from game.render import theme
from game.render.lettering import shortened
from game.scenes.context import Context
from game.scenes.menu import look
from game.scenes.menu.layout import BODY, Box, grid, row
from game.scenes.menu.screen import MenuScene
from game.scenes.menu.widgets import Button, Widget
from game.settings import Action

KEYS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-_.'"
FIELD = Box(BODY.x, 122, BODY.width, 96)  # high up, where a phone's keyboard leaves it in view


class NamePrompt(MenuScene):
    name = "name"

    def __init__(
        self,
        context: Context,
        heading: str,
        text: str,
        on_done: Callable[[str], object],
        longest: int = 32,
        *,
        optional: bool = False,
    ) -> None:
        super().__init__(context, heading)
        self.text = text[:longest]
        self._draft = ""
        self._on_done = on_done
        self._longest, self._optional = longest, optional
        self._done = Button("Done", self._finish, primary=True)

    def build(self) -> Sequence[Widget]:
        keys = [Button(key, partial(self._type, key)) for key in KEYS]
        edits = [Button("Space", partial(self._type, " ")), Button("Delete", self._delete), self._done]
        return [*grid(keys, BODY._replace(y=236), 10, height=82), *row(edits, width=366)]

    @property
    def needs(self) -> Needs:
        return Needs(field=TextField(label=self.heading, text=self.text, longest=self._longest, box=FIELD))

    def edit(self, event: Edit) -> None:
        if isinstance(event, Typed):
            self.text, self._draft = event.text[: self._longest], event.draft
            self.menu.focus = self._done

    def handle(self, event: Input) -> None:
        if isinstance(event, Press) and event.key and event.means(Action.CONFIRM):
            self._finish()  # a keyboard has no use for the drawn keys
        else:
            super().handle(event)

    def enter(self) -> None:
        super().enter()
        if self.text:
            self.menu.focus = self._done

    def draw_body(self) -> None:
        canvas = self.context.canvas
        caret = "_" if self.age % 1 < 0.6 else " "
        look.plate(canvas, FIELD, 1.0)
        line = shortened(self.text + self._draft, FIELD.width - 2 * theme.HEADING, theme.HEADING)
        canvas.text(f" {line}{caret}", *FIELD.centre, theme.HEADING, theme.ACCENT)

    def state(self) -> dict[str, object]:
        return super().state() | {"text": self.text}

    def _type(self, character: str) -> None:
        self.text = (self.text + character).lstrip()[: self._longest]

    def _delete(self) -> None:
        self.text = self.text[:-1]

    def _finish(self) -> None:
        if (name := self.text.strip()) or self._optional:
            self.context.scenes.pop()
            self._on_done(name)
        else:
            self.context.notify("Enter a name first.")
