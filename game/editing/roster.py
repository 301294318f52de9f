"""A level's holes, stars and planets as one list, so that no edit has to count hosts."""

from collections.abc import Callable, Iterable
from typing import NamedTuple, TypeAlias

from game.editing.measures import length, placed
from game.editing.things import Edit, EditError, Sort, Thing, check_room
from game.sim.levels.document import HoleDocument, OrbitDocument, RingDocument, SolidDocument
from game.sim.levels.format import MAX_BODIES
from game.sim.levels.level import Kind, Level

BodyDocument: TypeAlias = HoleDocument | SolidDocument


class Build(NamedTuple):
    """What a new body of some kind is like."""

    name: str
    solar_masses: float
    radius: float = 0.0  # px


BUILDS = {
    Kind.BLACK_HOLE: Build("Hole", 4.0),
    Kind.MAIN_SEQUENCE: Build("Star", 2.0, 54),
    Kind.RED_GIANT: Build("Giant", 2.0, 108),
    Kind.WHITE_DWARF: Build("Dwarf", 1.0, 12),
    Kind.PLANET: Build("Planet", 0.1, 18),
}


def new_body(kind: Kind) -> BodyDocument:
    _, mass, radius = BUILDS[kind]
    if kind is Kind.BLACK_HOLE:
        return HoleDocument(solar_masses=mass)
    usual = kind in (Kind.MAIN_SEQUENCE, Kind.PLANET)
    return SolidDocument(solar_masses=mass, radius=length(radius), kind=None if usual else kind.value)


def is_still(level: Level, number: int) -> bool:
    return not level.bodies[number].feels


def centre_of(level: Level, number: int) -> complex:
    """What a body on an orbit or ring goes round."""
    body = level.bodies[number]
    if body.host is None and body.ring:
        return complex(*body.ring.centre)
    return complex(*level.bodies[body.host or 0].position)


def concentric(level: Level, number: int) -> list[int]:
    """The bodies on every ring about the same centre as this one's."""
    centre = centre_of(level, number)
    return [at for at, body in enumerate(level.bodies) if body.ring and centre_of(level, at) == centre]


def mates(level: Level, number: int) -> list[int]:
    """The bodies that are edited as one with this: all on its ring, or itself alone."""
    if not (ring := level.bodies[number].ring):
        return [number]
    rings = ((at, level.bodies[at].ring) for at in concentric(level, number))
    return [at for at, other in rings if other and other.radius == ring.radius]


def family(level: Level, number: int) -> list[int]:
    """The body, its mates, and all that goes round those."""
    found = mates(level, number)
    for host in found:  # it grows as it is read
        found += [at for at, body in enumerate(level.bodies) if body.host == host and at not in found]
    return sorted(found)


def strongest_host(level: Level, place: complex, but: int | None = None) -> int:
    """The still body that pulls hardest there. A host must be still, as its speed is not passed on."""
    pulls = {
        at: body.well.mu / max(abs(complex(*body.position) - place), 1) ** 2
        for at, body in enumerate(level.bodies)
        if at != but and is_still(level, at)
    }
    if not pulls:
        raise EditError("Place a hole or a star for it to go round.")
    return max(pulls, key=pulls.__getitem__)


class Roster:
    """Each body keeps its number, and each host its meaning, until `edit` writes them out."""

    def __init__(self, level: Level) -> None:
        self.bodies = dict(enumerate(level.document.bodies().values()))
        self._level = level
        self._count = len(self.bodies)
        self._planets = set(range(self._count - len(level.document.planets), self._count))

    def add(self, body: BodyDocument, kind: Kind) -> int:
        self._count += 1
        self.put(self._count - 1, body, kind)
        return self._count - 1

    def put(self, number: int, body: BodyDocument, kind: Kind) -> None:
        self.bodies[number] = body
        self._planets.discard(number)
        if kind is Kind.PLANET:
            self._planets.add(number)

    def reshape_orbit(self, number: int, change: Callable[[OrbitDocument], OrbitDocument]) -> None:
        if orbit := self.bodies[number].orbit:
            self.bodies[number] = self.bodies[number]._replace(orbit=change(orbit))

    def reshape_rings(self, numbers: Iterable[int], change: Callable[[RingDocument], RingDocument]) -> None:
        for number in numbers:
            if ring := self.bodies[number].ring:
                self.bodies[number] = self.bodies[number]._replace(ring=change(ring))

    def rehost(self, numbers: Iterable[int], hosts: dict[int, int]) -> None:
        for number in numbers:
            self.bodies[number] = _rehosted(self.bodies[number], hosts)

    def halt(self, number: int) -> None:
        """It stays where it opens."""
        still = self.bodies[number]._replace(orbit=None, ring=None)
        self.bodies[number] = placed(still, complex(*self._level.bodies[number].position), self._level.width)

    def remove(self, numbers: Iterable[int]) -> None:
        """Whatever went round them halts."""
        gone = set(numbers)
        for number, body in enumerate(self._level.bodies):
            if number in gone:
                del self.bodies[number]
            elif body.host in gone or (body.feels and gone.issuperset(body.feels)):
                self.halt(number)

    def edit(self, selected: int | None) -> Edit:
        check_room(len(self.bodies), MAX_BODIES, "holes, stars and planets")
        order = sorted(
            self.bodies, key=lambda at: (isinstance(self.bodies[at], SolidDocument), at in self._planets)
        )
        renumbered = {old: new for new, old in enumerate(order)}
        bodies = {old: _rehosted(self.bodies[old], renumbered) for old in order}
        solids = {old: body for old, body in bodies.items() if isinstance(body, SolidDocument)}
        document = self._level.document._replace(
            black_holes=tuple(body for body in bodies.values() if isinstance(body, HoleDocument)),
            stars=tuple(body for old, body in solids.items() if old not in self._planets),
            planets=tuple(body for old, body in solids.items() if old in self._planets),
        )
        return Edit(document, None if selected is None else Thing(Sort.BODY, renumbered[selected]))


def _rehosted(body: BodyDocument, renumbered: dict[int, int]) -> BodyDocument:
    orbit, ring = body.orbit, body.ring
    if orbit and renumbered[orbit.host] != orbit.host:
        return body._replace(orbit=orbit._replace(host=renumbered[orbit.host]))
    if ring and ring.host is not None and renumbered[ring.host] != ring.host:
        return body._replace(ring=ring._replace(host=renumbered[ring.host]))
    return body
