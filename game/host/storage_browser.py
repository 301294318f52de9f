"""Saves in the page: localStorage, whose writes are whole and done before the call returns."""

from collections.abc import Iterator
from contextlib import contextmanager

import js
import page_files
from pyodide.ffi import JsException

from game.store.storage import StorageError, StorageFullError

PREFIX = "singularity/"  # the origin is shared with the arcade's other games


class BrowserStorage:
    def keys(self) -> list[str]:
        with _refusals():
            return list(filter(None, page_files.storedKeys(PREFIX).split("\n")))

    def read(self, key: str) -> str | None:
        with _refusals():
            text = js.localStorage.getItem(PREFIX + key)
        return text if isinstance(text, str) else None

    def write(self, key: str, text: str, *, durable: bool = True) -> None:
        with _refusals():
            js.localStorage.setItem(PREFIX + key, text)

    def rename(self, key: str, new_key: str) -> None:
        if (text := self.read(key)) is not None:
            self.remove(key)
            try:
                self.write(new_key, text)
            except StorageError:
                self.write(key, text)
                raise

    def remove(self, key: str) -> None:
        with _refusals():
            js.localStorage.removeItem(PREFIX + key)

    def persist(self) -> None:
        page_files.persistStorage()


@contextmanager
def _refusals() -> Iterator[None]:
    try:
        yield
    except (JsException, AttributeError) as problem:  # some web views have no localStorage at all
        if getattr(problem, "name", "") == "QuotaExceededError":
            raise StorageFullError from None
        raise StorageError("the browser does not allow it") from None
