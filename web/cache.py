"""Folders that are slow to make, kept outside the checkout. Each is either whole or absent."""

import hashlib
import os
import shutil
from collections.abc import Callable, Iterable
from pathlib import Path

import platformdirs
from filelock import FileLock


def cache_root() -> Path:
    chosen = os.environ.get("SINGULARITY_CACHE")
    return Path(chosen).resolve() if chosen else platformdirs.user_cache_path("singularity-arcade")


def cached(kind: str, inputs: Iterable[object], make: Callable[[Path], object]) -> Path:
    """The folder that `make` fills from `inputs`. Processes that want the same kind take turns."""
    folder = _place(kind, inputs)
    if folder.is_dir():
        return folder
    folder.parent.mkdir(parents=True, exist_ok=True)
    with FileLock(folder.with_name("lock")):
        if not folder.is_dir():
            _make_whole(folder, make)
    return folder


def _place(kind: str, inputs: Iterable[object]) -> Path:
    return cache_root() / kind / hashlib.sha256(repr(list(inputs)).encode()).hexdigest()[:16]


def _make_whole(folder: Path, make: Callable[[Path], object]) -> None:
    draft = folder.with_name("draft")
    shutil.rmtree(draft, ignore_errors=True)  # left by a process that was killed
    draft.mkdir()
    try:
        make(draft)
        draft.rename(folder)
    finally:
        shutil.rmtree(draft, ignore_errors=True)
