"""Post a finished run. Nothing is sent until the player has typed a name and pressed Post."""

from collections.abc import Sequence

from game.online.delivery import Delivery, Status
from game.online.names import NAME_LENGTH, clean
from game.online.service import Online, Postable
from game.render import theme
from game.render.lettering import shortened
from game.scenes.boards.board import Boards
from game.scenes.boards.rows import NAME_WIDTH
from game.scenes.context import Context
from game.scenes.declaration import Cabinet
from game.scenes.menu import BODY, CENTRE, Button, MenuScene, NamePrompt, Widget, column, paragraph

PANEL = BODY._replace(height=552)  # keeps small print clear of the stars
CONSENT = (
    "Posting makes your name, this score and its replay public, for good. You need no email or password."
)
HEADINGS = {
    Delivery.SENDING: ("Sending...", theme.INFO),
    Delivery.WAITING: ("Waiting to send", theme.INFO),
    Delivery.REFUSED: ("Not posted", theme.DANGER),
    Delivery.STORED: ("Posted", theme.GOOD),
    Delivery.REPEATED: ("Already posted", theme.ACCENT),
    Delivery.TAKEN: ("Already posted", theme.ACCENT),
}
TEXT_WIDTH = 1000


class PostScore(MenuScene):
    name = "post"

    def __init__(self, context: Context, cabinet: Cabinet, online: Online, run: Postable) -> None:
        super().__init__(context, "Post your score")
        self.online = online
        self._cabinet = cabinet
        self._run = run
        self._format = run.board.format
        self._claim = self._format.claim(run.replay)
        self._path = run.path
        self._name = online.save.name
        self._built_for: Status | None = None

    def enter(self) -> None:
        self.online.outbox.watched = self._path
        super().enter()

    def leave(self) -> None:
        self.online.outbox.watched = ""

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
        if status.on_board:
            return column([Button("See the board", self._see_board, primary=True)], 560)
        if status.delivery is Delivery.SENDING:
            return []
        return column([Button("Try again", self._post)], 560)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self._built_for != self.status:
            self._start_over()

    def draw_body(self) -> None:
        canvas, status = self.context.canvas, self.status
        canvas.rect(*PANEL, theme.PANEL, 0.85)
        canvas.text(self._format.headline(self._claim).upper(), CENTRE, 200, theme.TITLE, theme.ACCENT)
        canvas.text(self._format.detail(self._claim), CENTRE, 272, colour=theme.MUTED)
        canvas.text(shortened(self._destination, TEXT_WIDTH, theme.BODY), CENTRE, 316)
        if status is None:
            paragraph(canvas, CONSENT, CENTRE, 604, TEXT_WIDTH)
            return
        heading, colour = HEADINGS[status.delivery]
        canvas.text(heading.upper(), CENTRE, 385, theme.HEADING, colour)
        paragraph(canvas, status.words, CENTRE, 440, TEXT_WIDTH, lines=3)

    def state(self) -> dict[str, object]:
        status = self.status
        delivery, text = (status.delivery.name.lower(), status.words) if status else (None, CONSENT)
        return super().state() | {
            "name": self._name,
            "for": self._destination,
            "delivery": delivery,
            "text": text,
        }

    @property
    def _destination(self) -> str:
        return f"{self._format.rules.name}: {self._run.board.title}"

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
        self.online.post(self._run, self._name)

    def _see_board(self) -> None:
        self.context.scenes.replace(Boards(self.context, self._cabinet, self.online, self._run.board))
