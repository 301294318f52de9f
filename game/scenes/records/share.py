"""Hands a replay or a level on, as a link or a file."""

import re
from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from game.input.needs import Needs, TextField
from game.render import theme
from game.render.lettering import shortened
from game.scenes.context import Context
from game.scenes.declaration import Cabinet
from game.scenes.menu import BODY, CENTRE, Box, Button, MenuScene, Widget, look, paragraph, row
from game.scenes.records.captions import describe
from game.sim.errors import GameError
from game.sim.levels.document import LevelDocument, LevelGame
from game.sim.levels.format import document_text
from game.sim.levels.level import Level
from game.sim.ranking import Summary
from game.sim.replay import MAX_HOURS, MAX_TICKS, Replay, encode
from game.sim.rules import summary_of
from game.store.links import (
    FRAGMENT_KEY,
    LEVEL_KEY,
    LONGEST_LINKED_SECONDS,
    fits_a_link,
    to_level_link,
    to_link,
)
from game.store.storage import File

REPLAY_SUFFIX, LEVEL_SUFFIX = ".replay", ".json"
LINK_BOX = Box(BODY.x, 448, BODY.width, 96)

TOO_LONG = f"This run is longer than the {MAX_HOURS} hours that a replay can hold."
TO_RACE = "The link holds the whole flight. Whoever opens it can watch it, and race it as a ghost."
TO_WATCH = "The link holds the whole run. Whoever opens it can watch it."
AS_FILE = "A long run travels as a file. Whoever has it can drop it on the game, or open it from Records."
WITH_FLIGHT = "The link holds the whole level, and this flight as the time to beat."
LEVEL_ALONE = "The link holds the whole level."
FLIGHT_LEFT_OUT = (
    f"{LEVEL_ALONE} A flight goes with it only if it lasts {LONGEST_LINKED_SECONDS} seconds or less."
)


class Parcel(NamedTuple):
    title: str
    detail: str
    about: str
    fragment: str  # of its link, if it has one
    file: Callable[[], File] | None


def file_name(flown: Summary) -> str:
    words = (flown.level, flown.craft) if flown.level and flown.legs == 1 else (flown.mode, str(flown.points))
    return f"singularity-{_safe('-'.join(filter(None, words)))}{REPLAY_SUFFIX}"


def level_file(document: LevelDocument) -> File:
    """Ready for its place in levels/, where the file's name is its id."""
    schema = "../level.schema.json" if document.game is LevelGame.SLINGSHOT else "level.schema.json"
    text = document_text(document._replace(schema=schema, id="", name=document.name or document.id))
    return File((_safe(document.name).strip("-").lower() or "level") + LEVEL_SUFFIX, text.encode())


def _safe(words: str) -> str:
    return re.sub("[^A-Za-z0-9]+", "-", words)[:64]


def replay_parcel(context: Context, cabinet: Cabinet, replay: Replay) -> Parcel:
    replay = context.library.carrying(replay)
    summary = summary_of(replay, context.profile.rulebook)
    title, result, detail = describe(summary, cabinet, context.library)
    linkable, too_long = fits_a_link(replay), replay.ticks > MAX_TICKS
    raced = replay.mode in cabinet and cabinet[replay.mode].race and len(replay.legs) == 1
    return Parcel(
        title=title,
        detail=f"{result}   {detail}",
        about=(TO_RACE if raced else TO_WATCH) if linkable else TOO_LONG if too_long else AS_FILE,
        fragment=f"{FRAGMENT_KEY}={to_link(replay)}" if linkable else "",
        file=None if too_long else lambda: File(file_name(summary), encode(replay)),
    )


def level_parcel(context: Context, cabinet: Cabinet, level: Level, clear: Replay | None) -> Parcel:
    sent = clear if clear and fits_a_link(clear) else None
    caption = sent and describe(summary_of(sent, context.profile.rulebook), cabinet, context.library)
    return Parcel(
        title=level.name,
        detail=caption.result if caption else "",
        about=WITH_FLIGHT if sent else FLIGHT_LEFT_OUT if clear else LEVEL_ALONE,
        fragment=f"{LEVEL_KEY}={to_level_link(level.document, sent)}",
        file=partial(level_file, level.document),
    )


class Share(MenuScene):
    name = "share"

    def __init__(self, context: Context, parcel: Parcel) -> None:
        super().__init__(context, "Share")
        self._parcel, self._status = parcel, parcel.about
        self._link = parcel.fragment and f"{context.host.files.address}#{parcel.fragment}"

    @property
    def needs(self) -> Needs:
        shown = TextField(label="Link", text=self._link, longest=len(self._link), box=LINK_BOX)
        return Needs(selectable=shown if self._link else None)

    def build(self) -> Sequence[Widget]:
        spawn, buttons = self.context.spawn, []
        if self._link and self.context.host.files.can_send:
            buttons.append(Button("Send", lambda: spawn(self._send())))
        if self._link:
            buttons.append(Button("Copy link", lambda: spawn(self._copy())))
        buttons.append(Button("Save file", self._save, enabled=self._parcel.file is not None))
        buttons[0].primary = True
        return row(buttons, top=590, width=320)

    def draw_body(self) -> None:
        canvas, parcel = self.context.canvas, self._parcel
        canvas.text(
            shortened(parcel.title, BODY.width, theme.HEADING), CENTRE, 200, theme.HEADING, theme.ACCENT
        )
        canvas.text(parcel.detail, CENTRE, 254, theme.BODY, theme.MUTED)
        paragraph(canvas, self._status, CENTRE, 320, 1000, theme.BODY, theme.TEXT, lines=3)
        if self._link:
            look.plate(canvas, LINK_BOX, 0.0)
            canvas.text(
                shortened(self._link[:200], LINK_BOX.width - 48, theme.SMALL),
                *LINK_BOX.centre,
                theme.SMALL,
                theme.MUTED,
            )

    def state(self) -> dict[str, object]:
        return super().state() | {"text": self._status, "link": self._link}

    async def _send(self) -> None:
        try:
            await self.context.host.files.send(self._parcel.title, self._link)
        except GameError as problem:
            self._status = str(problem)

    async def _copy(self) -> None:
        try:
            await self.context.host.files.copy(self._link)
            self._status = (
                f"Link copied: {len(self._link):,} characters. If a chat cuts it short, send the file."
            )
        except GameError as problem:
            self._status = str(problem)

    def _save(self) -> None:
        if self._parcel.file:
            self._status = self.context.host.files.save(self._parcel.file())
