"""The game in a window."""

import asyncio
import os
from collections.abc import Iterator, Mapping
from pathlib import Path
from time import perf_counter

import pygame
from pygame._sdl2.video import Renderer

from game.audio.speaker import Speaker
from game.host.desktop_input import DesktopInput
from game.host.files_desktop import DesktopFiles
from game.host.http_desktop import DesktopHttp
from game.host.protocol import Program
from game.host.sound_desktop import DesktopSpeaker
from game.host.storage_desktop import DesktopStorage
from game.input.events import Device, Dropped, Focus, HostEvent, Notice
from game.input.needs import Needs
from game.library import ROOT
from game.online.config import settings_from
from game.online.http import Http
from game.sim.units import VIEW_HEIGHT, VIEW_WIDTH
from game.store.storage import MAX_FILE_BYTES, Files, Storage

SMALLEST_WINDOW = 480, 270
USUAL_REFRESH_RATE = 60  # Hz, for a display that does not say


class WatchedFile:
    """Notices each save of a file, once the editor has finished writing it."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._seen = self._stamp()
        self._reported: tuple[int, int] | None = None

    def changed(self) -> bool:
        before, self._seen = self._seen, self._stamp()
        if self._seen is None or self._seen != before or self._seen == self._reported:
            return False
        self._reported = self._seen
        return True

    def _stamp(self) -> tuple[int, int] | None:
        try:
            status = self.path.stat()
        except OSError:  # some editors save by deleting and renaming
            return None
        return status.st_mtime_ns, status.st_size


class DesktopHost:
    likely_device = Device.MOUSE
    reduces_motion = False  # SDL does not report it
    can_fill_screen = True

    def __init__(self, query: Mapping[str, str] | None = None, level_file: Path | None = None) -> None:
        """`level_file` is played at once, and again whenever it is saved."""
        os.environ.setdefault("SDL_RENDER_VSYNC", "1")
        pygame.display.init()
        if pygame.display.get_driver() in ("offscreen", "dummy") and not os.environ.get("SDL_VIDEODRIVER"):
            raise pygame.error("there is no display")  # SDL would carry on unseen
        size = VIEW_WIDTH, VIEW_HEIGHT
        self.window = pygame.Window("Singularity", size, resizable=True, allow_high_dpi=True)
        self.window.minimum_size = SMALLEST_WINDOW
        self.window.set_icon(pygame.image.load(ROOT / "favicon.png"))
        self.accelerated = _has_gpu(self.window)
        self.speaker: Speaker = DesktopSpeaker()
        self.storage: Storage = DesktopStorage()
        self.files: Files = DesktopFiles()
        self.firebase: Mapping[str, str] | None = settings_from(os.environ)
        self.query = query or {}
        self._input = DesktopInput(self.window)
        self._watched = WatchedFile(level_file) if level_file else None
        self._fullscreen = False
        self._closed = False

    def show(self, renderer: Renderer) -> None:
        renderer.present()

    def provide(self, needs: Needs) -> None:
        self._input.provide(needs)

    def http(self) -> Http:
        return DesktopHttp()

    def toggle_fullscreen(self) -> None:
        self._fullscreen = not self._fullscreen
        if self._fullscreen:
            self.window.set_fullscreen(desktop=True)
        else:
            self.window.set_windowed()

    async def run(self, game: Program) -> None:
        # A little short of the display's period, so that vsync sets the pace wherever there is any.
        period = 0.9 / (max(pygame.display.get_desktop_refresh_rates(), default=0) or USUAL_REFRESH_RATE)
        now = perf_counter()
        while not self._closed:
            before, now = now, perf_counter()
            game.frame(now - before, list(self.events()))
            await asyncio.sleep(now + period - perf_counter())

    def events(self) -> Iterator[HostEvent]:
        if self._watched and self._watched.changed():
            yield _read(self._watched.path)
        for event in pygame.event.get():
            if event.type in (pygame.QUIT, pygame.WINDOWCLOSE):
                self._closed = True
                yield Focus(False)  # which saves a flight in progress
            elif event.type in (pygame.WINDOWFOCUSLOST, pygame.WINDOWFOCUSGAINED):
                yield Focus(event.type == pygame.WINDOWFOCUSGAINED)
            elif event.type == pygame.DROPFILE:
                yield _read(Path(event.file))
            elif (translated := self._input.translate(event)) is not None:
                yield translated


def _has_gpu(window: pygame.Window) -> bool:
    try:
        Renderer(window, accelerated=1)
    except RuntimeError:
        return False
    return True


def _read(path: Path) -> Dropped | Notice:
    try:
        with path.open("rb") as file:
            return Dropped(str(path), file.read(MAX_FILE_BYTES + 1))
    except OSError as problem:
        return Notice(f"{path}: {problem.strerror}")
