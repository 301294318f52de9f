"""The keys of a level file, with their limits.

The reader, the writer and levels/level.schema.json all come from these tables. document.py has the defaults.
"""

from pathlib import PurePath
from typing import Any

from game.sim.document import parse, reading, tidy_text
from game.sim.errors import LevelError
from game.sim.levels.document import (
    DebrisDocument,
    GalaxyName,
    GateDocument,
    HoleDocument,
    HoopDocument,
    LevelDocument,
    LevelGame,
    OrbitDocument,
    PairDocument,
    PointDocument,
    RingDocument,
    SolidDocument,
    SpawnDocument,
)
from game.sim.levels.level import Kind
from game.sim.schema import (
    FieldError,
    Flag,
    Integer,
    ListOf,
    Number,
    OneOf,
    Property,
    Retired,
    Text,
    printable,
    record_of,
)

MAX_BYTES = 256 * 1024
MAX_BODIES = 64
MAX_ROCKS = 2000
MAX_SPARES = 8
MAX_HOOPS = 32
MAX_PAIRS = 4
MAX_LEAD = 120  # seconds

STAR_KINDS = [kind.value for kind in Kind if kind is not Kind.BLACK_HOLE]
RETIRED_KEYS = ("deflection", "swirl")


PLACE = Number(-2, 3)
LENGTH = Number(0.0001, 20)
_TURNS = Number(-1000, 1000)
_BODY_INDEX = Integer(0, MAX_BODIES - 1)
_DIRECTION = OneOf([1, -1])

_XY = {
    "x": Property(PLACE, "a fraction of the world's width"),
    "y": Property(PLACE, "a fraction of the height, from the top"),
}
_POINT = record_of(PointDocument, _XY)

_ORBIT = record_of(
    OrbitDocument,
    {
        "host": Property(_BODY_INDEX, "the body it circles, counting from 0 through holes, stars, planets"),
        "apoapsis": Property(LENGTH, "farthest distance from the host, as a fraction of the height"),
        "periapsis": Property(LENGTH, "nearest distance, as a fraction of the height; else a circle"),
        "argument": Property(_TURNS, "where the far end points, in turns clockwise from the right"),
        "direction": Property(_DIRECTION, "1 is clockwise on screen, -1 anticlockwise"),
        "lead": Property(Number(0, MAX_LEAD), "seconds of the orbit flown before the level opens"),
    },
)

_RING = record_of(
    RingDocument,
    {
        "host": Property(_BODY_INDEX, "the body at the centre, in place of x and y"),
        **_XY,
        "radius": Property(LENGTH, "a fraction of the height"),
        "members": Property(Integer(1, MAX_BODIES), "how many evenly spaced places the ring has"),
        "index": Property(_BODY_INDEX, "this body's place, from 0", field="place"),
        "phase": Property(_TURNS, "turns the whole ring, clockwise"),
        "direction": Property(_DIRECTION, "1 is anticlockwise on screen, -1 clockwise"),
        "independent": Property(Flag(), "on a ring's first body: its members do not pull on each other"),
        "apart": Property(Flag(), "on a ring's first body: it neither feels nor pulls any other ring"),
    },
)

_BODY = {**_XY, "solarMasses": Property(Number(1e-9, 1000), "the mass, in Suns")}
_PATH = {
    "orbit": Property(_ORBIT, "puts the body on an ellipse round another"),
    "ring": Property(_RING, "puts the body on a circle shared with others"),
}


_HOLE = record_of(HoleDocument, {**_BODY, **_PATH})
_SOLID = record_of(
    SolidDocument,
    {
        **_BODY,
        "radius": Property(LENGTH, "a fraction of the height"),
        "kind": Property(Text(64), f"the look: {', '.join(STAR_KINDS)}; else by its list"),
        "drift": Property(Number(0, 2000), "pixels that a body with no orbit or ring wanders"),
        **_PATH,
    },
)

_ASTEROIDS = record_of(
    DebrisDocument,
    {
        "count": Property(Integer(0, MAX_ROCKS), "rocks in flight at once", field="rocks"),
        "orbiters": Property(Integer(0, MAX_ROCKS), "how many of them enter on an orbit"),
        "speed": Property(Number(0, 100), "multiplies their speed on entry"),
        "fromRight": Property(Number(0, 1), "the share that enters from the right, not above or below"),
        "impact": Property(
            ListOf(Number(0, 10_000), 2, 2), "least and most pixels by which they miss a body"
        ),
        "drag": Property(Number(0, 100), "how fast they lose speed, per second"),
        **{name: Property(Retired(), "retired and ignored") for name in RETIRED_KEYS},
    },
)

_GATE = record_of(
    GateDocument,
    {
        **_XY,
        "width": Property(LENGTH, "a fraction of one screen's width"),
        "height": Property(LENGTH, "a fraction of the height"),
    },
)

EDITOR_HINT = Property(Text(1024), "lets an editor check the file")

_HOOP = record_of(HoopDocument, {**_XY, "radius": Property(LENGTH, "a fraction of the height")})

_PAIR = record_of(
    PairDocument,
    {
        **_XY,
        "solarMasses": Property(ListOf(Number(0.1, 100), 2, 2), "the two holes' masses, in Suns"),
        "separation": Property(LENGTH, "how far apart they start, as a fraction of the height"),
        "phase": Property(_TURNS, "where the first starts, in turns clockwise from the right"),
        "direction": Property(_DIRECTION, "1 is anticlockwise on screen, -1 clockwise"),
    },
)

_SPEED = Property(Number(-900, 900), "pixels a second")

_HEADING = {
    "$schema": EDITOR_HINT,
    "game": Property(OneOf(list(LevelGame)), "the game that it is for"),
    "id": Property(Text(128), "names the level in replays; else the file's name"),
    "name": Property(Text(128), "the title that players see"),
    "subtitle": Property(Text(512), "a line under the title"),
}
_LOOK = {
    "galaxy": Property(OneOf(list(GalaxyName)), "chooses the sky, colours, planets and music"),
    "backdrop": Property(Text(1024), "path of an image for the sky; else the galaxy's, or black"),
}
_SPAWN = 'where the craft starts, such as {"x": 0.05, "y": 0.5}'
_BODIES = {
    "blackHoles": Property(ListOf(_HOLE, MAX_BODIES), "bodies that kill at their horizon"),
    "stars": Property(ListOf(_SOLID, MAX_BODIES), "bodies that kill at their surface"),
    "planets": Property(ListOf(_SOLID, MAX_BODIES), "like stars, but lit by their host"),
}

LEVEL = record_of(
    LevelDocument,
    {
        **_HEADING,
        "seed": Property(Integer(-(1 << 31), (1 << 32) - 1), "fixes the debris"),
        "width": Property(Number(1, 100), "the world's width, in screens"),
        "sail": Property(Number(-3600, 3600), "seconds that the camera takes to cross; 0 holds it still"),
        **_LOOK,
        "spawn": Property(record_of(SpawnDocument, _XY), _SPAWN),
        "gate": Property(_GATE, 'the goal, such as {"x": 1, "y": 0.5, "width": 0.055, "height": 0.3}'),
        **_BODIES,
        "asteroids": Property(_ASTEROIDS, "the debris"),
        "spares": Property(ListOf(_POINT, MAX_SPARES), "spare craft; touching one restores a life"),
    },
    required={"gate"},
)

COURSE = record_of(
    LevelDocument,
    {
        **_HEADING,
        **_LOOK,
        "thrust": Property(Number(1, 5000), "the engine's push, in pixels a second each second"),
        "fuel": Property(Number(0.1, 600), "seconds for which the engine can burn; else no limit"),
        "spawn": Property(record_of(SpawnDocument, {**_XY, "vx": _SPEED, "vy": _SPEED}), _SPAWN),
        **_BODIES,
        "blackHoles": _BODIES["blackHoles"]._replace(about="bodies that kill at their drawn edge"),
        "mergingPairs": Property(ListOf(_PAIR, MAX_PAIRS), "pairs of holes that spiral in and merge"),
        "hoops": Property(
            ListOf(_HOOP, MAX_HOOPS, least=1), 'in order, to the finish, such as [{"x": 0.9, "y": 0.5}]'
        ),
    },
    required={"hoops"},
)


class _AnyLevel:
    """A level or a course, whichever the value says that it is."""

    def read(self, value: Any, path: str) -> LevelDocument:
        _refuse_older_forms(value)
        document: LevelDocument = (COURSE if _is_course(value) else LEVEL).read(value, path)
        return document

    def write(self, value: LevelDocument) -> dict[str, Any]:
        return (COURSE if value.game is LevelGame.SLINGSHOT else LEVEL).write(value)

    def json_schema(self) -> dict[str, Any]:
        is_course = {"properties": {"game": {"const": LevelGame.SLINGSHOT}}, "required": ["game"]}
        return {"if": is_course, "then": COURSE.json_schema(), "else": LEVEL.json_schema()}


ANY_LEVEL = _AnyLevel()


def read_document(data: Any, source: str) -> LevelDocument:
    """From a file's bytes or a JSON value. `source` names it in errors, and gives it an id if it has none."""
    with reading(source, LevelError):
        value = parse(data, MAX_BYTES) if isinstance(data, bytes) else data
        document = ANY_LEVEL.read(value, "")
    return document._replace(id=document.id or printable(PurePath(source).stem)[:128])


def write_document(document: LevelDocument) -> dict[str, Any]:
    """The JSON value, without the keys that are at their defaults."""
    return ANY_LEVEL.write(document)


def document_text(document: LevelDocument) -> str:
    """The level's file, tidy enough to commit."""
    return tidy_text(write_document(document))


def level_json_schema() -> dict[str, Any]:
    dialect = "https://json-schema.org/draft/2020-12/schema"
    return {"$schema": dialect, "title": "Singularity level or course", **ANY_LEVEL.json_schema()}


def _is_course(value: Any) -> bool:
    if not isinstance(value, dict):
        return False
    if "hoops" in value and value.get("game") in (None, LevelGame.VOYAGE):
        raise FieldError("hoops", 'only a course has hoops; add "game": "slingshot"')
    # A misspelt game is reported as that, and not as the first key that Voyage lacks.
    return value.get("game") not in (None, LevelGame.VOYAGE)


def _refuse_older_forms(value: Any) -> None:
    if not isinstance(value, dict):
        return
    if "order" in value and "spawn" not in value:
        raise FieldError("", "this is a manifest, which lists levels, not a level")
    if "levelNumber" in value or "finishLine" in value:
        raise FieldError(
            "",
            "this is the legacy 2019 level form (levelNumber, finishLine, holes by size), which is no longer "
            "read; give each hole solarMasses, and the level a spawn and a gate",
        )
    for name in ("blackHoles", "stars", "planets"):
        for index, body in enumerate(value[name] if isinstance(value.get(name), list) else ()):
            orbit = body.get("orbit") if isinstance(body, dict) else None
            if isinstance(orbit, dict) and "apoapsis" not in orbit and orbit.keys() & {"period", "radius"}:
                raise FieldError(
                    f"{name}[{index}].orbit",
                    "this is the retired orbit form (radius, period, phase), which is no longer read; "
                    "give host and apoapsis instead, and gravity sets the period",
                )
