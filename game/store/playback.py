"""Plays a replay, and seeks in it a little at a time."""

import copy
from bisect import bisect_right
from collections.abc import Iterator
from contextlib import suppress
from itertools import accumulate
from typing import TypeVar

from game.sim.errors import ReplayError
from game.sim.events import Event
from game.sim.replay import Leg, Mode, Replay
from game.sim.simulation import Simulation
from game.sim.units import ticks
from game.sim.verify import Levels, level_of, start
from game.sim.voyage.flight import Flight
from game.sim.voyage.run import Run

AFTERMATH = ticks(1.5)  # shown after each leg, for its wreck or its passage through the gate
KEYFRAME_EVERY = ticks(2)
MOST_KEYFRAMES = 400  # a long replay spaces them out, to bound its memory

Copied = TypeVar("Copied", bound=Simulation)


def load_levels(replay: Replay, levels: Levels) -> Iterator[None]:
    """One at each step, so that `check_playable` is quick."""
    for leg in replay.legs:
        yield
        levels.versions(leg.level)


def check_playable(replay: Replay, levels: Levels) -> None:
    """Raises ReplayError, or ForeignReplayError, with the reason that it cannot be flown here."""
    start(replay, replay.legs[0], levels)
    if replay.mode is Mode.VOYAGE:
        for leg in replay.legs:
            level_of(leg, levels)


class Playback:
    """A position is a count of ticks along all the legs and their aftermaths."""

    def __init__(self, replay: Replay, levels: Levels) -> None:
        self.replay = replay
        *self.starts, self.length = accumulate(
            (len(leg.commands) + AFTERMATH for leg in replay.legs), initial=0
        )
        self.position = 0
        self.target: int | None = None  # of a seek under way, during which the rest stands still
        self.strayed = False  # some leg did not arrive at the result that it claims
        self._levels = levels
        self._spacing = max(KEYFRAME_EVERY, self.length // MOST_KEYFRAMES)
        self._keyframes: dict[int, list[Simulation]] = {}  # by leg, from its tick 0 on
        self._scouts: dict[int, Iterator[None]] = {}
        self._seeking: Iterator[None] = iter(())
        self.simulation = self._opening(0)  # replaced by every seek and every new leg

    @property
    def leg_number(self) -> int:
        return self._leg_at(self.position)

    @property
    def leg(self) -> Leg:
        return self.replay.legs[self.leg_number]

    @property
    def ended(self) -> bool:
        return self.position == self.length

    @property
    def scouted(self) -> int:
        """The position, in the leg sought or shown, up to which a seek is quick."""
        number = self._leg_at(self.position if self.target is None else self.target)
        reach = len(self._keyframes.get(number, ())) * self._spacing
        return self.starts[number] + min(reach, len(self.replay.legs[number].commands) + AFTERMATH)

    def run_before(self, number: int) -> Run | None:
        """The campaign run as that leg opens, or None if the replay is not one."""
        legs = self.replay.legs
        flight = self._keyframes[0][0] if self._keyframes else None
        if len(legs) > 1 and isinstance(flight, Flight):
            with suppress(ReplayError):
                return Run(list(dict.fromkeys(leg.level for leg in legs)), flight.craft, legs[:number])
        return None

    def step(self) -> list[Event]:
        if self.ended:
            return []
        number = self.leg_number
        events = self._fly(self.simulation, number, self.position - self.starts[number])
        self.position += 1
        if self.leg_number != number:
            self.simulation = self._opening(number + 1)
        return events

    def seek(self, position: int) -> None:
        """Only says where. `work` gets there."""
        self.target = min(max(position, 0), self.length)
        self._seeking = self._travel(self.target)

    def work(self) -> Iterator[None]:
        """Brief steps toward the target, or with none, ahead of the viewer so that later seeks are quick."""
        return self._scout(self.leg_number) if self.target is None else self._seeking

    def _leg_at(self, position: int) -> int:
        return bisect_right(self.starts, position) - 1

    def _opening(self, number: int) -> Simulation:
        if number not in self._keyframes:
            simulation = start(self.replay, self.replay.legs[number], self._levels)
            if isinstance(simulation, Flight) and (run := self.run_before(number)):
                simulation = run.launch(simulation.level)  # without the spares that are gone
            self._keyframes[number] = [simulation]
        return _copy(self._keyframes[number][0])

    def _fly(self, simulation: Simulation, number: int, tick: int) -> list[Event]:
        leg = self.replay.legs[number]
        if tick >= len(leg.commands):
            return simulation.step(0) if simulation.over else []  # one that was given up holds still
        self.strayed |= simulation.over
        events = simulation.step(leg.commands[tick])
        if tick + 1 == len(leg.commands):
            self.strayed |= simulation.result() != leg.result
        return events

    def _scout(self, number: int) -> Iterator[None]:
        if number not in self._scouts:
            self._scouts[number] = self._lay_keyframes(self._opening(number), number)
        return self._scouts[number]

    def _lay_keyframes(self, simulation: Simulation, number: int) -> Iterator[None]:
        for tick in range(len(self.replay.legs[number].commands) + AFTERMATH):
            self._fly(simulation, number, tick)
            if (tick + 1) % self._spacing == 0:
                self._keyframes[number].append(_copy(simulation))
            yield

    def _travel(self, target: int) -> Iterator[None]:
        number = self._leg_at(target)
        goal = target - self.starts[number]
        scout, keyframe = self._scout(number), goal // self._spacing
        while len(self._keyframes[number]) <= keyframe:
            yield next(scout)
        simulation = _copy(self._keyframes[number][keyframe])
        for tick in range(keyframe * self._spacing, goal):
            self._fly(simulation, number, tick)
            yield
        self.simulation, self.position, self.target = simulation, target, None


def _copy(simulation: Copied) -> Copied:
    """What never changes is shared."""
    constant: list[object] = []
    if isinstance(simulation, Flight):
        level = simulation.level
        constant = [
            level,
            simulation.craft,
            simulation.moment,
            simulation.world.field,
            level.debris,
            *level.bodies,
        ]
    return copy.deepcopy(simulation, {id(part): part for part in constant})
