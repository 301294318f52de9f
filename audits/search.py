"""The game's search for winning flights, run to its end under a progress bar."""

from collections.abc import Sequence

import numpy as np

from audits.progress import track
from game.editing.voyage_search import Beam, Quest
from game.sim.levels.level import Level
from game.sim.steps import finish
from game.sim.voyage.pacing import HOLD, time_limit


def search(
    level: Level, quests: Sequence[Quest], width: int, temper: type[Beam] = Beam
) -> dict[Quest, list[int]]:
    """The commands of a winning flight for each quest that a beam of so many flights can meet."""
    beam = temper(level, quests, width, np.random.default_rng(width).standard_normal)
    for _ in track(range(time_limit(level) // HOLD), f"Searching {level.name}, {width} flights wide"):
        if not len(beam.fleet):
            break
        finish(beam.advance())
    return {quests[quest]: beam.commands(ending) for quest, ending in beam.finishes.items()}
