"""The first screen."""

from collections.abc import Sequence
from functools import partial

from game.render import theme
from game.scenes.attract import Attract
from game.scenes.context import Context
from game.scenes.declaration import Cabinet, Game, Offer
from game.scenes.menu import (
    CENTRE,
    ROW,
    TARGET,
    Box,
    Button,
    Card,
    QuietButton,
    Widget,
    column,
    grid,
    look,
    row,
)

WORDMARK_Y, WORDMARK_TRACKING = 140, 0.45
START_Y = 440
OTHERS = Box(160, 628, 960, ROW)  # within the black disc of the hole behind


class Title(Card):
    name = "title"
    has_back_button = False

    def __init__(self, context: Context, cabinet: Cabinet) -> None:
        super().__init__(context, "Singularity")
        self._attract = Attract(context)
        self._first, *self._others = cabinet.values()
        self._note = ""

    def enter(self) -> None:
        self.menu.focus = None
        super().enter()

    def build(self) -> Sequence[Widget]:
        context, router = self.context, self.context.router
        label, self._note, lesser = self._offer(self._first)
        doors = [QuietButton(self._offer(game).label, partial(game.enter, context)) for game in self._others]
        doors.append(QuietButton("Records", router.records))
        doors += [QuietButton("Boards", router.boards)] if router.has_boards else []
        doors.append(QuietButton("Settings", router.settings))
        return [
            *column([Button(label, self.onward, primary=True)], START_Y, width=280),
            *row([QuietButton(*each) for each in lesser.items()], START_Y + TARGET, width=200),
            *grid(doors, OTHERS, len(doors), gap=0),
        ]

    def onward(self) -> None:
        self._first.enter(self.context)

    def back(self) -> None:
        self.menu.focus = self.menu.widgets[0]

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self._attract.update(seconds)

    def draw(self) -> None:
        canvas = self.context.canvas
        self._attract.draw()
        canvas.text(self.heading.upper(), CENTRE, WORDMARK_Y, theme.TITLE, tracking=WORDMARK_TRACKING)
        if self._note:
            look.label(canvas, self._note, CENTRE, START_Y - 34)
        self.menu.draw()

    def state(self) -> dict[str, object]:
        return super().state() | {"attractTick": self._attract.tick, "text": self._note}

    def _offer(self, game: Game) -> Offer:
        return game.offer(self.context) if game.offer else Offer(game.rules.name)
