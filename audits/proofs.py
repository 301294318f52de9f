"""Proofs: winning flights that a person could have flown. Finding them, and holding them to account."""

from collections.abc import Sequence
from itertools import pairwise

import numpy as np

from audits.flying import fly
from audits.report import Check, none_of
from audits.search import search
from game.editing.voyage_search import CLEARANCE, WIDTHS, Beam, Quest
from game.library import Library
from game.sim.errors import GameError, ReplayError
from game.sim.levels.level import Level
from game.sim.replay import Recorder, Replay
from game.sim.units import VIEW_HEIGHT, VIEW_WIDTH, Floats
from game.sim.verify import verify
from game.sim.voyage.command import NO_INPUT, pointer
from game.sim.voyage.craft import ROSTER, Craft, craft_by_id
from game.sim.voyage.fleet import Fleet, Outcome
from game.sim.voyage.flight import Flight
from game.sim.voyage.pacing import AIMS_PER_SECOND, HOLD, time_limit
from game.sim.voyage.rules import VOYAGE
from game.sim.voyage.world import Moment

_WINNABLE = "each craft has a winning flight within human limits"


def find(level: Level) -> list[Replay]:
    """A flight for each craft that can win, by way of every spare if it can; then `detours`."""
    if not _gate_on_board(level):
        return []
    everything = (1 << len(level.spares)) - 1
    found = meet(level, [Quest(craft, everything) for craft in ROSTER])
    if everything:
        found += meet(level, [Quest(craft) for craft in _unproven(found)])
    return found + detours(level, found)


def detours(level: Level, proofs: Sequence[Replay]) -> list[Replay]:
    """Where no one flight can take every spare, further flights take one each."""
    if len(level.spares) < 2 or not proofs:
        return []
    strongest = max(ROSTER, key=lambda craft: craft.acceleration)
    return meet(level, [Quest(strongest, 1 << index) for index in _untouched(level, proofs)])


def stored(level: Level, library: Library) -> list[Replay]:
    proofs = (library.proof(level.id, craft.id) for craft in ROSTER)
    return [proof for proof in proofs if proof]


def refuse_outsider(level: Level, library: Library) -> None:
    if not (level.id in library.ids and library.by_id(level.id).hash == level.hash):
        raise GameError(f"--write keeps the proofs of levels in {library.folder}; put the file there first")


def checks(level: Level, proofs: Sequence[Replay]) -> list[Check]:
    if not _gate_on_board(level):
        return [Check(_WINNABLE, False, "the gate lies outside all that the view ever shows")]
    faults = [f"{proof.craft}: {fault}" for proof in proofs if (fault := fault_of(level, proof))]
    faults += [f"{craft.id}: none" for craft in _unproven(proofs)]
    faults = faults or [
        f"{craft}: passes within {CLEARANCE:g} px of a hazard" for craft in _grazing(level, proofs)
    ]
    results = [none_of(_WINNABLE, faults)]
    if level.spares:
        untouched = [f"none takes spares[{index}]" for index in _untouched(level, proofs)]
        results.append(none_of("a winning flight takes each spare craft", untouched))
    return results


def spares_of(proof: Replay) -> list[int]:
    touched = proof.legs[0].result.score
    return [index for index in range(touched.bit_length()) if touched >> index & 1]


def _gate_on_board(level: Level) -> bool:
    gate, half_width = level.gate, (level.camera(time_limit(level)) + VIEW_WIDTH) / 2
    across = abs(gate.x - half_width) < half_width + gate.half_width
    return across and abs(gate.y - VIEW_HEIGHT / 2) < VIEW_HEIGHT / 2 + gate.half_height


def _unproven(proofs: Sequence[Replay]) -> list[Craft]:
    return [craft for craft in ROSTER if all(proof.craft != craft.id for proof in proofs)]


def _untouched(level: Level, proofs: Sequence[Replay]) -> list[int]:
    taken = {index for proof in proofs for index in spares_of(proof)}
    return [index for index in range(len(level.spares)) if index not in taken]


def meet(
    level: Level, quests: Sequence[Quest], temper: type[Beam] = Beam, widths: Sequence[int] = WIDTHS
) -> list[Replay]:
    found: dict[Quest, list[int]] = {}
    for width in widths:
        if unmet := [quest for quest in quests if quest not in found]:
            found |= search(level, unmet, width, temper)
    return [_record(level, quest.craft, found[quest]) for quest in quests if quest in found]


def _record(level: Level, craft: Craft, commands: list[int]) -> Replay:
    recorder = Recorder(Flight(level, craft), level.id, level.hash)
    for command in commands:
        recorder.step(command)
    return VOYAGE.replay([recorder.leg()], craft=craft.id)


def fault_of(level: Level, proof: Replay) -> str:
    commands, result = proof.legs[0].commands, proof.legs[0].result
    if proof.mode != VOYAGE.id or len(proof.legs) > 1 or result.outcome != Outcome.GATE:
        return "is not one flight to the gate"
    if proof.legs[0].level_hash != level.hash:
        return "was flown on another version of the level"
    if any(last != command and tick % HOLD for tick, (last, command) in enumerate(pairwise(commands), 1)):
        return f"re-aims off the beat of {AIMS_PER_SECOND} a second"
    aims = map(pointer, set(commands))
    if NO_INPUT in commands or not all(0 <= x <= VIEW_WIDTH and 0 <= y <= VIEW_HEIGHT for x, y in aims):
        return "does not keep the pointer in the view"
    try:
        verify(proof._replace(levels=(level.document,)), VOYAGE, Library())
    except ReplayError as error:
        return str(error)
    return ""


def _grazing(level: Level, proofs: Sequence[Replay]) -> list[str]:
    """The craft whose true proofs fail once the hazards are fattened."""

    def replaying(fleet: Fleet, moment: Moment) -> Floats:
        commands = (proofs[id_].legs[0].commands[moment.tick] for id_ in fleet.ids.tolist())
        return np.array([pointer(command) for command in commands], np.float64).T

    fates = fly(level, [craft_by_id(proof.craft) for proof in proofs], replaying, clearance=CLEARANCE)
    return [fate.craft.id for fate in fates if not fate.won]
