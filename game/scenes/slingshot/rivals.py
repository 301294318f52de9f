"""Whom the player can race on a course, and whom they have chosen to."""

from typing import NamedTuple

from game.render.slingshot.colours import FRIEND_GHOST, MEDALS, OWN_GHOST
from game.render.slingshot.ghosts import MOST_GHOSTS
from game.render.theme import Colour
from game.scenes.context import Context
from game.scenes.slingshot.pace import Commands, pace_of
from game.scenes.slingshot.standing import Standing
from game.sim.levels.level import Level
from game.sim.ranking import Summary
from game.sim.replay import Replay
from game.sim.schema import ListOf, Text
from game.sim.slingshot.rules import SLINGSHOT

RECORD = "slingshot-ghosts"
BEST, NEXT_MEDAL, GUEST = "best", "next", "guest"


class Rival(NamedTuple):
    key: str  # as the choice is stored: one of those above, a medal's name, or a received replay's id
    name: str
    colour: Colour
    time_ms: int | None
    load: Commands


def chosen_keys(context: Context) -> list[str]:
    keys = context.profile.records.get(RECORD, ListOf(Text(32), MOST_GHOSTS))
    return [BEST, NEXT_MEDAL] if keys is None else list(keys)


def choose(context: Context, keys: list[str]) -> None:
    """Past the most that can race, the earliest chosen gives way."""
    context.profile.records.put(RECORD, keys[-MOST_GHOSTS:])


def guest(replay: Replay) -> Rival:
    """A flight that was opened in order to race it: a link's, or a board row's."""
    return Rival(
        GUEST, "Rival", FRIEND_GHOST, replay.legs[0].result.score or None, lambda: replay.legs[0].commands
    )


def rivals_on(context: Context, course: Level, seed: int) -> list[Rival]:
    """All that there are. Of those who race, splits are against the earliest here."""
    profile, standing = context.profile, Standing(context.profile, context.library)
    edition = SLINGSHOT.id, SLINGSHOT.version, course.hash
    friends = [
        each
        for each in reversed(profile.received.summaries())
        if (each.mode, each.rules, each.level_hash) == edition and each.points
    ]
    rivals = [
        Rival(each.id, f"Friend {number}", FRIEND_GHOST, each.points, _stored(context, each))
        for number, each in enumerate(friends, 1)
    ]
    if best := standing.best(course, seed):
        rivals.append(Rival(BEST, "Your best", OWN_GHOST, best.points, _stored(context, best)))
    pace = pace_of(context.library, course, seed)
    if times := pace.times:
        medals = {
            medal: Rival(medal.name.lower(), medal.name.title(), MEDALS[medal], times.of(medal), load)
            for medal, load in pace.ghosts.items()
        }
        unearned = [rival for medal, rival in medals.items() if medal > standing.held(course, seed, times)]
        rivals += [*(rival._replace(key=NEXT_MEDAL) for rival in unearned[:1]), *medals.values()]
    return rivals


def racing(context: Context, course: Level, seed: int, first: Rival | None) -> list[Rival]:
    keys = chosen_keys(context)
    chosen = {rival.name: rival for rival in rivals_on(context, course, seed) if rival.key in keys}
    others = [rival for rival in chosen.values() if not first or rival.time_ms != first.time_ms]
    return [first, *others][:MOST_GHOSTS] if first else others


def _stored(context: Context, flown: Summary) -> Commands:
    return lambda: context.profile.replays.load(flown).legs[0].commands
