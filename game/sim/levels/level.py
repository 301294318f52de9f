"""A loaded level. Everything is in world pixels and game seconds; y points down."""

from enum import StrEnum
from typing import NamedTuple

from game.sim.gravity import Well
from game.sim.levels.document import GalaxyName, LevelDocument, LevelGame
from game.sim.levels.inspiral import MergingPair
from game.sim.units import DT, VIEW_WIDTH


class Kind(StrEnum):
    BLACK_HOLE = "black-hole"
    MAIN_SEQUENCE = "main-sequence"
    RED_GIANT = "red-giant"
    WHITE_DWARF = "white-dwarf"
    PLANET = "planet"


class Point(NamedTuple):
    x: float
    y: float


class Orbit(NamedTuple):
    host: int
    apoapsis: float
    periapsis: float
    argument: float  # turns
    direction: int  # +1 is clockwise on screen
    lead: float  # seconds flown before the level opens


class Ring(NamedTuple):
    host: int | None
    centre: Point  # used when there is no host
    radius: float
    turns: float  # this member's place on the ring
    direction: int  # +1 is anticlockwise on screen
    independent: bool
    apart: bool = False  # from every other ring


class Body(NamedTuple):
    kind: Kind
    well: Well
    position: Point  # as the level opens
    velocity: Point = Point(0.0, 0.0)
    feels: tuple[int, ...] = ()  # the bodies that pull on this one
    orbit: Orbit | None = None
    ring: Ring | None = None
    drift: float = 0.0  # px that it wanders from its opening position

    @property
    def host(self) -> int | None:
        path = self.orbit or self.ring
        return path.host if path else None


class Debris(NamedTuple):
    rocks: int
    orbiters: int  # the first so many rocks enter on orbits
    speed: float  # multiplier
    from_right: float  # probability
    impact: tuple[float, float]  # range of the distance by which a rock is aimed to miss
    drag: float  # 1/s


class Gate(NamedTuple):
    x: float
    y: float
    half_width: float
    half_height: float


class Hoop(NamedTuple):
    """A disc, threaded by entering it from any side."""

    x: float
    y: float
    radius: float


class Level(NamedTuple):
    """A Voyage level, or a Slingshot course: one still screen with no debris, whose gate is its last hoop."""

    document: LevelDocument  # what the rest was built from
    seed: int
    width: float
    sail: float  # seconds that the camera takes to cross; it stays put if this is not positive
    spawn: Point
    gate: Gate
    bodies: tuple[Body, ...]  # black holes, then stars, then planets
    debris: Debris
    spares: tuple[Point, ...]
    hoops: tuple[Hoop, ...] = ()  # in order. This and the next four are a course's
    pairs: tuple[MergingPair, ...] = ()
    velocity: Point = Point(0.0, 0.0)  # the craft's, at the spawn
    fuel: int | None = None  # ticks of burn; None is no limit
    weightless: bool = False  # for audits: bodies still move and kill, but do not pull the craft
    hash: str = ""  # of all that affects a flight, so a new name or sky keeps replays true
    backdrop: str = ""  # the image's path, once the library has found it
    warnings: tuple[str, ...] = ()

    @property
    def id(self) -> str:
        return self.document.id

    @property
    def name(self) -> str:
        return self.document.name or self.id

    @property
    def subtitle(self) -> str:
        return self.document.subtitle

    @property
    def game(self) -> LevelGame:
        return self.document.game

    @property
    def galaxy(self) -> GalaxyName:
        return self.document.galaxy or GalaxyName.ANDROMEDA

    @property
    def thrust(self) -> float:
        return self.document.thrust

    def camera(self, tick: int) -> float:
        """The view's left edge."""
        return (self.width - VIEW_WIDTH) * min(1.0, tick * DT / self.sail) if self.sail > 0 else 0.0
