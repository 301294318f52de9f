"""The level map, from which any level reached can be practised."""

from collections.abc import Sequence
from functools import partial

from game.render import theme
from game.render.canvas import Align, Canvas
from game.scenes.context import Context
from game.scenes.menu import (
    BODY,
    CENTRE,
    FOOTER,
    Box,
    Button,
    MenuScene,
    Pages,
    Tile,
    Widget,
    grid,
    look,
    row,
)
from game.scenes.voyage.chart import paint_chart
from game.scenes.voyage.ghosts import GhostMenu
from game.scenes.voyage.practice import Practice
from game.scenes.voyage.select import Select, last_craft
from game.sim.levels.level import Level
from game.store.progress import Marks

COLUMNS, ROWS, TILE_HEIGHT = 5, 3, 144
LEGEND, LEGEND_Y = "Clean: cleared with no craft lost there.  Green dots: spares found.", 602
INSET, CHART_HEIGHT = 10, 62


class LevelMap(MenuScene):
    name = "map"

    def __init__(self, context: Context) -> None:
        super().__init__(context, "Practice")
        self._pages = Pages(COLUMNS * ROWS, self.refresh)
        self._marks: dict[str, Marks] = {}
        self._levels: dict[str, Level] = {}
        self._chosen = context.library.order[0]  # the level that last had the focus

    def build(self) -> Sequence[Widget]:
        context = self.context
        self._marks = context.profile.progress.of(context.library.order)
        tiles = [
            Tile(id_, partial(self._fly, id_), partial(self._paint, id_), enabled=self._marks[id_].reached)
            for id_ in self._pages.of(context.library.order)
        ]
        choose = Select(context, lambda _: context.scenes.pop())
        footer = [
            Button("Craft", partial(context.scenes.push, choose), detail=last_craft(context).name.upper()),
            Button(
                "Ghost", lambda: context.scenes.push(GhostMenu(context, context.library.by_id(self._chosen)))
            ),
            *self._pages.buttons(),
        ]
        return [*grid(tiles, BODY, COLUMNS, TILE_HEIGHT), *row(footer, FOOTER.y + 8, width=360)]

    def update(self, seconds: float) -> None:
        """Loads one level a frame, so that the map opens at once."""
        super().update(seconds)
        if self.menu.focus and self.menu.focus.label in self._marks:
            self._chosen = self.menu.focus.label
        for level_id, marks in self._marks.items():
            if marks.reached and level_id not in self._levels:
                self._levels[level_id] = self.context.library.by_id(level_id)
                break

    def draw_body(self) -> None:
        self.context.canvas.text(LEGEND, CENTRE, LEGEND_Y, theme.SMALL, theme.MUTED)

    def state(self) -> dict[str, object]:
        return super().state() | {"marks": {id_: marks._asdict() for id_, marks in self._marks.items()}}

    def _fly(self, level_id: str) -> None:
        context = self.context
        context.scenes.push(Practice(context, context.library.by_id(level_id), last_craft(context)))

    def _paint(self, level_id: str, canvas: Canvas, box: Box) -> None:
        number = f"{self.context.library.order.index(level_id) + 1:02}"
        marks, level = self._marks[level_id], self._levels.get(level_id)
        left, right, top = box.x + INSET, box.right - INSET, box.y + 22
        canvas.text(number, left, top, theme.SMALL, theme.TEXT if marks.reached else theme.MUTED, Align.LEFT)
        if level is None:
            return
        if marks.cleared:
            words, colour = ("Clean", theme.ACCENT) if marks.clean else ("Cleared", theme.MUTED)
            canvas.text(words.upper(), right, top, theme.SMALL, colour, Align.RIGHT)
        for spare in range(len(level.spares)):
            found = marks.spares >> spare & 1
            canvas.circle(left + 42 + 16 * spare, top, 5, theme.GOOD, width=0 if found else 1.5)
        chart = canvas.sprite(paint_chart, level, box.width - 2 * INSET, CHART_HEIGHT)
        canvas.stamp(chart, *box.centre)
        look.paragraph(
            canvas,
            level.name,
            left,
            box.bottom - 22,
            right - left,
            colour=theme.TEXT,
            align=Align.LEFT,
            lines=1,
        )
