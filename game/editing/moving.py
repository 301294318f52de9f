"""Dragging a thing itself."""

from game.editing.measures import length, placed, turns
from game.editing.roster import Roster, centre_of, concentric, mates
from game.editing.things import Edit, EditError, Sort, Thing, spliced
from game.sim.levels.document import OrbitDocument
from game.sim.levels.level import Level
from game.sim.units import VIEW_HEIGHT

_LEAST_REACH = 8.0  # px from a centre, inside which there is no bearing to speak of


def moved(level: Level, thing: Thing, to: complex) -> Edit:
    """`to` is where it should open."""
    document, width, number = level.document, level.width, thing.number
    match thing.sort:
        case Sort.BODY:
            return _moved_body(level, number, to)
        case Sort.PAIR:
            pair = placed(document.merging_pairs[number], to, width)
            document = document._replace(merging_pairs=spliced(document.merging_pairs, number, 1, pair))
        case Sort.HOOP:
            hoop = placed(document.hoops[number], to, width, on_board=True)
            document = document._replace(hoops=spliced(document.hoops, number, 1, hoop))
        case Sort.SPARE:
            spare = placed(document.spares[number], to, width, on_board=True)
            document = document._replace(spares=spliced(document.spares, number, 1, spare))
        case Sort.GATE if document.gate:
            document = document._replace(gate=placed(document.gate, to, width, on_board=True))
        case Sort.SPAWN:
            document = document._replace(spawn=placed(document.spawn, to, width, on_board=True))
    return Edit(document, thing)


def swung(level: Level, number: int, to: complex) -> Edit:
    """Turns and stretches a body's orbit or ring about its centre, so that the body opens at `to`."""
    roster, centre = Roster(level), centre_of(level, number)
    swing(roster, mates(level, number), complex(*level.bodies[number].position) - centre, to - centre)
    return roster.edit(number)


def swing(roster: Roster, numbers: list[int], before: complex, after: complex) -> None:
    """Their orbits or rings change as a spoke from the centre does."""
    if min(abs(before), abs(after)) < _LEAST_REACH:
        raise EditError("That is too close to the centre.")
    change = after / before

    def stretched(size: float) -> float:
        return length(size * VIEW_HEIGHT * abs(change))

    def turned(orbit: OrbitDocument) -> OrbitDocument:
        return orbit._replace(
            apoapsis=stretched(orbit.apoapsis),
            periapsis=orbit.periapsis and stretched(orbit.periapsis),
            argument=turns(change, orbit.argument),
        )

    for number in numbers:
        roster.reshape_orbit(number, turned)
    roster.reshape_rings(
        numbers, lambda ring: ring._replace(radius=stretched(ring.radius), phase=turns(change, ring.phase))
    )


def _moved_body(level: Level, number: int, to: complex) -> Edit:
    """What goes round a host swings about it. A binary has none, and travels whole."""
    body, roster = level.bodies[number], Roster(level)
    if body.host is not None:
        return swung(level, number, to)
    if body.ring:
        centre = centre_of(level, number) + to - complex(*body.position)
        riders = mates(level, number) if body.ring.apart else concentric(level, number)
        free = [at for at in riders if level.bodies[at].host is None]
        roster.reshape_rings(free, lambda ring: placed(ring, centre, level.width))
    else:
        roster.bodies[number] = placed(roster.bodies[number], to, level.width)
    return roster.edit(number)
