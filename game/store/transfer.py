"""A save as one file. Both ways work in brief steps."""

import json
from collections.abc import Generator, Iterator
from typing import Any

from game.sim.document import parse, reading
from game.sim.errors import GameError
from game.sim.schema import Anything, FieldError, MapOf, OneOf, Property, Record, Text
from game.store.database import FORMAT_VERSION
from game.store.format import RUN, portable_spec
from game.store.profile import Profile
from game.store.storage import MAX_FILE_BYTES, File

MARKER = "singularitySave"
SAVE_SUFFIX = ".save"
MAX_ENTRIES = 5000

_FILE = Record(
    lambda entries, **_: entries,
    {
        MARKER: Property(OneOf([FORMAT_VERSION])),
        "entries": Property(MapOf(Text(256), Anything(), MAX_ENTRIES)),
        "aside": Property(Anything(), default=None),
    },
)


class SaveError(GameError):
    """A save file is damaged, past a limit, or newer than this game."""


def is_save(file: File) -> bool:
    return file.name.endswith(SAVE_SUFFIX) or MARKER.encode() in file.data[:64]


def export_save(profile: Profile) -> Generator[None, None, bytes]:
    """It has what storage refused too, and damaged entries as they were found."""
    database, lines = profile.database, []
    for key in database.names():
        if (spec := portable_spec(key)) and (value := database.read_json(key, spec)) is not None:
            lines.append(f"  {json.dumps(key)}: {json.dumps(value)}")
        yield
    aside = {key: text for key, text in database.aside().items() if "/record/" not in key}
    entries = ",\n".join(lines)
    data = (
        f'{{"{MARKER}": {FORMAT_VERSION},\n "entries": {{\n{entries}\n }},\n "aside": {json.dumps(aside)}}}\n'
    )
    if len(data) > MAX_FILE_BYTES or len(lines) > MAX_ENTRIES:
        raise SaveError("This save is too large for one file. Delete some replays in Records first.")
    return data.encode()


def import_save(profile: Profile, file: File) -> Iterator[None]:
    """Merges: nothing earned here is lost. The whole file is checked before any of it is written."""
    with reading(file.name, SaveError):
        entries = _entries(file.data)
        for key, value in entries.items():
            spec = portable_spec(key)
            if spec is None:
                raise FieldError("entries", f"{key[:64]!a} is not part of a save")
            spec.read(value, key)
            yield
    for key in _to_take(profile, entries):
        # The file is still there after a power cut, and importing it again does no harm.
        profile.database.write(key, entries[key], durable=False)
        yield
    profile.load_settings()
    for run_id in set(profile.database.names("run/")).intersection(profile.database.names("scores/voyage/")):
        profile.close_run(run_id)
    for shelf in (*profile.scores.values(), profile.best_flights):
        for card in shelf.surplus():
            shelf.discard(card)
            yield


def _entries(data: bytes) -> dict[str, Any]:
    document = parse(data, MAX_FILE_BYTES)
    version = document.get(MARKER) if isinstance(document, dict) else None
    if version is None:
        raise FieldError("", "is not a Singularity save")
    if isinstance(version, int) and version > FORMAT_VERSION:
        raise FieldError("", "was saved by a newer version of the game; update to import it")
    entries: dict[str, Any] = _FILE.read(document, "")
    return entries


def _to_take(profile: Profile, entries: dict[str, Any]) -> list[str]:
    """The keys to write: the small ones first, in case storage fills."""
    here = set(profile.database.names())
    owners = [key for key in entries if key.startswith(("scores/", "best/", "received/", "run/"))]
    taken = {_last(key) for key in owners if _is_news(profile, key, entries[key], here)}
    shared = {_last(key) for key in owners if key in here}
    keys = []
    for key in entries:
        kind, _, rest = key.partition("/")
        if kind in ("replay", "log"):
            owner = rest.partition("/")[0]
            wanted = owner in taken or (owner in shared and key not in here)
        elif kind == "progress":
            wanted = key not in here
        else:
            wanted = kind in ("setting", "ghost") or _last(key) in taken
        if wanted:
            keys.append(key)
    return sorted(keys, key=lambda key: key.startswith("replay/"))


def _is_news(profile: Profile, key: str, value: Any, here: set[str]) -> bool:
    """A run is taken only if it goes on from where this device has it, so no death is undone."""
    if not key.startswith("run/"):
        return key not in here
    ours = profile.run_state(_last(key))
    if ours is None:
        return f"scores/voyage/{_last(key)}" not in here and _last(key) not in profile.ended_runs()
    theirs = RUN.read(value, key).flights
    return len(theirs) > len(ours.flights) and theirs[: len(ours.flights)] == ours.flights


def _last(key: str) -> str:
    return key.rpartition("/")[2]
