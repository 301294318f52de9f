"""Choose among a game's boards, when it has more than two."""

from collections.abc import Callable, Sequence
from functools import partial

from game.online.board_format import ListedBoard
from game.scenes.context import Context
from game.scenes.menu import BODY, Button, MenuScene, Pages, Widget, grid, row

COLUMNS, ROWS = 3, 5


class ChooseBoard(MenuScene):
    name = "choose_board"

    def __init__(
        self, context: Context, boards: Sequence[ListedBoard], chosen: Callable[[ListedBoard], None]
    ) -> None:
        super().__init__(context, "Boards")
        self._boards = boards
        self._chosen = chosen
        self._pages = Pages(COLUMNS * ROWS, self.refresh)

    def build(self) -> Sequence[Widget]:
        buttons = [Button(each.title, partial(self._choose, each)) for each in self._pages.of(self._boards)]
        return [*grid(buttons, BODY, COLUMNS), *row(self._pages.buttons())]

    def _choose(self, board: ListedBoard) -> None:
        self.back()
        self._chosen(board)
