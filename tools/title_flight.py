"""Fly the proof that plays behind the title. Run `python -m tools.title_flight` if its level changes."""

from math import cos, radians, sin

from game.library import Library
from game.scenes.attract import LEVEL_FILE, PROOF_FILE
from game.sim.replay import Recorder, Replay, encode
from game.sim.units import DT
from game.sim.voyage.command import aim
from game.sim.voyage.craft import craft_by_id
from game.sim.voyage.fleet import Outcome
from game.sim.voyage.flight import Flight
from game.sim.voyage.rules import VOYAGE

CROSSING = 9.0  # s
FROM_DEGREES, TO_DEGREES = -48.0, 58.0  # clockwise from straight above the hole
LOWEST, HIGHEST = 745.0, 810.0  # px from its centre, at the top of the arc and at its ends


def fly() -> Replay:
    """The cursor sweeps over the hole's limb, and the craft follows."""
    level, craft = Library().level(str(LEVEL_FILE)), craft_by_id("superbug")
    flight, hole = Flight(level, craft), level.bodies[0].position
    recorder = Recorder(flight, level.id, level.hash)
    while not flight.over and (share := flight.tick * DT / CROSSING) < 1.5:
        angle = radians(FROM_DEGREES + (TO_DEGREES - FROM_DEGREES) * share)
        radius = LOWEST + (HIGHEST - LOWEST) * sin(angle) ** 2
        recorder.step(aim(hole.x + radius * sin(angle), hole.y - radius * cos(angle)))
    if flight.outcome is not Outcome.GATE:
        raise SystemExit(
            f"the flight ends as {flight.outcome} on tick {flight.tick}; move the arc or the bodies"
        )
    return VOYAGE.replay([recorder.leg()], craft=craft.id)


if __name__ == "__main__":
    PROOF_FILE.write_bytes(encode(fly()))
