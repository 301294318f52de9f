"""Voyage, declared."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.games.boards.voyage import VOYAGE_BOARDS
from game.scenes.declaration import Game, Offer, Stage, Workshop
from game.scenes.voyage.captions import caption
from game.sim.levels.level import Level
from game.sim.replay import Replay
from game.sim.voyage import rules
from game.sim.voyage.craft import craft_by_id
from game.sim.voyage.flight import Flight
from game.store.dilations import read_missing_dilations
from game.store.runs import run_in_progress

if TYPE_CHECKING:
    from game.scenes.context import Context


def _offer(context: Context) -> Offer:
    others = {"Practice": lambda: _open_map(context)}
    saved = run_in_progress(context.profile, context.library)
    if saved is None:
        return Offer("Play", others=others)
    run = saved.run
    note = "" if run.over else f"Level {run.levels_cleared + 1}, {saved.lives} craft left"
    return Offer("Continue", note, {"New run": lambda: _start_again(context), **others})


def _enter(context: Context) -> None:
    from game.scenes.voyage.campaign import play_or_continue

    play_or_continue(context)


def _start_again(context: Context) -> None:
    from game.scenes.voyage.campaign import confirm_new_run

    confirm_new_run(context)


def _open_map(context: Context) -> None:
    from game.scenes.voyage.map import LevelMap

    context.scenes.push(LevelMap(context))


def _practise(context: Context, level: Level, craft_id: str) -> None:
    from game.scenes.voyage.practice import Practice
    from game.scenes.voyage.select import last_craft

    context.scenes.home(Practice(context, level, craft_by_id(craft_id) if craft_id else last_craft(context)))


def _race(context: Context, replay: Replay) -> None:
    from game.scenes.voyage.practice import race

    race(context, replay)


def _stage(context: Context, flight: Flight, replay: Replay, number: int) -> Stage:
    from game.scenes.voyage.stage import ReplayStage

    return ReplayStage(context, flight, replay, number)


def _workshop() -> Workshop:
    from game.scenes.voyage.workshop import WORKSHOP

    return WORKSHOP


VOYAGE = Game(
    rules=rules.VOYAGE,
    tagline="Steer past the holes",
    poster="voyage.jpg",
    offer=_offer,
    enter=_enter,
    play_level=_practise,
    race=_race,
    workshop=_workshop,
    upkeep=lambda context: read_missing_dilations(context.profile, context.library),
    stage=_stage,
    caption=caption,
    board=VOYAGE_BOARDS,
)
