"""Pyodide's WebAssembly, without some large tables that the game cannot reach.

They are those of the Chinese, Japanese and Korean legacy encodings, whose `encodings` modules the site
does not have, and the names of Unicode's characters. They are overwritten with zeros, so that no
address moves. Docstrings must stay: the linker lets other strings share their ends.
"""

from pathlib import Path
from tempfile import TemporaryDirectory

from web.cache import cached
from web.runtime import pins, wasm
from web.runtime.pyodide import run_python, stock_pyodide
from web.runtime.wasm import Section

ACTIVE_AT, END = b"\x00\x41", b"\x0b"  # around a data segment's address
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
    folder = cached(
        "interpreter", [pins.PYODIDE, *(Path(file).read_bytes() for file in (__file__, wasm.__file__))], _make
    )
    return (folder / "python.wasm").read_bytes()


def _make(folder: Path) -> None:
    with TemporaryDirectory(dir=folder) as scratch:
        tables = run_python("inspect the interpreter", FIND_TABLES, Path(scratch))
    tables += PRIVATE_TABLES.get(pins.PYODIDE.version, [])
    (folder / "python.wasm").write_bytes(blanked((stock_pyodide() / "pyodide.asm.wasm").read_bytes(), tables))


def blanked(module: bytes, spans: list[tuple[int, int]]) -> bytes:
    """The same module, except that its memory starts as zeros from each span's start to its end.

    Its data becomes one segment, since runs of zeros compress better than thousands of addresses.
    """
    segments = _segments(module)
    memory = bytearray(max(address + len(content) for address, content in segments.items()))
    for address, content in segments.items():
        memory[address : address + len(content)] = content
    for start, end in spans:
        memory[start:end] = bytes(end - start)
    first, one = min(segments), wasm.number(1)
    data = one + ACTIVE_AT + wasm.number(first) + END + wasm.sized(bytes(memory[first:]))
    return wasm.with_sections(module, {Section.DATA: data, Section.DATA_COUNT: one})


def _segments(module: bytes) -> dict[int, bytes]:
    """By address."""
    data, segments = wasm.section(module, Section.DATA), {}
    count, at = wasm.read_number(data, 0)
    for _ in range(count):
        address, at = wasm.read_number(data, at + len(ACTIVE_AT))
        size, at = wasm.read_number(data, at + len(END))
        segments[address] = data[at : at + size]
        at += size
    return segments
