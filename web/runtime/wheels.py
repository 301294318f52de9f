"""The two wheels that the game stands on."""

import os
from pathlib import Path

from web.cache import cached, is_cached
from web.runtime import download, pins, pygame_build
from web.tools import SetupError, announce


def numpy_wheel() -> Path:
    return (
        cached("numpy", [pins.NUMPY], lambda folder: download.from_pypi(pins.NUMPY, folder)) / pins.NUMPY.file
    )


def pygame_wheel() -> Path:
    """Pyodide's published wheel where that can be had, and otherwise one compiled here."""
    match os.environ.get("SINGULARITY_PYGAME", ""):
        case "prebuilt":
            return _published()
        case "source":
            return _compiled()
        case "":
            return _whichever()
        case other:
            raise SetupError(f"SINGULARITY_PYGAME is {other!r}; set it to source or prebuilt, or unset it")


def _whichever() -> Path:
    if is_cached("pygame-compiled", pygame_build.inputs()):
        return _compiled()
    try:
        return _published()
    except download.UnreachableError as error:
        announce(f"{error}; compiling it instead")
        return _compiled()


def _published() -> Path:
    pin, url = pins.PYGAME_WHEEL, pins.PYGAME_WHEEL_URL
    return cached("pygame-published", [pin], lambda folder: download.from_url(pin, url, folder)) / pin.file


def _compiled() -> Path:
    return cached("pygame-compiled", pygame_build.inputs(), pygame_build.build) / pins.PYGAME_WHEEL.file
