"""Where a level's bodies will go, worked out a little each frame and kept from one edit to the next.

Bodies are flown in the smallest groups that feel nothing outside, so that a drag redoes only its own.
"""

from collections.abc import Iterator, Sequence
from itertools import count
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.editing.things import discs
from game.sim.levels.bodies import Bodies
from game.sim.levels.inspiral import MergingPair
from game.sim.levels.level import Body, Level
from game.sim.units import DT

SAMPLE = 4  # ticks between the places that are kept

_LEAST_TURN = 120  # effort; handing round less would cost more than it flies
_PAIR_EFFORT = 8

Places = NDArray[np.complex128]


class Extent(NamedTuple):
    low: complex  # the corners of the box that a track keeps within
    high: complex
    nearest: float  # to its host


class _Group:
    def __init__(self, samples: Iterator[list[complex]], effort: int, length: int) -> None:
        opening = next(samples)
        self.effort = effort  # of one sample, in pulls of one body on another
        self._samples = samples
        self._places = np.empty((length, len(opening)), complex)
        self._places[0] = opening
        self._extents: dict[int, Extent] = {}
        self.known = 1

    @property
    def is_done(self) -> bool:
        return self.known == len(self._places)

    def track(self, column: int) -> Places:
        return self._places[: self.known, column]

    def place(self, sample: int, column: int) -> complex:
        """Or the last that is known."""
        return complex(self._places.item(min(sample, self.known - 1), column))

    def extent(self, column: int, host: int | None) -> Extent:
        if column not in self._extents:
            track = self.track(column)
            x, y = track.real, track.imag
            nearest = np.inf if host is None else np.abs(track - self.track(host)).min()
            self._extents[column] = Extent(complex(x.min(), y.min()), complex(x.max(), y.max()), nearest)
        return self._extents[column]

    def fly(self, samples: int) -> None:
        end = min(self.known + samples, len(self._places))
        self._places[self.known : end] = [next(self._samples) for _ in range(self.known, end)]
        self.known, self._extents = end, {}


class _Seat(NamedTuple):
    group: _Group
    members: list[int]  # the body in each of its columns


class Forecast:
    """Its bodies are numbered as the level's, and then two for each merging pair."""

    def __init__(self, level: Level, ticks: int, earlier: "Forecast | None" = None) -> None:
        self.level = level
        self.ticks = ticks
        self.opening = discs(level)
        twice = (pair for pair in level.pairs for _ in range(2))
        self._parts: list[Body | MergingPair] = [*level.bodies, *twice]
        self._seats: dict[int, _Seat] = {}  # of each moving body
        kept = earlier.seats_among(self._parts) if earlier and earlier.ticks == ticks else {}
        for number in range(len(self._parts)):
            if number not in self._seats and self._moves(number):
                seat = kept.get(number) or self._new_seat(number)
                for member in filter(self._moves, seat.members):
                    self._seats.setdefault(member, seat)

    def seats_among(self, parts: Sequence[Body | MergingPair]) -> dict[int, _Seat]:
        """Those whose groups are the same there."""
        same = {
            at for at, (ours, theirs) in enumerate(zip(self._parts, parts, strict=False)) if ours == theirs
        }
        return {number: seat for number, seat in self._seats.items() if same.issuperset(seat.members)}

    @property
    def moving(self) -> list[int]:
        return list(self._seats)

    def work(self, effort: int) -> bool:
        """Fly on, shortest tracks first. False if there was nothing left to do."""
        groups = dict.fromkeys(group for group, _ in self._seats.values())
        waiting = sorted((group for group in groups if not group.is_done), key=lambda each: each.known)
        each_gets = max(effort // max(len(waiting), 1), _LEAST_TURN)
        for group in waiting:
            samples = max(1, min(effort, each_gets) // group.effort)
            group.fly(samples)
            if (effort := effort - samples * group.effort) <= 0:
                break
        return bool(waiting)

    def track(self, number: int) -> Places:
        """Of a moving body, as far as is known."""
        group, members = self._seats[number]
        return group.track(members.index(number))

    def extent(self, number: int) -> Extent:
        (group, members), host = self._seats[number], self.level.bodies[number].host
        return group.extent(members.index(number), None if host is None else members.index(host))

    def places(self, tick: int) -> list[complex]:
        places = [complex(*body.position) for body in self.level.bodies] + [0j] * 2 * len(self.level.pairs)
        for number, (group, members) in self._seats.items():
            places[number] = group.place(tick // SAMPLE, members.index(number))
        return places

    def _moves(self, number: int) -> bool:
        part = self._parts[number]
        return not isinstance(part, Body) or bool(part.feels or part.drift)

    def _new_seat(self, number: int) -> _Seat:
        part, length = self._parts[number], self.ticks // SAMPLE + 1
        if isinstance(part, MergingPair):
            return _Seat(_Group(_inspiral(part), _PAIR_EFFORT, length), [number, number + 1])
        members = _felt_by(self.level, number)
        bodies = tuple(self.level.bodies[member] for member in members)
        return _Seat(_Group(_flown(members, bodies), _effort(bodies), length), members)


def _felt_by(level: Level, number: int) -> list[int]:
    """The body, all that pull on it, and all that pull on those."""
    found, fresh = set(), {number}
    while fresh:
        found |= fresh
        fresh = set().union(*(level.bodies[at].feels for at in fresh)) - found
    return sorted(found)


def _effort(group: tuple[Body, ...]) -> int:
    return SAMPLE * sum(len(body.feels) + 3 * bool(body.drift) for body in group)


def _flown(members: list[int], group: tuple[Body, ...]) -> Iterator[list[complex]]:
    bodies = Bodies([body._replace(feels=tuple(map(members.index, body.feels))) for body in group])
    while True:
        yield [complex(mover.x, mover.y) for mover in bodies.movers]
        for _ in range(SAMPLE):
            bodies.step()


def _inspiral(pair: MergingPair) -> Iterator[list[complex]]:
    for sample in count():
        seconds = sample * SAMPLE * DT
        x, y, other_x, other_y = pair.places(seconds) if seconds < pair.merger_time else (pair.x, pair.y) * 2
        yield [complex(x, y), complex(other_x, other_y)]
