"""One stored replay, and what can be done with it."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from game.scenes.long_job import run_job
from game.scenes.menu import Button, Dialog, MenuScene, Widget, row
from game.scenes.records.captions import date, describe, sentence
from game.scenes.records.ghosts import race_buttons
from game.scenes.records.rows import draw_summary
from game.scenes.sharing import replay_buttons
from game.sim.errors import ReplayError
from game.sim.replay import Mode, Replay
from game.sim.voyage.run import is_whole_run
from game.store.format import Summary
from game.store.playback import check_playable, load_levels
from game.store.replay_lists import ReplayList, ScoreTable, joined

if TYPE_CHECKING:
    from game.app import App


def open_details(app: App, shelf: ReplayList, card: Summary) -> None:
    entry = ReplayDetails(app, shelf, card)
    run_job(app, "open", entry.load(), lambda: app.scenes.push(entry))


class ReplayDetails(MenuScene):
    name = "entry"

    def __init__(self, app: App, shelf: ReplayList, card: Summary) -> None:
        self._ranked = isinstance(shelf, ScoreTable)
        self._caption = describe(card, app.library, as_run=self._ranked)
        super().__init__(app, self._caption.title)
        self._shelf, self._card = shelf, card
        self._replay: Replay | None = None
        self._problem = ""

    def load(self) -> Iterator[None]:
        parts = []
        try:
            for part in self.app.profile.replays.parts(self._card.id, self._card.parts):
                parts.append(part)
                yield
            self._replay = joined(parts)
            yield from load_levels(self._replay, self.app.library)
            check_playable(self._replay, self.app.library)
        except ReplayError as problem:
            self._problem = (
                f"This replay cannot be watched here: {problem}." if self._replay else sentence(problem)
            )

    def build(self) -> Sequence[Widget]:
        buttons = []
        if replay := self._replay:
            watch, *rest = replay_buttons(self.app, replay, ranked=self._can_rank(replay))
            watch.primary = True
            buttons = rest if self._problem else [watch, *race_buttons(self.app, replay), *rest]
        return row([*buttons, Button("Delete", self._confirm_delete)], top=540)

    def draw_body(self) -> None:
        detail = f"{self._caption.detail}   {date(self._card)}"
        draw_summary(self.app.canvas, self._card.craft, self._caption.result, detail, self._problem)

    def state(self) -> dict[str, object]:
        return super().state() | {"text": self._problem}

    def _can_rank(self, replay: Replay) -> bool:
        """A run that was retired, or flown in another campaign, would stand on a board unverified."""
        if not self._ranked or self._problem:
            return False
        return replay.mode is not Mode.VOYAGE or is_whole_run(replay, self.app.library.order)

    def _confirm_delete(self) -> None:
        what = "score and its replay" if self._ranked else "replay"
        answers = [Button("Keep", lambda: None, primary=True), Button("Delete", self._delete)]
        self.app.scenes.push(Dialog(self.app, "Delete", f"This {what} will be gone for good.", answers))

    def _delete(self) -> None:
        self._shelf.discard(self._card)
        self.back()
