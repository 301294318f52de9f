"""What every scene is given."""

import asyncio
from collections.abc import Callable, Coroutine
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, Protocol

from game.audio.director import Audio
from game.host.protocol import Host
from game.input.controls import Controls
from game.library import Library
from game.render.canvas import Canvas
from game.scenes.stack import SceneStack
from game.settings import Settings
from game.sim.levels.level import Level
from game.sim.replay import Replay
from game.store.profile import Profile

if TYPE_CHECKING:
    from game.editing.clipboard import Clip


class Router(Protocol):
    """Opens the screens that all games share, so that no scene imports one."""

    @property
    def has_boards(self) -> bool: ...

    def settings(self) -> None: ...

    def records(self) -> None: ...

    def boards(self) -> None: ...

    def course_board(self, course: Level, seed: int = 0) -> None:
        """`seed` is that of a generated course."""

    def watch(self, replay: Replay) -> None: ...

    def share(self, replay: Replay) -> None: ...

    def share_level(self, level: Level, clear: Replay | None) -> None: ...

    def shelves(self) -> None: ...

    def new_level(self) -> None: ...

    def level_link(self, text: str) -> None: ...

    def post(self, replay: Replay) -> None: ...


@dataclass(frozen=True, kw_only=True)
class Context:
    host: Host
    canvas: Canvas
    audio: Audio
    controls: Controls
    settings: Settings
    library: Library
    profile: Profile
    scenes: SceneStack
    router: Router
    notify: Callable[[str], None]
    spawn: Callable[[Coroutine[Any, Any, None]], asyncio.Task[None]]  # runs between frames
    clipboard: "list[Clip]" = field(default_factory=list)  # the editor's, of one at most. It outlasts a level
