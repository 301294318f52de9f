"""The online boards. Each row is re-flown while it is on screen, and can be watched."""

from collections.abc import Sequence
from functools import partial

from game.clock import todays_seed
from game.online.boards import Board, PostedScore
from game.online.inspection import Verdict
from game.online.listing import Listing, Row
from game.online.service import Online
from game.render import theme
from game.render.canvas import Canvas
from game.scenes.boards.link import LinkGoogle
from game.scenes.boards.rows import paint_row
from game.scenes.context import Context
from game.scenes.menu import BODY, CENTRE, FOOTER, Box, Button, MenuScene, Tile, Widget, grid, look
from game.scenes.menu.screen import BACK_BOX

GPU_SHARE, SOFTWARE_SHARE = 0.5, 0.3  # of each frame that goes to checking; drawing needs the rest
SLOWEST_FRAME = 1 / 60  # s; a late frame must not earn the next one more work

TABS = BODY._replace(y=116, height=56)
TABLE = BODY._replace(y=184)
ROW_HEIGHT, ROW_GAP = 52, 4
STATUS_Y = 596
SIDE_BUTTON = 200


class Boards(MenuScene):
    name = "boards"

    def __init__(self, context: Context, online: Online, board: Board | None = None) -> None:
        super().__init__(context, "Leaderboard")
        self.online = online
        self._titles = {Board(each): each.rules.name for each in online.boards.values()}
        self._titles |= {
            Board(each, todays_seed()): "Daily" for each in online.boards.values() if each.has_daily
        }
        self._listings: dict[Board, Listing] = {}
        self._board = board or next(iter(self._titles))
        self._built_for: object = None
        self._opening = False
        self._uid = ""
        self.online.outbox.hurry()

    @property
    def listing(self) -> Listing:
        if self._board not in self._listings:
            self._listings[self._board] = self.online.listing(self._board)
        return self._listings[self._board]

    def enter(self) -> None:
        if self._uid != self.online.uid:  # linking Google may have changed the account
            self._uid, self._listings = self.online.uid, {}
        if self.menu.focus:
            self.refresh()
        else:
            self._focus_on(self._titles[self._board])

    def build(self) -> Sequence[Widget]:
        self._built_for = self._contents()
        tabs = [
            Tile(title, partial(self._choose, board), partial(self._paint_tab, board))
            for board, title in self._titles.items()
        ]
        rows = [self._row_tile(number, row) for number, row in enumerate(self.listing.rows, 1)]
        table = grid(rows, TABLE, 1, ROW_HEIGHT, ROW_GAP)
        return [*grid(tabs, TABS, len(tabs), TABS.height), *table, *self._footer(), *self._account()]

    def update(self, seconds: float) -> None:
        super().update(seconds)
        share = GPU_SHARE if self.context.canvas.accelerated else SOFTWARE_SHARE
        self.listing.update(self.context.spawn, share * min(seconds, SLOWEST_FRAME))
        if self._built_for != self._contents():
            self.refresh()

    def draw_body(self) -> None:
        listing, canvas = self.listing, self.context.canvas
        colour = theme.DANGER if listing.problem else theme.MUTED
        if listing.rows:
            canvas.text(self._status(), CENTRE, STATUS_Y, theme.SMALL, colour)
        else:
            canvas.text(self._status(), CENTRE, 360, theme.BODY, colour)

    def state(self) -> dict[str, object]:
        listing = self.listing
        rows = [{"name": row.entry.name, "rank": row.rank, "verdict": row.verdict} for row in listing.rows]
        board = self._titles[self._board]
        return super().state() | {"board": board, "rows": rows, "status": self._status()}

    def _contents(self) -> object:
        listing = self.listing
        return listing.rows, listing.best, listing.has_next_page, listing.problem

    def _status(self) -> str:
        listing = self.listing
        if listing.problem:
            return listing.problem
        if self._opening:
            return "Fetching the replay..."
        if not listing.rows:
            return "No scores yet. Finish a run and post the first." if listing.complete else "Loading..."
        advice = "Choose a run to watch it."
        if forged := listing.dropped:
            return f"{forged} false {'entry' if forged == 1 else 'entries'} hidden. {advice}"
        return f"Each run is flown again on this device to check it. {advice}"

    def _row_tile(self, number: int, row: Row) -> Tile:
        def paint(canvas: Canvas, box: Box) -> None:
            paint_row(canvas, box, row, self.online.referee.progress(row.entry), row.entry.uid == self._uid)

        return Tile(f"Row {number}", partial(self._watch, row), paint)

    def _footer(self) -> list[Widget]:
        listing = self.listing
        previous = Button("Previous", partial(self._turn, -1))
        previous.box = FOOTER._replace(width=SIDE_BUTTON)
        following = Button("Next", partial(self._turn, 1))
        following.box = previous.box._replace(x=FOOTER.right - SIDE_BUTTON)
        widgets: list[Widget] = [previous] if listing.page else []
        widgets += [following] if listing.has_next_page else []
        if listing.problem:
            middle = Button("Try again", self._retry, primary=True)
        elif best := listing.best:
            place = f"#{best.rank}  " if best.rank else ""
            middle = Button(
                "Your best",
                partial(self._watch, best),
                detail=place + self._board.format.headline(best.entry.claim),
            )
        else:
            return widgets
        middle.box = FOOTER._replace(x=CENTRE - 230, width=460)
        return [*widgets, middle]

    def _account(self) -> list[Widget]:
        if not (dialog := self.online.google):
            return []
        identity = self.online.records.identity
        linked = bool(identity and identity.linked)
        button = Button(
            "Google linked" if linked else "Link Google",
            lambda: self.context.scenes.push(LinkGoogle(self.context, self.online, dialog)),
            enabled=not linked,
        )
        button.box = BACK_BOX._replace(x=BODY.right - 240, width=240)
        return [button]

    def _paint_tab(self, board: Board, canvas: Canvas, box: Box) -> None:
        chosen = board == self._board
        colour = theme.TEXT if chosen else theme.MUTED
        canvas.text(self._titles[board].upper(), *box.centre, colour=colour, tracking=look.LABEL_TRACKING)
        if chosen:
            canvas.rect(box.x, box.bottom - 5, box.width, 5, theme.ACCENT)

    def _choose(self, board: Board) -> None:
        self._board = board
        self.refresh()

    def _turn(self, step: int) -> None:
        self.listing.page += step
        self._focus_on("Next" if step > 0 else "Previous", "Previous", "Next")

    def _focus_on(self, *labels: str) -> None:
        """Rebuilds the screen, with the focus on the first of these that it has."""
        self.refresh()
        found = (widget for label in labels for widget in self.menu.widgets if widget.label == label)
        self.menu.show(self.menu.widgets, next(found, None))

    def _retry(self) -> None:
        self.listing.problem = ""

    def _watch(self, row: Row) -> None:
        if row.verdict is Verdict.NO_REPLAY:
            self.context.notify("This score has no replay, so it cannot be checked or watched.")
        elif not self._opening:
            self._opening = True
            self.context.spawn(self._open(row.entry))

    async def _open(self, entry: PostedScore) -> None:
        try:
            replay = await self.online.replay_of(entry)
        finally:
            self._opening = False
        if self.context.scenes.top is self:
            self.context.router.watch(replay)
