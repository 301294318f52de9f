"""Input that belongs to the browser or the system, unless a scene asks for it."""

from typing import NamedTuple


class TextField(NamedTuple):
    """One line. The scene draws it; a page lays a real field over that."""

    label: str
    text: str
    longest: int
    box: tuple[float, float, float, float]  # x, y, width and height, in design px


class Needs(NamedTuple):
    wheel: bool = False
    shortcuts: str = ""  # the lower-case letters that it takes with Ctrl or Cmd
    field: TextField | None = None  # while there is one, Enter and Esc are the only keys that press
    selectable: TextField | None = None  # text that a page lets the player select and copy, but not change
