"""Records: the three high-score tables, best flights, received replays, and the save itself."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from enum import StrEnum
from functools import partial
from typing import TYPE_CHECKING

from game.render import theme
from game.render.canvas import Align, Canvas
from game.scenes.menu import BODY, CENTRE, Box, Button, MenuScene, Pages, Tile, Widget, grid, paragraph, row
from game.scenes.records.captions import date, describe, foreignness
from game.scenes.records.details import open_details
from game.scenes.records.files import export, pick_file
from game.scenes.records.rows import ROWS, Row, draw_page_number, in_two_columns, tile
from game.scenes.records.share import REPLAY_SUFFIX
from game.sim.replay import Mode
from game.store.format import Summary
from game.store.replay_lists import ReplayList, ScoreTable
from game.store.transfer import SAVE_SUFFIX

if TYPE_CHECKING:
    from game.app import App

TABS = Box(BODY.x, 124, BODY.width, 64)
LIST_TOP = 208


class Tab(StrEnum):
    VOYAGE = "Voyage"
    VOIDROCK = "VoidRock"
    ACCRETION = "Accretion"
    FLIGHTS = "Best flights"
    RECEIVED = "Received"


WHEN_EMPTY = {
    Tab.VOYAGE: "Your ten best campaign runs will stand here, ranked by levels cleared, then craft left.",
    Tab.VOIDROCK: "Your ten best VoidRock scores will stand here, each with its replay.",
    Tab.ACCRETION: "Your ten best Accretion scores will stand here, each with its replay.",
    Tab.FLIGHTS: "Your best flight on each level is kept here, to watch, share or race as a ghost.",
    Tab.RECEIVED: "Replays that you open from a link or a file are kept here, to watch or race as a ghost.",
}


class RecordsMenu(MenuScene):
    name = "records"

    def __init__(self, app: App) -> None:
        super().__init__(app, "Records")
        app.profile.database.retry()
        self._tab = Tab.VOYAGE
        self._pages = Pages(2 * ROWS, self.refresh)
        self._rows: list[Row] = []

    def build(self) -> Sequence[Widget]:
        tabs = [Tile(tab, partial(self._open, tab), partial(self._paint_tab, tab)) for tab in Tab]
        shelf = self._shelf()
        numbered = list(enumerate(self._pages.of(self._cards(shelf)), self._pages.first + 1))
        self._rows = [self._row(card, number, shelf) for number, card in numbered]
        tiles = [
            tile(f"Entry {number}", each, partial(open_details, self.app, shelf, card))
            for (number, card), each in zip(numbered, self._rows, strict=True)
        ]
        footer = row([*self._pages.buttons(), *self._file_buttons()])
        return [*grid(tabs, TABS, len(tabs), TABS.height), *in_two_columns(tiles, LIST_TOP), *footer]

    def draw_body(self) -> None:
        canvas = self.app.canvas
        draw_page_number(canvas, self._pages)
        if not self._rows:
            paragraph(canvas, WHEN_EMPTY[self._tab], CENTRE, 380, 760, theme.BODY)
        if not self.app.profile.database.all_saved:
            canvas.text("NOT SAVED: EXPORT TO KEEP", BODY.right, 52, theme.SMALL, theme.DANGER, Align.RIGHT)

    def state(self) -> dict[str, object]:
        return super().state() | {"tab": self._tab, "rows": self._rows}

    def _file_buttons(self) -> list[Button]:
        actions: dict[str, Callable[[], None]] = {
            "Open replay": partial(pick_file, self.app, REPLAY_SUFFIX),
            "Import save": partial(pick_file, self.app, SAVE_SUFFIX),
            "Export save": partial(export, self.app),
        }
        return [Button(label, action) for label, action in actions.items()]

    def _open(self, tab: Tab) -> None:
        self._tab, self._pages.number = tab, 0
        self.refresh()

    def _shelf(self) -> ReplayList:
        profile = self.app.profile
        if self._tab is Tab.FLIGHTS:
            return profile.best_flights
        return profile.received if self._tab is Tab.RECEIVED else profile.scores[Mode[self._tab.name]]

    def _cards(self, shelf: ReplayList) -> list[Summary]:
        if isinstance(shelf, ScoreTable):
            return shelf.top()
        newest_first = shelf.cards()[::-1]
        if self._tab is Tab.RECEIVED:
            return newest_first
        places = {level_id: place for place, level_id in enumerate(self.app.library.order)}
        return sorted(newest_first, key=lambda card: places.get(card.level, len(places)))

    def _row(self, card: Summary, number: int, shelf: ReplayList) -> Row:
        library, ranked = self.app.library, isinstance(shelf, ScoreTable)
        title, result, detail = describe(card, library, as_run=ranked)
        note = foreignness(card, library) or date(card)
        if ranked:
            return Row(result, detail, "", note, str(number))
        numbered = self._tab is Tab.FLIGHTS and card.level in library.order
        return Row(title, detail, result, note, str(library.order.index(card.level) + 1) if numbered else "")

    def _paint_tab(self, tab: Tab, canvas: Canvas, box: Box) -> None:
        chosen = tab is self._tab
        canvas.text(tab.upper(), *box.centre, theme.BODY, theme.TEXT if chosen else theme.MUTED)
        if chosen:
            canvas.rect(box.x, box.bottom - 5, box.width, 5, theme.ACCENT)
