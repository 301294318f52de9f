"""What a host reports, and what a scene is handed."""

from enum import Enum, StrEnum, auto
from typing import NamedTuple, TypeAlias

from game.settings import Action

Vector: TypeAlias = tuple[float, float]


class Device(StrEnum):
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

    @property
    def place(self) -> Vector:
        return self.x, self.y


class Wheel(NamedTuple):
    """Only for a scene that asks for it. It happens at `Controls.pointer`."""

    right: float  # in notches of a mouse's wheel; a trackpad gives fractions
    down: float
    zooms: bool = False  # a pinch on a trackpad, or the wheel with Ctrl


class Key(NamedTuple):
    code: str  # the physical position, by its W3C name
    down: bool
    repeat: bool = False  # it was down already


class Shortcut(NamedTuple):
    """Ctrl or Cmd with a letter that the scene has asked for."""

    letter: str  # in lower case, as the keyboard labels it
    shift: bool = False


class Typed(NamedTuple):
    """All that the scene's text field now holds."""

    text: str
    draft: str = ""  # what an input method is still composing, to be shown after it


class Gamepad(NamedTuple):
    """Sent when anything on it changes."""

    buttons: frozenset[int] = frozenset()  # those held, numbered as in the W3C standard layout
    axes: tuple[float, ...] = (0.0, 0.0, 0.0, 0.0)  # left x, left y, right x, right y
    number: int = 0  # which pad


class Unplugged(NamedTuple):
    number: int  # of the gamepad


class Focus(NamedTuple):
    held: bool


class LeftFullscreen(NamedTuple):
    """A browser keeps the Esc that does this to itself."""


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
    repeat: bool = False  # it is being held

    def means(self, action: Action) -> bool:
        return action in self.actions


DeviceEvent: TypeAlias = Pointer | Key | Gamepad | Unplugged
Edit: TypeAlias = Wheel | Shortcut | Typed
HostEvent: TypeAlias = (
    DeviceEvent | Edit | Focus | LeftFullscreen | Resized | Graphics | Dropped | Link | Notice
)
Input: TypeAlias = Pointer | Press


def is_press(event: Input) -> bool:
    """A click, a tap or a fresh press of confirm: the one gesture that moves any card along."""
    if isinstance(event, Pointer):
        return event.phase is Phase.DOWN
    return event.means(Action.CONFIRM) and not event.repeat
