"""Runs in the browser, before any library is imported, and finds bytecode from folder listings alone.

The usual finder asks about three files for each module, which on Emscripten's file system is a fifth of an
import. It still gets whatever is not found here: extensions, sources, and files that arrive later.
"""

import os
import sys
from collections.abc import Sequence
from importlib.machinery import ModuleSpec, PathFinder, SourcelessFileLoader
from importlib.util import spec_from_file_location


class Listings(dict[str, frozenset[str]]):
    def __missing__(self, folder: str) -> frozenset[str]:
        return self.setdefault(folder, frozenset(os.listdir(folder) if os.path.isdir(folder) else ()))


class BytecodeFinder:
    def __init__(self) -> None:
        self._files = Listings()

    def find_spec(self, name: str, path: Sequence[str] | None, target: object = None) -> ModuleSpec | None:
        stem = name.rpartition(".")[2]
        for folder in path or sys.path:
            place = f"{folder}/{stem}"
            if stem in self._files[folder] and "__init__.pyc" in self._files[place]:
                return _spec(name, f"{place}/__init__.pyc")
            if f"{stem}.pyc" in self._files[folder]:
                return _spec(name, f"{place}.pyc")
        return None


def _spec(name: str, file: str) -> ModuleSpec | None:
    return spec_from_file_location(name, file, loader=SourcelessFileLoader(name, file))


sys.meta_path.insert(sys.meta_path.index(PathFinder), BytecodeFinder())
