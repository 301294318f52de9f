"""What the game needs of the machine that it runs on."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Protocol

if TYPE_CHECKING:
    import pygame
    from pygame._sdl2.video import Renderer

    from game.audio.speaker import Speaker
    from game.input.events import Device, HostEvent
    from game.input.needs import Needs
    from game.online.http import Http
    from game.store.storage import Files, Storage


class Program(Protocol):
    def frame(self, seconds: float, events: Sequence[HostEvent]) -> None: ...

    def state(self) -> dict[str, object]: ...


class Host(Protocol):
    window: pygame.Window
    accelerated: bool  # there is a real GPU to draw with
    speaker: Speaker
    storage: Storage
    files: Files
    firebase: Mapping[str, str] | None
    query: Mapping[str, str]  # what to open at once: level and craft, or mode and seed
    likely_device: Device  # until the player shows us
    reduces_motion: bool  # the system's setting
    can_fill_screen: bool

    def show(self, renderer: Renderer) -> None:
        """Put the frame that has been drawn on the screen."""

    def provide(self, needs: Needs) -> None:
        """Called whenever the needs of the scene on top change."""

    def http(self) -> Http: ...

    def toggle_fullscreen(self) -> None: ...

    async def run(self, game: Program) -> None:
        """Call `game.frame` once a display frame, until the player leaves."""
