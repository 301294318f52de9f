"""The first screen: every game in the cabinet, each one press away."""

from collections.abc import Sequence
from functools import partial

from game.render import theme
from game.render.canvas import Align, Canvas
from game.render.posters import draw_poster
from game.scenes.attract import Attract
from game.scenes.context import Context
from game.scenes.declaration import Cabinet, Game, Offer
from game.scenes.menu import CENTRE, ROW, Box, Card, QuietButton, Tile, Widget, grid, look

WORDMARK_Y, WORDMARK_TRACKING = 140, 0.45
GAMES = Box(32, 388, 1216, 226)  # below the crown of the hole behind
DOORS = Box(80, 632, 1120, ROW)
CAPTION, INSET, FRAME = 76, 12, 2  # design px


class Title(Card):
    name = "title"
    has_back_button = False

    def __init__(self, context: Context, cabinet: Cabinet) -> None:
        super().__init__(context, "Singularity")
        self._attract = Attract(context)
        self._games = list(cabinet.values())
        self._note = ""

    def enter(self) -> None:
        self.menu.focus = None
        super().enter()
        self.menu.main = self.menu.widgets[0]  # wherever the mouse is lying

    def build(self) -> Sequence[Widget]:
        context, router = self.context, self.context.router
        offers = [game.offer(context) if game.offer else Offer(game.rules.name) for game in self._games]
        self._note = offers[0].note
        tiles = [
            Tile(offer.label, partial(game.enter, context), partial(self._paint, game, offer))
            for game, offer in zip(self._games, offers, strict=True)
        ]
        doors = [QuietButton(*door) for offer in offers for door in offer.others.items()]
        doors.append(QuietButton("Editor", router.shelves))
        doors.append(QuietButton("Records", router.records))
        doors += [QuietButton("Boards", router.boards)] if router.has_boards else []
        doors.append(QuietButton("Settings", router.settings))
        return [*grid(tiles, GAMES, len(tiles), GAMES.height), *grid(doors, DOORS, len(doors), gap=0)]

    def onward(self) -> None:
        self._games[0].enter(self.context)

    def back(self) -> None:
        self.menu.focus = self.menu.widgets[0]

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self._attract.update(seconds)

    def draw(self) -> None:
        canvas = self.context.canvas
        self._attract.draw()
        canvas.text(self.heading.upper(), CENTRE, WORDMARK_Y, theme.TITLE, tracking=WORDMARK_TRACKING)
        self.menu.draw()

    def state(self) -> dict[str, object]:
        return super().state() | {"attractTick": self._attract.tick, "text": self._note}

    def _paint(self, game: Game, offer: Offer, canvas: Canvas, box: Box) -> None:
        if game.poster and self.age:  # the first frame waits for no picture
            width, height = box.width - 2 * FRAME, box.height - CAPTION - FRAME
            draw_poster(canvas, game.poster, box.x + FRAME, box.y + FRAME, width, height)
        left, top, name = box.x + INSET, box.bottom - CAPTION, game.rules.name
        canvas.text(name.upper(), left, top + 23, theme.BODY, align=Align.LEFT, tracking=0.06)
        if offer.label != name:
            canvas.text(
                offer.label.upper(), box.right - INSET, top + 23, theme.SMALL, theme.ACCENT, Align.RIGHT
            )
        about = offer.note or game.tagline
        look.paragraph(canvas, about, left, top + 55, box.width - INSET + 6, align=Align.LEFT, lines=1)
