"""Saves on the desktop: one file for each entry, in the user's data folder."""

import errno
import os
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from urllib.parse import quote, unquote

from platformdirs import user_data_path

from game.store.storage import MAX_FILE_BYTES, StorageError, StorageFullError

FOLDER_VARIABLE = "SINGULARITY_SAVES"
SUFFIX = ".json"

_BYTES_AS_FOUND = "surrogateescape"


class DesktopStorage:
    def __init__(self, folder: Path | None = None) -> None:
        default = os.environ.get(FOLDER_VARIABLE) or user_data_path("singularity-arcade", appauthor=False)
        self.folder = folder or Path(default)

    def keys(self) -> list[str]:
        with _refusals(), suppress(FileNotFoundError):
            names = [name.removesuffix(SUFFIX) for name in os.listdir(self.folder) if name.endswith(SUFFIX)]
            return [unquote(name.replace("+", "/")) for name in names]
        return []

    def read(self, key: str) -> str | None:
        with _refusals(), suppress(FileNotFoundError), self._path(key).open("rb") as file:
            size = min(os.fstat(file.fileno()).st_size, MAX_FILE_BYTES + 1)
            return file.read(size).decode(errors=_BYTES_AS_FOUND)
        return None

    def write(self, key: str, text: str, *, durable: bool = True) -> None:
        """Written beside the entry and renamed over it, so a kill leaves the old text or the new."""
        with _refusals():
            self.folder.mkdir(parents=True, exist_ok=True)
            descriptor, draft = tempfile.mkstemp(".tmp", dir=self.folder)
            try:
                with open(descriptor, "wb") as file:
                    file.write(text.encode(errors=_BYTES_AS_FOUND))
                    if durable:
                        file.flush()
                        os.fsync(descriptor)
                os.replace(draft, self._path(key))
            except OSError:
                os.unlink(draft)
                raise

    def rename(self, key: str, new_key: str) -> None:
        with _refusals(), suppress(FileNotFoundError):
            self._path(key).rename(self._path(new_key))

    def remove(self, key: str) -> None:
        with _refusals():
            self._path(key).unlink(missing_ok=True)

    def persist(self) -> None:
        """Files stay until someone deletes them."""

    def _path(self, key: str) -> Path:
        return self.folder / (quote(key, errors=_BYTES_AS_FOUND).replace("/", "+") + SUFFIX)


@contextmanager
def _refusals() -> Iterator[None]:
    try:
        yield
    except OSError as problem:
        full = problem.errno in (errno.ENOSPC, errno.EDQUOT)
        raise (StorageFullError if full else StorageError)(problem.strerror) from None
