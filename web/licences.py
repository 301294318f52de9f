"""The notices that must travel with what the site bundles."""

import re
import zipfile
from collections.abc import Iterator
from pathlib import Path

from game.credits import DEBT, ORIGINALS
from web.runtime import pins
from web.runtime.wheels import numpy_wheel, pygame_wheel

RULE = "=" * 78
IN_WHEEL = re.compile(r"\.dist-info/(licenses/.*[^/]|LICEN[CS]E.*|LGPL.*)$")
REMAKES = "\n".join(f"{each.title}, by {each.author}: https://{each.address}" for each in ORIGINALS)
PREFACE = f"""This cabinet remakes two games.

{REMAKES}

{DEBT}

It runs on the free software below.

Pyodide {pins.PYODIDE.version} (MPL-2.0), with CPython {pins.PYTHON} and the libraries built into it.
  Source: https://github.com/pyodide/pyodide
numpy {pins.NUMPY.version} (BSD-3-Clause).
  Source: https://github.com/numpy/numpy
pygame-ce {pins.PYGAME_SOURCE.version} (LGPL-2.1),
  with SDL, SDL_image, SDL_ttf and SDL_gfx (zlib) and FreeType (FTL).
  Source: https://github.com/pygame-community/pygame-ce
  It is loaded as a shared library, from the packages file of this site, and can be replaced.
  web/runtime/pygame_build.py, in the game's source, is the recipe, and holds every change made to it.
  Portions of this software are copyright (c) The FreeType Project (www.freetype.org). All rights reserved.
Share Tech Mono (OFL-1.1).
"""


def notices(root: Path) -> bytes:
    sections = (f"{RULE}\n{title}\n{RULE}\n\n{text.decode(errors='replace')}" for title, text in _texts(root))
    return "\n\n".join([PREFACE, *sections]).encode()


def _texts(root: Path) -> Iterator[tuple[str, bytes]]:
    for path in sorted((root / "web/licence_texts").glob("*.txt")):
        yield path.stem, path.read_bytes()
    for wheel in (numpy_wheel(), pygame_wheel()):
        with zipfile.ZipFile(wheel) as archive:
            yield from ((name, archive.read(name)) for name in archive.namelist() if IN_WHEEL.search(name))
    for path in sorted((root / "assets").rglob("*OFL*.txt")):
        yield "Share Tech Mono", path.read_bytes()
