"""Voyage, declared."""

from __future__ import annotations

from collections.abc import Iterator
from operator import eq
from typing import TYPE_CHECKING

from game.library import Library
from game.online.board_format import BoardFormat, Claim
from game.scenes.declaration import Game, Offer, Stage
from game.scenes.voyage.captions import CRAFT_NAMES, caption
from game.sim.errors import ForeignReplayError, ReplayError
from game.sim.levels.level import Level
from game.sim.replay import Leg, Replay
from game.sim.voyage import rules
from game.sim.voyage.craft import craft_by_id
from game.sim.voyage.flight import Flight
from game.sim.voyage.run import Run, is_whole_run, levels_flown
from game.store.runs import run_in_progress
from game.words import counted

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


def _claim(replay: Replay) -> Claim:
    run = Run(levels_flown(replay), craft_by_id(replay.craft), replay.legs)
    return {"levelsCleared": run.levels_cleared, "craftRemaining": run.lives, "craftId": replay.craft}


def _craft_left(claim: Claim) -> str:
    """A craft's id is a stranger's text, so only a known one is named."""
    return f"{claim['craftRemaining']} craft left  {CRAFT_NAMES.get(claim['craftId'], '')}".rstrip()


def _vet(replay: Replay, library: Library) -> Iterator[None]:
    if not is_whole_run(replay, library.order):  # a release may have added or moved a level
        raise ForeignReplayError("It takes another order than this campaign, or stops with craft in hand.")
    for level_id in levels_flown(replay):
        proof = library.proof(level_id, replay.craft)
        if proof and any(_copies(leg, proof.legs[0]) for leg in replay.legs):
            raise ReplayError(f"Its flight of {level_id!r} copies the proof that ships with the game.")
        yield


def _copies(leg: Leg, source: Leg) -> bool:
    """No hand aims at the very same pixel on most ticks, so a changed ending does not disguise a copy."""
    if leg.level != source.level:
        return False
    shared = sum(map(eq, leg.commands, source.commands))
    return leg.result == source.result or 2 * shared > len(source.commands)


VOYAGE = Game(
    rules=rules.VOYAGE,
    offer=_offer,
    enter=_enter,
    play_level=_practise,
    race=_race,
    stage=_stage,
    caption=caption,
    board=BoardFormat(
        rules=rules.VOYAGE,
        collection="scores",
        fields={"levelsCleared": int, "craftRemaining": int, "craftId": str},
        ranked_by=("levelsCleared", "craftRemaining"),
        claim=_claim,
        headline=lambda claim: counted(claim["levelsCleared"], "level"),
        detail=_craft_left,
        setting=lambda replay: replay.craft,
        is_whole=lambda replay, library: is_whole_run(replay, library.order),
        vet=_vet,
    ),
)
