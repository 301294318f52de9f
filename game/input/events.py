"""What a host reports, and what a scene is handed."""

from enum import Enum, auto
from typing import NamedTuple, TypeAlias

from game.settings import Action


class Device(Enum):
    MOUSE = auto()
    TOUCH = auto()
    KEYS = auto()
    GAMEPAD = auto()


class Phase(Enum):
    DOWN = auto()
    MOVE = auto()
    UP = auto()
    CANCEL = auto()  # the system took the finger away; not a tap


class Pointer(NamedTuple):
    """A host gives x and y as shares of the window's size; a scene gets design units."""

    phase: Phase
    x: float
    y: float
    finger: int | None = None  # None is the mouse


class Key(NamedTuple):
    code: str  # the physical position, by its W3C name
    down: bool
    text: str = ""  # what it types


class Gamepad(NamedTuple):
    """Sent when anything on it changes."""

    buttons: frozenset[int] = frozenset()  # those held, numbered as in the W3C standard layout
    axes: tuple[float, ...] = (0.0, 0.0, 0.0, 0.0)  # left x, left y, right x, right y


class Focus(NamedTuple):
    held: bool


class Resized(NamedTuple):
    """The display now stretches the window over this many pixels."""

    width: float
    height: float


class Graphics(NamedTuple):
    """The graphics context was lost, or has come back."""

    working: bool


class Dropped(NamedTuple):
    name: str
    data: bytes


class Link(NamedTuple):
    """The page's address has a new fragment."""

    fragment: str


class Notice(NamedTuple):
    """Something that the host could not do, in words for the player."""

    text: str


class Press(NamedTuple):
    """A key or gamepad button went down. One may mean several things: Enter confirms, and pauses."""

    actions: frozenset[Action]
    key: str = ""  # empty from a gamepad
    text: str = ""
    repeat: bool = False  # it is being held

    def means(self, action: Action) -> bool:
        return action in self.actions


DeviceEvent: TypeAlias = Pointer | Key | Gamepad
HostEvent: TypeAlias = DeviceEvent | Focus | Resized | Graphics | Dropped | Link | Notice
Input: TypeAlias = Pointer | Press


def is_press(event: Input) -> bool:
    """A click, a tap or a fresh press of confirm: the one gesture that moves any card along."""
    if isinstance(event, Pointer):
        return event.phase is Phase.DOWN
    return event.means(Action.CONFIRM) and not event.repeat
