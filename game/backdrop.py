"""A level's backdrop: where its file may lie, and how large it may be. A level may come from a stranger."""

import os
import struct
from pathlib import Path, PureWindowsPath

from game.sim.schema import FieldError

MAX_BYTES = 8 * 1024 * 1024
MAX_PIXELS = 4_000_000  # decoding cannot be spread over frames
MAX_SIDE = 4096

_SUFFIXES = (".png", ".jpg", ".jpeg")  # another could choose a decoder that reads the header differently
_PNG = b"\x89PNG\r\n\x1a\n\0\0\0\x0dIHDR"
_JPEG = b"\xff\xd8"
_JPEG_FRAMES = {0xC0, 0xC1, 0xC2}  # baseline, extended and progressive: the markers that give the size
_JPEG_PREAMBLE = {0xC4, 0xDB, 0xDD, 0xFE, *range(0xE0, 0xF0)}  # tables, comments and metadata
_MOST_SEGMENTS = 256


def find_backdrop(name: str, home: Path, game_folder: Path) -> Path:
    """A usable image beside the level in `home`, one folder up or in the game's folder; or a FieldError."""
    home = Path(os.path.realpath(home))
    above = [home.parent] if home.parent != Path(home.anchor) else []  # the root would be the whole disk
    path = PureWindowsPath(name)  # it knows both separators, drives and shares
    folders, parts = [home, *above, game_folder], path.parts
    if parts[:1] == ("..",):
        folders, parts = above, parts[1:]
    if path.anchor or ".." in parts:
        raise FieldError("backdrop", f"{name!r} is outside the level's folder and the one above")
    for folder in folders:
        if os.path.isfile(image := folder.joinpath(*parts)):
            if not image.resolve().is_relative_to(folder.resolve()):
                raise FieldError("backdrop", f"{name!r} is a link to a file outside its folder")
            check_backdrop(image)
            return image
    raise FieldError("backdrop", f"there is no file {name!r}")


def check_backdrop(path: Path) -> None:
    """Raises a FieldError unless the file's header shows that it is quick to decode."""
    try:
        with path.open("rb") as file:
            data = file.read(MAX_BYTES + 1)
    except OSError as problem:
        raise FieldError("backdrop", f"{path.name!r} cannot be read ({problem.strerror})") from None
    if len(data) > MAX_BYTES:
        raise FieldError("backdrop", f"{path.name!r} is larger than the limit of {MAX_BYTES >> 20} MB")
    if path.suffix.lower() not in _SUFFIXES or not (size := _size(data)):
        raise FieldError("backdrop", f"{path.name!r} is not a PNG or JPEG image")
    width, height = size
    if width * height > MAX_PIXELS or max(size) > MAX_SIDE:
        raise FieldError(
            "backdrop",
            f"{path.name!r} is {width}x{height}, past the limit of {MAX_PIXELS:,} pixels "
            f"and {MAX_SIDE} a side (2560x1440 fits)",
        )


def _size(data: bytes) -> tuple[int, int] | None:
    try:
        if data.startswith(_PNG):
            return struct.unpack_from(">II", data, len(_PNG))
        return _jpeg_size(data) if data.startswith(_JPEG) else None
    except struct.error:
        return None


def _jpeg_size(data: bytes) -> tuple[int, int] | None:
    """Stops at anything unusual, where a decoder might go on to read a different size."""
    at = len(_JPEG)
    for _ in range(_MOST_SEGMENTS):
        lead, marker, length, _, height, width = struct.unpack_from(">BBHBHH", data, at)
        if lead != 0xFF or marker not in _JPEG_PREAMBLE:
            return (width, height) if lead == 0xFF and marker in _JPEG_FRAMES else None
        at += 2 + length
    return None
