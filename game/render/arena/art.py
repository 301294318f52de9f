"""The arena's colours, and the painters of its sprites."""

from math import cos, sin, tau

import numpy as np
import pygame

from game.render.lettering import paint_text
from game.render.paint import Pen, Points, arc, blur, from_planes, grid
from game.render.theme import BLACK, WHITE, Colour, mix
from game.sim.arena import tuning
from game.sim.arena.tuning import CAPSULE_RADIUS, SHIP_RADIUS, Metal, Strokes
from game.sim.rng import Random

CYAN: Colour = (0x7E, 0xF9, 0xFF)
GOLD: Colour = (0xFF, 0xD7, 0x00)
DIM: Colour = (0x8F, 0xA3, 0xB0)
TEXT: Colour = (0xE8, 0xEE, 0xF2)
FILL: Colour = (0x0A, 0x0E, 0x12)
FLOOR: Colour = (2, 4, 16)
FRAME: Colour = (120, 190, 255)
DUST: Colour = (0xC9, 0xD4, 0xDD)
VIOLET: Colour = (0xE0, 0xA8, 0xFF)  # a bolt that has swung round a hole
METAL_COLOURS: dict[Metal, Colour] = {
    tuning.NORMAL: (0xDC, 0xEA, 0xFF),
    tuning.BRONZE: (0xD0, 0x8A, 0x3E),
    tuning.GOLD: GOLD,
}

# The light round a plain rock, by its radius. It is never warm, so that bronze and gold stand apart.
NEONS = {
    tuning.LARGE.radius: (40, 130, 255),
    tuning.MEDIUM.radius: (130, 96, 255),
    tuning.SMALL.radius: (255, 64, 200),
}

LINE = 2
HALO, NEON_HALO = 5, 10
FLASH_REACH = 3.4  # radii of what broke
CROSS, SHARD_WIDTH = 7, 10  # px
TITLE_SIZE, TITLE_TRACKING = 52, 0.3
SHAPES = 6  # outlines for each size; each is baked, so rocks share them
CORNERS = 8, 12  # at least, and fewer than
HULL = [(x * SHIP_RADIUS, y * SHIP_RADIUS) for x, y in [(1.25, 0), (-0.75, 0.8), (-0.35, 0), (-0.75, -0.8)]]
LIFE = [(0, -8), (8, 7), (-8, 7)]
FLAME_ROOT, FLAME_TIP, FLAME_FLICKER = (-6.5, 5.85), -19, 3
SHIELD_RADIUS, SHIELD_DASH, SHIELD_GAP = 29, 9, 7
SHIELD_DASHES = round(tau * SHIELD_RADIUS / (SHIELD_DASH + SHIELD_GAP))
GLYPH_SIZE, GLYPH_WEIGHT = 18, 0.7  # the font has no bold, so a glyph is struck twice, this far apart


def outline(radius: int, shape: int) -> Points:
    random = Random(radius * SHAPES + shape)
    corners = int(random.uniform(*CORNERS))
    reaches = [radius * random.uniform(*tuning.OUTLINE) for _ in range(corners)]
    return [(r * cos(tau * at / corners), r * sin(tau * at / corners)) for at, r in enumerate(reaches)]


def neon(radius: int, metal: Metal) -> Colour:
    return NEONS[radius] if metal is tuning.NORMAL else METAL_COLOURS[metal]


def paint_rock(scale: float, radius: int, shape: int, metal: Metal, bold: bool) -> pygame.Surface:
    """Class shows in pattern as well as hue: bronze has a core, and gold is cut like a gem."""
    corners, colour, light = outline(radius, shape), METAL_COLOURS[metal], neon(radius, metal)
    plain, reach = metal is tuning.NORMAL, radius * tuning.OUTLINE[1] + LINE + NEON_HALO * 0.7
    pen = Pen(scale, reach, reach)
    for inset, share in enumerate((0.6, 0.44, 0.33, 0.25, 0.19, 0.15, 0.12, 0.1)):
        shrink = 1 - 1.4 * inset / radius
        pen.polygon(
            mix(BLACK, light, share * (not bold)), [(x * shrink, y * shrink) for x, y in corners], 0.94
        )
    core, faint = [(x * 0.48, y * 0.48) for x, y in corners], mix(FILL, colour, 0.85)
    if metal is tuning.GOLD:
        for spoke in zip(core, corners, strict=True):
            pen.stroke(faint, spoke, 1)
    if not plain:
        pen.stroke(faint, core, 1.2, closed=True)
    pen.stroke(mix(BLACK, light, 0.85), corners, LINE + 1.6, closed=True)
    pen.stroke(WHITE if bold and plain else colour, corners, LINE + bold, closed=True)
    return pen.finish(0 if bold else NEON_HALO, light, 1.25)


def paint_ship(scale: float) -> pygame.Surface:
    """Nose along +x."""
    pen = Pen(scale, 28, 22)
    pen.polygon(mix(FILL, CYAN, 0.22), HULL)
    pen.stroke(CYAN, HULL, LINE + 1.4, closed=True)
    pen.stroke(WHITE, HULL, LINE, closed=True)
    pen.polygon(CYAN, [(-1.95, -1.5), (1.05, -1.5), (1.05, 1.5), (-1.95, 1.5)])
    return pen.finish(NEON_HALO, (20, 220, 255), 1.4)


def paint_flame(scale: float, tip: int) -> pygame.Surface:
    x, y = FLAME_ROOT
    pen = Pen(scale, 28, 12)
    pen.stroke(CYAN, [(x, -y), (tip, 0), (x, y)], LINE)
    return pen.finish(HALO, CYAN)


def paint_bolt(scale: float, colour: Colour) -> pygame.Surface:
    """A tracer, whose head is at the centre."""
    x, y = grid(scale, 36, 8)
    behind = np.clip(-x / 36, 0, 1)
    off = np.hypot(np.maximum(x, 0), y) / (1.0 if colour == CYAN else 1.5)
    core = np.clip(2.3 * (1 - behind) - off, 0, 1) * (1 - behind**2)
    glow = 0.75 * np.square(np.maximum(1 - off / 7, 0)) * (1 - behind)
    heat = core * np.clip(1.8 - 3 * behind, 0, 1) * (1.0 if colour == CYAN else 0.3)
    return from_planes([part + (255 - part) * heat for part in colour], core + glow * (1 - core))


def paint_shard(scale: float) -> pygame.Surface:
    """A glowing line, to be stretched and tinted."""
    x, y = grid(scale, 12, SHARD_WIDTH / 2)
    off = np.hypot(np.maximum(np.abs(x) - 9, 0) * 1.6, y)
    return from_planes(WHITE, np.clip(1.7 - off, 0, 1) + 0.5 * np.square(np.maximum(1 - off / 5, 0)))


def paint_cross(scale: float) -> pygame.Surface:
    """A glint, to be tinted."""
    x, y = (np.abs(each) for each in grid(scale, CROSS, CROSS))
    arms = np.clip(1.3 - np.minimum(x, y), 0, 1) * np.maximum(1 - np.maximum(x, y) / CROSS, 0) ** 1.5
    return from_planes(WHITE, arms + 0.6 * np.exp(-(x * x + y * y) / 5))


def paint_shield(scale: float) -> pygame.Surface:
    pen = Pen(scale, SHIELD_RADIUS + 7, SHIELD_RADIUS + 7)
    pitch = 360 / SHIELD_DASHES
    lit = pitch * (SHIELD_DASH - LINE) / (SHIELD_DASH + SHIELD_GAP)  # round ends add a line's width
    for dash in range(SHIELD_DASHES):
        pen.stroke(CYAN, arc(0, 0, SHIELD_RADIUS, dash * pitch, dash * pitch + lit), LINE)
    return pen.finish(HALO, CYAN)


def paint_capsule(scale: float, glyph: str | Strokes) -> pygame.Surface:
    pen = Pen(scale, CAPSULE_RADIUS + 9, CAPSULE_RADIUS + 9)
    pen.disc(GOLD, 0, 0, CAPSULE_RADIUS + 1.25)
    pen.disc(BLACK, 0, 0, CAPSULE_RADIUS - 1.25)
    pen.stroke(mix(BLACK, GOLD, 0.35), arc(0, 0, CAPSULE_RADIUS * 0.75), 1)
    for stroke in () if isinstance(glyph, str) else glyph:
        points = list(zip(stroke[::2], stroke[1::2], strict=True))
        if points[0] == points[-1]:
            pen.polygon(GOLD, points)
        pen.stroke(GOLD, points, 1.7)
    capsule = pen.finish(7, GOLD, 0.7)
    if isinstance(glyph, str):
        letters = paint_text(scale, glyph, GLYPH_SIZE, GOLD, 0)
        box = letters.get_rect(center=capsule.get_rect().center)
        capsule.blits([(letters, box), (letters, box.move(round(GLYPH_WEIGHT * scale), 0))])
    return capsule


def paint_life(scale: float, held: bool) -> pygame.Surface:
    pen = Pen(scale, 11, 12)
    if held:
        pen.polygon(CYAN, LIFE)
    pen.stroke(CYAN if held else mix(BLACK, CYAN, 0.5), LIFE, 1.5, closed=True)
    return pen.finish()


def paint_dash(scale: float) -> pygame.Surface:
    """A white line with soft sides, to be stretched."""
    x, y = grid(scale, 6, 2)
    return from_planes(WHITE, np.clip(1.6 - np.abs(y), 0, 1) * np.ones_like(x))


def paint_title(scale: float, text: str) -> pygame.Surface:
    letters = paint_text(scale, f" {text} ", TITLE_SIZE, WHITE, TITLE_TRACKING)
    opacity = np.frombuffer(pygame.image.tobytes(letters, "RGBA"), np.uint8)[3::4]
    ink = (opacity / 255).astype(np.float32).reshape(letters.height, letters.width)
    halo = np.minimum(1.3 * blur(ink, 2.5 * HALO * scale), 1)
    return from_planes([part + (255 - part) * ink for part in CYAN], ink + halo * (1 - ink))


def paint_square(_: float) -> pygame.Surface:
    square = pygame.Surface((2, 2), pygame.SRCALPHA)
    square.fill(WHITE)
    return square
