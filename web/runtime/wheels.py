"""The two wheels that the game stands on."""

import os
from pathlib import Path

from web.cache import cached
from web.runtime import download, pins, pygame_build
from web.tools import SetupError

OTHER_CHOICE = (
    "To use Pyodide's published pygame-ce instead, set SINGULARITY_PYGAME=prebuilt. "
    "It makes a larger, slower site, and is less tested."
)


def numpy_wheel() -> Path:
    return (
        cached("numpy", [pins.NUMPY], lambda folder: download.from_pypi(pins.NUMPY, folder)) / pins.NUMPY.file
    )


def pygame_wheel() -> Path:
    """The one that the game is tested on is compiled here. Pyodide's is used only when asked for."""
    match os.environ.get("SINGULARITY_PYGAME", ""):
        case "" | "source":
            return _compiled()
        case "prebuilt":
            return _published()
        case other:
            raise SetupError(f"SINGULARITY_PYGAME is {other!r}; set it to source or prebuilt, or unset it")


def _published() -> Path:
    pin, url = pins.PYGAME_WHEEL, pins.PYGAME_WHEEL_URL
    return cached("pygame-published", [pin], lambda folder: download.from_url(pin, url, folder)) / pin.file


def _compiled() -> Path:
    return cached("pygame-compiled", pygame_build.inputs(), _compile) / pins.PYGAME_WHEEL.file


def _compile(folder: Path) -> None:
    try:
        pygame_build.build(folder)
    except SetupError as error:
        raise SetupError(f"{error}\n{OTHER_CHOICE}") from None
