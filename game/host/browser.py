"""The game in a page. web/page/host.js is its other half."""

from __future__ import annotations

import asyncio
import json
from collections.abc import Callable, Iterator, Mapping
from typing import TYPE_CHECKING

import page
import page_host
import pygame
from pygame._sdl2.video import Renderer
from pyodide.ffi import create_proxy

from game.audio.speaker import Speaker
from game.host.files_browser import BrowserFiles
from game.host.fonts_browser import BrowserFonts
from game.host.gpu import is_real_gpu
from game.host.protocol import Program
from game.host.screen_browser import show_frame
from game.host.sound_browser import BrowserSpeaker
from game.host.storage_browser import BrowserStorage
from game.input.events import (
    Device,
    Dropped,
    Focus,
    Gamepad,
    Graphics,
    HostEvent,
    Key,
    LeftFullscreen,
    Link,
    Notice,
    Phase,
    Pointer,
    Resized,
    Shortcut,
    Typed,
    Unplugged,
    Wheel,
)
from game.input.needs import Needs
from game.render.lettering import fall_back_on
from game.sim.units import VIEW_HEIGHT, VIEW_WIDTH
from game.store.storage import MAX_FILE_BYTES, Files, Storage

if TYPE_CHECKING:
    from game.online.http import Http

_EVENTS: dict[str, Callable[..., HostEvent]] = {
    "pointer": lambda phase, *fields: Pointer(Phase[phase], *fields),
    "wheel": Wheel,
    "key": Key,
    "shortcut": Shortcut,
    "typed": Typed,
    "gamepad": lambda buttons, axes, number: Gamepad(frozenset(buttons), tuple(axes), number),
    "unplugged": Unplugged,
    "focus": Focus,
    "windowed": LeftFullscreen,
    "drop": lambda name: Dropped(name, page_host.takeDroppedFile().to_bytes()),
    "link": Link,
    "notice": Notice,
    "size": Resized,
    "graphics": Graphics,
}


class BrowserHost:
    def __init__(self) -> None:
        self.query: Mapping[str, str] = json.loads(page_host.query())
        renderer = self.query.get("renderer")
        self.accelerated = renderer == "webgl" or (renderer != "software" and is_real_gpu(page_host.gpuName))
        pygame.display.init()
        self.window = pygame.Window("Singularity", (VIEW_WIDTH, VIEW_HEIGHT))
        self.speaker: Speaker = BrowserSpeaker()
        self.storage: Storage = BrowserStorage()
        self.files: Files = BrowserFiles()
        firebase = page.config.firebase
        self.firebase: Mapping[str, str] | None = firebase.to_py() if firebase else None
        self.likely_device = Device.TOUCH if page_host.hasTouchScreen() else Device.MOUSE
        self.reduces_motion = False
        self.can_fill_screen: bool = page_host.canFillScreen()
        fall_back_on(BrowserFonts())

    def show(self, renderer: Renderer) -> None:
        if self.accelerated:
            renderer.present()
        else:
            show_frame(self.window, renderer)

    def provide(self, needs: Needs) -> None:
        page_host.provide(json.dumps(needs))

    def http(self) -> Http:
        from game.host.http_browser import BrowserHttp

        return BrowserHttp()

    def toggle_fullscreen(self) -> None:
        page_host.toggleFullscreen()

    async def run(self, game: Program) -> None:
        """Frames are plain calls from requestAnimationFrame. The page shows any exception from one."""
        last_time: float | None = None

        def frame(milliseconds: float, reports: str) -> None:
            nonlocal last_time
            pygame.event.clear()  # SDL hears the page too
            seconds = 0.0 if last_time is None else (milliseconds - last_time) / 1000
            game.frame(seconds, list(self._events(reports)) if reports else ())
            if last_time is None:
                page.ready()
            last_time = milliseconds

        page_host.run(create_proxy(frame), create_proxy(lambda: json.dumps(game.state())), MAX_FILE_BYTES + 1)
        await asyncio.Event().wait()

    def _events(self, reports: str) -> Iterator[HostEvent]:
        for kind, *fields in json.loads(reports):
            if kind == "motion":
                [self.reduces_motion] = fields
            else:
                yield _EVENTS[kind](*fields)
