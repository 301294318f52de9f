"""What an upright screen shows in place of the game."""

from game.render import theme
from game.render.canvas import Canvas
from game.scenes.menu import CENTRE, look


def draw_rotate_prompt(canvas: Canvas, by_touch: bool) -> None:
    """Large, since the whole design width is squeezed into a phone's short side."""
    canvas.outline(CENTRE - 290, 90, 150, 280, theme.EDGE, thickness=6)
    canvas.outline(CENTRE + 10, 220, 280, 150, theme.ACCENT, thickness=8)
    canvas.text(">", CENTRE - 65, 295, theme.TITLE, theme.MUTED)
    text = "TURN YOUR SCREEN" if by_touch else "WIDEN THE WINDOW"
    canvas.text(text, CENTRE, 510, theme.TITLE, tracking=look.LABEL_TRACKING)
    canvas.text("Singularity plays in landscape", CENTRE, 620, 1.4 * theme.HEADING, theme.MUTED)
