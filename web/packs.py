"""The archives that the page downloads. page/packs.js reads them.

A pack is compressed by us, so that it is small on any host and its checksum exposes a cut transfer. It is
zlib, not gzip, which some hosts recognise and have the browser undo. Inside are the length of an index, the
index as JSON `{path: size}`, and the files end to end.
"""

import json
import zlib
from collections.abc import Mapping

import deflate

Files = Mapping[str, bytes]
FORMAT = "zlib"  # among the inputs of whatever is cached as a pack
LENGTH_BYTES = 4


def compressed(content: bytes, *, quickly: bool = False) -> bytes:
    """libdeflate's best is 4% smaller than zlib's, and the same on every machine."""
    return bytes(deflate.zlib_compress(content, 1 if quickly else 12))


def pack(files: Files, *, quickly: bool = False) -> bytes:
    # Files of one kind compress better side by side.
    paths = sorted(files, key=lambda path: (path.rpartition(".")[2], path))
    index = json.dumps({path: len(files[path]) for path in paths}, separators=(",", ":")).encode()
    content = b"".join([len(index).to_bytes(LENGTH_BYTES, "little"), index, *(files[path] for path in paths)])
    return compressed(content, quickly=quickly)


def unpack(data: bytes) -> dict[str, bytes]:
    content = zlib.decompress(data)
    offset = LENGTH_BYTES + int.from_bytes(content[:LENGTH_BYTES], "little")
    files = {}
    for path, size in json.loads(content[LENGTH_BYTES:offset]).items():
        files[path] = content[offset : offset + size]
        offset += size
    return files
