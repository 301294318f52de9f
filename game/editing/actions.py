"""What one press does to the selected thing."""

from collections.abc import Callable
from functools import partial
from typing import TypeAlias

from game.editing.handles import circling
from game.editing.roster import BUILDS, Roster, family, is_still, mates, new_body, strongest_host
from game.editing.things import Edit, EditError, Sort, Thing, spliced
from game.sim.levels.level import Level

Actions: TypeAlias = dict[str, Callable[[], Edit]]  # by label

DELETE = "Delete"
MOST_ON_A_RING = 8


def actions_on(level: Level, thing: Thing) -> Actions:
    number = thing.number
    common = {DELETE: partial(_deleted, level, thing)}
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


def cut(level: Level, thing: Thing) -> Edit:
    """Takes away all that a copy holds."""
    return _deleted(level, thing, family)


def _deleted(level: Level, thing: Thing, along: Callable[[Level, int], list[int]] = mates) -> Edit:
    document, number = level.document, thing.number
    match thing.sort:
        case Sort.BODY:
            roster = Roster(level)
            roster.remove(along(level, number))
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
    if any(body.host == number for body in level.bodies):
        raise EditError("Something goes round this, so it has to stay still.")
    place = complex(*level.bodies[number].position)
    roster, orbit = Roster(level), circling(level, strongest_host(level, place, but=number), place)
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
