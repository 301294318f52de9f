"""What can be picked on the board, and the result of an edit."""

from enum import StrEnum
from typing import NamedTuple, TypeVar

from game.sim.errors import GameError
from game.sim.gravity import Well
from game.sim.levels.document import LevelDocument
from game.sim.levels.inspiral import MergingPair
from game.sim.levels.level import Level

Item = TypeVar("Item")

MARKER = 22.0  # px; the size of what has none of its own


class Sort(StrEnum):
    BODY = "body"
    PAIR = "pair"
    HOOP = "hoop"
    SPARE = "spare"
    GATE = "gate"
    SPAWN = "spawn"


class Thing(NamedTuple):
    sort: Sort
    number: int = 0


class Edit(NamedTuple):
    document: LevelDocument
    selection: Thing | None = None


class EditError(GameError):
    """The edit cannot be made. The message is for a player."""


class Disc(NamedTuple):
    centre: complex
    radius: float


def discs(level: Level) -> dict[Thing, Disc]:
    """Everything, as the level opens."""
    sorts = {
        Sort.BODY: [Disc(complex(*body.position), body.well.visible_radius) for body in level.bodies],
        Sort.PAIR: [_around(pair) for pair in level.pairs],
        Sort.HOOP: [Disc(complex(x, y), radius) for x, y, radius in level.hoops],
        Sort.SPARE: [Disc(complex(*spare), MARKER) for spare in level.spares],
        Sort.GATE: [Disc(complex(*level.gate[:2]), level.gate.half_height)] if level.document.gate else [],
        Sort.SPAWN: [Disc(complex(*level.spawn), MARKER)],
    }
    return {Thing(sort, number): disc for sort, each in sorts.items() for number, disc in enumerate(each)}


def spliced(items: tuple[Item, ...], at: int, removed: int, *added: Item) -> tuple[Item, ...]:
    return (*items[:at], *added, *items[at + removed :])


def check_room(count: int, limit: int, plural: str) -> None:
    if count > limit:
        raise EditError(f"There is room for {limit} {plural}, and no more.")


def _around(pair: MergingPair) -> Disc:
    larger = Well.black_hole(max(pair.first_mass, pair.second_mass))
    return Disc(complex(pair.x, pair.y), pair.separation / 2 + larger.shadow)
