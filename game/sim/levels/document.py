"""A level as its author wrote it, in the file's own units. format.py has each key's meaning and limits."""

from enum import StrEnum
from typing import NamedTuple


class LevelGame(StrEnum):
    VOYAGE = "voyage"
    SLINGSHOT = "slingshot"  # whose levels are called courses


class GalaxyName(StrEnum):
    """In the order that both games visit them."""

    ANDROMEDA = "andromeda"
    SOMBRERO = "sombrero"
    PINWHEEL = "pinwheel"
    WHIRLPOOL = "whirlpool"
    ANTENNAE = "antennae"


class PointDocument(NamedTuple):
    x: float
    y: float


class SpawnDocument(NamedTuple):
    x: float
    y: float
    vx: float = 0.0  # only a course has a velocity
    vy: float = 0.0


class HoopDocument(NamedTuple):
    x: float
    y: float
    radius: float = 40 / 720


class PairDocument(NamedTuple):
    solar_masses: tuple[float, float]
    separation: float
    x: float = 0.5
    y: float = 0.5
    phase: float = 0.0
    direction: int = 1


class GateDocument(NamedTuple):
    x: float
    y: float
    width: float
    height: float


class OrbitDocument(NamedTuple):
    apoapsis: float
    periapsis: float | None = None
    host: int = 0
    argument: float = 0.0
    direction: int = 1
    lead: float = 0.0


class RingDocument(NamedTuple):
    radius: float
    members: int
    place: int
    host: int | None = None
    x: float = 0.5
    y: float = 0.5
    phase: float = 0.0
    direction: int = 1
    independent: bool = False
    apart: bool = False


class HoleDocument(NamedTuple):
    solar_masses: float
    x: float = 0.5
    y: float = 0.5
    orbit: OrbitDocument | None = None
    ring: RingDocument | None = None


class SolidDocument(NamedTuple):
    """A star or a planet."""

    solar_masses: float
    radius: float
    x: float = 0.5
    y: float = 0.5
    orbit: OrbitDocument | None = None
    ring: RingDocument | None = None
    kind: str | None = None  # None is the usual look of its list
    drift: float = 0.0


class DebrisDocument(NamedTuple):
    rocks: int = 0
    orbiters: int = 0
    speed: float = 1.0
    from_right: float = 0.55
    impact: tuple[float, float] = (40.0, 420.0)
    drag: float = 0.0
    deflection: bool = False  # whether this retired key is present
    swirl: bool = False  # likewise


class LevelDocument(NamedTuple):
    """A Voyage level has a gate, and a course has hoops. Each leaves the other's keys at their defaults."""

    spawn: SpawnDocument
    gate: GateDocument | None = None
    game: LevelGame = LevelGame.VOYAGE
    schema: str = ""
    id: str = ""
    name: str = ""
    subtitle: str = ""
    seed: int = 1
    width: float = 1.0
    sail: float = 30.0
    galaxy: GalaxyName | None = None
    backdrop: str = ""
    black_holes: tuple[HoleDocument, ...] = ()
    stars: tuple[SolidDocument, ...] = ()
    planets: tuple[SolidDocument, ...] = ()
    asteroids: DebrisDocument = DebrisDocument()
    spares: tuple[PointDocument, ...] = ()
    hoops: tuple[HoopDocument, ...] = ()
    merging_pairs: tuple[PairDocument, ...] = ()
    thrust: float = 250.0
    fuel: float | None = None

    def bodies(self) -> dict[str, HoleDocument | SolidDocument]:
        """Each body under its path in the file, in the order that `host` counts them."""
        return {
            **{f"blackHoles[{index}]": hole for index, hole in enumerate(self.black_holes)},
            **{f"stars[{index}]": star for index, star in enumerate(self.stars)},
            **{f"planets[{index}]": planet for index, planet in enumerate(self.planets)},
        }
