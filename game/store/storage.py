"""What the host supplies: somewhere to keep text, and ways to hand files and links in and out."""

from collections.abc import Sequence
from typing import NamedTuple, Protocol

from game.sim.errors import GameError

MAX_FILE_BYTES = 16 * 1024 * 1024  # a host reads one byte more of any file, and no further


class StorageError(GameError):
    """The device will not read or write. The message is its reason."""


class StorageFullError(StorageError):
    pass


class Storage(Protocol):
    """Text by key, shared with any other copy of the game. Each call happens whole or not at all."""

    def keys(self) -> Sequence[str]: ...

    def read(self, key: str) -> str | None: ...

    def write(self, key: str, text: str, *, durable: bool = True) -> None:
        """A write that is not durable is quicker, and may be lost in a power cut."""

    def rename(self, key: str, new_key: str) -> None:
        """Needs no room for a second copy."""

    def remove(self, key: str) -> None: ...

    def persist(self) -> None:
        """Ask the device never to clear this storage by itself. It may ask the player, and may refuse."""


class File(NamedTuple):
    name: str
    data: bytes


class Files(Protocol):
    """Each raises GameError when the device refuses."""

    @property
    def address(self) -> str:
        """The page at which a shared link opens."""

    def save(self, file: File) -> str:
        """Returns what became of it, as far as the device can tell, in words for the player."""

    async def copy(self, text: str) -> None:
        """Put text on the clipboard."""

    @property
    def can_send(self) -> bool:
        """Whether the device has a share sheet."""

    async def send(self, title: str, link: str) -> None:
        """Open the share sheet. The player may dismiss it."""

    def nearby(self, suffix: str) -> list[str] | None:
        """The files to choose from, newest first; None if `pick` brings up a chooser of its own."""

    async def pick(self, name: str = "") -> File | None:
        """One of the nearby files, or whatever the chooser gives; None if that is dismissed."""
