"""Hands a replay on, as a link or a file."""

from collections.abc import Sequence

from game.scenes.context import Context
from game.scenes.declaration import Cabinet
from game.scenes.menu import Button, MenuScene, Widget, row
from game.scenes.records.captions import describe
from game.scenes.records.rows import draw_summary
from game.sim.errors import GameError
from game.sim.ranking import Summary
from game.sim.replay import MAX_HOURS, MAX_TICKS, Replay, encode
from game.sim.rules import summary_of
from game.store.links import FRAGMENT_KEY, fits_a_link, to_link
from game.store.storage import File

REPLAY_SUFFIX = ".replay"

TOO_LONG = f"This run is longer than the {MAX_HOURS} hours that a replay can hold."
TO_RACE = "The link holds the whole flight. Whoever opens it can watch it, and race it as a ghost."
TO_WATCH = "The link holds the whole run. Whoever opens it can watch it."
AS_FILE = "A long run travels as a file. Whoever has it can drop it on the game, or open it from Records."


def file_name(flown: Summary) -> str:
    words = (flown.level, flown.craft) if flown.level and flown.legs == 1 else (flown.mode, str(flown.points))
    safe = "".join(
        each if each.isascii() and each.isalnum() else "-" for each in "-".join(filter(None, words))
    )
    return f"singularity-{safe[:64]}{REPLAY_SUFFIX}"


class Share(MenuScene):
    name = "share"

    def __init__(self, context: Context, cabinet: Cabinet, replay: Replay) -> None:
        super().__init__(context, "Share")
        self._replay = context.library.carrying(replay)
        self._summary = summary_of(replay, context.profile.rulebook)
        self._caption = describe(self._summary, cabinet, context.library)
        self._linkable = fits_a_link(replay)
        raced = replay.mode in cabinet and cabinet[replay.mode].race and len(replay.legs) == 1
        if self._linkable:
            self._status = TO_RACE if raced else TO_WATCH
        else:
            self._status = TOO_LONG if replay.ticks > MAX_TICKS else AS_FILE

    def build(self) -> Sequence[Widget]:
        link = (
            [Button("Copy link", lambda: self.context.spawn(self._copy()), primary=True)]
            if self._linkable
            else []
        )
        file = Button("Save file", self._save, primary=not link, enabled=self._replay.ticks <= MAX_TICKS)
        return row([*link, file], top=540, width=320)

    def draw_body(self) -> None:
        title, result, detail = self._caption
        draw_summary(self.context.canvas, self._replay.craft, title, f"{result}   {detail}", self._status)

    def state(self) -> dict[str, object]:
        return super().state() | {"text": self._status}

    async def _copy(self) -> None:
        files = self.context.host.files
        link = f"{files.address}#{FRAGMENT_KEY}={to_link(self._replay)}"
        try:
            await files.copy(link)
            self._status = f"Link copied: {len(link):,} characters. If a chat cuts it short, send the file."
        except GameError as problem:
            self._status = str(problem)

    def _save(self) -> None:
        place = self.context.host.files.save(File(file_name(self._summary), encode(self._replay)))
        self._status = f"Saved as {place}"
