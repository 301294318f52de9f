"""The dilation of a replay, read by flying it again."""

from game.sim.replay import Replay
from game.sim.rules import Levels, Rules
from game.sim.steps import Steps
from game.sim.verify import check_playable
from game.sim.voyage.fleet import Outcome
from game.sim.voyage.flight import Flight


def read_dilation(replay: Replay, rules: Rules, levels: Levels) -> Steps[int]:
    """The ms of its clears, a tick at each step. Raises ReplayError if it cannot be flown here."""
    yield from check_playable(replay, rules, levels)
    total = 0
    for number, leg in enumerate(replay.legs):
        if leg.result.outcome == Outcome.GATE:
            flight = rules.start(replay, number, levels)
            assert isinstance(flight, Flight)
            for command in leg.commands:
                flight.step(command)
                yield
            total += flight.scored_dilation
    return total
