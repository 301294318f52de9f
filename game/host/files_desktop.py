"""Files and the clipboard on the desktop. SDL has no file dialog, so the downloads folder serves."""

from contextlib import suppress
from itertools import count
from pathlib import Path

import pygame
from platformdirs import user_downloads_path

from game.sim.errors import GameError
from game.store.links import PUBLIC_ADDRESS
from game.store.storage import MAX_FILE_BYTES, File


class DesktopFiles:
    address = PUBLIC_ADDRESS
    can_send = False

    def __init__(self, folder: Path | None = None) -> None:
        self.folder = folder or user_downloads_path()

    def save(self, file: File) -> str:
        """Takes a new name rather than replace a file."""
        wanted = self.folder / file.name
        paths = (wanted.with_stem(f"{wanted.stem}-{copy}") if copy > 1 else wanted for copy in count(1))
        try:
            path = next(path for path in paths if not path.exists())
            self.folder.mkdir(parents=True, exist_ok=True)
            with path.open("xb") as output:
                output.write(file.data)
        except OSError as problem:
            raise GameError(f"{wanted}: {problem.strerror}") from None
        return f"Saved as {path}"

    async def copy(self, text: str) -> None:
        try:
            pygame.scrap.put_text(text)
        except pygame.error as problem:
            raise GameError(f"The clipboard is not available: {problem}") from None

    async def send(self, title: str, link: str) -> None:
        raise GameError("There is no share sheet on the desktop. Copy the link instead.")

    def nearby(self, suffix: str) -> list[str]:
        changed = {}
        for path in self.folder.glob("*"):
            with suppress(OSError):
                if path.suffix == suffix and path.is_file():
                    changed[path.name] = path.stat().st_mtime
        return sorted(changed, key=changed.__getitem__, reverse=True)

    async def pick(self, name: str = "") -> File:
        try:
            with (self.folder / name).open("rb") as file:
                return File(name, file.read(MAX_FILE_BYTES + 1))
        except OSError as problem:
            raise GameError(f"{name}: {problem.strerror}") from None
