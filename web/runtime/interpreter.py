"""Pyodide's WebAssembly, without some large tables that the game cannot reach.

They are those of the Chinese, Japanese and Korean legacy encodings, whose `encodings` modules the site
does not have, and the names of Unicode's characters. They are overwritten with zeros, so that no
address moves.
"""

from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

from web.cache import cached
from web.runtime import pins
from web.runtime.pyodide import run_python, stock_pyodide

HEADER_BYTES = 8
DATA_SECTION = 11
# Found by eye in a dump of that version's memory, and well inside each table's ends. No symbol leads to them.
PRIVATE_TABLES = {
    "314.0.8": [
        (1_580_000, 1_845_000),  # unicodedata.name: from code points to names
        (1_855_000, 2_000_000),  # unicodedata.lookup: and back
        (2_830_000, 2_955_000),  # the C library's iconv
    ],
}
# Follows the structures of CPython's Modules/cjkcodecs/cjkcodecs.h. The pair maps have another layout.
FIND_TABLES = """
import json
from ctypes import POINTER, Structure, c_char_p, c_uint8, c_uint32, py_object, pythonapi

class Row(Structure):
    _fields_ = [("address", c_uint32), ("bottom", c_uint8), ("top", c_uint8)]

class Map(Structure):
    _fields_ = [("charset", c_char_p), ("encode", POINTER(Row * 256)), ("decode", POINTER(Row * 256))]

pythonapi.PyCapsule_GetPointer.argtypes = [py_object, c_char_p]
maps = [
    Map.from_address(pythonapi.PyCapsule_GetPointer(capsule, b"multibytecodec.map"))
    for region in ("cn", "hk", "jp", "kr", "tw")
    for name, capsule in vars(__import__(f"_codecs_{region}")).items()
    if name.startswith("__map_") and "pair" not in name
]
rows = [row for map in maps for index in (map.encode, map.decode) if index for row in index.contents]
json.dumps([(row.address, row.address + 2 * (row.top - row.bottom + 1)) for row in rows if row.address])
"""


def interpreter_module() -> bytes:
    folder = cached("interpreter", [pins.PYODIDE, Path(__file__).read_bytes()], _make)
    return (folder / "python.wasm").read_bytes()


def _make(folder: Path) -> None:
    with TemporaryDirectory(dir=folder) as scratch:
        tables = run_python("inspect the interpreter", FIND_TABLES, Path(scratch))
    tables += PRIVATE_TABLES.get(pins.PYODIDE.version, [])
    (folder / "python.wasm").write_bytes(blanked((stock_pyodide() / "pyodide.asm.wasm").read_bytes(), tables))


def blanked(wasm: bytes, spans: list[tuple[int, int]]) -> bytes:
    """The same module, except that its memory starts as zeros from each span's start to its end."""
    segments = list(_segments(wasm))
    memory = bytearray(max(address + size for address, _, size in segments))
    for address, offset, size in segments:
        memory[address : address + size] = wasm[offset : offset + size]
    for start, end in spans:
        memory[start:end] = bytes(end - start)
    result = bytearray(wasm)
    for address, offset, size in segments:
        result[offset : offset + size] = memory[address : address + size]
    return bytes(result)


def _segments(wasm: bytes) -> Iterator[tuple[int, int, int]]:
    """Each data segment's address in memory, offset in the file, and size."""
    at = HEADER_BYTES
    while wasm[at] != DATA_SECTION:
        size, at = _number(wasm, at + 1)
        at += size
    _, at = _number(wasm, at + 1)
    count, at = _number(wasm, at)
    for _ in range(count):
        address, at = _number(wasm, at + 2)  # after "active" and "i32.const"
        size, at = _number(wasm, at + 1)  # after "end"
        yield address, at, size
        at += size


def _number(wasm: bytes, at: int) -> tuple[int, int]:
    """A LEB128 number that is not negative, and the offset after it."""
    value = shift = 0
    while wasm[at] & 0x80:
        value |= (wasm[at] & 0x7F) << shift
        shift, at = shift + 7, at + 1
    return value | wasm[at] << shift, at + 1
