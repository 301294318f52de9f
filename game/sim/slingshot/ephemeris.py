"""Where a course's bodies are at every tick.

No craft moves them, so this is worked out once, as far as anyone has asked, and shared by every
attempt, path, ghost and search.
"""

from array import array
from functools import lru_cache
from math import ceil
from typing import NamedTuple

from game.sim.gravity import Well
from game.sim.levels.bodies import Bodies
from game.sim.levels.inspiral import MergingPair
from game.sim.levels.level import Body, Kind, Level
from game.sim.units import DT, TICK_RATE

SMALLEST_HOLE = 2.0  # px; a lighter hole is drawn this large
_REMEMBERED = 40 * TICK_RATE  # ticks kept ready to use; the rest are kept as bare coordinates


class Place(NamedTuple):
    """One body at one tick."""

    x: float
    y: float
    mu: float
    horizon: float
    reach: float  # the radius, and as far again as the body moves in this tick
    dx: float  # its move in this tick
    dy: float
    radius: float  # as it is drawn, and as it kills
    kind: Kind
    number: int  # counts through the course's bodies, then two for each pair; a remnant keeps the first's


Pull = tuple[float, ...]  # a Place as far as its `reach`, as a plain tuple, which unpacks faster


class Ephemeris:
    """Its caches do not lead back to it, so one that is dropped is freed at once, with no collection."""

    def __init__(self, bodies: tuple[Body, ...], pairs: tuple[MergingPair, ...], weightless: bool) -> None:
        motion = _Motion(bodies, pairs, weightless)
        self.merger_ticks = motion.merger_ticks
        self.at = at = lru_cache(_REMEMBERED)(motion.places)
        self.pulls = lru_cache(_REMEMBERED)(lambda tick: tuple([place[:5] for place in at(tick)]))
        if motion.is_still:
            places, pulls = self.at(0), self.pulls(0)
            self.at = lru_cache(_REMEMBERED)(lambda _tick: places)
            self.pulls = lru_cache(_REMEMBERED)(lambda _tick: pulls)


class _Motion:
    def __init__(self, bodies: tuple[Body, ...], pairs: tuple[MergingPair, ...], weightless: bool) -> None:
        self.merger_ticks = tuple(ceil(pair.merger_time * TICK_RATE) for pair in pairs)
        self._pairs = pairs
        self._pull = 0.0 if weightless else 1.0
        self._bodies = Bodies(bodies)
        self._opening = [
            self._at_rest(number, body.kind, body.well, *body.position) for number, body in enumerate(bodies)
        ]
        self._moving = [number for number, body in enumerate(bodies) if body.feels or body.drift]
        self._tracks = array("d")  # x and y of each moving body, tick after tick
        self.is_still = not self._moving and not pairs

    def places(self, tick: int) -> tuple[Place, ...]:
        places = self._opening.copy()
        tracks, row = self._tracks, 2 * len(self._moving)
        while len(tracks) < (tick + 2) * row:
            for number in self._moving:
                mover = self._bodies.movers[number]
                tracks.extend((mover.x, mover.y))
            self._bodies.step()
        for column, number in enumerate(self._moving):
            now = tick * row + 2 * column
            places[number] = _moved(
                places[number], *tracks[now : now + 2], *tracks[now + row : now + row + 2]
            )
        for index, pair in enumerate(self._pairs):
            places += self._pair(pair, len(self._opening) + 2 * index, tick, self.merger_ticks[index])
        return tuple(places)

    def _pair(self, pair: MergingPair, number: int, tick: int, merger_tick: int) -> list[Place]:
        if tick >= merger_tick:
            return [self._hole(number, pair.solar_masses, pair.x, pair.y)]
        now, then = pair.places(tick * DT), pair.places((tick + 1) * DT)
        return [
            _moved(self._hole(number, pair.first_mass, pair.x, pair.y), *now[:2], *then[:2]),
            _moved(self._hole(number + 1, pair.second_mass, pair.x, pair.y), *now[2:], *then[2:]),
        ]

    def _hole(self, number: int, solar_masses: float, x: float, y: float) -> Place:
        return self._at_rest(number, Kind.BLACK_HOLE, Well.black_hole(solar_masses), x, y)

    def _at_rest(self, number: int, kind: Kind, well: Well, x: float, y: float) -> Place:
        radius = max(well.shadow, SMALLEST_HOLE) if kind is Kind.BLACK_HOLE else well.radius
        return Place(x, y, well.mu * self._pull, well.horizon, radius, 0.0, 0.0, radius, kind, number)


def ephemeris_of(course: Level) -> Ephemeris:
    """Courses that differ only in their hoops, spawn or engine share one."""
    return _shared(course.bodies, course.pairs, course.weightless)


_shared = lru_cache(4)(Ephemeris)


def _moved(place: Place, x: float, y: float, next_x: float, next_y: float) -> Place:
    _, _, mu, horizon, _, _, _, radius, kind, number = place
    dx, dy = next_x - x, next_y - y
    return Place(x, y, mu, horizon, radius + abs(dx) + abs(dy), dx, dy, radius, kind, number)
