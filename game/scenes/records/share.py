"""Hands a replay on, as a link or a file."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from game.scenes.menu import Button, MenuScene, Widget, row
from game.scenes.records.captions import describe
from game.scenes.records.rows import draw_summary
from game.sim.errors import GameError
from game.sim.replay import MAX_HOURS, MAX_TICKS, Mode, Replay, encode, to_link
from game.sim.units import ticks
from game.store.replay_lists import card_of
from game.store.storage import File

if TYPE_CHECKING:
    from game.app import App

LINK_PREFIX = "replay="
REPLAY_SUFFIX = ".replay"
LONGEST_LINKED_FLIGHT = ticks(180)  # past this a link can outgrow what browsers and mail accept


def file_name(replay: Replay) -> str:
    card = card_of(replay)
    single = replay.mode is Mode.VOYAGE and card.legs == 1
    words = (card.level, card.craft) if single else (card.mode, str(card.points))
    safe = "".join(each if each.isascii() and each.isalnum() else "-" for each in "-".join(words))
    return f"singularity-{safe[:64]}{REPLAY_SUFFIX}"


class Share(MenuScene):
    name = "share"

    def __init__(self, app: App, replay: Replay) -> None:
        super().__init__(app, "Share")
        self._replay = replay
        self._caption = describe(card_of(replay), app.library)
        self._linkable = (
            replay.mode is Mode.VOYAGE and len(replay.legs) == 1 and replay.ticks <= LONGEST_LINKED_FLIGHT
        )
        if replay.ticks > MAX_TICKS:
            self._status = f"This run is longer than the {MAX_HOURS} hours that a replay can hold."
        elif self._linkable:
            self._status = (
                "The link holds the whole flight. Whoever opens it can watch it, and race it as a ghost."
            )
        else:
            self._status = (
                "A run travels as a file. Whoever has it can drop it on the game, or open it from Records."
            )

    def build(self) -> Sequence[Widget]:
        link = (
            [Button("Copy link", lambda: self.app.spawn(self._copy()), primary=True)]
            if self._linkable
            else []
        )
        file = Button("Save file", self._save, primary=not link, enabled=self._replay.ticks <= MAX_TICKS)
        return row([*link, file], top=540, width=320)

    def draw_body(self) -> None:
        title, result, detail = self._caption
        draw_summary(self.app.canvas, self._replay.craft, title, f"{result}   {detail}", self._status)

    def state(self) -> dict[str, object]:
        return super().state() | {"text": self._status}

    async def _copy(self) -> None:
        files = self.app.host.files
        link = f"{files.address}#{LINK_PREFIX}{to_link(self._replay)}"
        try:
            await files.copy(link)
            self._status = f"Link copied: {len(link):,} characters. If a chat cuts it short, send the file."
        except GameError as problem:
            self._status = str(problem)

    def _save(self) -> None:
        place = self.app.host.files.save(File(file_name(self._replay), encode(self._replay)))
        self._status = f"Saved as {place}"
