"""Links and files, on their way in; and the save on its way out."""

from __future__ import annotations

import time
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import TYPE_CHECKING

from game.render import theme
from game.scenes.long_job import run_job
from game.scenes.menu import CENTRE, Button, Dialog, MenuScene, Pages, Widget, column, paragraph, row
from game.scenes.records.share import LINK_PREFIX
from game.scenes.records.watch import Watch
from game.scenes.scene import Scene
from game.sim.errors import ForeignReplayError, GameError, ReplayError
from game.sim.replay import Replay, decode, from_link
from game.store.playback import check_playable, load_levels
from game.store.storage import File
from game.store.transfer import SAVE_SUFFIX, export_save, import_save, is_save

if TYPE_CHECKING:
    from game.app import App

LINK = "The shared link"
LONGEST_NAME = 48  # characters of a file's name that a list shows


def open_link(app: App, fragment: str) -> None:
    """Ignores a fragment that is not a shared flight."""
    if fragment.startswith(LINK_PREFIX):
        _receive(app, partial(from_link, fragment.removeprefix(LINK_PREFIX), LINK), LINK)


def open_shared(app: App, name: str, data: bytes) -> None:
    file = File(name, data)
    if not is_save(file):
        _receive(app, partial(decode, data, name), name)
        return
    text = f"Add the progress, scores and replays of {name} to yours, and use its settings?"
    answers = [Button("Import", partial(_import, app, file), primary=True), Button("Cancel", lambda: None)]
    app.scenes.push(Dialog(app, "Import save", text, answers))


def pick_file(app: App, suffix: str) -> None:
    names = app.host.files.nearby(suffix)
    if names is None:
        app.spawn(_pick(app, ""))
    else:
        app.scenes.push(NearbyFiles(app, suffix, names))


def export(app: App) -> None:
    def steps() -> Iterator[None]:
        data = yield from export_save(app.profile)
        place = app.host.files.save(File(time.strftime("singularity-%Y-%m-%d") + SAVE_SUFFIX, data))
        app.notify(f"Saved as {place}")

    run_job(app, "export", steps(), lambda: None)


async def _pick(app: App, name: str) -> None:
    if file := await app.host.files.pick(name):
        open_shared(app, *file)


def _import(app: App, file: File) -> None:
    def done() -> None:
        app.scenes.top.enter()  # it may be showing what has just changed
        app.notify("Save imported.")

    run_job(app, "import", import_save(app.profile, file), done, stoppable=False)


def _receive(app: App, read: Callable[[], Replay], source: str) -> None:
    arrivals: list[Scene] = []

    def steps() -> Iterator[None]:
        replay = read()
        yield from load_levels(replay, app.library)
        arrivals.append(_welcome(app, replay, source))

    run_job(app, "open", steps(), lambda: app.scenes.push(*arrivals))


def _welcome(app: App, replay: Replay, source: str) -> Scene:
    try:
        check_playable(replay, app.library)
    except ForeignReplayError as reason:
        fate = _keep(app, replay) or "It is kept in Records, under Received."
        return Dialog(app, "Another version", f"{source} cannot be watched here: {reason}. {fate}")
    except ReplayError as reason:
        raise ReplayError(f"{source}: {reason}") from None
    if problem := _keep(app, replay):
        app.notify(problem)
    return Watch(app, replay)


def _keep(app: App, replay: Replay) -> str:
    """Returns what went wrong, if anything did."""
    try:
        app.profile.received.keep(replay)
    except GameError as problem:
        return str(problem)
    return ""


class NearbyFiles(MenuScene):
    """Stands in for a file chooser where the host has none."""

    name = "files"

    def __init__(self, app: App, suffix: str, names: Sequence[str]) -> None:
        super().__init__(app, "Downloads")
        self._suffix, self._names = suffix, names
        self._pages = Pages(5, self.refresh)

    def build(self) -> Sequence[Widget]:
        files = [
            Button(name[-LONGEST_NAME:], partial(self._open, name)) for name in self._pages.of(self._names)
        ]
        return [*column(files, 192, width=880), *row(self._pages.buttons())]

    def draw_body(self) -> None:
        text = "Or drop a file on this window."
        if not self._names:
            text = f"There is no {self._suffix} file in your downloads folder. {text}"
        paragraph(self.app.canvas, text, CENTRE, 150 if self._names else 340, 800, theme.BODY)

    def _open(self, name: str) -> None:
        self.back()
        self.app.spawn(_pick(self.app, name))
