"""Turn a level's document into a Level, or say what is wrong with it."""

from collections.abc import Iterator
from typing import Protocol

from game.sim.digest import digest
from game.sim.document import reading
from game.sim.errors import LevelError
from game.sim.gravity import Well
from game.sim.levels.document import (
    DebrisDocument,
    GateDocument,
    HoleDocument,
    LevelDocument,
    LevelGame,
    OrbitDocument,
    PairDocument,
    RingDocument,
    SolidDocument,
)
from game.sim.levels.format import MAX_BODIES, RETIRED_KEYS, STAR_KINDS, read_document
from game.sim.levels.inspiral import MergingPair
from game.sim.levels.level import Body, Debris, Gate, Hoop, Kind, Level, Orbit, Point, Ring
from game.sim.levels.seeding import seed_bodies
from game.sim.schema import FieldError, suggestion
from game.sim.steps import Steps, finish
from game.sim.units import VIEW_HEIGHT, VIEW_WIDTH, ticks


def load_level(data: bytes, source: str) -> Level:
    return build_level(read_document(data, source), source)


def build_level(document: LevelDocument, source: str = "") -> Level:
    """`source` names the level in errors and warnings, in place of its id."""
    return finish(building(document, source))


def building(document: LevelDocument, source: str = "") -> Steps[Level]:
    """`build_level` in steps. It can take over a second to fly the leads of a level's orbits."""
    source = source or document.id or "level"
    width = document.width * VIEW_WIDTH
    with reading(source, LevelError):
        bodies = yield from _bodies(document, width)
        hoops = tuple(Hoop(*_point(hoop, width), hoop.radius * VIEW_HEIGHT) for hoop in document.hoops)
        gate = _gate(document.gate, width) if document.gate else _finish(hoops)
    level = Level(
        document=document,
        seed=document.seed,
        width=width,
        sail=document.sail,
        spawn=_point(document.spawn, width),
        gate=gate,
        bodies=bodies,
        debris=_debris(document.asteroids),
        spares=tuple(_point(spare, width) for spare in document.spares),
        hoops=hoops,
        pairs=tuple(_pair(pair, width) for pair in document.merging_pairs),
        velocity=Point(document.spawn.vx, document.spawn.vy),
        fuel=None if document.fuel is None else ticks(document.fuel),
        warnings=tuple(f"{source}: {warning}" for warning in _warnings(document)),
    )
    return level._replace(hash=_hash(level))


class _Placed(Protocol):
    @property
    def x(self) -> float: ...

    @property
    def y(self) -> float: ...


def _point(place: _Placed, width: float) -> Point:
    return Point(place.x * width, place.y * VIEW_HEIGHT)


def _gate(gate: GateDocument, width: float) -> Gate:
    x, y = _point(gate, width)
    return Gate(x=x, y=y, half_width=gate.width * VIEW_WIDTH / 2, half_height=gate.height * VIEW_HEIGHT / 2)


def _finish(hoops: tuple[Hoop, ...]) -> Gate:
    if not hoops:
        raise FieldError("", "has neither a gate nor a hoop; add one")
    x, y, radius = hoops[-1]
    return Gate(x=x, y=y, half_width=radius, half_height=radius)


def _pair(pair: PairDocument, width: float) -> MergingPair:
    x, y = _point(pair, width)
    return MergingPair(
        x=x,
        y=y,
        first_mass=pair.solar_masses[0],
        second_mass=pair.solar_masses[1],
        separation=pair.separation * VIEW_HEIGHT,
        turns=pair.phase,
        direction=pair.direction,
    )


def _debris(debris: DebrisDocument) -> Debris:
    return Debris(
        rocks=debris.rocks,
        orbiters=min(debris.orbiters, debris.rocks),
        speed=debris.speed,
        from_right=debris.from_right,
        impact=debris.impact,
        drag=debris.drag,
    )


def _bodies(document: LevelDocument, width: float) -> Steps[tuple[Body, ...]]:
    authored = document.bodies()
    if len(authored) > MAX_BODIES:
        raise FieldError(
            "", f"has {len(authored)} holes, stars and planets; the limit is {MAX_BODIES} in all"
        )
    return seed_bodies([_body(body, path, width) for path, body in authored.items()], list(authored))


def _body(body: HoleDocument | SolidDocument, path: str, width: float) -> Body:
    if body.orbit and body.ring:
        raise FieldError(path, "has both an orbit and a ring; keep one")
    orbit = _orbit(body.orbit) if body.orbit else None
    ring = _ring(body.ring, width) if body.ring else None
    if isinstance(body, HoleDocument):
        kind, well, drift = Kind.BLACK_HOLE, Well.black_hole(body.solar_masses), 0.0
    else:
        kind = _kind(body.kind, usual=Kind.PLANET if path.startswith("planets") else Kind.MAIN_SEQUENCE)
        well = Well.star(body.solar_masses, body.radius * VIEW_HEIGHT)
        drift = 0.0 if orbit or ring else body.drift
    return Body(kind=kind, well=well, position=_point(body, width), orbit=orbit, ring=ring, drift=drift)


def _kind(name: str | None, usual: Kind) -> Kind:
    if name is None:
        return usual
    return Kind(name) if name in STAR_KINDS else Kind.MAIN_SEQUENCE


def _orbit(orbit: OrbitDocument) -> Orbit:
    far = orbit.apoapsis * VIEW_HEIGHT
    near = min(far, (orbit.periapsis or orbit.apoapsis) * VIEW_HEIGHT)
    return Orbit(
        host=orbit.host,
        apoapsis=far,
        periapsis=near,
        argument=orbit.argument,
        direction=orbit.direction,
        lead=orbit.lead,
    )


def _ring(ring: RingDocument, width: float) -> Ring:
    return Ring(
        host=ring.host,
        centre=_point(ring, width),
        radius=ring.radius * VIEW_HEIGHT,
        turns=ring.place / ring.members + ring.phase,
        direction=ring.direction,
        independent=ring.independent,
        apart=ring.apart,
    )


def _warnings(document: LevelDocument) -> Iterator[str]:
    """What loads, as it did in the original game, but cannot be what the author meant."""
    debris = document.asteroids
    for name in RETIRED_KEYS:
        if getattr(debris, name):
            yield f"asteroids.{name}: is retired and ignored; asteroids.impact aims the rocks"
    if debris.orbiters > debris.rocks:
        yield f"asteroids.orbiters: is more than count, so {debris.rocks} is used"
    if document.game is LevelGame.SLINGSHOT:
        hoops: dict[str, _Placed] = {f"hoops[{index}]": hoop for index, hoop in enumerate(document.hoops)}
        for path, place in (hoops | {"spawn": document.spawn}).items():
            if not (0 <= place.x <= 1 and 0 <= place.y <= 1):
                yield f"{path}: is off the board, whose x and y run from 0 to 1"
    for path, body in document.bodies().items():
        if isinstance(body, SolidDocument) and body.kind is not None and body.kind not in STAR_KINDS:
            yield f"{path}.kind: {body.kind!r} is drawn as main-sequence; {suggestion(body.kind, STAR_KINDS)}"
        if isinstance(body, SolidDocument) and body.drift and (body.orbit or body.ring):
            yield f"{path}.drift: is ignored on a body with an orbit or ring"
        if body.orbit and (body.orbit.periapsis or 0) > body.orbit.apoapsis:
            yield f"{path}.orbit.periapsis: is beyond the apoapsis, so the orbit is a circle; swap them?"
        if body.ring and body.ring.place >= body.ring.members:
            yield f"{path}.ring.index: counts from 0, so {body.ring.place} wraps round the ring"


def _hash(level: Level) -> str:
    bodies = ((*body.well, *body.position, *body.velocity, body.drift, *body.feels) for body in level.bodies)
    if level.game is LevelGame.SLINGSHOT:
        engine = level.thrust, level.fuel or 0
        return digest(level.spawn, level.velocity, engine, level.hoops, level.pairs, *bodies)
    debris = level.debris
    spawner = debris.rocks, debris.orbiters, debris.speed, debris.from_right, *debris.impact, debris.drag
    return digest(
        level.seed, level.width, level.sail, level.spawn, level.gate, spawner, level.spares, *bodies
    )
