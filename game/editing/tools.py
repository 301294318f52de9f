"""The palette: what one tap adds."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from game.editing.measures import length, placed
from game.editing.roster import Roster, new_body
from game.editing.things import Edit, Sort, Thing, check_room, spliced
from game.sim.levels.document import HoopDocument, PairDocument, PointDocument, RingDocument
from game.sim.levels.format import MAX_HOOPS, MAX_PAIRS, MAX_SPARES
from game.sim.levels.level import Kind, Level

HOOP_RADIUS = 54  # px
BINARY_RADIUS, RING_RADIUS, PAIR_SEPARATION = 72, 180, 108  # px
RING_MEMBERS = 4


class Tool(NamedTuple):
    name: str
    noun: str  # as in "Tap to place a hole"
    place: Callable[[Level, complex, Thing | None], Edit]  # given the selection too
    repeats: bool = False  # it stays in hand, since these come in rows


def with_hoop(level: Level, number: int, hoop: HoopDocument) -> Edit:
    hoops = spliced(level.document.hoops, number, 0, hoop)
    check_room(len(hoops), MAX_HOOPS, "hoops")
    return Edit(level.document._replace(hoops=hoops), Thing(Sort.HOOP, number))


def with_pair(level: Level, pair: PairDocument) -> Edit:
    pairs = (*level.document.merging_pairs, pair)
    check_room(len(pairs), MAX_PAIRS, "merging pairs")
    return Edit(level.document._replace(merging_pairs=pairs), Thing(Sort.PAIR, len(pairs) - 1))


def _body(kind: Kind, level: Level, at: complex, _selection: Thing | None) -> Edit:
    roster = Roster(level)
    return roster.edit(roster.add(placed(new_body(kind), at, level.width), kind))


def _binary(level: Level, at: complex, _selection: Thing | None) -> Edit:
    roster, hole = Roster(level), new_body(Kind.BLACK_HOLE)._replace(solar_masses=2.5)
    ring = placed(RingDocument(radius=length(BINARY_RADIUS), members=2, place=0, apart=True), at, level.width)
    added = [roster.add(hole._replace(ring=ring._replace(place=place)), Kind.BLACK_HOLE) for place in (0, 1)]
    return roster.edit(added[0])


def _ring(level: Level, at: complex, _selection: Thing | None) -> Edit:
    roster = Roster(level)
    host = roster.add(placed(new_body(Kind.BLACK_HOLE), at, level.width), Kind.BLACK_HOLE)
    for place in range(RING_MEMBERS):
        ring = RingDocument(
            radius=length(RING_RADIUS),
            members=RING_MEMBERS,
            place=place,
            host=host,
            independent=True,
            apart=True,
        )
        roster.add(new_body(Kind.PLANET)._replace(ring=ring), Kind.PLANET)
    return roster.edit(host)


def _pair(level: Level, at: complex, _selection: Thing | None) -> Edit:
    pair = PairDocument(solar_masses=(2.0, 2.0), separation=length(PAIR_SEPARATION))
    return with_pair(level, placed(pair, at, level.width))


def _hoop(level: Level, at: complex, selection: Thing | None) -> Edit:
    """It follows the selected hoop and takes its size. The finish stays the finish."""
    hoops = level.document.hoops
    number, like = len(hoops) - 1, HoopDocument(x=0, y=0, radius=length(HOOP_RADIUS))
    if selection and selection.sort is Sort.HOOP and selection.number < number:
        number, like = selection.number + 1, hoops[selection.number]
    return with_hoop(level, number, placed(like, at, level.width, on_board=True))


def _spare(level: Level, at: complex, _selection: Thing | None) -> Edit:
    spares = (*level.document.spares, placed(PointDocument(x=0, y=0), at, level.width, on_board=True))
    check_room(len(spares), MAX_SPARES, "spare craft")
    return Edit(level.document._replace(spares=spares), Thing(Sort.SPARE, len(spares) - 1))


BODY_TOOLS = (
    Tool("Hole", "a black hole", partial(_body, Kind.BLACK_HOLE)),
    Tool("Star", "a star", partial(_body, Kind.MAIN_SEQUENCE)),
    Tool("Planet", "a planet", partial(_body, Kind.PLANET)),
    Tool("Binary", "two holes that circle each other", _binary),
    Tool("Ring", "a hole with a ring of planets", _ring),
)
MERGER = Tool("Merger", "two holes that spiral in and merge", _pair)
HOOP = Tool("Hoop", "the next hoop", _hoop, repeats=True)
SPARE = Tool("Spare", "a spare craft", _spare)
