"""Records: each game's table, best flights, received replays, and the save itself."""

from collections.abc import Callable, Sequence
from functools import partial

from game.render import theme
from game.scenes.context import Context
from game.scenes.declaration import Cabinet
from game.scenes.menu import (
    BODY,
    CENTRE,
    GAP,
    Box,
    Button,
    MenuScene,
    Pages,
    TabButton,
    Widget,
    grid,
    paragraph,
    row,
)
from game.scenes.menu.screen import BACK_BOX
from game.scenes.records.details import open_details
from game.scenes.records.files import export, pick_file
from game.scenes.records.rows import ROWS, Row, draw_page_number, in_two_columns, tile
from game.scenes.records.share import REPLAY_SUFFIX
from game.scenes.records.tabs import Tab, tabs_of
from game.store.transfer import SAVE_SUFFIX

TABS = Box(
    BACK_BOX.right + GAP, BACK_BOX.y, BODY.right - BACK_BOX.right - GAP, BACK_BOX.height
)  # for a heading


class RecordsMenu(MenuScene):
    name = "records"

    def __init__(self, context: Context, cabinet: Cabinet) -> None:
        super().__init__(context, "")
        context.profile.database.retry()
        self._cabinet = cabinet
        self._tabs = tabs_of(context, cabinet)
        self._tab = self._tabs[0]
        self._pages = Pages(2 * ROWS, self.refresh)
        self._rows: list[Row] = []

    def build(self) -> Sequence[Widget]:
        tabs = [TabButton(tab.name, partial(self._open, tab), chosen=tab is self._tab) for tab in self._tabs]
        shown = self._pages.of(self._tab.listed())
        self._rows = [each.row(self._cabinet, self.context.library) for each in shown]
        tiles = [
            tile(
                f"Entry {number}",
                drawn,
                partial(open_details, self.context, self._cabinet, each.home, each.summary),
            )
            for number, (each, drawn) in enumerate(zip(shown, self._rows, strict=True), self._pages.first + 1)
        ]
        footer = row([*self._pages.buttons(), *self._file_buttons()])
        return [*grid(tabs, TABS, len(tabs), gap=0), *in_two_columns(tiles, BODY.y), *footer]

    def draw_body(self) -> None:
        canvas = self.context.canvas
        draw_page_number(canvas, self._pages)
        if not self._rows:
            paragraph(canvas, self._tab.when_empty, CENTRE, 380, 760, theme.BODY)
        if not self.context.profile.database.all_saved:
            canvas.text("NOT SAVED: EXPORT TO KEEP", CENTRE, 16, theme.SMALL, theme.DANGER)

    def state(self) -> dict[str, object]:
        return super().state() | {"tab": self._tab.name, "rows": self._rows}

    def _file_buttons(self) -> list[Button]:
        actions: dict[str, Callable[[], None]] = {
            "Open replay": partial(pick_file, self.context, REPLAY_SUFFIX),
            "Import save": partial(pick_file, self.context, SAVE_SUFFIX),
            "Export save": partial(export, self.context),
        }
        return [Button(label, action) for label, action in actions.items()]

    def _open(self, tab: Tab) -> None:
        self._tab, self._pages.number = tab, 0
        self.refresh()
