"""What a tick reports, for sound and effects to act on."""

from enum import Enum, auto
from typing import NamedTuple


class EventKind(Enum):
    CONSUMED = auto()  # the craft crossed a horizon
    BURN = auto()  # the craft touched a star or planet
    IMPACT = auto()  # a rock struck the craft
    GATE = auto()  # or a course's last hoop
    SPARE = auto()
    NEAR_MISS = auto()
    SHOT = auto()
    ROCK_BROKEN = auto()
    POWER_UP = auto()
    SWALLOWED = auto()  # a hole fed
    GAME_OVER = auto()
    HOOP = auto()
    EDGE = auto()  # the craft touched a course's edge
    MERGER = auto()  # two holes became one


class Event(NamedTuple):
    kind: EventKind
    x: float = 0.0  # world px
    y: float = 0.0
    vx: float = 0.0  # px/s
    vy: float = 0.0
    size: float = 0.0  # radius of the thing concerned, px
    tag: int = 0  # which one: the index of a body or spare, a class of rock, a power-up
