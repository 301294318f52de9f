"""The arguments that several audits share."""

from argparse import ArgumentParser, ArgumentTypeError
from collections.abc import Callable
from pathlib import Path

PICTURE_FORMATS = (".png", ".svg", ".pdf")


def add_level(parser: ArgumentParser, default: str = "level1") -> None:
    """The command turns it into a Level before the audit runs."""
    parser.add_argument(
        "level", nargs="?", default=default, metavar="LEVEL", help=f"an id or a file (default: {default})"
    )


def add_minutes(parser: ArgumentParser, default: float) -> None:
    parser.add_argument(
        "--minutes",
        type=between(0.1, 60),
        default=default,
        help=f"game time to watch (default: {default:.2g})",
    )


def add_picture(parser: ArgumentParser, subject: str) -> None:
    parser.add_argument("--picture", type=_picture, metavar="FILE", help=f"draw {subject}")


def between(least: float, most: float) -> Callable[[str], float]:
    def number(text: str) -> float:
        if not least <= (value := float(text)) <= most:
            raise ArgumentTypeError(f"give a number from {least:g} to {most:g}, not {text}")
        return value

    return number


def _picture(text: str) -> Path:
    """Refused now, not after the long work."""
    path = Path(text)
    if path.suffix.lower() not in PICTURE_FORMATS:
        raise ArgumentTypeError(f"name a file that ends in {', '.join(PICTURE_FORMATS)}, not {text!r}")
    if not path.parent.is_dir():
        raise ArgumentTypeError(f"there is no folder {str(path.parent)!r}")
    return path
