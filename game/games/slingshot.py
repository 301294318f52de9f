"""Slingshot, declared."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.clock import todays_seed
from game.games.boards.slingshot import COURSE_BOARDS
from game.scenes.declaration import Caption, Game, Offer, Stage, Workshop
from game.sim.slingshot import rules
from game.words import race_time

if TYPE_CHECKING:
    from game.library import Library
    from game.scenes.context import Context
    from game.sim.levels.level import Level
    from game.sim.ranking import Summary
    from game.sim.replay import Replay
    from game.sim.slingshot.flight import Flight


def _enter(context: Context) -> None:
    """A newcomer goes straight to the first course, and finds the map on leaving it."""
    from game.scenes.slingshot.galaxies import GalaxyMap
    from game.scenes.slingshot.standing import Standing

    standing = Standing(context.profile, context.library)
    if standing.suggested and not standing.medals:
        _fly(context, context.library.by_id(standing.suggested))
    else:
        context.scenes.push(GalaxyMap(context))


def _fly(context: Context, course: Level, seed: int = 0) -> None:
    from game.scenes.slingshot.galaxies import GalaxyMap
    from game.scenes.slingshot.race import Race

    context.scenes.home(GalaxyMap(context), Race(context, course, seed))


def _play_seed(context: Context, seed: int | None) -> None:
    from game.sim.slingshot.generator import generated

    seed = todays_seed() if seed is None else seed
    _fly(context, generated(seed), seed)


def _race(context: Context, rival: Replay) -> None:
    from game.scenes.slingshot.race import Race

    context.scenes.push(Race(context, rules.course_of(rival, context.library), rival.seed, rival))


def _stage(context: Context, flight: Flight, replay: Replay, _number: int) -> Stage:
    from game.scenes.slingshot.stage import CourseStage
    from game.sim.voyage.craft import ROSTER

    return CourseStage(context, flight, next((hull for hull in ROSTER if hull.id == replay.craft), ROSTER[0]))


def _caption(flown: Summary, library: Library, _ranked: bool) -> Caption:
    from game.sim.slingshot.generator import generated_id, generated_name

    listing = library.listings.get(flown.level)
    if flown.level == generated_id(flown.seed):
        title = generated_name(flown.seed)
    else:
        title = flown.level_name or (listing.name if listing else flown.level)
    if not flown.points:
        return Caption(title=title, result="No time", detail=rules.SLINGSHOT.name)
    medal = listing.times.earned(flown.points) if listing and listing.hash == flown.level_hash else None
    detail = f"{medal.name.title()} medal" if medal else rules.SLINGSHOT.name
    return Caption(title=title, result=f"{race_time(flown.points)} s", detail=detail)


def _workshop() -> Workshop:
    from game.scenes.slingshot.workshop import WORKSHOP

    return WORKSHOP


SLINGSHOT = Game(
    rules=rules.SLINGSHOT,
    tagline="Surf gravity, race",
    poster="slingshot.jpg",
    offer=lambda context: Offer(rules.SLINGSHOT.name, others={"Daily": lambda: _play_seed(context, None)}),
    enter=_enter,
    play_level=lambda context, course, _craft: _fly(context, course),
    play_seed=_play_seed,
    race=_race,
    workshop=_workshop,
    stage=_stage,
    caption=_caption,
    board=COURSE_BOARDS,
)
