"""Plays a replay, and seeks in it a little at a time."""

from bisect import bisect_right
from collections.abc import Iterator
from copy import deepcopy
from itertools import accumulate

from game.sim.events import Event
from game.sim.replay import Leg, Replay
from game.sim.rules import Levels, Rules
from game.sim.simulation import Simulation
from game.sim.units import ticks

AFTERMATH = ticks(1.5)  # shown after each leg, for its wreck or its passage through the gate
KEYFRAME_EVERY = ticks(2)
MOST_KEYFRAMES = 400  # a long replay spaces them out, to bound its memory


class Playback:
    """A position is a count of ticks along all the legs and their aftermaths."""

    def __init__(self, replay: Replay, rules: Rules, levels: Levels) -> None:
        self.replay = replay
        *self.starts, self.length = accumulate(
            (len(leg.commands) + AFTERMATH for leg in replay.legs), initial=0
        )
        self.position = 0
        self.target: int | None = None  # of a seek under way, during which the rest stands still
        self.strayed = False  # some leg did not arrive at the result that it claims
        self._rules, self._levels = rules, levels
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
            self._keyframes[number] = [self._rules.start(self.replay, number, self._levels)]
        return deepcopy(self._keyframes[number][0])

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
                self._keyframes[number].append(deepcopy(simulation))
            yield

    def _travel(self, target: int) -> Iterator[None]:
        number = self._leg_at(target)
        goal = target - self.starts[number]
        scout, keyframe = self._scout(number), goal // self._spacing
        while len(self._keyframes[number]) <= keyframe:
            yield next(scout)
        simulation = deepcopy(self._keyframes[number][keyframe])
        for tick in range(keyframe * self._spacing, goal):
            self._fly(simulation, number, tick)
            yield
        self.simulation, self.position, self.target = simulation, target, None
