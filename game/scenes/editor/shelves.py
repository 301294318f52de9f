"""The editor's front door: the player's levels, those received, and the game's own to remix."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from functools import partial
from typing import NamedTuple

from game.render import theme
from game.render.canvas import Canvas
from game.render.lettering import shortened
from game.scenes.context import Context
from game.scenes.declaration import Cabinet, workshops_of
from game.scenes.editor.card import open_card
from game.scenes.editor.opening import edit, edit_file, edit_new, remix, workshop_for
from game.scenes.long_job import SLICE, spend
from game.scenes.menu import (
    BODY,
    CENTRE,
    Box,
    Button,
    MenuScene,
    Pages,
    TabButton,
    Tile,
    Widget,
    grid,
    paragraph,
    row,
)
from game.scenes.records.files import pick_file
from game.scenes.records.menu import TABS
from game.scenes.records.rows import draw_page_number
from game.scenes.records.share import LEVEL_SUFFIX
from game.sim.errors import GameError
from game.sim.levels.document import LevelDocument
from game.sim.levels.level import Level
from game.sim.levels.loader import building
from game.store.kept_levels import Shelf, Shelves

COLUMNS, ROWS, TILE_HEIGHT = 4, 2, 226
PICTURE_HEIGHT, PADDING = 144, 8

MINE, RECEIVED, SHIPPED = "My levels", "Received", "Remix"
WHEN_EMPTY = {
    MINE: "Make {kinds}, clear it, and send it to a friend as a link.",
    RECEIVED: "A level that you open from a link is kept here.",
    SHIPPED: "",
}


class Entry(NamedTuple):
    document: LevelDocument
    open: Callable[[], None]


class ShelvesScene(MenuScene):
    name = "shelves"

    def __init__(self, context: Context, cabinet: Cabinet) -> None:
        super().__init__(context, "")
        self._cabinet = cabinet
        self._tab = MINE
        self._pages = Pages(COLUMNS * ROWS, self.refresh)
        self._shown: list[Entry] = []
        self._levels: dict[int, Level] = {}  # of those shown, as each is loaded
        self._loading: Iterator[None] = iter(())

    def build(self) -> Sequence[Widget]:
        context, cabinet = self.context, self._cabinet
        self._shown, self._levels = self._page(), {}
        self._loading = self._load()
        tabs = [TabButton(tab, partial(self._turn_to, tab), chosen=tab == self._tab) for tab in WHEN_EMPTY]
        tiles = [
            Tile(f"Level {self._pages.first + at + 1}", entry.open, partial(self._paint, at))
            for at, entry in enumerate(self._shown)
        ]
        new = [
            Button(f"New {workshop.kit.noun}", partial(edit_new, context, cabinet, workshop), primary=not at)
            for at, workshop in enumerate(workshops_of(cabinet))
        ]
        open_file = Button(
            "Open file", partial(pick_file, context, LEVEL_SUFFIX, partial(edit_file, context, cabinet))
        )
        footer = row([*new, open_file, *self._pages.buttons()])
        return [*footer, *grid(tabs, TABS, len(tabs), gap=0), *grid(tiles, BODY, COLUMNS, TILE_HEIGHT)]

    def update(self, seconds: float) -> None:
        super().update(seconds)
        spend(self._loading, SLICE / 2)

    def draw_body(self) -> None:
        canvas = self.context.canvas
        draw_page_number(canvas, self._pages)
        if not self._shown:
            kits = (workshop.kit for workshop in workshops_of(self._cabinet))
            kinds = " or ".join(f"a {kit.blank.game.title()} {kit.noun}" for kit in kits)
            paragraph(canvas, WHEN_EMPTY[self._tab].format(kinds=kinds), CENTRE, 340, 760, theme.BODY)

    def state(self) -> dict[str, object]:
        return super().state() | {"tab": self._tab, "rows": [_name(entry.document) for entry in self._shown]}

    def _page(self) -> list[Entry]:
        context, cabinet, library = self.context, self._cabinet, self.context.library
        if self._tab == SHIPPED:
            documents = (
                library.by_id(each).document for each in self._pages.of([*library.listings, *library.order])
            )
            return [Entry(each, partial(remix, context, cabinet, each)) for each in documents]
        shelf, action = (Shelf.MINE, edit) if self._tab == MINE else (Shelf.RECEIVED, open_card)
        levels = self._pages.of(Shelves(context.profile.database).levels(shelf))
        return [Entry(kept.document, partial(action, context, cabinet, kept)) for kept in levels]

    def _load(self) -> Iterator[None]:
        for at, (document, _) in enumerate(self._shown):
            with suppress(GameError):  # it has no picture, and says why when it is opened
                workshop_for(self._cabinet, document)
                self._levels[at] = yield from building(document)
            yield

    def _turn_to(self, tab: str) -> None:
        self._tab, self._pages.number = tab, 0
        self.refresh()

    def _paint(self, at: int, canvas: Canvas, box: Box) -> None:
        document, width, x = self._shown[at].document, box.width - 2 * PADDING, box.centre[0]
        if level := self._levels.get(at):
            workshop = workshop_for(self._cabinet, document)
            workshop.draw_thumbnail(canvas, level, box.x + PADDING, box.y + PADDING, width, PICTURE_HEIGHT)
        canvas.text(shortened(_name(document), width, theme.SMALL), x, box.bottom - 52, theme.SMALL)
        canvas.text(document.game.title(), x, box.bottom - 22, theme.SMALL, theme.MUTED)


def _name(document: LevelDocument) -> str:
    return document.name or document.id
