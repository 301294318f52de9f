"""Cut, copy and paste, within a level or from one to another."""

from functools import partial
from math import copysign
from typing import NamedTuple

from game.editing.measures import placed
from game.editing.moving import swing
from game.editing.roster import Roster, centre_of, family, mates, strongest_host
from game.editing.things import Edit, EditError, Sort, Thing, discs
from game.editing.tools import SPARE, Tool, with_hoop, with_pair
from game.sim.levels.level import Level
from game.sim.units import VIEW_HEIGHT

_ASIDE = 70.0  # px from a thing to its duplicate


class Clip(NamedTuple):
    """A thing as it was when it was copied. A body brings all that goes round it."""

    level: Level
    thing: Thing

    @property
    def tool(self) -> Tool:
        return Tool("Paste", "the copy", partial(_pasted, self))

    def suits(self, level: Level) -> bool:
        """Only a body is at home in both games."""
        return self.thing.sort is Sort.BODY or level.game is self.level.game

    def beside(self, level: Level) -> complex:
        """A little way from the original, toward the middle of the board."""
        centre = discs(self.level)[self.thing].centre
        inward = complex(level.width, VIEW_HEIGHT) / 2 - centre
        return centre + complex(copysign(_ASIDE, inward.real), copysign(_ASIDE, inward.imag))


def _pasted(clip: Clip, level: Level, at: complex, selection: Thing | None) -> Edit:
    document, (sort, number) = clip.level.document, clip.thing
    if not clip.suits(level):
        raise EditError(f"That belongs in {clip.level.game.title()}.")
    match sort:
        case Sort.BODY:
            return _pasted_body(clip.level, number, level, at)
        case Sort.PAIR:
            return with_pair(level, placed(document.merging_pairs[number], at, level.width))
        case Sort.HOOP:
            turn = selection.number + 1 if selection and selection.sort is sort else len(level.hoops) - 1
            return with_hoop(level, turn, placed(document.hoops[number], at, level.width, on_board=True))
    return SPARE.place(level, at, selection)


def _pasted_body(source: Level, number: int, level: Level, at: complex) -> Edit:
    """One that had a host goes round whichever still body pulls hardest there."""
    body, originals, roster = source.bodies[number], Roster(source).bodies, Roster(level)
    copies = {old: roster.add(originals[old], source.bodies[old].kind) for old in family(source, number)}
    heads, hosts = [copies[mate] for mate in mates(source, number)], dict(copies)
    if body.host is not None:
        host = hosts[body.host] = strongest_host(level, at)
        before = complex(*body.position) - centre_of(source, number)
        swing(roster, heads, before, at - complex(*level.bodies[host].position))
    elif body.ring:
        roster.reshape_rings(heads, lambda ring: placed(ring, at, level.width))
    else:
        roster.bodies[copies[number]] = placed(originals[number], at, level.width)
    roster.rehost(copies.values(), hosts)
    roster.reshape_rings(copies.values(), lambda ring: ring._replace(apart=True))
    return roster.edit(copies[number])
