"""As much of WebAssembly's binary format as it takes to replace a section."""

from collections.abc import Iterator, Mapping
from enum import IntEnum

HEADER_BYTES = 8


class Section(IntEnum):
    IMPORTS = 2
    EXPORTS = 7
    DATA = 11
    DATA_COUNT = 12


def section(module: bytes, wanted: Section) -> bytes:
    return next(content for kind, content in _sections(module) if kind == wanted)


def with_sections(module: bytes, replacements: Mapping[int, bytes]) -> bytes:
    parts = (bytes([kind]) + sized(replacements.get(kind, content)) for kind, content in _sections(module))
    return module[:HEADER_BYTES] + b"".join(parts)


def read_number(data: bytes, at: int) -> tuple[int, int]:
    """A LEB128 number that is not negative, and the offset after it."""
    value = shift = 0
    while data[at] & 0x80:
        value |= (data[at] & 0x7F) << shift
        shift, at = shift + 7, at + 1
    return value | data[at] << shift, at + 1


def number(value: int) -> bytes:
    """In LEB128, with a clear sign bit, so that it is the same signed or unsigned."""
    return bytes([value]) if value < 0x40 else bytes([value & 0x7F | 0x80]) + number(value >> 7)


def sized(content: bytes) -> bytes:
    return number(len(content)) + content


def _sections(module: bytes) -> Iterator[tuple[int, bytes]]:
    at = HEADER_BYTES
    while at < len(module):
        size, start = read_number(module, at + 1)
        yield module[at], module[start : start + size]
        at = start + size
