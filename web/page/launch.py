"""What the page calls in Python."""

import gc
import sys
import zlib
from collections.abc import Callable, Sequence
from importlib.machinery import ModuleSpec, PathFinder
from typing import Any


class LateModules:
    """Finds the modules that follow the title, and waits for them if one is wanted before they arrive."""

    def __init__(self, names: str, install: Callable[[], None]) -> None:
        self._names = frozenset(names.split())
        self._install = install

    def find_spec(self, name: str, path: Sequence[str] | None, target: object = None) -> ModuleSpec | None:
        if name not in self._names:
            return None
        self._install()
        self._names = frozenset()  # the usual finders have them from now on
        sys.path_importer_cache.clear()  # importlib.invalidate_caches() would import a late module
        return PathFinder.find_spec(name, path)


def expect_late_modules(names: str, install: Callable[[], None]) -> None:
    sys.meta_path.append(LateModules(names, install))


def inflate(pack: Any) -> bytes:
    """For the page, whose own decompressor cannot be waited for inside an import."""
    return zlib.decompress(pack.to_bytes())


async def play() -> None:
    import main

    gc.freeze()  # the modules are there for good, so no collection during play need walk through them
    gc.enable()
    await main.main()
