"""VoidRock and Accretion, declared."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from game.games.boards.arenas import arena_boards
from game.scenes.declaration import Caption, Game, Stage
from game.sim.arena.mode import Mode
from game.sim.arena.rules import ARENAS
from game.words import clock

if TYPE_CHECKING:
    from game.library import Library
    from game.scenes.context import Context
    from game.sim.arena.game import Arena
    from game.sim.ranking import Summary
    from game.sim.replay import Replay


def _open_menu(mode: Mode, context: Context) -> None:
    from game.scenes.arena.menu import ArenaMenu

    context.scenes.push(ArenaMenu(context, mode))


def _play(mode: Mode, context: Context, seed: int | None) -> None:
    from game.scenes.arena.play import ArenaPlay

    context.scenes.home(ArenaPlay(context, mode, seed))


def _stage(context: Context, arena: Arena, _replay: Replay, _number: int) -> Stage:
    from game.scenes.arena.stage import ArenaStage

    return ArenaStage(context, arena)


def _caption(run: Summary, _library: Library, _ranked: bool) -> Caption:
    detail = f"{clock(run.ticks)}  Seed {run.seed}" if run.ticks else "Score only"
    return Caption(title=ARENAS[Mode(run.mode)].name, result=f"{run.points:,}", detail=detail)


def _arena(mode: Mode, *, tagline: str, has_daily: bool) -> Game:
    return Game(
        rules=ARENAS[mode],
        tagline=tagline,
        poster=f"{mode}.jpg",
        enter=partial(_open_menu, mode),
        play_seed=partial(_play, mode),
        stage=_stage,
        caption=_caption,
        board=arena_boards(ARENAS[mode], has_daily=has_daily),
    )


VOIDROCK = _arena(Mode.VOIDROCK, tagline="Split the rocks", has_daily=False)
ACCRETION = _arena(Mode.ACCRETION, tagline="Starve the holes", has_daily=True)
