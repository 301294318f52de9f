"""The keys of a level file and of the manifest, with their limits.

The loader and levels/level.schema.json both come from these tables.
"""

from types import SimpleNamespace
from typing import Any

from game.sim.schema import Anything, Flag, Integer, ListOf, Number, OneOf, Property, Record, Text
from game.sim.voyage.level import Kind

MAX_BYTES = 256 * 1024
MAX_BODIES = 64
MAX_ROCKS = 2000
MAX_SPARES = 8
MAX_LEAD = 120  # seconds
MAX_LEVELS = 200

STAR_KINDS = [kind.value for kind in Kind if kind is not Kind.BLACK_HOLE]
RETIRED_KEYS = ("deflection", "swirl")


def _record(keys: dict[str, Property]) -> Record:
    return Record(SimpleNamespace, keys)


_PLACE = Number(-2, 3)
_LENGTH = Number(0.0001, 20)
_TURNS = Number(-1000, 1000)
_BODY_INDEX = Integer(0, MAX_BODIES - 1)
_DIRECTION = OneOf([1, -1])

_X = Property(_PLACE, "a fraction of the world's width")
_Y = Property(_PLACE, "a fraction of the height, from the top")
_POINT = {"x": _X, "y": _Y}
_CENTRED = {"x": _X._replace(default=0.5), "y": _Y._replace(default=0.5)}

_ORBIT = _record(
    {
        "host": Property(
            _BODY_INDEX, "the body it circles, counting from 0 through holes, stars, planets", 0
        ),
        "apoapsis": Property(_LENGTH, "farthest distance from the host, as a fraction of the height"),
        "periapsis": Property(_LENGTH, "nearest distance, as a fraction of the height; else a circle", None),
        "argument": Property(_TURNS, "where the far end points, in turns clockwise from the right", 0.0),
        "direction": Property(_DIRECTION, "1 is clockwise on screen, -1 anticlockwise", 1),
        "lead": Property(Number(0, MAX_LEAD), "seconds of the orbit flown before the level opens", 0.0),
    }
)

_RING = _record(
    {
        "host": Property(_BODY_INDEX, "the body at the centre, in place of x and y", None),
        **_CENTRED,
        "radius": Property(_LENGTH, "a fraction of the height"),
        "members": Property(Integer(1, MAX_BODIES), "how many evenly spaced places the ring has"),
        "index": Property(_BODY_INDEX, "this body's place, from 0"),
        "phase": Property(_TURNS, "turns the whole ring, clockwise", 0.0),
        "direction": Property(_DIRECTION, "1 is anticlockwise on screen, -1 clockwise", 1),
        "independent": Property(
            Flag(), "on a ring's first body: its members do not pull on each other", False
        ),
    }
)

_BODY = {
    "solarMasses": Property(Number(1e-9, 1000), "the mass, in Suns"),
    **_CENTRED,
    "orbit": Property(_ORBIT, "puts the body on an ellipse round another", None),
    "ring": Property(_RING, "puts the body on a circle shared with others", None),
}


def _solid(kind: Kind) -> Record:
    return _record(
        {
            **_BODY,
            "radius": Property(_LENGTH, "a fraction of the height"),
            "kind": Property(Text(64), f"the look: {', '.join(STAR_KINDS)}", kind.value),
            "drift": Property(Number(0, 2000), "pixels that a body with no orbit or ring wanders", 0.0),
        }
    )


_ASTEROIDS = _record(
    {
        "count": Property(Integer(0, MAX_ROCKS), "rocks in flight at once", 0),
        "orbiters": Property(Integer(0, MAX_ROCKS), "how many of them enter on an orbit", 0),
        "speed": Property(Number(0, 100), "multiplies their speed on entry", 1.0),
        "fromRight": Property(Number(0, 1), "the share that enters from the right, not above or below", 0.55),
        "impact": Property(
            ListOf(Number(0, 10_000), 2, 2), "least and most pixels by which they miss a body", (40.0, 420.0)
        ),
        "drag": Property(Number(0, 100), "how fast they lose speed, per second", 0.0),
        **{name: Property(Anything(), "retired and ignored", None) for name in RETIRED_KEYS},
    }
)

_GATE = _record(
    {
        **_POINT,
        "width": Property(_LENGTH, "a fraction of one screen's width"),
        "height": Property(_LENGTH, "a fraction of the height"),
    }
)

_EDITOR_HINT = {"$schema": Property(Text(1024), "lets an editor check the file", "")}

LEVEL = _record(
    {
        **_EDITOR_HINT,
        "id": Property(Text(128), "names the level in replays; else the file's name", ""),
        "name": Property(Text(128), "the title that players see", ""),
        "subtitle": Property(Text(512), "a line under the title", ""),
        "seed": Property(Integer(-(1 << 31), (1 << 32) - 1), "fixes the debris", 1),
        "width": Property(Number(1, 100), "the world's width, in screens", 1.0),
        "sail": Property(
            Number(-3600, 3600), "seconds that the camera takes to cross; 0 holds it still", 30.0
        ),
        "backdrop": Property(Text(1024), "path of an image for the sky; else black", ""),
        "spawn": Property(_record(_POINT), 'where the craft starts, such as {"x": 0.05, "y": 0.5}'),
        "gate": Property(_GATE, 'the goal, such as {"x": 1, "y": 0.5, "width": 0.055, "height": 0.3}'),
        "blackHoles": Property(ListOf(_record(_BODY), MAX_BODIES), "bodies that kill at their horizon", ()),
        "stars": Property(
            ListOf(_solid(Kind.MAIN_SEQUENCE), MAX_BODIES), "bodies that kill at their surface", ()
        ),
        "planets": Property(ListOf(_solid(Kind.PLANET), MAX_BODIES), "like stars, but lit by their host", ()),
        "asteroids": Property(_ASTEROIDS, "the debris", _ASTEROIDS.read({}, "")),
        "spares": Property(
            ListOf(_record(_POINT), MAX_SPARES), "spare craft; touching one restores a life", ()
        ),
    }
)

LEVEL_ID = Text(128, r"[^/\\:.][^/\\:]*", "a level file's name (no folder, no .json)")

MANIFEST = _record(
    {
        **_EDITOR_HINT,
        "order": Property(ListOf(LEVEL_ID, MAX_LEVELS, least=1), "the campaign's level ids, first to last"),
        "target": Property(
            Integer(1, MAX_LEVELS), "the length shown on the clear card; else that of order", None
        ),
    }
)


def level_json_schema() -> dict[str, Any]:
    dialect = "https://json-schema.org/draft/2020-12/schema"
    return {"$schema": dialect, "title": "Singularity level", **LEVEL.json_schema()}
