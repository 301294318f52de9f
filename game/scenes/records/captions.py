"""A stored replay, in words."""

import time

from game.library import Library
from game.scenes.declaration import Cabinet, Caption
from game.sim.ranking import Summary
from game.words import clock


def date(summary: Summary) -> str:
    return time.strftime("%d %b %y", time.localtime(summary.when / 1000)).lstrip("0") if summary.when else ""


def describe(summary: Summary, cabinet: Cabinet, library: Library, *, ranked: bool = False) -> Caption:
    if summary.mode in cabinet:
        return cabinet[summary.mode].caption(summary, library, ranked)
    return Caption(title="Unknown game", result="", detail=clock(summary.ticks))


def obstacle(summary: Summary, cabinet: Cabinet, library: Library) -> str:
    """Why it cannot be watched here, as far as its summary shows; empty if it can."""
    if summary.mode not in cabinet or summary.rules not in cabinet[summary.mode].rules.engines:
        return "Needs an update"
    if summary.level_hash and not summary.level_name and not library.find(summary.level, summary.level_hash):
        return "Level missing"
    return ""
