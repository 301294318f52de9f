"""Turn a level file into a Level, or say what is wrong with it."""

from collections.abc import Iterator
from pathlib import PurePath
from types import SimpleNamespace
from typing import Any, NamedTuple

from game.sim.digest import digest
from game.sim.document import parse, reading
from game.sim.errors import LevelError
from game.sim.gravity import Well
from game.sim.schema import FieldError, suggestion
from game.sim.units import VIEW_HEIGHT, VIEW_WIDTH
from game.sim.voyage.level import Body, Debris, Gate, Kind, Level, Orbit, Point, Ring
from game.sim.voyage.level_format import LEVEL, MANIFEST, MAX_BODIES, MAX_BYTES, RETIRED_KEYS, STAR_KINDS
from game.sim.voyage.seeding import seed_bodies

_BODY_LISTS = ("blackHoles", "stars", "planets")


class Manifest(NamedTuple):
    order: tuple[str, ...]
    target: int  # the campaign's planned length


def load_manifest(data: bytes, source: str) -> Manifest:
    with reading(source, LevelError):
        manifest = MANIFEST.read(parse(data, MAX_BYTES), "")
        for index, level_id in enumerate(manifest.order):
            if level_id in manifest.order[:index]:
                raise FieldError(f"order[{index}]", f"{level_id!r} is listed twice; keep one")
    return Manifest(manifest.order, max(manifest.target or 0, len(manifest.order)))


def load_level(data: bytes, source: str) -> Level:
    """`source` is the file's name, for messages and as the id of a level that states none."""
    with reading(source, LevelError):
        document = parse(data, MAX_BYTES)
        _refuse_older_forms(document)
        authored = LEVEL.read(document, "")
        level = _in_pixels(authored, authored.id or PurePath(source).stem[:128])
    warnings = tuple(f"{source}: {warning}" for warning in _warnings(authored))
    return level._replace(hash=_hash(level), warnings=warnings)


def _refuse_older_forms(document: Any) -> None:
    if not isinstance(document, dict):
        return
    if "order" in document and "spawn" not in document:
        raise FieldError("", "this is a manifest, which lists levels, not a level")
    if "levelNumber" in document or "finishLine" in document:
        raise FieldError(
            "",
            "this is the legacy 2019 level form (levelNumber, finishLine, holes by size), which is no longer "
            "read; give each hole solarMasses, and the level a spawn and a gate",
        )
    for name in _BODY_LISTS:
        for index, body in enumerate(document[name] if isinstance(document.get(name), list) else ()):
            orbit = body.get("orbit") if isinstance(body, dict) else None
            if isinstance(orbit, dict) and "apoapsis" not in orbit and orbit.keys() & {"period", "radius"}:
                raise FieldError(
                    f"{name}[{index}].orbit",
                    "this is the retired orbit form (radius, period, phase), which is no longer read; "
                    "give host and apoapsis instead, and gravity sets the period",
                )


def _authored_bodies(authored: SimpleNamespace) -> dict[str, SimpleNamespace]:
    """Each body under its path in the file, in the order that `host` counts them."""
    lists = zip(_BODY_LISTS, (authored.black_holes, authored.stars, authored.planets), strict=True)
    return {f"{name}[{index}]": body for name, bodies in lists for index, body in enumerate(bodies)}


def _in_pixels(authored: SimpleNamespace, level_id: str) -> Level:
    width = authored.width * VIEW_WIDTH
    bodies = {path: _body(body, path, width) for path, body in _authored_bodies(authored).items()}
    if len(bodies) > MAX_BODIES:
        raise FieldError("", f"has {len(bodies)} holes, stars and planets; the limit is {MAX_BODIES} in all")
    gate, rocks = authored.gate, authored.asteroids
    orbiters = min(rocks.orbiters, rocks.count)
    return Level(
        id=level_id,
        name=authored.name or level_id,
        subtitle=authored.subtitle,
        backdrop=authored.backdrop,
        seed=authored.seed,
        width=width,
        sail=authored.sail,
        spawn=_point(authored.spawn, width),
        gate=Gate(*_point(gate, width), gate.width * VIEW_WIDTH / 2, gate.height * VIEW_HEIGHT / 2),
        bodies=seed_bodies(list(bodies.values()), list(bodies)),
        debris=Debris(rocks.count, orbiters, rocks.speed, rocks.from_right, rocks.impact, rocks.drag),
        spares=tuple(_point(spare, width) for spare in authored.spares),
    )


def _point(authored: SimpleNamespace, width: float) -> Point:
    return Point(authored.x * width, authored.y * VIEW_HEIGHT)


def _body(authored: SimpleNamespace, path: str, width: float) -> Body:
    if authored.orbit and authored.ring:
        raise FieldError(path, "has both an orbit and a ring; keep one")
    position = _point(authored, width)
    orbit = authored.orbit and _orbit(authored.orbit)
    ring = authored.ring and _ring(authored.ring, width)
    if not hasattr(authored, "radius"):
        return Body(Kind.BLACK_HOLE, Well.black_hole(authored.solar_masses), position, orbit=orbit, ring=ring)
    kind = Kind(authored.kind) if authored.kind in STAR_KINDS else Kind.MAIN_SEQUENCE
    well = Well.star(authored.solar_masses, authored.radius * VIEW_HEIGHT)
    return Body(kind, well, position, orbit=orbit, ring=ring, drift=0.0 if orbit or ring else authored.drift)


def _orbit(authored: SimpleNamespace) -> Orbit:
    far = authored.apoapsis * VIEW_HEIGHT
    near = min(far, (authored.periapsis or authored.apoapsis) * VIEW_HEIGHT)
    return Orbit(authored.host, far, near, authored.argument, authored.direction, authored.lead)


def _ring(authored: SimpleNamespace, width: float) -> Ring:
    turns = authored.index / authored.members + authored.phase
    radius = authored.radius * VIEW_HEIGHT
    return Ring(
        authored.host, _point(authored, width), radius, turns, authored.direction, authored.independent
    )


def _warnings(authored: SimpleNamespace) -> Iterator[str]:
    """What loads, as it did in the original game, but cannot be what the author meant."""
    rocks = authored.asteroids
    for name in RETIRED_KEYS:
        if getattr(rocks, name) is not None:
            yield f"asteroids.{name}: is retired and ignored; asteroids.impact aims the rocks"
    if rocks.orbiters > rocks.count:
        yield f"asteroids.orbiters: is more than count, so {rocks.count} is used"
    for path, body in _authored_bodies(authored).items():
        if hasattr(body, "kind") and body.kind not in STAR_KINDS:
            yield f"{path}.kind: {body.kind!r} is drawn as main-sequence; {suggestion(body.kind, STAR_KINDS)}"
        if getattr(body, "drift", 0) and (body.orbit or body.ring):
            yield f"{path}.drift: is ignored on a body with an orbit or ring"
        if body.orbit and (body.orbit.periapsis or 0) > body.orbit.apoapsis:
            yield f"{path}.orbit.periapsis: is beyond the apoapsis, so the orbit is a circle; swap them?"
        if body.ring and body.ring.index >= body.ring.members:
            yield f"{path}.ring.index: counts from 0, so {body.ring.index} wraps round the ring"


def _hash(level: Level) -> str:
    bodies = ((*body.well, *body.position, *body.velocity, body.drift, *body.feels) for body in level.bodies)
    debris = level.debris
    spawner = debris.rocks, debris.orbiters, debris.speed, debris.from_right, *debris.impact, debris.drag
    return digest(
        level.seed, level.width, level.sail, level.spawn, level.gate, spawner, level.spares, *bodies
    )
