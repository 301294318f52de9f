"""The rules as pictures, for the menus. Each is centred on (x, y)."""

from math import cos, pi, sin

from game.render import lens, theme
from game.render.arena import art, pieces
from game.render.arena.wells import RINGS, draw_rings
from game.render.canvas import Align, Canvas
from game.render.holes import draw_hole
from game.render.theme import Colour
from game.sim.arena import tuning
from game.sim.arena.bolts import Bolt
from game.sim.arena.rocks import Rock
from game.sim.arena.tuning import BRONZE, DEPTHS, GOLD, LARGE, MEDIUM, NORMAL, POWER_UPS, SMALL, Boost

ROCK_PITCH, WELL_PITCH, CAPSULE_PITCH = 180, 300, 320
CAPSULE_ROW = 42
CAPTION_DROP = 92
SHADOW, RING_RADII = 18, (48, 84)
SWING_RADIUS, SWING_RUN, SWING_BOLTS = 46, 90, 5


def draw_rocks(canvas: Canvas, x: float, y: float, time: float) -> None:
    shown = [(size, NORMAL, f"{size.points} POINTS") for size in (LARGE, MEDIUM, SMALL)]
    shown += [(LARGE, metal, f"{metal.name.upper()} x{metal.factor}") for metal in (BRONZE, GOLD)]
    for at, (size, metal, words) in enumerate(shown):
        centre = x + (at - (len(shown) - 1) / 2) * ROCK_PITCH
        pieces.draw_rock(canvas, Rock(0, 0, 0, 0, size, metal, at + 1), centre, y - 10, time / 2)
        canvas.text(words, centre, y + 62, theme.SMALL, art.METAL_COLOURS[metal])


def draw_well(canvas: Canvas, x: float, y: float, time: float) -> None:
    y -= 8
    for centre, depth, words, colour in (
        (x - WELL_PITCH, 1, "HIT IN A WELL", theme.INFO),
        (x, 0, "HIT DEEP", theme.DANGER),
    ):
        draw_hole(canvas, lens.Hole(centre, y, SHADOW))
        for ring, ring_radius in zip(RINGS, RING_RADII, strict=True):
            draw_rings(canvas, ring, [(centre, y, ring_radius)])
        radius, angle = (34, 3 * time) if depth == 0 else (66, 1.2 * time)
        rock = Rock(0, 0, 0, 0, SMALL, NORMAL, depth)
        pieces.draw_rock(canvas, rock, centre + radius * cos(angle), y + radius * sin(angle), time)
        _caption(canvas, f"{words} x{DEPTHS[depth].factor}", centre, y, colour)
    _draw_swing(canvas, x + WELL_PITCH, y, time)


def effect_of(boost: Boost) -> str:
    """In words that follow from the numbers."""
    effects = {
        "a faster ship": boost.speed > 1,
        f"{boost.points} times the points": boost.points > 1,
        "slower rocks": boost.rock_pace < 1,
        "faster fire": boost.cooldown < 1,
        f"{1 + 2 * boost.side_bolts} bolts a shot": boost.side_bolts > 0,
        "ram rocks safely": boost.shield,
        "a lost ship back": boost.lives > 0,
    }
    return ", ".join(words for words, applies in effects.items() if applies)


def draw_capsules(canvas: Canvas, x: float, y: float) -> None:
    """In three rows."""
    columns = -(-len(POWER_UPS) // 3)
    for place, power_up in enumerate(sorted(POWER_UPS, key=lambda each: each.slot)):
        down, across = divmod(place, columns)
        left, middle = x + (across - columns / 2) * CAPSULE_PITCH + 40, y + (down - 1) * CAPSULE_ROW
        canvas.stamp(canvas.sprite(art.paint_capsule, power_up.glyph), left, middle)
        canvas.text(
            effect_of(power_up.boost).capitalize(), left + 34, middle, theme.SMALL, art.DIM, Align.LEFT
        )


def _draw_swing(canvas: Canvas, x: float, y: float, time: float) -> None:
    """Bolts run in straight, turn a quarter round the hole, and run out."""
    y += 6
    draw_hole(canvas, lens.Hole(x, y, SHADOW))
    bend = SWING_RADIUS * pi / 2
    for number in range(SWING_BOLTS):
        flown = (time / 1.5 + number / SWING_BOLTS) % 1 * (bend + 2 * SWING_RUN) - SWING_RUN
        turned = min(max(flown, 0), bend)
        heading, straight = turned / SWING_RADIUS - pi / 4, flown - turned
        dx, dy = cos(heading), sin(heading)
        bolt = Bolt(0, 0, dx, dy, (dx, dy), swung=turned / SWING_RADIUS >= tuning.SWING_ANGLE)
        pieces.draw_bolt(
            canvas, bolt, x + SWING_RADIUS * dy + straight * dx, y - SWING_RADIUS * dx + straight * dy
        )
    lip = SWING_RADIUS * cos(pi / 4)
    reach = (SWING_RUN + tuning.MUZZLE) * cos(pi / 4)
    pieces.draw_ship(canvas, x - lip - reach, y - lip + reach, -pi / 4, 0, time)
    pieces.draw_rock(canvas, Rock(0, 0, 0, 0, SMALL, NORMAL, 2), x + lip + reach, y - lip + reach, time)
    _caption(canvas, f"SWING A SHOT x{tuning.SWING_FACTOR}", x, y - 6, art.VIOLET)


def _caption(canvas: Canvas, words: str, x: float, y: float, colour: Colour) -> None:
    canvas.text(words, x, y + CAPTION_DROP + 10, theme.SMALL, colour)
