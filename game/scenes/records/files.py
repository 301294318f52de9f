"""Links and files, on their way in; and the save on its way out."""

import time
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from urllib.parse import unquote

from game.render import theme
from game.scenes.context import Context
from game.scenes.long_job import run_job
from game.scenes.menu import CENTRE, Button, Dialog, MenuScene, Pages, Widget, column, paragraph, row
from game.scenes.records.share import REPLAY_SUFFIX
from game.sim.errors import ForeignReplayError, GameError, ReplayError
from game.sim.replay import REPLAY_FILE, Replay, decode
from game.sim.rules import declared
from game.sim.verify import check_playable
from game.store.format import Entries
from game.store.kept_levels import Shelves
from game.store.links import FRAGMENT_KEY, LEVEL_KEY, from_link
from game.store.storage import File
from game.store.transfer import SAVE_FILE, SAVE_SUFFIX, export_save, import_save, read_save

LINK = "The shared link"
LONGEST_NAME = 48  # characters of a file's name that a list shows


def open_link(context: Context, fragment: str) -> None:
    """Ignores a fragment that is not a shared flight or level. Chats and mail may have escaped part of it."""
    key, _, text = unquote(fragment).partition("=")
    if key == FRAGMENT_KEY:
        context.scenes.top.interrupt()
        _receive(context, partial(from_link, text, LINK), LINK)
    elif key == LEVEL_KEY:
        context.scenes.top.interrupt()
        context.router.level_link(text)


def is_shared(name: str, data: bytes) -> bool:
    """Whether a file is a replay or a save, by its name or by what it holds."""
    return (
        name.lower().endswith((REPLAY_SUFFIX, SAVE_SUFFIX))
        or REPLAY_FILE.is_in(data)
        or SAVE_FILE.is_in(data)
    )


def open_shared(context: Context, name: str, data: bytes, expected: str = "") -> None:
    """What it holds decides. Anything else is refused as the kind that was `expected`, or is named."""
    suggests_save = expected == SAVE_SUFFIX or name.lower().endswith(SAVE_SUFFIX)
    if SAVE_FILE.is_in(data) or (suggests_save and not REPLAY_FILE.is_in(data)):
        _offer_import(context, File(name, data))
    else:
        _receive(context, partial(decode, data, name), name)


def pick_file(context: Context, suffix: str, use: Callable[[File], None] | None = None) -> None:
    """Unless it has another `use`, the file is opened as a replay or a save."""
    use = use or (lambda file: open_shared(context, *file, expected=suffix))
    names = context.host.files.nearby(suffix)
    if names is None:
        context.spawn(_pick(context, use))
    else:
        context.scenes.push(NearbyFiles(context, suffix, names, use))


def export(context: Context) -> None:
    def steps() -> Iterator[None]:
        data = yield from export_save(context.profile)
        name = time.strftime("singularity-%Y-%m-%d") + SAVE_SUFFIX
        context.notify(context.host.files.save(File(name, data)))

    run_job(context, "export", steps())


async def _pick(context: Context, use: Callable[[File], None], name: str = "") -> None:
    if file := await context.host.files.pick(name):
        use(file)


def _offer_import(context: Context, file: File) -> None:
    entries: Entries = {}

    def read() -> Iterator[None]:
        entries.update((yield from read_save(file)))

    text = f"Add the progress, scores and replays of {file.name} to yours, and use its settings?"
    answers = [
        Button("Import", partial(_import, context, entries), primary=True),
        Button("Cancel", lambda: None),
    ]
    run_job(
        context, "import", read(), lambda: context.scenes.push(Dialog(context, "Import save", text, answers))
    )


def _import(context: Context, entries: Entries) -> None:
    def steps() -> Iterator[None]:
        context.notify((yield from import_save(context.profile, entries)))

    # The screen may be showing what has just changed.
    run_job(context, "import", steps(), context.scenes.top.enter, stoppable=False)


def _receive(context: Context, read: Callable[[], Replay], name: str) -> None:
    replay: Replay
    foreign = ""  # why it cannot be watched by this copy of the game

    def check() -> Iterator[None]:
        nonlocal replay, foreign
        replay = read()
        try:
            yield from check_playable(
                replay, declared(context.profile.rulebook, replay.mode), context.library
            )
        except ForeignReplayError as reason:
            foreign = f"{name} cannot be watched here. {reason}"
        except ReplayError as reason:
            raise ReplayError(f"{name} cannot be watched. {reason}") from None

    def welcome() -> None:
        problem = _keep(context, replay)
        if foreign:
            fate = problem or "It is kept in Records, under Received."
            context.scenes.push(Dialog(context, "Another version", f"{foreign} {fate}"))
            return
        if problem := problem or _shelve(context, replay):
            context.notify(problem)
        context.router.watch(replay)

    run_job(context, "open", check(), welcome)


def _keep(context: Context, replay: Replay) -> str:
    """Returns what went wrong, if anything did."""
    try:
        context.profile.received.keep(replay)
    except GameError as problem:
        return str(problem)
    return ""


def _shelve(context: Context, replay: Replay) -> str:
    """As `_keep`, for the levels that it carries."""
    try:
        for document in replay.levels:
            Shelves(context.profile.database).receive(document, None)
    except GameError as problem:
        return f"Its level was not kept. {problem}"
    return ""


class NearbyFiles(MenuScene):
    """Stands in for a file chooser where the host has none."""

    name = "files"

    def __init__(
        self, context: Context, suffix: str, names: Sequence[str], use: Callable[[File], None]
    ) -> None:
        super().__init__(context, "Downloads")
        self._suffix, self._names, self._use = suffix, names, use
        self._pages = Pages(4, self.refresh)

    def build(self) -> Sequence[Widget]:
        files = [
            Button(name[-LONGEST_NAME:], partial(self._open, name)) for name in self._pages.of(self._names)
        ]
        return [*column(files, 220, width=880), *row(self._pages.buttons())]

    def draw_body(self) -> None:
        text = "Or drop a file on this window."
        if not self._names:
            text = f"There is no {self._suffix} file in your downloads folder. {text}"
        paragraph(self.context.canvas, text, CENTRE, 150 if self._names else 340, 800, theme.BODY)

    def _open(self, name: str) -> None:
        self.back()
        self.context.spawn(_pick(self.context, self._use, name))
