"""The course for a seed. Replays name it by that seed, so a released generator never changes.

Each hoop stands just behind a well, on the outside of a sharp turn. That makes the well the quick way
round, and the engine alone a slow one.
"""

from functools import lru_cache
from math import sqrt, tau
from typing import NamedTuple

from game.sim.daily import is_daily_seed
from game.sim.levels.document import (
    GalaxyName,
    HoleDocument,
    HoopDocument,
    LevelDocument,
    LevelGame,
    PairDocument,
    SolidDocument,
    SpawnDocument,
)
from game.sim.levels.level import Kind, Level, Point
from game.sim.levels.loader import build_level
from game.sim.portable import cos, sin
from game.sim.rng import Random
from game.sim.units import VIEW_HEIGHT, VIEW_WIDTH

# Lengths are in px.
_WELL_INSET, _HOOP_INSET = 170.0, 50.0  # from the sides of the board
_WELLS_APART = 340.0
_LEG = 400.0  # the least, from well to well
_HOOP_RADIUS = 46.0
_BEHIND = 115.0, 135.0  # from a well's centre to its hoop
_PAIR_ROOM = 25.0  # more, behind a merging pair
_SPAWN_CLEAR, _FINISH_CLEAR = 290.0, 170.0  # of every well

_TURNS = 4, 4, 5  # hoops before the finish
_BLUNTEST = -0.1  # cosine of the widest angle between the two legs of a turn
_SKEW = 0.05  # turns by which a hoop may stand off the middle of its bend
_TRIES = 30  # courses round one set of wells


class _Well(NamedTuple):
    place: Point
    body: HoleDocument | SolidDocument | PairDocument


def generated_id(seed: int) -> str:
    return f"seed-{seed}"


def generated_name(seed: int) -> str:
    digits = str(seed)
    return f"Daily {digits[:4]}-{digits[4:6]}-{digits[6:]}" if is_daily_seed(seed) else f"Course {seed}"


@lru_cache(4)
def generated(seed: int) -> Level:
    random = Random(seed)
    while True:
        wells = _wells(random)
        for _ in range(_TRIES):
            if stops := _stops(random, wells):
                return build_level(_document(seed, wells, stops))


def _wells(random: Random) -> list[_Well]:
    count = random.choice((3, 3, 4))
    while True:
        places = [_anywhere(random, _WELL_INSET) for _ in range(count)]
        if all(_clear(place, places[:index], _WELLS_APART) for index, place in enumerate(places)):
            return [
                _Well(place, _body(random, place, may_merge=not index)) for index, place in enumerate(places)
            ]


def _body(random: Random, place: Point, *, may_merge: bool) -> HoleDocument | SolidDocument | PairDocument:
    x, y = _fractions(place)
    mass, draw = round(random.uniform(3.5, 5.0), 1), random.random()
    if may_merge and draw > 0.7:
        # Whatever the mass, this merges after 4 to 8 s.
        separation = round(sqrt(sqrt(mass * mass * mass * random.uniform(3.8e5, 7.6e5))) / VIEW_HEIGHT, 4)
        return PairDocument(
            x=x, y=y, solar_masses=(mass / 2, mass / 2), separation=separation, direction=random.sign()
        )
    if draw < 0.25:
        kind, radius = random.choice(((Kind.WHITE_DWARF, 0.025), (Kind.MAIN_SEQUENCE, 0.055)))
        return SolidDocument(x=x, y=y, solar_masses=round(mass + 1, 1), radius=radius, kind=kind.value)
    return HoleDocument(x=x, y=y, solar_masses=mass)


def _stops(random: Random, wells: list[_Well]) -> list[Point] | None:
    """The spawn, then the hoops; or None if this draw makes a poor course."""
    places = [well.place for well in wells]
    spawn, finish = _anywhere(random, _HOOP_INSET), _anywhere(random, _HOOP_INSET)
    if not (_clear(spawn, places, _SPAWN_CLEAR) and _clear(finish, [spawn, *places], _FINISH_CLEAR)):
        return None
    rounded: list[_Well] = []
    for _ in range(random.choice(_TURNS)):
        last = rounded[-1].place if rounded else spawn
        if not (onward := [well for well in wells if _distance(last, well.place) >= _LEG]):
            return None
        rounded.append(random.choice(onward))
    if len(set(rounded)) < 3 or _distance(rounded[-1].place, finish) < _LEG:
        return None
    corners, hoops = [spawn, *(well.place for well in rounded), finish], list[Point]()
    for before, well, after in zip(corners, rounded, corners[2:], strict=False):
        if not (hoop := _behind(random, well, before, after)):
            return None
        # Two hoops that would overlap are one, threaded twice.
        hoops.append(next((each for each in hoops if _distance(each, hoop) < 2.2 * _HOOP_RADIUS), hoop))
    return [spawn, *hoops, finish] if _clear(finish, hoops, _FINISH_CLEAR) else None


def _behind(random: Random, well: _Well, before: Point, after: Point) -> Point | None:
    (in_x, in_y), (out_x, out_y) = _direction(before, well.place), _direction(after, well.place)
    if in_x * out_x + in_y * out_y < _BLUNTEST:
        return None
    x, y = _direction(Point(0.0, 0.0), Point(in_x + out_x, in_y + out_y))
    skew = tau * random.uniform(-_SKEW, _SKEW)
    reach = random.uniform(*_BEHIND) + (_PAIR_ROOM if isinstance(well.body, PairDocument) else 0.0)
    x, y = x * cos(skew) - y * sin(skew), x * sin(skew) + y * cos(skew)
    x, y = well.place.x + reach * x, well.place.y + reach * y
    on_board = _HOOP_INSET <= x <= VIEW_WIDTH - _HOOP_INSET and _HOOP_INSET <= y <= VIEW_HEIGHT - _HOOP_INSET
    return Point(x, y) if on_board else None


def _document(seed: int, wells: list[_Well], stops: list[Point]) -> LevelDocument:
    bodies = [well.body for well in wells]
    return LevelDocument(
        game=LevelGame.SLINGSHOT,
        id=generated_id(seed),
        name=generated_name(seed),
        galaxy=list(GalaxyName)[seed % len(GalaxyName)],
        spawn=SpawnDocument(*_fractions(stops[0])),
        black_holes=tuple(body for body in bodies if isinstance(body, HoleDocument)),
        stars=tuple(body for body in bodies if isinstance(body, SolidDocument)),
        merging_pairs=tuple(body for body in bodies if isinstance(body, PairDocument)),
        hoops=tuple(
            HoopDocument(*_fractions(stop), round(_HOOP_RADIUS / VIEW_HEIGHT, 4)) for stop in stops[1:]
        ),
    )


def _anywhere(random: Random, inset: float) -> Point:
    return Point(random.uniform(inset, VIEW_WIDTH - inset), random.uniform(inset, VIEW_HEIGHT - inset))


def _fractions(place: Point) -> tuple[float, float]:
    return round(place.x / VIEW_WIDTH, 4), round(place.y / VIEW_HEIGHT, 4)


def _clear(place: Point, others: list[Point], room: float) -> bool:
    return all(_distance(place, other) >= room for other in others)


def _distance(a: Point, b: Point) -> float:
    return sqrt((a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y))


def _direction(start: Point, end: Point) -> tuple[float, float]:
    distance = _distance(start, end)
    return (end.x - start.x) / distance, (end.y - start.y) / distance
