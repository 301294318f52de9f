"""The cabinet: what every scene shares, and the frame that drives them."""

from __future__ import annotations

import asyncio
from collections.abc import Callable, Coroutine, Sequence
from functools import cached_property
from typing import TYPE_CHECKING, Any

import pygame

from game.audio.director import Audio
from game.clock import played
from game.games import CABINET
from game.input.controls import Controls
from game.input.events import (
    Device,
    DeviceEvent,
    Dropped,
    Focus,
    Graphics,
    HostEvent,
    Input,
    LeftFullscreen,
    Link,
    Notice,
    Press,
    Resized,
    Shortcut,
    Typed,
    Wheel,
    is_press,
)
from game.input.needs import Needs
from game.library import Library
from game.render.canvas import Canvas
from game.routes import Routes
from game.scenes import launch
from game.scenes.context import Context, Router
from game.scenes.declaration import Cabinet, rulebook_of
from game.scenes.notices import Notices
from game.scenes.rotate import draw_rotate_prompt
from game.scenes.stack import SceneStack
from game.scenes.title import Title
from game.scenes.upkeep import Upkeep
from game.settings import Action
from game.sim.errors import GameError
from game.store.profile import Profile

if TYPE_CHECKING:
    from game.host.protocol import Host
    from game.online.service import Online

ONLINE_DELAY = 2.0  # s after the start, so that the title never waits for the leaderboard's code


class App:
    def __init__(self, host: Host, library: Library | None = None, cabinet: Cabinet = CABINET) -> None:
        self.host = host
        self.cabinet = cabinet
        self.library = library or Library()
        self.profile = Profile(host.storage, rulebook_of(cabinet))
        self.settings = self.profile.settings
        self.canvas = Canvas(host.window, host.accelerated, paced=True)
        self.audio = Audio(host.speaker, self.settings)
        self.controls = Controls(self.settings, self.canvas.to_design, host.likely_device)
        self.notices = Notices()
        self.scenes = SceneStack(self.canvas, self.controls)
        self._tasks: set[asyncio.Task[None]] = set()
        self._failure: BaseException | None = None
        self._portrait = False
        self._can_draw = True
        self._cursor_shown = True
        self._needs = Needs()
        self._frames = 0
        self.context = Routes(cabinet, lambda: self.online, self._context_with).context
        self._upkeep = Upkeep(self.context, cabinet)
        self.scenes.push(Title(self.context, cabinet))
        self._try(launch.open_query, self.context, cabinet, host.query)

    @cached_property
    def online(self) -> Online | None:
        """None without an API key: the game is then local, and makes no request."""
        if not self.host.firebase:
            return None
        from game.online.config import Config
        from game.online.service import Online

        config = Config.of(self.host.firebase)
        return Online(config, self.host.http(), self.profile, self.library)

    async def run(self) -> None:
        self.spawn(self._deliver_posts())
        await self.host.run(self)

    def notify(self, text: str) -> None:
        self.notices.add(text)

    def spawn(self, work: Coroutine[Any, Any, None]) -> asyncio.Task[None]:
        """Run between frames. A GameError from it becomes a notice, and any other stops the game."""
        task = asyncio.get_running_loop().create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._reap)
        return task

    def frame(self, seconds: float, events: Sequence[HostEvent]) -> None:
        if self._failure:
            raise self._failure
        self._frames += 1
        self.canvas.quality.observe(seconds)
        seconds = played(seconds)
        self.canvas.seconds += seconds
        self.settings.system_reduces_motion = self.host.reduces_motion
        for event in events:
            self._try(self._receive, event)
        self._try(self._follow_orientation)
        if self._can_draw and not self._portrait and not self._try(self._update, seconds):
            self.scenes.home()  # the scene would fail the same way on every frame
        self.audio.update(seconds, in_play=self.scenes.top.in_play, fading=self.scenes.fading)
        self._state_needs()
        if self._can_draw:
            self._draw()

    def state(self) -> dict[str, object]:
        """A read-only snapshot, for tests."""
        scene = self.scenes.top
        return {
            "scene": scene.name,
            "frames": self._frames,
            "renderer": "webgl" if self.canvas.accelerated else "software",
            "quality": self.canvas.quality.step,
            "portrait": self._portrait,
            "steerer": self.controls.steerer,
            "settled": self.controls.leftovers.settled,
            "pointer": self.controls.pointer,
            "held": [action for action in Action if self.controls.held(action)],
            "notice": self.notices.showing,
            "settings": self.settings.document() | {"reducedMotion": self.settings.reduced_motion},
            **scene.state(),
        }

    def _context_with(self, router: Router) -> Context:
        return Context(
            host=self.host,
            canvas=self.canvas,
            audio=self.audio,
            controls=self.controls,
            settings=self.settings,
            library=self.library,
            profile=self.profile,
            scenes=self.scenes,
            router=router,
            notify=self.notify,
            spawn=self.spawn,
        )

    def _receive(self, event: HostEvent) -> None:
        match event:
            case Focus(held=True):
                self.audio.resume()
            case Focus():
                self.audio.suspend()
                self._interrupt()
            case LeftFullscreen():
                self.scenes.top.interrupt()
            case Resized(width, height):
                self.canvas.fit(width, height)
            case Graphics(working=True):
                self._can_draw = True
                self.canvas.restore()
            case Graphics():
                self._can_draw = False
                self._interrupt()
            case Dropped(name, data):
                self.notices.clear()  # an earlier version's errors
                launch.open_file(self.context, self.cabinet, name, data)
            case Link(fragment):
                launch.open_fragment(self.context, fragment)
            case Notice(text):
                self.notify(text)
            case Wheel() | Shortcut() | Typed():
                self.scenes.top.edit(event)
            case _:
                self._feed(event)

    def _feed(self, event: DeviceEvent) -> None:
        if self.controls.loses_grip(event):
            self.scenes.top.interrupt()
        for heard in self.controls.feed(event):
            self._handle(heard)

    def _handle(self, event: Input) -> None:
        if self._portrait or not self._can_draw:
            return
        if is_press(event):
            self.audio.resume()  # not every browser says when the focus is back
        scene = self.scenes.top
        # In a menu, Space only chooses, whatever it is bound to.
        if isinstance(event, Press) and not scene.takes_keys and (scene.in_play or not is_press(event)):
            if event.means(Action.MUTE):
                self._toggle_mute()
            elif event.means(Action.FULLSCREEN) and self.host.can_fill_screen:
                self.host.toggle_fullscreen()
        if self.controls.leftovers.admits(event):
            scene.handle(event)
        elif isinstance(event, Press):
            scene.hurry(event)

    def _state_needs(self) -> None:
        needs = Needs() if self._portrait else self.scenes.top.needs
        if needs != self._needs:
            self._needs = needs
            self.host.provide(needs)

    def _toggle_mute(self) -> None:
        self.settings.mute = not self.settings.mute
        self.profile.save_settings()
        self.notices.clear()
        self.notify("Sound off" if self.settings.mute else "Sound on")

    def _interrupt(self) -> None:
        self.controls.release_all()
        self.scenes.top.interrupt()

    def _follow_orientation(self) -> None:
        width, height = self.canvas.window.size
        was_portrait, self._portrait = self._portrait, height > width
        if self._portrait != was_portrait:
            self._interrupt()

    def _update(self, seconds: float) -> None:
        if press := self.controls.advance(seconds):
            self._try(self._handle, press)
        for text in self.profile.take_notices():
            self.notify(text)
        self.notices.update(seconds)
        self.scenes.update(seconds)
        self._upkeep.update()
        if not self.scenes.top.in_play:  # Firefox asks the player
            self.profile.database.persist()

    def _draw(self) -> None:
        canvas = self.canvas
        canvas.high_contrast = self.settings.high_contrast
        canvas.begin(covered=self.scenes.covers_screen and not self._portrait)
        if self._portrait:
            draw_rotate_prompt(canvas, self.controls.device is Device.TOUCH)
        else:
            self.scenes.draw()
            self.notices.draw(canvas)
        self.host.show(canvas.renderer)
        if self._cursor_shown != self.scenes.top.shows_cursor:
            self._cursor_shown = self.scenes.top.shows_cursor
            pygame.mouse.set_visible(self._cursor_shown)

    def _try(self, action: Callable[..., object], *arguments: object) -> bool:
        """Bad input is told to the player, and the game goes on."""
        try:
            action(*arguments)
        except GameError as error:
            self.notify(str(error))
            return False
        return True

    def _reap(self, task: asyncio.Task[None]) -> None:
        self._tasks.discard(task)
        error = None if task.cancelled() else task.exception()
        if isinstance(error, GameError):
            self.notify(str(error))
        elif error:
            self._failure = error

    async def _deliver_posts(self) -> None:
        await asyncio.sleep(ONLINE_DELAY)
        if self.online:
            await self.online.outbox.run(self.notify, lambda: self.scenes.top.in_play)
