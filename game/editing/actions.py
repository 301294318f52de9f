"""What one press does to the selected thing."""

from collections.abc import Callable
from functools import partial
from typing import TypeAlias

from game.editing.handles import circling
from game.editing.measures import length, placed, turns
from game.editing.roster import BUILDS, Roster, centre_of, is_still, mates, new_body
from game.editing.things import Edit, EditError, Sort, Thing, discs, spliced
from game.editing.tools import SPARE, with_hoop, with_pair
from game.sim.levels.document import RingDocument
from game.sim.levels.level import Level
from game.sim.units import VIEW_HEIGHT

Actions: TypeAlias = dict[str, Callable[[], Edit]]  # by label

COPY, DELETE = "Copy", "Delete"
MOST_ON_A_RING = 8
_ASIDE = 70.0  # px from a thing to its copy


def actions_on(level: Level, thing: Thing) -> Actions:
    number = thing.number
    common = {COPY: partial(copied, level, thing), DELETE: partial(_deleted, level, thing)}
    match thing.sort:
        case Sort.BODY:
            return {"Kind": partial(_next_kind, level, number), **_path_actions(level, number), **common}
        case Sort.PAIR:
            return {"Reverse": partial(_reversed_pair, level, thing), **common}
        case Sort.HOOP:
            order = {
                "Sooner": partial(_reordered, level, number, -1),
                "Later": partial(_reordered, level, number, 1),
            }
            return {**order, **common}
        case Sort.SPARE:
            return {**common}
    return {}


def copied(level: Level, thing: Thing) -> Edit:
    """The copy lies a little way off, toward the middle of the board."""
    document, (centre, _) = level.document, discs(level)[thing]
    aside = _ASIDE * complex(
        1 if centre.real < level.width / 2 else -1, 1 if centre.imag < VIEW_HEIGHT / 2 else -1
    )
    match thing.sort:
        case Sort.BODY:
            return _copied_body(level, thing.number, aside)
        case Sort.PAIR:
            return with_pair(level, placed(document.merging_pairs[thing.number], centre + aside, level.width))
        case Sort.HOOP:
            hoop = placed(document.hoops[thing.number], centre + aside, level.width, on_board=True)
            return with_hoop(level, thing.number + 1, hoop)
        case Sort.SPARE:
            return SPARE.place(level, centre + aside, None)
    raise EditError("There can be only one of those.")


def _copied_body(level: Level, number: int, aside: complex) -> Edit:
    roster = Roster(level)
    copies = [roster.add(roster.bodies[mate], level.bodies[mate].kind) for mate in mates(level, number)]

    def beside(ring: RingDocument) -> RingDocument:
        if ring.host is None:
            return placed(ring._replace(apart=True), centre_of(level, number) + aside, level.width)
        return ring._replace(radius=length(ring.radius * VIEW_HEIGHT + _ASIDE), apart=True)

    roster.reshape_rings(copies, beside)
    roster.reshape_orbit(copies[0], lambda orbit: orbit._replace(argument=turns(1j, orbit.argument)))
    if is_still(level, number):
        place = complex(*level.bodies[number].position) + aside
        roster.bodies[copies[0]] = placed(roster.bodies[number], place, level.width)
    return roster.edit(copies[0])


def _deleted(level: Level, thing: Thing) -> Edit:
    document, number = level.document, thing.number
    match thing.sort:
        case Sort.BODY:
            roster = Roster(level)
            roster.remove(mates(level, number))
            return roster.edit(None)
        case Sort.PAIR:
            return Edit(document._replace(merging_pairs=spliced(document.merging_pairs, number, 1)))
        case Sort.SPARE:
            return Edit(document._replace(spares=spliced(document.spares, number, 1)))
    if len(document.hoops) == 1:
        raise EditError("A course needs its finish.")
    return Edit(document._replace(hoops=spliced(document.hoops, number, 1)))


def _path_actions(level: Level, number: int) -> Actions:
    if is_still(level, number):
        return {"Orbit": partial(_orbiting, level, number)}
    reverse = partial(_reversed_body, level, number)
    if level.bodies[number].ring:
        return {"Count": partial(_one_more, level, number), "Reverse": reverse}
    return {"Halt": partial(_halted, level, number), "Reverse": reverse}


def _next_kind(level: Level, number: int) -> Edit:
    kinds, roster = list(BUILDS), Roster(level)
    kind = kinds[(kinds.index(level.bodies[number].kind) + 1) % len(kinds)]
    for mate in mates(level, number):
        old = roster.bodies[mate]
        roster.put(mate, new_body(kind)._replace(x=old.x, y=old.y, orbit=old.orbit, ring=old.ring), kind)
    return roster.edit(number)


def _orbiting(level: Level, number: int) -> Edit:
    """Round whichever still body pulls it hardest. A host must be still, as its speed is not passed on."""
    if any(body.host == number for body in level.bodies):
        raise EditError("Something goes round this, so it has to stay still.")
    place = complex(*level.bodies[number].position)
    pulls = {
        at: body.well.mu / max(abs(complex(*body.position) - place), 1) ** 2
        for at, body in enumerate(level.bodies)
        if at != number and is_still(level, at)
    }
    if not pulls:
        raise EditError("Place a hole or a star for it to go round.")
    roster, orbit = Roster(level), circling(level, max(pulls, key=pulls.__getitem__), place)
    roster.bodies[number] = roster.bodies[number]._replace(x=0.5, y=0.5, orbit=orbit)
    return roster.edit(number)


def _halted(level: Level, number: int) -> Edit:
    roster = Roster(level)
    roster.halt(number)
    return roster.edit(number)


def _reversed_body(level: Level, number: int) -> Edit:
    roster = Roster(level)
    roster.reshape_orbit(number, lambda orbit: orbit._replace(direction=-orbit.direction))
    roster.reshape_rings(mates(level, number), lambda ring: ring._replace(direction=-ring.direction))
    return roster.edit(number)


def _reversed_pair(level: Level, thing: Thing) -> Edit:
    pairs = level.document.merging_pairs
    pair = pairs[thing.number]._replace(direction=-pairs[thing.number].direction)
    return Edit(level.document._replace(merging_pairs=spliced(pairs, thing.number, 1, pair)), thing)


def _one_more(level: Level, number: int) -> Edit:
    """Past the most, it goes back to two."""
    roster, members = Roster(level), mates(level, number)
    count = len(members) + 1 if len(members) < MOST_ON_A_RING else 2
    roster.remove(members[count:])
    if count > len(members):
        members.append(roster.add(roster.bodies[number], level.bodies[number].kind))
    places = iter(range(count))
    roster.reshape_rings(members[:count], lambda ring: ring._replace(members=count, place=next(places)))
    return roster.edit(members[0])


def _reordered(level: Level, number: int, step: int) -> Edit:
    hoops, wanted = level.document.hoops, number + step
    if not 0 <= wanted < len(hoops):
        raise EditError("It is the first hoop already." if step < 0 else "It is the finish already.")
    hoops = spliced(spliced(hoops, number, 1), wanted, 0, hoops[number])
    return Edit(level.document._replace(hoops=hoops), Thing(Sort.HOOP, wanted))
