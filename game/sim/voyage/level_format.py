"""The keys of a level file and of the manifest, with their limits.

The loader and levels/level.schema.json both come from these tables.
"""

from types import SimpleNamespace
from typing import Any

from game.sim.schema import Anything, Flag, Integer, Key, ListOf, Number, OneOf, Record, Text
from game.sim.voyage.level import Kind

MAX_BYTES = 256 * 1024
MAX_BODIES = 64
MAX_ROCKS = 2000
MAX_SPARES = 8
MAX_LEAD = 120  # seconds
MAX_LEVELS = 200

STAR_KINDS = [kind.value for kind in Kind if kind is not Kind.BLACK_HOLE]
RETIRED_KEYS = ("deflection", "swirl")


def _record(keys: dict[str, Key]) -> Record:
    return Record(SimpleNamespace, keys)


_PLACE = Number(-2, 3)
_LENGTH = Number(0.0001, 20)
_TURNS = Number(-1000, 1000)
_BODY_INDEX = Integer(0, MAX_BODIES - 1)
_DIRECTION = OneOf([1, -1])

_X = Key(_PLACE, "a fraction of the world's width")
_Y = Key(_PLACE, "a fraction of the height, from the top")
_POINT = {"x": _X, "y": _Y}
_CENTRED = {"x": _X._replace(default=0.5), "y": _Y._replace(default=0.5)}

_ORBIT = _record(
    {
        "host": Key(_BODY_INDEX, "the body it circles, counting from 0 through holes, stars, planets", 0),
        "apoapsis": Key(_LENGTH, "farthest distance from the host, as a fraction of the height"),
        "periapsis": Key(_LENGTH, "nearest distance, as a fraction of the height; else a circle", None),
        "argument": Key(_TURNS, "where the far end points, in turns clockwise from the right", 0.0),
        "direction": Key(_DIRECTION, "1 is clockwise on screen, -1 anticlockwise", 1),
        "lead": Key(Number(0, MAX_LEAD), "seconds of the orbit flown before the level opens", 0.0),
    }
)

_RING = _record(
    {
        "host": Key(_BODY_INDEX, "the body at the centre, in place of x and y", None),
        **_CENTRED,
        "radius": Key(_LENGTH, "a fraction of the height"),
        "members": Key(Integer(1, MAX_BODIES), "how many evenly spaced places the ring has"),
        "index": Key(_BODY_INDEX, "this body's place, from 0"),
        "phase": Key(_TURNS, "turns the whole ring, clockwise", 0.0),
        "direction": Key(_DIRECTION, "1 is anticlockwise on screen, -1 clockwise", 1),
        "independent": Key(Flag(), "on a ring's first body: its members do not pull on each other", False),
    }
)

_BODY = {
    "solarMasses": Key(Number(1e-9, 1000), "the mass, in Suns"),
    **_CENTRED,
    "orbit": Key(_ORBIT, "puts the body on an ellipse round another", None),
    "ring": Key(_RING, "puts the body on a circle shared with others", None),
}


def _solid(kind: Kind) -> Record:
    return _record(
        {
            **_BODY,
            "radius": Key(_LENGTH, "a fraction of the height"),
            "kind": Key(Text(64), f"the look: {', '.join(STAR_KINDS)}", kind.value),
            "drift": Key(Number(0, 2000), "pixels that a body with no orbit or ring wanders", 0.0),
        }
    )


_ASTEROIDS = _record(
    {
        "count": Key(Integer(0, MAX_ROCKS), "rocks in flight at once", 0),
        "orbiters": Key(Integer(0, MAX_ROCKS), "how many of them enter on an orbit", 0),
        "speed": Key(Number(0, 100), "multiplies their speed on entry", 1.0),
        "fromRight": Key(Number(0, 1), "the share that enters from the right, not above or below", 0.55),
        "impact": Key(
            ListOf(Number(0, 10_000), 2, 2), "least and most pixels by which they miss a body", (40.0, 420.0)
        ),
        "drag": Key(Number(0, 100), "how fast they lose speed, per second", 0.0),
        **{name: Key(Anything(), "retired and ignored", None) for name in RETIRED_KEYS},
    }
)

_GATE = _record(
    {
        **_POINT,
        "width": Key(_LENGTH, "a fraction of one screen's width"),
        "height": Key(_LENGTH, "a fraction of the height"),
    }
)

_EDITOR_HINT = {"$schema": Key(Text(1024), "lets an editor check the file", "")}

LEVEL = _record(
    {
        **_EDITOR_HINT,
        "id": Key(Text(128), "names the level in replays; else the file's name", ""),
        "name": Key(Text(128), "the title that players see", ""),
        "subtitle": Key(Text(512), "a line under the title", ""),
        "seed": Key(Integer(-(1 << 31), (1 << 32) - 1), "fixes the debris", 1),
        "width": Key(Number(1, 100), "the world's width, in screens", 1.0),
        "sail": Key(Number(-3600, 3600), "seconds that the camera takes to cross; 0 holds it still", 30.0),
        "backdrop": Key(Text(1024), "path of an image for the sky; else black", ""),
        "spawn": Key(_record(_POINT), 'where the craft starts, such as {"x": 0.05, "y": 0.5}'),
        "gate": Key(_GATE, 'the goal, such as {"x": 1, "y": 0.5, "width": 0.055, "height": 0.3}'),
        "blackHoles": Key(ListOf(_record(_BODY), MAX_BODIES), "bodies that kill at their horizon", ()),
        "stars": Key(ListOf(_solid(Kind.MAIN_SEQUENCE), MAX_BODIES), "bodies that kill at their surface", ()),
        "planets": Key(ListOf(_solid(Kind.PLANET), MAX_BODIES), "like stars, but lit by their host", ()),
        "asteroids": Key(_ASTEROIDS, "the debris", _ASTEROIDS.read({}, "")),
        "spares": Key(ListOf(_record(_POINT), MAX_SPARES), "spare craft; touching one restores a life", ()),
    }
)

LEVEL_ID = Text(128, r"[^/\\:.][^/\\:]*", "a level file's name (no folder, no .json)")

MANIFEST = _record(
    {
        **_EDITOR_HINT,
        "order": Key(ListOf(LEVEL_ID, MAX_LEVELS, least=1), "the campaign's level ids, first to last"),
        "target": Key(Integer(1, MAX_LEVELS), "the length shown on the clear card; else that of order", None),
    }
)


def level_json_schema() -> dict[str, Any]:
    dialect = "https://json-schema.org/draft/2020-12/schema"
    return {"$schema": dialect, "title": "Singularity level", **LEVEL.json_schema()}
