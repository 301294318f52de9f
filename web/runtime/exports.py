"""Drops the interpreter's exports that nothing in a site uses.

Pyodide exports all of CPython, libc and libc++, for any extension. A browser wraps each export at every
start, and Pyodide's script gives each a variable.
"""

import re
from collections import Counter
from collections.abc import Iterable, Iterator

from web.runtime import wasm
from web.runtime.wasm import Section

WORD = re.compile(rb"[\w$]+")
BINDING = re.compile(rb'([\w$]+)=Module\["\1"\]=wasmExports\["[\w$]+"\](?:\.value>>>0)?;')
DECLARATION = re.compile(rb"(?<=,)([\w$]+),")  # within a `var`
UNUSED_MENTIONS = 3  # its declaration, and twice in its binding


def without_unused_bindings(script: bytes, loader: bytes) -> bytes:
    """Pyodide's `loader` script reads a few of them too."""
    mentions = Counter(WORD.findall(script) + WORD.findall(loader))
    unused = {name for name in BINDING.findall(script) if mentions[name] == UNUSED_MENTIONS}
    for pattern in (BINDING, DECLARATION):
        script = pattern.sub(lambda found: b"" if found[1] in unused else found[0], script)
    return script


def without_unused_exports(module: bytes, script: bytes, linked: Iterable[bytes]) -> bytes:
    """Keeps those that the script names, and those that it or a `linked` module imports."""
    named = set(WORD.findall(script))
    imports = b"".join(wasm.section(each, Section.IMPORTS) for each in (module, *linked))
    kept = [entry for name, entry in _exports(module) if name in named or entry[: len(name) + 1] in imports]
    return wasm.with_sections(module, {Section.EXPORTS: wasm.number(len(kept)) + b"".join(kept)})


def _exports(module: bytes) -> Iterator[tuple[bytes, bytes]]:
    """Each one's name, and its whole entry, which starts with the name's length as an import's does."""
    table = wasm.section(module, Section.EXPORTS)
    count, at = wasm.read_number(table, 0)
    for _ in range(count):
        size, name_at = wasm.read_number(table, at)
        _, end = wasm.read_number(table, name_at + size + 1)  # after its kind
        yield table[name_at : name_at + size], table[at:end]
        at = end
