"""The chart of the galaxies, from which any level reached can be practised."""

from collections.abc import Sequence
from functools import partial

from game.render import theme
from game.render.canvas import Align, Canvas
from game.render.galaxies import GALAXIES, draw_emblem
from game.render.slingshot.medals import draw_medal
from game.scenes.context import Context
from game.scenes.menu import (
    BODY,
    CENTRE,
    FOOTER,
    GAP,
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
from game.scenes.voyage.medals import HOW_TO_EARN, draw_ladder
from game.scenes.voyage.practice import Practice
from game.scenes.voyage.select import Select, last_craft
from game.sim.levels.document import GalaxyName
from game.sim.levels.level import Level
from game.sim.slingshot.medals import Medal
from game.sim.voyage.medals import PERCENTS
from game.store.practice import best_dilations
from game.store.progress import Marks

ROWS, TILE_HEIGHT = 3, 94  # a column for each galaxy
TILES = BODY._replace(y=222)
EMBLEM_Y, EMBLEM_WIDTH, NAME_Y = 150, 208, 202
INSET, CHART = 10, (108, 44)
STANDING_Y, LEGEND_Y, LEGEND_PITCH = 548, 580, 28
LEGEND = HOW_TO_EARN, "Tick: cleared.  Two ticks: with no craft lost there.  Green dot: its spare found."


class LevelMap(MenuScene):
    name = "map"

    def __init__(self, context: Context) -> None:
        super().__init__(context, "Practice")
        self._pages = Pages(len(GalaxyName) * ROWS, self.refresh)
        self._marks: dict[str, Marks] = {}
        self._dilations: dict[str, int] = {}
        self._columns: list[list[Tile]] = []
        self._levels: dict[str, Level] = {}
        self._chosen = context.library.order[0]  # the level that last had the focus

    def build(self) -> Sequence[Widget]:
        context = self.context
        self._marks = context.profile.progress.of(context.library.order)
        self._dilations = best_dilations(context.profile, context.library)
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
        width = (TILES.width + GAP) / len(GalaxyName)
        self._columns = [
            grid(
                tiles[first : first + ROWS],
                Box(TILES.x + first // ROWS * width, TILES.y, width - GAP, 0),
                1,
                TILE_HEIGHT,
                gap=6,
            )
            for first in range(0, len(tiles), ROWS)
        ]
        return [*tiles, *row(footer, FOOTER.y + 14, width=360)]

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
        canvas = self.context.canvas
        for galaxy, column in zip(GalaxyName, self._columns, strict=False):
            x, is_open = column[0].box.centre[0], any(tile.enabled for tile in column)
            draw_emblem(canvas, galaxy, x, EMBLEM_Y, EMBLEM_WIDTH, 1.0 if is_open else 0.35)
            look.label(canvas, galaxy.title(), x, NAME_Y, GALAXIES[galaxy].accent if is_open else theme.MUTED)
        if (level := self._levels.get(self._chosen)) and (par := self.context.library.par(level)):
            canvas.text(self._standing, BODY.x, STANDING_Y, theme.SMALL, theme.TEXT, Align.LEFT)
            draw_ladder(canvas, par, self._medal(level.id), BODY.right - 240, STANDING_Y, radius=13)
        for place, line in enumerate(LEGEND):
            canvas.text(line, CENTRE, LEGEND_Y + place * LEGEND_PITCH, theme.SMALL, theme.MUTED)

    def state(self) -> dict[str, object]:
        return super().state() | {
            "marks": {id_: marks._asdict() for id_, marks in self._marks.items()},
            "medals": {id_: self._medal(id_).name.lower() for id_ in self._marks},
            "text": self._standing,
        }

    @property
    def _standing(self) -> str:
        level, best = self._levels.get(self._chosen), self._dilations.get(self._chosen)
        return f"{level.name}: {f'your clock lost {best} ms' if best else 'no dive yet'}" if level else ""

    def _medal(self, level_id: str) -> Medal:
        par = self.context.library.pars.get(level_id)
        return par.earned(self._dilations[level_id]) if par else Medal.NONE

    def _fly(self, level_id: str) -> None:
        context = self.context
        context.scenes.push(Practice(context, context.library.by_id(level_id), last_craft(context)))

    def _paint(self, level_id: str, canvas: Canvas, box: Box) -> None:
        marks, level = self._marks[level_id], self._levels.get(level_id)
        if level is None:
            number = self.context.library.order.index(level_id) + 1
            canvas.text(f"{number:02}", *box.centre, theme.SMALL, theme.MUTED)
            return
        left, right, middle = box.x + INSET, box.right - INSET, box.bottom - INSET - CHART[1] / 2
        look.paragraph(
            canvas, level.name, left, box.y + 20, right - left, colour=theme.TEXT, align=Align.LEFT, lines=1
        )
        canvas.stamp(canvas.sprite(paint_chart, level, *CHART), left + CHART[0] / 2, middle)
        for place, medal in enumerate(reversed(PERCENTS) if level_id in self._dilations else ()):
            shown = medal if medal <= self._medal(level_id) else Medal.NONE
            draw_medal(canvas, shown, right - 11 - 26 * place, middle + 11, 11)
        for tick in range(marks.cleared + marks.clean):
            _draw_tick(canvas, right - 72 + 15 * tick, middle - 14)
        for spare in range(len(level.spares)):
            found = marks.spares >> spare & 1
            canvas.circle(right - 11 - 14 * spare, middle - 14, 5, theme.GOOD, width=0 if found else 1.5)


def _draw_tick(canvas: Canvas, x: float, y: float) -> None:
    canvas.line(x, y, x + 5, y + 5, theme.ACCENT, width=2)
    canvas.line(x + 5, y + 5, x + 15, y - 7, theme.ACCENT, width=2)
