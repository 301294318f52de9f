"""One stored replay, and what can be done with it."""

from collections.abc import Iterator, Sequence

from game.scenes.context import Context
from game.scenes.declaration import Cabinet
from game.scenes.long_job import run_job
from game.scenes.menu import Button, Dialog, MenuScene, Widget, row
from game.scenes.records.captions import date, describe
from game.scenes.records.rows import draw_summary
from game.scenes.sharing import race_buttons, replay_buttons
from game.sim.errors import ReplayError
from game.sim.ranking import Summary
from game.sim.replay import Replay
from game.sim.rules import declared
from game.sim.verify import check_playable
from game.store.replay_lists import ReplayList, joined


def open_details(context: Context, cabinet: Cabinet, home: ReplayList, summary: Summary) -> None:
    details = ReplayDetails(context, cabinet, home, summary)
    run_job(context, "open", details.load(), lambda: context.scenes.push(details))


class ReplayDetails(MenuScene):
    name = "entry"

    def __init__(self, context: Context, cabinet: Cabinet, home: ReplayList, summary: Summary) -> None:
        self._ranked = home in context.profile.scores.values()
        self._caption = describe(summary, cabinet, context.library, ranked=self._ranked)
        super().__init__(context, self._caption.title)
        self._cabinet, self._home, self._summary = cabinet, home, summary
        self._replay: Replay | None = None
        self._problem = ""

    def load(self) -> Iterator[None]:
        parts = []
        try:
            for part in self.context.profile.replays.parts(self._summary.id, self._summary.parts):
                parts.append(part)
                yield
            self._replay = replay = joined(parts)
            yield from check_playable(
                replay, declared(self._cabinet, replay.mode).rules, self.context.library
            )
        except ReplayError as problem:
            self._problem = f"This replay cannot be watched here. {problem}" if self._replay else str(problem)

    def build(self) -> Sequence[Widget]:
        buttons = []
        if replay := self._replay:
            watch, *buttons = replay_buttons(self.context, replay, ranked=self._can_post(replay))
            watch.primary = True
            if not self._problem:
                buttons = [watch, *race_buttons(self.context, self._cabinet[replay.mode], replay), *buttons]
        return row([*buttons, Button("Delete", self._confirm_delete)], top=540)

    def draw_body(self) -> None:
        detail = f"{self._caption.detail}   {date(self._summary)}"
        draw_summary(self.context.canvas, self._summary.craft, self._caption.result, detail, self._problem)

    def state(self) -> dict[str, object]:
        return super().state() | {"text": self._problem}

    def _can_post(self, replay: Replay) -> bool:
        board = self._cabinet[replay.mode].board if self._ranked and not self._problem else None
        return board is not None and board.is_whole(replay, self.context.library)

    def _confirm_delete(self) -> None:
        what = "score and its replay" if self._ranked else "replay"
        answers = [Button("Keep", lambda: None, primary=True), Button("Delete", self._delete)]
        self.context.scenes.push(
            Dialog(self.context, "Delete", f"This {what} will be gone for good.", answers)
        )

    def _delete(self) -> None:
        self._home.discard(self._summary)
        self.back()
