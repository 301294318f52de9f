"""The file that puts the campaign's levels in order."""

from typing import NamedTuple

from game.sim.document import parse, reading
from game.sim.errors import LevelError
from game.sim.levels.format import EDITOR_HINT, MAX_BYTES
from game.sim.schema import FieldError, Integer, ListOf, Property, Record, Text

MAX_LEVELS = 200

LEVEL_ID = Text(128, r"[^/\\:.][^/\\:]*", "a level file's name (no folder, no .json)")

_MANIFEST = Record(
    dict,
    {
        "$schema": EDITOR_HINT._replace(default=""),
        "order": Property(ListOf(LEVEL_ID, MAX_LEVELS, least=1), "the campaign's level ids, first to last"),
        "target": Property(
            Integer(1, MAX_LEVELS), "the length shown on the clear card; else that of order", 0
        ),
    },
)


class Manifest(NamedTuple):
    order: tuple[str, ...]
    target: int  # the campaign's planned length


def load_manifest(data: bytes, source: str) -> Manifest:
    with reading(source, LevelError):
        fields = _MANIFEST.read(parse(data, MAX_BYTES), "")
        order = fields["order"]
        for index, level_id in enumerate(order):
            if level_id in order[:index]:
                raise FieldError(f"order[{index}]", f"{level_id!r} is listed twice; keep one")
    return Manifest(order=order, target=max(fields["target"], len(order)))
