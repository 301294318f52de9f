"""Post a finished run. Nothing is sent until the player has typed a name and pressed Post."""

from collections.abc import Sequence

from game.clock import todays_seed
from game.online.boards import Board, path_of
from game.online.names import NAME_LENGTH, clean
from game.online.outbox import Delivery, Status
from game.online.service import Online
from game.render import theme
from game.render.lettering import shortened
from game.scenes.boards.board import Boards
from game.scenes.boards.rows import NAME_WIDTH
from game.scenes.context import Context
from game.scenes.menu import BODY, CENTRE, Button, MenuScene, NamePrompt, Widget, column, paragraph
from game.sim.replay import Replay

PANEL = BODY._replace(height=552)  # keeps small print clear of the stars
CONSENT = (
    "Posting makes your name, this score and its replay public, for good. You need no email or password."
)
REPORTS = {
    Delivery.SENDING: ("Sending...", "You can leave this screen; it will go on its own.", theme.INFO),
    Delivery.WAITING: ("Waiting to send", "Your score is kept, and will be sent when it can be.", theme.INFO),
    Delivery.REFUSED: ("Not posted", "It will be tried again when the game next starts.", theme.DANGER),
    Delivery.STORED: ("Posted", "Anyone can now watch this run, and check it.", theme.GOOD),
    Delivery.TAKEN: ("Already on the board", "Another account has posted this very run.", theme.ACCENT),
}


class PostScore(MenuScene):
    name = "post"

    def __init__(self, context: Context, online: Online, replay: Replay) -> None:
        super().__init__(context, "Post your score")
        self.online = online
        self._replay = replay
        self._format = online.boards[replay.mode]
        self._claim = self._format.claim(replay)
        self._path = path_of(replay, self._format)
        self._name = self.online.records.name
        self._built_for: Status | None = None

    @property
    def status(self) -> Status | None:
        """None until this run has been posted."""
        return self.online.outbox.statuses.get(self._path)

    def build(self) -> Sequence[Widget]:
        self._built_for = status = self.status
        if status is None:
            shown = shortened(self._name, NAME_WIDTH, theme.BODY) or "Choose a name"
            name = Button("Name", self._ask_name, detail=shown)
            post = Button("Post", self._post, primary=True, enabled=bool(self._name))
            column([name], 380, width=600)
            column([post], 480)
            return [post, name]
        if status.delivery in (Delivery.STORED, Delivery.TAKEN):
            return column([Button("See the board", self._see_board, primary=True)], 480)
        if status.delivery is Delivery.SENDING:
            return []
        return column([Button("Try again", self._post)], 480)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self._built_for != self.status:
            self._start_over()

    def draw_body(self) -> None:
        canvas, status = self.context.canvas, self.status
        canvas.rect(*PANEL, theme.PANEL, 0.85)
        canvas.text(self._format.headline(self._claim).upper(), CENTRE, 215, theme.TITLE, theme.ACCENT)
        canvas.text(
            self._format.detail(self._claim) or f"in {self._format.rules.name}",
            CENTRE,
            295,
            colour=theme.MUTED,
        )
        if status is None:
            paragraph(canvas, CONSENT, CENTRE, 604, 700)
            return
        title, explanation, colour = REPORTS[status.delivery]
        canvas.text(title.upper(), CENTRE, 385, theme.HEADING, colour)
        canvas.text(f"{status.problem} {explanation}".strip(), CENTRE, 435, theme.SMALL, theme.MUTED)

    def state(self) -> dict[str, object]:
        delivery = self.status.delivery.name.lower() if self.status else None
        return super().state() | {"name": self._name, "delivery": delivery}

    def _ask_name(self) -> None:
        self.context.scenes.push(
            NamePrompt(self.context, "Your public name", self._name, self._named, NAME_LENGTH)
        )

    def _named(self, name: str) -> None:
        self._name = clean(name)
        self._start_over()

    def _start_over(self) -> None:
        """Puts the focus on the next step."""
        self.menu.focus = None
        self.refresh()

    def _post(self) -> None:
        self.online.post(self._replay, self._name)

    def _see_board(self) -> None:
        seed = self._replay.seed if self._format.has_daily and self._replay.seed == todays_seed() else None
        self.context.scenes.replace(Boards(self.context, self.online, Board(self._format, seed)))
