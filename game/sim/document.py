"""Parse JSON from outside, within limits."""

import json
import re
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import numpy as np

from game.sim.errors import GameError
from game.sim.schema import FieldError

MAX_NESTING = 16
BYTES_PER_PART = 32  # of a size limit, for each list or object allowed: building them is what takes time

_ALL_BUT_BRACKETS = re.compile(rb'(?:"(?:[^"\\]++|\\.)*+"?|[^"\[\]{}]++)++', re.DOTALL)
_DEPTH_CHANGE = bytes.maketrans(b"[{]}", b"\x01\x01\xff\xff")


@contextmanager
def reading(source: str, error: type[GameError]) -> Iterator[None]:
    """Turn any FieldError into `error`, naming the file."""
    try:
        yield
    except FieldError as problem:
        raise error(f"{source}: {problem}") from None


def parse(data: bytes, max_bytes: int) -> Any:
    """The document's JSON value, or a FieldError."""
    if len(data) > max_bytes:
        raise FieldError("", f"is larger than the limit of {max_bytes // 1024} KB")
    # Checked first, because overflowing the stack is fatal under WebAssembly.
    changes = np.frombuffer(_ALL_BUT_BRACKETS.sub(b"", data).translate(_DEPTH_CHANGE), np.int8)
    if changes.cumsum().max(initial=0) > MAX_NESTING:
        raise FieldError("", f"nests deeper than the limit of {MAX_NESTING} brackets")
    if np.count_nonzero(changes > 0) > (most := max_bytes // BYTES_PER_PART):
        raise FieldError("", f"is larger than the limit of {most} lists and objects")
    try:
        return json.loads(data, object_pairs_hook=_without_repeats)
    except json.JSONDecodeError as error:
        raise FieldError(f"line {error.lineno}, column {error.colno}", _syntax_advice(error)) from None
    except UnicodeDecodeError:
        raise FieldError("", "is not UTF-8 text; save it as UTF-8") from None
    except (ValueError, RecursionError):
        raise FieldError("", "holds a number too long, or brackets too deep, to read") from None


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    record: dict[str, Any] = {}
    for name, value in pairs:
        if name in record:
            raise FieldError("", f"the key {name[:64]!r} appears twice in one object; keep one")
        record[name] = value
    return record


def _syntax_advice(error: json.JSONDecodeError) -> str:
    before, after = error.doc[: error.pos].rstrip(), error.doc[error.pos :].strip()
    if not after:
        return "the file ends before its JSON does" if before else "the file is empty"
    if after.startswith(("//", "/*", "#")):
        return "JSON has no comments; remove this one"
    if "trailing comma" in error.msg or (before.endswith(",") and after[0] in "]}"):
        return "remove the comma before the closing bracket"
    if after[0] in "'\u2018\u2019\u201c\u201d":
        return 'JSON needs straight double quotes (")'
    return f"not valid JSON ({error.msg}) at {after[:16]!r}"
