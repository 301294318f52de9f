"""The credits screen."""

from game.credits import DEBT, ORIGINALS
from game.render import theme
from game.scenes.context import Context
from game.scenes.menu import BODY, CENTRE, MenuScene, look

THANKS = (
    "Gravity after Bohdan Paczynski and Paul Wiita. Set in Share Tech Mono.",
    "Runs on Python, pygame-ce, SDL, numpy and Pyodide.",
)
PITCH = 176


class Credits(MenuScene):
    name = "credits"

    def __init__(self, context: Context) -> None:
        super().__init__(context, "Credits")

    def draw_body(self) -> None:
        canvas = self.context.canvas
        for place, (title, author, address) in enumerate(ORIGINALS):
            y = 172.0 + place * PITCH
            look.label(canvas, f"The original {title} is by", CENTRE, y)
            canvas.text(author, CENTRE, y + 50, theme.HEADING, theme.ACCENT, tracking=look.LABEL_TRACKING)
            canvas.text(address, CENTRE, y + 98, theme.SMALL, theme.INFO)
        y = look.paragraph(canvas, DEBT, CENTRE, 536, BODY.width, colour=theme.TEXT) + 40
        for line in THANKS:
            y = look.paragraph(canvas, line, CENTRE, y, BODY.width)
