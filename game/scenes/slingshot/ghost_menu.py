"""Choosing whom to race."""

from collections.abc import Sequence
from functools import partial

from game.render.slingshot.ghosts import MOST_GHOSTS
from game.scenes.context import Context
from game.scenes.menu import BODY, CENTRE, Button, MenuScene, Pages, Tile, Widget, grid, paragraph, row
from game.scenes.records.files import pick_file
from game.scenes.records.rows import ROW_HEIGHT, Row, tile
from game.scenes.records.share import REPLAY_SUFFIX
from game.scenes.slingshot import rivals
from game.scenes.slingshot.rivals import BEST, NEXT_MEDAL, Rival
from game.sim.levels.level import Level
from game.words import race_time

PER_PAGE = 8
HELP = f"Up to {MOST_GHOSTS} at once. To race a friend, open their link or file."


class GhostMenu(MenuScene):
    name = "ghosts"

    def __init__(self, context: Context, course: Level, seed: int) -> None:
        super().__init__(context, "Ghosts")
        self._course, self._seed = course, seed
        self._pages = Pages(PER_PAGE, self.refresh)
        self._keys: list[str] = []

    def build(self) -> Sequence[Widget]:
        offered = {rival.key: rival for rival in rivals.rivals_on(self.context, self._course, self._seed)}
        always = {
            BEST: self._row("Your best", offered.pop(BEST, None), "Once you have a time here"),
            NEXT_MEDAL: self._row("Next medal", offered.pop(NEXT_MEDAL, None), "None to win here"),
        }
        rows = always | {key: self._row(rival.name, rival, "") for key, rival in offered.items()}
        self._keys = [key for key in rivals.chosen_keys(self.context) if key in rows]
        tiles = [self._tile(key, shown) for key, shown in rows.items()]
        open_file = Button("Open replay", partial(pick_file, self.context, REPLAY_SUFFIX))
        return [
            *grid(self._pages.of(tiles), BODY._replace(y=BODY.y + 64), 2, ROW_HEIGHT),
            *row([*self._pages.buttons(), open_file]),
        ]

    def draw_body(self) -> None:
        paragraph(self.context.canvas, HELP, CENTRE, BODY.y + 16, BODY.width, lines=1)

    def state(self) -> dict[str, object]:
        return super().state() | {"chosen": self._keys}

    def _row(self, title: str, rival: Rival | None, otherwise: str) -> Row:
        if not (rival and rival.time_ms):
            return Row(title, otherwise)
        return Row(title, f"{'' if rival.name == title else f'{rival.name}, '}{race_time(rival.time_ms)} s")

    def _tile(self, key: str, shown: Row) -> Tile:
        return tile(shown.title, shown._replace(chosen=key in self._keys), partial(self._toggle, key))

    def _toggle(self, key: str) -> None:
        others = [each for each in self._keys if each != key]
        rivals.choose(self.context, others if key in self._keys else [*others, key])
        self.refresh()
