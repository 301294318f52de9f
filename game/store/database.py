"""JSON entries in a storage that may be blocked, full, damaged or shared with a newer game."""

import json
import os
import re
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Any

from game.sim.document import parse
from game.sim.schema import FieldError, Spec
from game.store.migrations import FORMAT_VERSION, migrated
from game.store.storage import Storage, StorageError, StorageFullError

MAX_ENTRY_BYTES = 5 * 1024 * 1024

BLOCKED = "Saving is blocked here ({}). You can play on, and export your save from Records."
FULL = "Storage is full. New progress lasts until you leave, unless you delete replays or export in Records."
DAMAGED = "Part of your save was damaged. It has been kept aside, and the rest is safe."
NEWER = "A newer version of the game has saved here. That save is left as it is; update to use it."

_OURS = f"v{FORMAT_VERSION}/"
_ASIDE = "aside/"
_EARNED = ("progress/", "scores/", "best/", "level/")
_ANY_VERSION = re.compile(r"v([0-9]{1,9})/")


def new_id() -> str:
    return os.urandom(8).hex()


def now() -> int:
    """Milliseconds since 1970."""
    return time.time_ns() // 1_000_000


def _parsed(text: str) -> Any:
    return parse(text.encode(errors="surrogatepass"), MAX_ENTRY_BYTES)


class Database:
    """Never raises. Nothing stored is cached, so what another tab writes shows at once."""

    def __init__(self, storage: Storage) -> None:
        self.notices: list[str] = []
        self._storage = storage
        self._told: set[str] = set()
        self._unsaved: dict[str, str | None] = {}  # changes that the storage refused; None is a removal
        self._untouchable: set[str] = set()  # unreadable when last tried, or damaged and immovable
        self._earned = self._asked_to_persist = False
        versions = {int(found[1]) for key in self._stored_keys() if (found := _ANY_VERSION.match(key))}
        if max(versions, default=0) > FORMAT_VERSION:
            self._tell(NEWER)
        for version in sorted(versions.intersection(range(1, FORMAT_VERSION)), reverse=True):
            with self._reporting():
                self._migrate(version)

    @property
    def all_saved(self) -> bool:
        return not self._unsaved

    def is_saved(self, key: str) -> bool:
        """Whether the storage took the last change to it."""
        return key not in self._unsaved

    def names(self, prefix: str = "") -> list[str]:
        """What follows the prefix, in every key that has it."""
        start = _OURS + prefix
        stored = {key[len(_OURS) :] for key in self._stored_keys() if key.startswith(start)}
        held = {key for key in self._unsaved if key.startswith(prefix)}
        return sorted(key[len(prefix) :] for key in stored | held if self._unsaved.get(key, "") is not None)

    def read(self, key: str, spec: Spec) -> Any:
        """The checked value, or None if there is none. A damaged one is moved aside."""
        return self._read(key, spec)[1]

    def read_json(self, key: str, spec: Spec) -> Any:
        """The same, as plain JSON."""
        return self._read(key, spec)[0]

    def write(self, key: str, value: object, *, durable: bool = True, reserve: int = 0) -> None:
        """`reserve` pads the entry to that many characters, so that it can grow in a full storage."""
        self._unsaved.pop(key, None)
        self._earned |= key.startswith(_EARNED)
        text = json.dumps(value, separators=(",", ":")).ljust(reserve)
        if not self._apply(key, text, durable=durable):
            self._unsaved[key] = text

    def remove(self, *keys: str) -> None:
        for key in keys:
            self._unsaved.pop(key, None)
            if not self._apply(key, None):
                self._unsaved[key] = None
        self.retry()

    def remove_under(self, prefix: str) -> None:
        self.remove(*(prefix + name for name in self.names(prefix)))

    def retry(self) -> None:
        """Offer the storage what it refused before."""
        self._unsaved = {key: text for key, text in self._unsaved.items() if not self._apply(key, text)}

    def persist(self) -> None:
        """Ask the device to keep the storage: once, and only when something has been earned."""
        if self._earned and not self._asked_to_persist:
            self._asked_to_persist = True
            self._storage.persist()

    def set_aside(self, key: str) -> None:
        self._tell(DAMAGED)
        if self._unsaved.pop(key, None) is not None:
            return
        self._untouchable.add(key)
        with self._reporting():
            self._storage.rename(_OURS + key, f"{_ASIDE}{new_id()}/{_OURS}{key}")
            self._untouchable.remove(key)

    def aside(self) -> dict[str, str]:
        """The damaged entries, as they were found."""
        found = {}
        for key in (key for key in self._stored_keys() if key.startswith(_ASIDE)):
            with self._reporting():
                found[key] = self._storage.read(key) or ""
        return found

    def _migrate(self, version: int) -> None:
        """Moves an older format's entries into today's. Stopped at any point, it can be run again."""
        theirs, here = f"v{version}/", set(self.names())
        old = {key.removeprefix(theirs): None for key in self._stored_keys() if key.startswith(theirs)}
        for key in old:
            with suppress(FieldError):  # moved as it is, and set aside when it is next read
                old[key] = _parsed(self._storage.read(theirs + key) or "")
        new = migrated(old, version)
        unchanged = {key for key in old if key in new and new[key] == old[key]}
        for key in sorted(new.keys() - unchanged - here):
            self.write(key, new[key])
        for key in sorted(old.keys() - unchanged) if self.all_saved else ():
            self._storage.remove(theirs + key)
        for key in sorted(unchanged):
            if key in here:  # an older game has run here since
                self._storage.remove(theirs + key)
            else:
                self._storage.rename(theirs + key, _OURS + key)

    def _stored_keys(self) -> list[str]:
        with self._reporting():
            return list(self._storage.keys())
        return []

    def _read(self, key: str, spec: Spec) -> tuple[Any, Any]:
        if (text := self._text(key)) is not None:
            try:
                value = _parsed(text)
                return value, spec.read(value, "")
            except FieldError:
                self.set_aside(key)
        return None, None

    def _text(self, key: str) -> str | None:
        if key in self._unsaved:
            return self._unsaved[key]
        self._untouchable.add(key)
        with self._reporting():
            text = self._storage.read(_OURS + key)
            self._untouchable.remove(key)
            return text
        return None

    def _apply(self, key: str, text: str | None, *, durable: bool = True) -> bool:
        if key in self._untouchable:
            return False
        with self._reporting():
            if text is None:
                self._storage.remove(_OURS + key)
            else:
                self._storage.write(_OURS + key, text, durable=durable)
            return True
        return False

    @contextmanager
    def _reporting(self) -> Iterator[None]:
        """A refusal ends the block and becomes a notice."""
        try:
            yield
        except StorageFullError:
            self._tell(FULL)
        except StorageError as reason:
            self._tell(BLOCKED.format(reason))

    def _tell(self, notice: str) -> None:
        if notice not in self._told:
            self._told.add(notice)
            self.notices.append(notice)
