"""Ways into the game that pass the title by: the page's address, and files."""

from __future__ import annotations

from collections.abc import Mapping
from pathlib import PurePath
from typing import TYPE_CHECKING

from game.sim.errors import GameError
from game.sim.levels.level import Level
from game.sim.replay import Mode
from game.sim.schema import suggestion
from game.sim.voyage.craft import Craft, craft_by_id

if TYPE_CHECKING:
    from game.app import App

ARENAS = (Mode.VOIDROCK, Mode.ACCRETION)
SEEDS = 1 << 32


def open_query(app: App, query: Mapping[str, str]) -> None:
    """`level` with an optional `craft`, or `mode` with an optional `seed`."""
    if "level" in query:
        craft = craft_by_id(query["craft"]) if "craft" in query else None
        _practise(app, app.library.by_id(query["level"]), craft)
    elif "mode" in query:
        from game.scenes.arena.play import ArenaPlay

        mode = query["mode"]
        if mode not in ARENAS:
            raise GameError(f"there is no mode {mode[:64]!r}; {suggestion(mode, ARENAS)}")
        app.scenes.home(ArenaPlay(app, Mode(mode), _seed(query["seed"]) if "seed" in query else None))


def open_file(app: App, name: str, data: bytes) -> None:
    """A level is flown at once. If the file is broken, whatever was on screen carries on."""
    if PurePath(name).suffix.lower() in (".replay", ".save") or b'"singularity' in data[:32]:
        from game.scenes.records.files import open_shared

        open_shared(app, PurePath(name).name, data)
        return
    app.notices.clear()  # an earlier version's errors
    level = app.library.add(data, name)
    app.scenes.top.interrupt()
    _practise(app, level)
    for warning in level.warnings:
        app.notify(warning)


def open_fragment(app: App, fragment: str) -> None:
    from game.scenes.records.files import open_link

    open_link(app, fragment)


def _practise(app: App, level: Level, craft: Craft | None = None) -> None:
    from game.scenes.voyage.practice import Practice
    from game.scenes.voyage.select import last_craft

    app.scenes.home(Practice(app, level, craft or last_craft(app)))


def _seed(text: str) -> int:
    if text.isascii() and text.isdigit() and len(text) <= len(str(SEEDS)) and int(text) < SEEDS:
        return int(text)
    raise GameError(f"the seed must be a whole number from 0 to {SEEDS - 1}, not {text[:64]!r}")
