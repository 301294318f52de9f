"""The online boards. Each row is re-flown while it is on screen, and can be watched or raced."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from game.online.board_format import Board, BoardFormat, ListedBoard
from game.online.listing import Listing, Row
from game.online.service import Online
from game.render import theme
from game.render.canvas import Align
from game.render.lettering import shortened
from game.scenes.boards.choose import ChooseBoard
from game.scenes.boards.link import LinkGoogle
from game.scenes.boards.rows import paint_race, paint_row
from game.scenes.context import Context
from game.scenes.declaration import Cabinet, boards_of
from game.scenes.long_job import spend
from game.scenes.menu import (
    BODY,
    CENTRE,
    FOOTER,
    GAP,
    Box,
    Button,
    MenuScene,
    TabButton,
    Tile,
    Widget,
    grid,
    paragraph,
)
from game.scenes.menu.screen import BACK_BOX
from game.sim.replay import Replay
from game.words import counted

GPU_SHARE, SOFTWARE_SHARE = 0.5, 0.3  # of each frame that goes to checking; drawing needs the rest
SLOWEST_FRAME = 1 / 60  # s; a late frame must not earn the next one more work

# Design px.
TABLE, ROW_HEIGHT, ROW_GAP = BODY._replace(y=143), 86, 8
STATUS_Y, TITLE_WIDTH = 124, 380
ACCOUNT_WIDTH, RACE_WIDTH, TURN_WIDTH, SWITCH_WIDTH = 230, 140, 160, 290


class Boards(MenuScene):
    name = "boards"

    def __init__(
        self, context: Context, cabinet: Cabinet, online: Online, board: Board | None = None
    ) -> None:
        """Without a board, it opens on the first game's main one."""
        super().__init__(context, "")
        self.online = online
        self.listing: Listing | None = None  # none while the board is being opened
        self._cabinet = cabinet
        self._formats = list(boards_of(cabinet).values())
        self._listings: dict[str, Listing] = {}  # by the board's name
        self._opening: Iterator[None] = iter(())
        self._fetching = False  # a replay, to watch or race
        self._built_for: object = None
        self._read_for = online.uid, online.outbox.arrivals
        self._choose_game(board.format if board else self._formats[0])
        if board:
            self._show(board)
        online.outbox.hurry()

    def enter(self) -> None:
        self._read_again_if_outdated()
        if self.menu.focus:
            self.refresh()
        else:
            self._focus_on(self._format.rules.name)

    def build(self) -> Sequence[Widget]:
        self._built_for = self._contents()
        return [*self._top_bar(), *self._table(), *self._footer()]

    def update(self, seconds: float) -> None:
        super().update(seconds)
        share = GPU_SHARE if self.context.canvas.accelerated else SOFTWARE_SHARE
        spare = share * min(seconds, SLOWEST_FRAME)
        if self._read_for[1] != self.online.outbox.arrivals:
            self._read_again_if_outdated()
        if self.listing:
            self.listing.update(self.context.spawn, spare)
        else:
            spend(self._opening, spare)
        if self._built_for != self._contents():
            self.refresh()

    def draw_body(self) -> None:
        listing, canvas = self.listing, self.context.canvas
        colour = theme.DANGER if listing and listing.problem else theme.MUTED
        title = shortened(self._title, TITLE_WIDTH, theme.SMALL)
        canvas.text(title, BODY.x, STATUS_Y, theme.SMALL, theme.ACCENT, Align.LEFT)
        if self._rows:
            status = shortened(self._status(), BODY.width - TITLE_WIDTH - GAP, theme.SMALL)
            canvas.text(status, BODY.right, STATUS_Y, theme.SMALL, colour, Align.RIGHT)
        else:
            paragraph(canvas, self._status(), CENTRE, 360, BODY.width, theme.BODY, colour)

    def state(self) -> dict[str, object]:
        rows = [{"name": row.score.name, "rank": row.rank, "verdict": row.verdict} for row in self._rows]
        shown = {"board": self._format.rules.name, "title": self._title}
        return super().state() | shown | {"rows": rows, "status": self._status()}

    @property
    def _rows(self) -> list[Row]:
        return self.listing.rows if self.listing else []

    def _contents(self) -> object:
        if not (listing := self.listing):
            return self._format, self._title
        return listing, listing.rows, listing.best, listing.has_next_page, listing.problem, listing.paused

    def _status(self) -> str:
        if not (listing := self.listing):
            return "Loading..."
        if listing.problem:
            return listing.problem
        if self._fetching:
            return "Fetching the replay..."
        hidden = f"{counted(listing.false_scores, 'false score')} hidden. " if listing.false_scores else ""
        if listing.paused:
            return f"{hidden}There may be more below."
        if listing.rows:
            return f"{hidden}Choose a run to watch it."
        if listing.complete:
            return f"{hidden}No {'true ' if hidden else ''}scores yet."
        return f"{hidden}Loading..."

    def _top_bar(self) -> list[Widget]:
        left, account = BACK_BOX.right + GAP, self._account()
        right = account[0].box.x - GAP if account else BODY.right
        tabs = [
            TabButton(each.rules.name, partial(self._press_tab, each), chosen=each is self._format)
            for each in self._formats
        ]
        return [*grid(tabs, BACK_BOX._replace(x=left, width=right - left), len(tabs)), *account]

    def _account(self) -> list[Widget]:
        if not (dialog := self.online.google):
            return []
        identity = self.online.save.identity
        linked = bool(identity and identity.linked)
        button = Button(
            "Google linked" if linked else "Link Google",
            lambda: self.context.scenes.push(LinkGoogle(self.context, self.online, dialog)),
            enabled=not linked,
        )
        return _placed(button, BACK_BOX._replace(x=BODY.right - ACCOUNT_WIDTH, width=ACCOUNT_WIDTH))

    def _table(self) -> list[Widget]:
        if not (listing := self.listing):
            return []
        watch, race = self.context.router.watch, self._cabinet[self._format.rules.id].race
        tiles, races = [], []
        for number, row in enumerate(listing.rows, 1):
            fetch = partial(self._fetch, listing.board, row)
            tiles.append(Tile(f"Row {number}", partial(fetch, watch), partial(paint_row, listing, row)))
            if race and listing.board.course:
                races.append(Tile(f"Race {number}", partial(fetch, partial(race, self.context)), paint_race))
        rows = TABLE._replace(width=TABLE.width - RACE_WIDTH - ROW_GAP) if races else TABLE
        beside = TABLE._replace(x=TABLE.right - RACE_WIDTH, width=RACE_WIDTH)
        return [*grid(tiles, rows, 1, ROW_HEIGHT, ROW_GAP), *grid(races, beside, 1, ROW_HEIGHT, ROW_GAP)]

    def _footer(self) -> list[Widget]:
        previous = FOOTER._replace(width=TURN_WIDTH)
        following = previous._replace(x=FOOTER.right - TURN_WIDTH)
        switch = FOOTER._replace(x=previous.right + GAP, width=SWITCH_WIDTH)
        middle = FOOTER._replace(x=switch.right + GAP, width=following.x - switch.right - 2 * GAP)
        widgets = _placed(self._switch(), switch)
        if listing := self.listing:
            widgets += _placed(self._next_step(listing), middle)
            if listing.page:
                widgets += _placed(Button("Previous", partial(self._turn, listing, -1)), previous)
            if listing.has_next_page:
                widgets += _placed(Button("Next", partial(self._turn, listing, 1)), following)
        return widgets

    def _switch(self) -> Button | None:
        """The way to the game's other boards."""
        others = [each for each in self._listed if each.title != self._title]
        if len(others) > 1:
            chooser = partial(ChooseBoard, self.context, self._listed, self._choose)
            return Button("Other boards", lambda: self.context.scenes.push(chooser()))
        return Button(others[0].title, partial(self._choose, others[0])) if others else None

    def _next_step(self, listing: Listing) -> Button | None:
        if listing.problem or listing.paused:
            return Button("Try again" if listing.problem else "Look further", listing.carry_on, primary=True)
        if not (best := listing.best):
            return None
        place = f"#{best.rank}  " if best.rank else ""
        watch = partial(self._fetch, listing.board, best, self.context.router.watch)
        return Button("Your best", watch, detail=place + self._format.headline(best.score.claim))

    def _press_tab(self, board_format: BoardFormat) -> None:
        if board_format is not self._format:  # or a shared course's board would be lost
            self._choose_game(board_format)

    def _choose_game(self, board_format: BoardFormat) -> None:
        self._format = board_format
        self._listed = board_format.listed(board_format, self.context.library)
        self._choose(self._listed[0])

    def _choose(self, listed: ListedBoard) -> None:
        def opening() -> Iterator[None]:
            self._show((yield from listed.open()))

        self.listing, self._title, self._opening = None, listed.title, opening()

    def _show(self, board: Board) -> None:
        if board.name not in self._listings:
            self._listings[board.name] = self.online.listing(board)
        self.listing, self._title = self._listings[board.name], board.title

    def _read_again_if_outdated(self) -> None:
        """A post has arrived, or linking Google has changed the account."""
        if self._read_for != (now := (self.online.uid, self.online.outbox.arrivals)):
            self._read_for = now
            for listing in self._listings.values():
                listing.reload(self.online.uid)

    def _turn(self, listing: Listing, step: int) -> None:
        listing.page += step
        self._focus_on("Next" if step > 0 else "Previous", "Previous", "Next")

    def _focus_on(self, *labels: str) -> None:
        """Rebuilds the screen, with the focus on the first of these that it has."""
        self.refresh()
        found = (widget for label in labels for widget in self.menu.widgets if widget.label == label)
        self.menu.show(self.menu.widgets, next(found, None))

    def _fetch(self, board: Board, row: Row, then: Callable[[Replay], None]) -> None:
        async def fetch() -> None:
            try:
                replay = await self.online.replay_of(row.score, board)
            finally:
                self._fetching = False
            if self.context.scenes.top is self:
                then(replay)

        if not self._fetching:
            self._fetching = True
            self.context.spawn(fetch())


def _placed(widget: Widget | None, box: Box) -> list[Widget]:
    if widget is None:
        return []
    widget.box = box
    return [widget]
