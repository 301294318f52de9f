"""A scene that is a menu: a whole screen, or a card over another scene."""

from collections.abc import Callable, Sequence
from functools import partial

from game.audio.director import Cue
from game.input.events import Input, Phase, Pointer, Press
from game.render import theme
from game.render.sky import SKY, draw_sky
from game.scenes.context import Context
from game.scenes.menu import look
from game.scenes.menu.layout import CENTRE, MARGIN, ROW, Box, row
from game.scenes.menu.menu import Menu
from game.scenes.menu.widgets import Button, Widget
from game.scenes.scene import Scene
from game.settings import Action

BACK_BOX = Box(MARGIN, 32, 140, ROW)
SKY_DIM, CARD_DIM = 0.55, 0.78
CARD_FADE = 0.2  # s
RISE, RISE_TIME = 18, 0.6  # design px, s


class MenuScene(Scene):
    name = "menu"
    has_back_button = True

    def __init__(self, context: Context, heading: str, behind: Scene | None = None) -> None:
        """A whole screen has its heading and a Back button along the top. A card has neither."""
        self.context = context
        self.heading = heading
        self.behind = behind
        self.menu = Menu(context)
        self.age = 0.0  # s

    @property
    def rise(self) -> float:
        """How far below its place a heading still is, as it settles."""
        return 0.0 if self.context.settings.reduced_motion else RISE * max(0.0, 1 - self.age / RISE_TIME) ** 3

    def build(self) -> Sequence[Widget]:
        """The widgets, placed. The first has the focus."""
        return []

    def draw_body(self) -> None:
        """Whatever is not a widget."""

    def draw_backdrop(self) -> None:
        draw_sky(self.context.canvas, SKY)
        look.dim(self.context.canvas, SKY_DIM)

    def back(self) -> None:
        self.context.scenes.pop()

    def refresh(self) -> None:
        widgets = list(self.build())
        if self.has_back_button and not self.behind:
            widgets.append(Button("Back", self.back))
            widgets[-1].box = BACK_BOX
        self.menu.show(widgets)
        if self.behind or self.is_result:  # the mouse was steering a moment ago, and may be anywhere
            primaries = (each for each in widgets if isinstance(each, Button) and each.primary)
            self.menu.main = next(primaries, None)

    def enter(self) -> None:
        self.refresh()

    def leave(self) -> None:
        self.menu.let_go()

    def handle(self, event: Input) -> None:
        if isinstance(event, Press) and event.means(Action.BACK):
            self.context.audio.cue(Cue.BACK)
            self.back()
        else:
            self.menu.handle(event)

    def update(self, seconds: float) -> None:
        self.age += seconds
        self.menu.update(seconds)

    def draw(self) -> None:
        canvas = self.context.canvas
        if self.behind:
            self.behind.draw()
            look.dim(canvas, CARD_DIM * min(1.0, self.age / CARD_FADE))
        else:
            self.draw_backdrop()
            look.heading(canvas, self.heading, BACK_BOX.centre[1] + self.rise)
        self.draw_body()
        self.menu.draw()

    def state(self) -> dict[str, object]:
        return super().state() | self.menu.state()


class Card(MenuScene):
    """A menu with one obvious next step, which a click or tap anywhere off its buttons takes."""

    def onward(self) -> None:
        raise NotImplementedError

    def handle(self, event: Input) -> None:
        """It acts as the finger lands, so that the same finger can go straight on to steer."""
        if isinstance(event, Pointer) and event.phase is Phase.DOWN and not self.menu.under(event):
            self.context.audio.cue(Cue.CONFIRM)
            self.onward()
        else:
            super().handle(event)


class Dialog(MenuScene):
    """A message with a few answers, or just OK. It closes before an answer acts."""

    name = "dialog"

    def __init__(self, context: Context, heading: str, text: str, answers: Sequence[Button] = ()) -> None:
        super().__init__(context, heading)
        self.text = text
        self._answers = answers or [Button("OK", lambda: None, primary=True)]
        for answer in self._answers:
            answer.action = partial(self._answer, answer.action)

    def build(self) -> Sequence[Widget]:
        return row(self._answers, top=520, width=320)

    def draw_body(self) -> None:
        look.paragraph(self.context.canvas, self.text, CENTRE, 240, 960, theme.BODY, theme.TEXT, lines=7)

    def state(self) -> dict[str, object]:
        return super().state() | {"text": self.text}

    def _answer(self, action: Callable[[], object]) -> None:
        self.context.scenes.pop()
        action()
