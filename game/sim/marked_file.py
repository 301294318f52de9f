"""Files that the game writes: JSON objects with one key that gives their kind and format."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, NamedTuple

from game.sim.document import CutShortError, NotJsonError, parse
from game.sim.errors import GameError
from game.sim.schema import FieldError, Integer


class MarkedFile(NamedTuple):
    noun: str
    marker: str
    version: int  # the latest
    max_bytes: int
    error: type[GameError]
    too_new: type[GameError]

    def is_in(self, data: bytes) -> bool:
        """Wherever a tool that sorts keys has put the marker."""
        return bool(re.search(rf'"{self.marker}"\s*:'.encode(), data))

    @contextmanager
    def reading(self, name: str) -> Iterator[None]:
        """Turns any FieldError into a sentence about the file."""
        try:
            yield
        except NotJsonError:
            raise self.error(f"{name} is not a Singularity {self.noun}.") from None
        except CutShortError:
            raise self.error(f"{name} is cut short: the end of the {self.noun} is missing.") from None
        except FieldError as problem:
            raise self.error(f"{name} is damaged ({problem}).") from None

    def open(self, data: bytes, name: str) -> tuple[int, dict[str, Any]]:
        """Its format's version, and its other keys. Call it while `reading`."""
        if len(data) > self.max_bytes and self.is_in(data):
            raise self.error(f"{name} is larger than the limit of {self.max_bytes // 1024} KB.")
        document = parse(data, self.max_bytes) if len(data) <= self.max_bytes else None
        if not isinstance(document, dict) or self.marker not in document:
            raise NotJsonError("", "has no marker")
        version = Integer(1, 1 << 31).read(document.pop(self.marker), self.marker)
        if version > self.version:
            raise self.too_new(f"{name} was saved by a newer version of the game. Update to open it.")
        return version, document
