"""A level's medals, as the clear card and the map show them."""

from game.render import theme
from game.render.canvas import Align, Canvas
from game.render.slingshot.medals import draw_medal
from game.sim.slingshot.medals import Medal
from game.sim.voyage.medals import PERCENTS, Par

HOW_TO_EARN = "Time slows near a black hole. Skim one on your way to the gate, for medals."
UNEARNED = 0.3  # opacity
PRICE_WIDTH = 140  # design px


def draw_ladder(canvas: Canvas, par: Par, earned: Medal, x: float, y: float, radius: float) -> None:
    """Each medal beside the dilation that earns it, centred on (x, y)."""
    pitch = 2 * radius + PRICE_WIDTH
    for place, medal in enumerate(PERCENTS):
        left, held = x + (place - len(PERCENTS) / 2) * pitch + 20, medal <= earned
        draw_medal(canvas, medal, left + radius, y, radius, 1.0 if held else UNEARNED)
        ink = theme.TEXT if held else theme.MUTED
        canvas.text(f"{par.least(medal)} ms", left + 2 * radius + 12, y, theme.SMALL, ink, Align.LEFT)
