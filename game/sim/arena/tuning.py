"""Every number of both arena games, in px, seconds and radians. y points down."""

from math import pi
from typing import NamedTuple, TypeAlias

WIDTH, HEIGHT = 960, 640
CENTRE = WIDTH / 2, HEIGHT / 2
BAND = 80  # bolts and rocks exist this far past the walls
PLACEMENT_TRIES = 24

# The ship
SHIP_RADIUS = 13
START_FACING = -pi / 2
THRUST = 1800.0
DRAG = 6.0  # 1/s
TOP_SPEED = 380.0
REST_SPEED = 1.0  # slower than this on both axes, it stops
TURN_RATE = 14.0
LIVES = 3
INVULNERABLE_SECONDS = 2.0

# Bolts
BOLT_SPEED = 620.0
BOLT_RADIUS = 3
BOLT_SECONDS = 0.8
MUZZLE = 17  # from the ship's centre
COOLDOWN = 0.22
SPREAD = 0.16  # between the bolts of a volley
MAX_BOLTS = 40


class Size(NamedTuple):
    radius: int
    speed: float
    weight: float  # in the pick at spawning
    points: int
    solar_masses: float  # what it adds to a hole; two fragments weigh less than their parent


class Metal(NamedTuple):
    """A class of rock."""

    name: str
    unlock: float
    weight: float  # in the pick among special classes
    factor: int  # on points


class Difficulty(NamedTuple):
    seconds: float
    spawn_interval: float
    speed_factor: float
    special_chance: float


SMALL = Size(radius=12, speed=215, weight=20, points=20, solar_masses=0.03)
MEDIUM = Size(radius=23, speed=165, weight=30, points=15, solar_masses=0.09)
LARGE = Size(radius=38, speed=115, weight=50, points=10, solar_masses=0.27)
SIZES = SMALL, MEDIUM, LARGE

NORMAL = Metal("normal", unlock=0, weight=0, factor=1)
BRONZE = Metal("bronze", unlock=60, weight=0.7, factor=2)
GOLD = Metal("gold", unlock=120, weight=0.3, factor=4)
METALS = NORMAL, BRONZE, GOLD

DIFFICULTY = (
    Difficulty(0, 1.60, 1.00, 0.03),
    Difficulty(30, 1.50, 1.10, 0.05),
    Difficulty(60, 1.30, 1.22, 0.08),
    Difficulty(100, 1.08, 1.36, 0.11),
    Difficulty(150, 0.88, 1.52, 0.14),
    Difficulty(220, 0.71, 1.72, 0.17),
    Difficulty(300, 0.58, 1.95, 0.20),
)

# Rocks
MAX_ROCKS = 24
SPEED_VARIANCE = 0.25
OUTLINE = 0.78, 1.18  # a corner's distance, in radii; a rock is born with the farthest out of sight
ENTRY_X, ENTRY_Y = (60, 900), (0, 580)  # the stretch of an edge that rocks come through
ENTRY_CONE = pi / 3  # either side of straight in
ENTRY_CLEARANCE = 150  # from the ship
ENTRY_SECONDS = 3.0  # for a fragment born outside the band to come in
SPLIT_ANGLE = pi / 4  # times 0.5 to 1.5, either side of the parent's course
SPLIT_SPEED = 1.05

# Capsules
CAPSULE_RADIUS = 16
CAPSULE_SECONDS = 12.0
CAPSULE_INTERVAL, CAPSULE_JITTER = 14.0, 4.0
CAPSULE_DOUBLING = 600.0  # they come twice as often after this long
CAPSULE_MARGIN = 70  # from the walls
CAPSULE_CLEARANCE = 90  # from the ship
CAPSULE_FALLBACK = 480.0, 70.0
MAX_CAPSULES = 2


class Boost(NamedTuple):
    """What power-ups change. The defaults change nothing."""

    speed: float = 1.0  # on thrust and top speed
    points: int = 1
    rock_pace: float = 1.0
    cooldown: float = 1.0
    side_bolts: int = 0  # on each side of the middle one
    shield: bool = False
    lives: int = 0  # given at once


Strokes: TypeAlias = tuple[tuple[float, ...], ...]  # each x, y, x, y, ... in px from a capsule's centre


class PowerUp(NamedTuple):
    label: str
    boost: Boost
    seconds: float  # 0 is instant
    weight: float
    unlock: float
    slot: int  # its place among the timers on screen
    glyph: str | Strokes  # a stroke that ends where it began is filled


_CHEVRONS = (-6, -5, -1, 0, -6, 5), (1, -5, 6, 0, 1, 5)
_HOURGLASS = (-5, -6, 5, -6, -5, 6), (-5, -6, 5, 6, -5, 6)
_BRACKETS = (-6, -2, -6, -6, -2, -6), (2, -6, 6, -6, 6, -2), (6, 2, 6, 6, 2, 6), (-2, 6, -6, 6, -6, 2)
_BARS = (-5, -6, -5, 6), (0, -6, 0, 6), (5, -6, 5, 6)
_FAN = (-2, 6, -7, -4), (0, 6, 0, -7), (2, 6, 7, -4)
_HEART = ((0, 6, -6, 0, -6, -3, -4, -5, -2, -5, 0, -3, 2, -5, 4, -5, 6, -3, 6, 0, 0, 6),)

POWER_UPS = (
    PowerUp("SPEED", Boost(speed=1.5), seconds=15, weight=20, unlock=0, slot=0, glyph=_CHEVRONS),
    PowerUp("SCORE 2X", Boost(points=2), seconds=10, weight=18, unlock=0, slot=1, glyph="x2"),
    PowerUp("SLOW", Boost(rock_pace=0.45), seconds=10, weight=16, unlock=0, slot=4, glyph=_HOURGLASS),
    PowerUp("SHIELD", Boost(shield=True), seconds=10, weight=16, unlock=0, slot=5, glyph=_BRACKETS),
    PowerUp("RAPID", Boost(cooldown=0.45), seconds=10, weight=14, unlock=0, slot=2, glyph=_BARS),
    PowerUp("MULTI", Boost(side_bolts=1), seconds=10, weight=10, unlock=0, slot=3, glyph=_FAN),
    PowerUp("1UP", Boost(lives=1), seconds=0, weight=8, unlock=0, slot=8, glyph=_HEART),
    PowerUp("3X", Boost(points=3), seconds=8, weight=4, unlock=60, slot=6, glyph="3x"),
    PowerUp("5X", Boost(points=5), seconds=6, weight=2, unlock=120, slot=7, glyph="5x"),
)


class Depth(NamedTuple):
    """A ring round a hole, inside which a hit is worth more."""

    pull: float  # px/s² at the ring
    factor: int


# Accretion. Its two holes face each other across the centre, where the ship starts in balance.
HOLE_MASS = 2.0  # solar masses, each
HOLE_DISTANCE = 220, 270  # from the centre
HOLE_TILT = 0.6  # the most that the line between them leans
SHIP_MASS, BOLT_MASS = 0.5, 0.001  # solar masses, as a hole counts them
ACCRETION_RATE = 1.4  # on how often rocks come, since the holes take so many
ACCRETION_SPEED = 0.6  # on their speed before they fall, so that they stay and orbit
INFALL = 0.5  # of the energy of a fall from afar; a half is what a circular orbit has
DEPTHS = Depth(pull=THRUST, factor=3), Depth(pull=THRUST / 6, factor=2)  # deepest first
SETTLING = 0.9  # how near to a circular orbit the fragments of a hit inside a ring are put
SWING_ANGLE = pi / 4  # a bolt turned this far has swung round a hole
SWING_FACTOR = 3
SAFE_PULL = THRUST / 2  # nothing is placed where the holes together pull harder
RESPAWN_GRID = 40
RESPAWN_GRACE = 3.0  # the idle seconds that a respawn should leave before the point of no return
LEAST_GRACE = 0.75  # with no place that gives this, the arena is lost
