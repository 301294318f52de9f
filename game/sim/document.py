"""Parse JSON from outside, within limits, and write it for people to read."""

import codecs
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

_ALL_BUT_BRACKETS = re.compile(r'(?:"(?:[^"\\]++|\\.)*+"?|[^"\[\]{}]++)++', re.DOTALL)
_DEPTH_CHANGE = bytes.maketrans(b"[{]}", b"\x01\x01\xff\xff")
_OPENS_WITH_BRACKET = re.compile(r"\s*+[\[{]")
_PART_OF_A_TOKEN = re.compile(r"[\w.+\\-]*+\s*+")


class NotJsonError(FieldError):
    """The data does not even begin as JSON: a picture, say, or prose."""


class CutShortError(FieldError):
    """The data is JSON as far as it goes, and then stops."""


@contextmanager
def reading(source: str, error: type[GameError]) -> Iterator[None]:
    """Turn any FieldError into `error`, naming the file."""
    try:
        yield
    except FieldError as problem:
        raise error(f"{source}: {problem}") from None


def parse(data: bytes, max_bytes: int) -> Any:
    """The document's JSON value, or a FieldError."""
    text = _decode(data[:max_bytes])
    if len(data) > max_bytes:
        raise FieldError("", f"is larger than the limit of {max_bytes // 1024} KB")
    if _OPENS_WITH_BRACKET.match(text):  # the parser descends into nothing else
        _check_structure(text, max_bytes // BYTES_PER_PART)
    try:
        return json.JSONDecoder(object_pairs_hook=_without_repeats).decode(text)
    except json.JSONDecodeError as error:
        raise _syntax_fault(error) from None
    except ValueError:
        raise FieldError("", "holds a number too long to read") from None


def tidy_text(record: dict[str, Any]) -> str:
    """JSON as a person would lay it out: a line for each key, and for each object in a list of several."""
    lines = []
    for name, value in record.items():
        if isinstance(value, list) and len(value) > 1 and isinstance(value[0], dict):
            items = ",\n".join(f"    {_one_line(item)}" for item in value)
            lines.append(f"  {_one_line(name)}: [\n{items}\n  ]")
        else:
            lines.append(f"  {_one_line(name)}: {_one_line(value)}")
    return "{\n" + ",\n".join(lines) + "\n}\n"


def _one_line(value: Any) -> str:
    return json.dumps(value, ensure_ascii=False)


def _decode(data: bytes) -> str:
    try:
        # Incremental, so that a file cut inside a character is reported as cut short.
        return codecs.getincrementaldecoder(json.detect_encoding(data))().decode(data)
    except UnicodeError:
        if data.lstrip().startswith(b"{"):
            raise FieldError("", "is not UTF-8 text; save it as UTF-8") from None
        raise NotJsonError("", "is not JSON text") from None


def _check_structure(text: str, most_parts: int) -> None:
    """Before parsing, because overflowing the stack is fatal under WebAssembly."""
    changes = np.frombuffer(_ALL_BUT_BRACKETS.sub("", text).encode().translate(_DEPTH_CHANGE), np.int8)
    if changes.cumsum().max(initial=0) > MAX_NESTING:
        raise FieldError("", f"nests deeper than the limit of {MAX_NESTING} brackets")
    if np.count_nonzero(changes > 0) > most_parts:
        raise FieldError("", f"is larger than the limit of {most_parts} lists and objects")


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    record: dict[str, Any] = {}
    for name, value in pairs:
        if name in record:
            raise FieldError("", f"the key {name[:64]!r} appears twice in one object; keep one")
        record[name] = value
    return record


def _syntax_fault(error: json.JSONDecodeError) -> FieldError:
    place = f"line {error.lineno}, column {error.colno}"
    if not error.doc.strip():
        return NotJsonError("", "the file is empty")
    if not _OPENS_WITH_BRACKET.match(error.doc):
        return NotJsonError(place, _syntax_advice(error))
    in_last_token = error.msg.startswith("Unterminated") or _PART_OF_A_TOKEN.fullmatch(error.doc, error.pos)
    if in_last_token and error.msg != "Extra data":
        return CutShortError(place, "the file ends before its JSON does")
    return FieldError(place, _syntax_advice(error))


def _syntax_advice(error: json.JSONDecodeError) -> str:
    before, after = error.doc[: error.pos].rstrip(), error.doc[error.pos :].strip()
    if after.startswith(("//", "/*", "#")):
        return "JSON has no comments; remove this one"
    if after.startswith("```"):
        return "remove the ``` lines round the JSON"
    if "trailing comma" in error.msg or (before.endswith(",") and after.startswith(("]", "}"))):
        return "remove the comma before the closing bracket"
    if after.startswith(tuple("'\u2018\u2019\u201c\u201d")):
        return 'JSON needs straight double quotes (")'
    return f"not valid JSON ({error.msg}) at {after[:16]!r}"
