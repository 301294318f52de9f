"""The rules as pictures, for the menus. Each is centred on (x, y)."""

from math import cos, pi, sin

from game.render import lens, theme
from game.render.arena import art, pieces
from game.render.arena.wells import RINGS, draw_rings
from game.render.canvas import Canvas
from game.render.holes import draw_hole
from game.render.theme import Colour
from game.sim.arena import tuning
from game.sim.arena.bolts import Bolt
from game.sim.arena.rocks import Rock
from game.sim.arena.tuning import BRONZE, DEPTHS, GOLD, LARGE, MEDIUM, NORMAL, POWER_UPS, SMALL

ROCK_PITCH, WELL_PITCH, CAPSULE_PITCH = 150, 300, 112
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


def draw_capsules(canvas: Canvas, x: float, y: float) -> None:
    canvas.text("Fly into gold capsules before they fade", x, y - 44, theme.SMALL, art.GOLD)
    for power_up in POWER_UPS:
        centre = x + (power_up.slot - (len(POWER_UPS) - 1) / 2) * CAPSULE_PITCH
        canvas.stamp(canvas.sprite(art.paint_capsule, power_up.glyph), centre, y)
        canvas.text(power_up.label, centre, y + 38, theme.SMALL, art.DIM)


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
