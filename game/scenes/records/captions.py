"""A replay, in words."""

import re
import time
from typing import NamedTuple

from game.library import Library
from game.sim.errors import GameError
from game.sim.replay import Mode
from game.sim.simulation import RULES_VERSION
from game.sim.units import TICK_RATE
from game.sim.voyage.craft import ROSTER
from game.sim.voyage.fleet import Outcome
from game.store.format import Summary

GAMES = {Mode.VOYAGE: "Voyage", Mode.VOIDROCK: "VoidRock", Mode.ACCRETION: "Accretion"}

CRAFT_NAMES = {craft.id: craft.name for craft in ROSTER}


class Caption(NamedTuple):
    title: str  # where it was flown
    result: str
    detail: str


def clock(ticks: int) -> str:
    minutes, seconds = divmod(ticks // TICK_RATE, 60)
    return f"{minutes}:{seconds:02}"


def date(card: Summary) -> str:
    return time.strftime("%d %b %Y", time.localtime(card.when / 1000)).lstrip("0")


def counted(number: int, noun: str) -> str:
    return f"{number} {noun}{'' if number == 1 else 's'}"


def sentence(problem: GameError) -> str:
    """A reader's `name: is damaged` as a player would read it."""
    text = re.sub(": (?=is |was |nests )", " ", str(problem), count=1)
    return text if text.endswith((".", "?")) else f"{text}."


def level_name(level_id: str, library: Library) -> str:
    versions = library.versions(level_id)
    return versions[0].name if versions else "Unknown level"


def describe(card: Summary, library: Library, *, as_run: bool = False) -> Caption:
    """A run of one flight looks like any other flight, unless `as_run`."""
    if card.mode is not Mode.VOYAGE:
        return Caption(GAMES[card.mode], f"{card.points:,}", f"{clock(card.ticks)}   Seed {card.seed}")
    craft = CRAFT_NAMES.get(card.craft, "Unknown craft")
    if as_run or card.legs > 1:
        left = f", {card.lives} craft left" if card.lives else ""
        return Caption("Voyage", counted(card.points, "level") + left, f"{clock(card.ticks)}   {craft}")
    result = "Cleared" if card.outcome == Outcome.GATE else "Lost"
    spares = f", {counted(card.points, 'spare')}" if card.points else ""
    return Caption(
        level_name(card.level, library), result + spares, f"{card.ticks / TICK_RATE:.1f} s   {craft}"
    )


def foreignness(card: Summary, library: Library) -> str:
    """Why it cannot be flown here, as far as its card shows; empty if it can."""
    if card.rules != RULES_VERSION:
        return "Other rules"
    if card.level_hash and all(level.hash != card.level_hash for level in library.versions(card.level)):
        return "Other version"
    return ""
