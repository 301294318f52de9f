"""A save as one file. Both ways work in brief steps."""

import json

from game.sim.errors import GameError
from game.sim.marked_file import MarkedFile
from game.sim.schema import Anything, FieldError, MapOf, Property, Record, Text
from game.sim.steps import Steps
from game.store.database import Database
from game.store.format import Entries
from game.store.kinds import KINDS, kind_of
from game.store.merging import Merger
from game.store.migrations import FORMAT_VERSION, migrated
from game.store.profile import Profile
from game.store.storage import MAX_FILE_BYTES, File

SAVE_SUFFIX = ".save"
MAX_ENTRIES = 10_000


class SaveError(GameError):
    """A save file is damaged, past a limit, or newer than this game."""


SAVE_FILE = MarkedFile(
    noun="save",
    marker="singularitySave",
    version=FORMAT_VERSION,
    max_bytes=MAX_FILE_BYTES,
    error=SaveError,
    too_new=SaveError,
)
_CONTENTS = Record(
    lambda entries, **_: entries,
    {
        "entries": Property(MapOf(Text(256), Anything(), MAX_ENTRIES)),
        "aside": Property(Anything(), default=None),
    },
)


def export_save(profile: Profile) -> Steps[bytes]:
    """It has what storage refused too, and damaged entries as they were found."""
    entries = yield from _portable(profile.database)
    lines = ",\n".join(f"  {json.dumps(key)}: {json.dumps(value)}" for key, value in entries.items())
    aside = {key: text for key, text in profile.database.aside().items() if "/record/" not in key}
    header = f'"{SAVE_FILE.marker}": {FORMAT_VERSION}'
    data = f'{{{header},\n "entries": {{\n{lines}\n }},\n "aside": {json.dumps(aside)}}}\n'
    if len(data) > MAX_FILE_BYTES or len(entries) > MAX_ENTRIES:
        raise SaveError("This save is too large for one file. Delete some replays in Records first.")
    return data.encode()


def read_save(file: File) -> Steps[Entries]:
    """Its entries, in today's format, once all of them have been checked."""
    with SAVE_FILE.reading(file.name):
        version, document = SAVE_FILE.open(file.data, file.name)
        entries = migrated(_CONTENTS.read(document, ""), version)
        for key, value in entries.items():
            if (kind := kind_of(key)) is None:
                raise FieldError("entries", f"{key[:64]!a} is not part of a save")
            kind.spec.read(value, key)
            yield
    return entries


def import_save(profile: Profile, theirs: Entries) -> Steps[str]:
    """Merges what `read_save` gave, and returns what to tell the player."""
    database = profile.database
    before = yield from _portable(database)
    merger = Merger(ours=dict(before), theirs=theirs, tables=profile.tables)
    for kind in KINDS:
        kind.merge(merger, kind.keys_in(merger.ours), kind.keys_in(theirs))
        yield
    after = merger.ours
    # The small ones first, in case storage fills. What they replace goes last, in case of a kill.
    for key in sorted(after, key=lambda key: key.startswith("replay/")):
        if after[key] != before.get(key):
            database.write(key, after[key], durable=False)  # after a power cut, the file is still there
            yield
    database.remove(*sorted(before.keys() - after.keys(), reverse=True))
    profile.load_settings()
    headline = "That save holds nothing new for this device." if after == before else "Save imported."
    return " ".join([headline, *dict.fromkeys(merger.notes)])


def _portable(database: Database) -> Steps[Entries]:
    entries = {}
    for key in database.names():
        if (kind := kind_of(key)) and (value := database.read_json(key, kind.spec)) is not None:
            entries[key] = value
        yield
    return entries
