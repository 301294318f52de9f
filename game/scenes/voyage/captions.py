"""A Voyage replay, in words."""

from game.library import Library
from game.scenes.declaration import Caption
from game.sim.ranking import Summary
from game.sim.units import TICK_RATE
from game.sim.voyage.craft import ROSTER
from game.sim.voyage.fleet import Outcome
from game.sim.voyage.rules import VOYAGE
from game.words import clock, counted

CRAFT_NAMES = {craft.id: craft.name for craft in ROSTER}


def caption(flown: Summary, library: Library, ranked: bool) -> Caption:
    """A run of one flight looks like any other flight, unless it is `ranked`."""
    craft = CRAFT_NAMES.get(flown.craft, "Unknown craft")
    dived = f"  {flown.dilation} ms" if flown.dilation else ""
    if ranked or flown.legs > 1:
        left = f", {flown.lives} craft left" if flown.lives else ""
        result = counted(flown.points, "level") + left
        return Caption(title=VOYAGE.name, result=result, detail=f"{clock(flown.ticks)}{dived}  {craft}")
    level = library.find(flown.level, flown.level_hash)
    spares = f", {counted(flown.points, 'spare')}" if flown.points else ""
    return Caption(
        title=flown.level_name or (level.name if level else "Unknown level"),
        result=("Cleared" if flown.outcome == Outcome.GATE else "Lost") + spares,
        detail=f"{flown.ticks / TICK_RATE:.1f} s{dived}  {craft}",
    )


def race_result(ours: Summary, ghost: Summary) -> str:
    """Who won, for a player who has reached the gate. It is judged as best flights are."""
    if ghost.outcome != Outcome.GATE:
        return "You won: the ghost never reached the gate"
    if ours.points != ghost.points:
        return f"{'You' if ours.points > ghost.points else 'The ghost'} won, with more spares"
    if not (lead := (ghost.ticks - ours.ticks) / TICK_RATE):
        return "A dead heat with the ghost"
    return f"{'You' if lead > 0 else 'The ghost'} won by {abs(lead):.2f} s"
