"""Divides each big WebAssembly module into the functions that the game runs and the rest, which come later.

tests/web/profile_runtime.py measures which those are, and the answer is committed, so that a build needs no
browser. page/later.js brings the second part in when one of its functions is called.
"""

import hashlib
import json
import shutil
from collections.abc import Callable, Iterable
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

from web.cache import cached
from web.runtime import conda, pins
from web.tools import announce, run

PROFILE = Path(__file__).with_name("used_functions.json")
# Functions lie in the order of their source, so a few unused ones between two that are used are their rarer
# cases. Which of those a visit meets depends on chance, such as the order of a set.
LONGEST_GAP = 4
FEATURES = (
    *("bulk-memory", "exception-handling", "extended-const", "multivalue", "mutable-globals"),
    *("nontrapping-float-to-int", "reference-types", "sign-ext", "simd", "tail-call"),
)


class Parts(NamedTuple):
    first: bytes
    second: bytes = b""


Divide = Callable[[str, bytes], Parts]  # given a module's name and its bytes


def split_by_use(name: str, module: bytes) -> Parts:
    """A module other than the very one that was profiled stays whole: larger, but never wrong."""
    profile = json.loads(PROFILE.read_bytes()).get(name)
    if not profile or profile["sha256"] != hashlib.sha256(module).hexdigest():
        announce(f"{name} is not the build that was profiled, so all of it comes before the title")
        return Parts(module)

    def split(folder: Path) -> None:
        (folder / "used").write_text("\n".join(map(str, _with_neighbours(numbers_in(profile["used"])))))
        names = [f"--placeholder-namespace={name}", "--export-prefix=%"]
        _wasm_split(module, folder, "--keep-funcs=@used", *names, "-o1", "first", "-o2", "second")

    folder = cached("split", [name, profile, pins.BINARYEN, Path(__file__).read_bytes()], split)
    return Parts((folder / "first").read_bytes(), (folder / "second").read_bytes())


def instrumented(name: str, module: bytes) -> Parts:
    """Whole, and exporting a function under its own name that writes out which functions have run."""

    def instrument(folder: Path) -> None:
        _wasm_split(module, folder, "--instrument", f"--profile-export=profile:{name}", "-o", "first")

    folder = cached("instrumented", [name, hashlib.sha256(module).hexdigest(), pins.BINARYEN], instrument)
    return Parts((folder / "first").read_bytes())


def bitmap_of(numbers: Iterable[int]) -> str:
    return f"{sum(1 << number for number in set(numbers)):x}"


def numbers_in(bitmap: str) -> list[int]:
    return [number for number, bit in enumerate(reversed(f"{int(bitmap, 16):b}")) if bit == "1"]


def _with_neighbours(used: list[int]) -> list[int]:
    gaps = (range(before + 1, after) for before, after in pairwise(used))
    return sorted({*used, *(number for gap in gaps if len(gap) <= LONGEST_GAP for number in gap)})


def _wasm_split(module: bytes, folder: Path, *arguments: str) -> None:
    env = conda.search_path(
        cached("binaryen", pins.BINARYEN, lambda tools: conda.install(pins.BINARYEN, tools))
    )
    program = shutil.which("wasm-split", path=env["PATH"]) or "wasm-split"
    (folder / "whole").write_bytes(module)
    features = (f"--enable-{feature}" for feature in FEATURES)
    run("split the WebAssembly", program, *features, *arguments, "whole", cwd=folder, env=env)
    (folder / "whole").unlink()
