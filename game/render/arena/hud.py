"""The bar above the board, and the line below it."""

from math import ceil
from typing import NamedTuple

from game.render import theme
from game.render.arena import art
from game.render.canvas import Align, Canvas
from game.sim.arena import tuning
from game.sim.arena.game import Arena
from game.sim.arena.mode import Mode
from game.sim.arena.rules import ARENAS
from game.sim.arena.tuning import BRONZE, DEPTHS, GOLD, SWING_FACTOR
from game.sim.units import TICK_RATE, VIEW_WIDTH

LEFT, TOP = (VIEW_WIDTH - tuning.WIDTH) // 2, 54  # the board's corner
RIGHT = LEFT + tuning.WIDTH
BAR_Y, FOOTER_Y = 28, 707
MARGIN = 16
LIVES_X, CHIPS_X = LEFT + 340, LEFT + 424
CHIP_HEIGHT, CHIP_PADDING, CHIP_GAP = 36, 6, 6
SCORE_SIZE = 36
TRACKING = 0.06

_METAL_RATES = f"BRONZE x{BRONZE.factor}   GOLD x{GOLD.factor}"
_WELL_RATES = f"IN A WELL x{DEPTHS[1].factor}   DEEP x{DEPTHS[0].factor}   SWING x{SWING_FACTOR}"
_RATES = {Mode.VOIDROCK: f"+1 A SECOND   {_METAL_RATES}", Mode.ACCRETION: f"{_WELL_RATES}   {_METAL_RATES}"}


def chips(arena: Arena) -> list[tuple[str, float]]:
    """Each active effect's words, and the share of its time that is left."""
    found = []
    for power_up, expiry in sorted(arena.effects.expiry.items(), key=lambda effect: effect[0].slot):
        left = (expiry - arena.tick) / TICK_RATE
        # In this font a capital S reads as a 5.
        found.append((f"{power_up.label} {ceil(left)}s", left / power_up.seconds))
    return found


class Target(NamedTuple):
    """The score to beat."""

    name: str
    points: int


def draw_hud(canvas: Canvas, arena: Arena, target: Target | None, note: str = "") -> None:
    """`note` stands in for the game's name."""
    score = f"{arena.score:,}"
    canvas.text(score, MARGIN, BAR_Y, SCORE_SIZE, art.TEXT, Align.LEFT)
    if target:
        x = max(LEFT, MARGIN + canvas.text_width(score, SCORE_SIZE) + 18)
        words = f"{target.name.upper()} {max(target.points, arena.score):,}"
        _label(canvas, words, x, BAR_Y, lit=0 < target.points < arena.score)
    for slot in range(tuning.LIVES):
        canvas.stamp(canvas.sprite(art.paint_life, slot < arena.lives), LIVES_X + 26 * slot, BAR_Y)
    if not arena.over:
        _draw_chips(canvas, chips(arena))
    _label(canvas, (note or ARENAS[arena.mode].name).upper(), MARGIN, FOOTER_Y, lit=bool(note))
    canvas.text(_RATES[arena.mode], VIEW_WIDTH - MARGIN, FOOTER_Y, theme.SMALL, art.DIM, Align.RIGHT)


def _label(canvas: Canvas, text: str, x: float, y: float, *, lit: bool = False) -> None:
    canvas.text(text, x, y, theme.SMALL, art.GOLD if lit else art.DIM, Align.LEFT, tracking=TRACKING)


def _draw_chips(canvas: Canvas, effects: list[tuple[str, float]]) -> None:
    """Along the bar, and on down the right margin if that is full."""
    x, top = float(CHIPS_X), BAR_Y - CHIP_HEIGHT / 2
    spilt = 0
    for words, share in effects:
        # As wide as with two digits, so that nothing shifts as the count falls.
        width = canvas.text_width(words[: words.rindex(" ")] + " 00s", theme.SMALL) + 2 * CHIP_PADDING
        if x + width > RIGHT:
            spilt += 1
            x, top = VIEW_WIDTH - CHIP_GAP - width, TOP + spilt * (CHIP_HEIGHT + CHIP_GAP)
        canvas.outline(x, top, width, CHIP_HEIGHT, art.GOLD, 0.6)
        canvas.rect(x, top + CHIP_HEIGHT - 4, width * share, 4, art.GOLD)
        canvas.text(words, x + width / 2, top + CHIP_HEIGHT / 2 - 1, theme.SMALL, art.GOLD)
        x += width + CHIP_GAP
