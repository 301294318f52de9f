"""Medals, the galaxies of shipped courses, and what the one opens of the other."""

from collections.abc import Mapping, Sequence
from enum import IntEnum
from typing import NamedTuple

from game.sim.digest import DIGEST_LENGTH
from game.sim.document import parse, reading, tidy_text
from game.sim.errors import LevelError
from game.sim.levels.format import MAX_BYTES
from game.sim.levels.manifest import LEVEL_ID, MAX_LEVELS
from game.sim.schema import Integer, ListOf, MapOf, Property, Text, record_of


class Medal(IntEnum):
    """Each is worth its value in points."""

    NONE = 0
    BRONZE = 1
    SILVER = 2
    GOLD = 3
    PHOTON = 4


TIMED_MEDALS = (Medal.SILVER, Medal.GOLD, Medal.PHOTON)
# Of the solver's time.
SHARES = {Medal.SILVER: 1.7, Medal.GOLD: 1.25, Medal.PHOTON: 1.08}


class MedalTimes(NamedTuple):
    """The slowest time that earns each, in ms."""

    silver: int
    gold: int
    photon: int

    @classmethod
    def from_best(cls, best_ms: float) -> "MedalTimes":
        """Rounded up to a tenth of a second."""
        return cls(*(int(-(-best_ms * SHARES[medal] // 100)) * 100 for medal in TIMED_MEDALS))

    def of(self, medal: Medal) -> int:
        return self[TIMED_MEDALS.index(medal)]

    def earned(self, time_ms: int | None) -> Medal:
        """By a finish. One with no time earns bronze."""
        won = (medal for medal in TIMED_MEDALS if time_ms is not None and time_ms <= self.of(medal))
        return max(won, default=Medal.BRONZE)


class Listing(NamedTuple):
    """What a menu shows of a course, without loading it."""

    id: str
    name: str = ""
    hash: str = ""  # of the version that the times were set on
    times: MedalTimes = MedalTimes(0, 0, 0)


class Galaxy(NamedTuple):
    name: str
    courses: tuple[Listing, ...]


def points_to_open(galaxy: int) -> int:
    """0, 4, 9, 15, 22: bronze on all but one of the courses before it is always enough."""
    return galaxy * (galaxy + 7) // 2


def points(galaxies: Sequence[Galaxy], medals: Mapping[str, Medal]) -> int:
    """`medals` are by course id."""
    total = 0
    for galaxy in galaxies:
        for course in galaxy.courses:
            total += medals.get(course.id, Medal.NONE)
    return total


def open_galaxies(galaxies: Sequence[Galaxy], medals: Mapping[str, Medal]) -> list[Galaxy]:
    """Every course of an open galaxy is open."""
    held = points(galaxies, medals)
    return [galaxy for number, galaxy in enumerate(galaxies) if held >= points_to_open(number)]


_TIME = Property(Integer(0, 1 << 31))
_LISTING = record_of(
    Listing,
    {
        "id": Property(LEVEL_ID),
        "name": Property(Text(128)),
        "hash": Property(Text(DIGEST_LENGTH)),
        "times": Property(record_of(MedalTimes, dict.fromkeys(MedalTimes._fields, _TIME))),
    },
)
_GALAXIES = MapOf(Text(128), ListOf(_LISTING, MAX_LEVELS, least=1), MAX_LEVELS)  # by name, in order


def load_galaxies(data: bytes, source: str) -> tuple[Galaxy, ...]:
    with reading(source, LevelError):
        return tuple(
            Galaxy(name, courses) for name, courses in _GALAXIES.read(parse(data, MAX_BYTES), "").items()
        )


def galaxies_text(galaxies: Sequence[Galaxy]) -> str:
    return tidy_text(_GALAXIES.write({galaxy.name: galaxy.courses for galaxy in galaxies}))
