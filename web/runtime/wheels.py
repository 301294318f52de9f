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
    """One compiled here, which is smaller and lets the GPU bend the sky, or else Pyodide's published one."""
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
    if is_cached("pygame-published", [pins.PYGAME_WHEEL]) and not is_cached(
        "pygame-compiled", pygame_build.inputs()
    ):
        return _published()
    try:
        return _compiled()
    except download.WrongHashError:
        raise
    except SetupError as error:
        announce(f"{error}; downloading Pyodide's wheel instead")
        return _published()


def _published() -> Path:
    pin, url = pins.PYGAME_WHEEL, pins.PYGAME_WHEEL_URL
    return cached("pygame-published", [pin], lambda folder: download.from_url(pin, url, folder)) / pin.file


def _compiled() -> Path:
    return cached("pygame-compiled", pygame_build.inputs(), pygame_build.build) / pins.PYGAME_WHEEL.file
