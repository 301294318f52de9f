"""Re-fly a replay to see whether it is true."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import islice

from game.sim.errors import ReplayError
from game.sim.replay import Replay
from game.sim.rules import Arrival, Levels, Rules, carried, level_of
from game.sim.steps import Steps, finish

MAX_FLEET = 64  # legs in the air together, so that a tick stays brief


class Verification:
    """Works a tick at a time, so that a game can verify between frames.

    Legs are judged in order, so the verdict and its reason do not depend on the company that they flew in.
    """

    def __init__(self, replay: Replay, rules: Rules, levels: Levels) -> None:
        """The replay has passed `check_playable`."""
        self.replay = replay
        self.fault = ""  # why it is false, once that is known
        self.rules = rules
        self._levels = levels
        self._judged = 0  # legs
        self._flights: dict[int, _Flight] = {}  # by leg number, while it is in the air
        self._arrivals: dict[int, Arrival] = {}

    @property
    def done(self) -> bool:
        return bool(self.fault) or self._judged == len(self.replay.legs)

    @property
    def ticks_flown(self) -> int:
        in_the_air = sum(flight.ticks for flight in self._flights.values())
        return in_the_air + sum(arrival.ticks for arrival in self._arrivals.values())

    @property
    def tie_break(self) -> int:
        return sum(arrival.tie_break for arrival in self._arrivals.values())

    def advance(self, ticks: int, company: Iterable["Verification"] = ()) -> None:
        """Fly the next leg for up to so many ticks. If it has yet to start, it takes along what it can."""
        if self._judged not in self._flights:
            self._launch(company)
        self._flights[self._judged].advance(ticks)

    def _launch(self, company: Iterable["Verification"]) -> None:
        replay, number = self.replay, self._judged
        if fly_together := self.rules.fleets.get(replay.rules):
            level = level_of(replay, number, self._levels)
            peers = dict.fromkeys([self, *(each for each in company if self._shares_rules_with(each))])
            legs = [(each, at) for each in peers for at in each.legs_waiting_on(level.hash)][:MAX_FLEET]
            steps = fly_together(level, [(each.replay, at) for each, at in legs])
        else:
            legs, steps = [(self, number)], self._fly_alone(number)
        flight = _Flight(steps, legs)
        for each, at in legs:
            each.take_off(at, flight)

    def _shares_rules_with(self, other: "Verification") -> bool:
        return other.rules is self.rules and other.replay.rules == self.replay.rules and not other.done

    def legs_waiting_on(self, level_hash: str) -> list[int]:
        started = self._flights.keys() | self._arrivals.keys()
        legs = enumerate(self.replay.legs)
        return [number for number, leg in legs if leg.level_hash == level_hash and number not in started]

    def _fly_alone(self, number: int) -> Iterator[dict[int, Arrival]]:
        simulation, ticks = self.rules.start(self.replay, number, self._levels), 0
        for command in self.replay.legs[number].commands:
            if simulation.over:
                break
            simulation.step(command)
            ticks += 1
            yield {}
        yield {0: Arrival(ticks=ticks, result=simulation.result())}

    def take_off(self, number: int, flight: "_Flight") -> None:
        self._flights[number] = flight

    def arrive(self, number: int, arrival: Arrival) -> None:
        del self._flights[number]
        self._arrivals[number] = arrival
        while not self.done and self._judged in self._arrivals:
            self.fault = _fault(self.replay, self._judged, self._arrivals[self._judged])
            self._judged += 1


class _Flight:
    """Legs in the air. Any of their verifications may fly it on, and each is told as its own arrive."""

    def __init__(self, steps: Iterator[dict[int, Arrival]], legs: Sequence[tuple[Verification, int]]) -> None:
        self.ticks = 0
        self._steps = steps
        self._legs = legs

    def advance(self, ticks: int) -> None:
        for arrivals in islice(self._steps, ticks):
            self.ticks += not arrivals
            for index, arrival in arrivals.items():
                verification, number = self._legs[index]
                verification.arrive(number, arrival)


def verify(replay: Replay, rules: Rules, levels: Levels) -> None:
    """Raises ForeignReplayError if the replay cannot be checked here, and ReplayError if it is false."""
    finish(check_playable(replay, rules, levels))
    verification = Verification(replay, rules, levels)
    while not verification.done:
        verification.advance(replay.ticks + 1)
    if verification.fault:
        raise ReplayError(verification.fault)


def check_playable(replay: Replay, rules: Rules, levels: Levels) -> Steps[None]:
    """Loads a level at each step, and raises ReplayError if some leg cannot be started here."""
    for count, document in enumerate(replay.levels):
        if count:
            yield
        yield from carried(document, levels)
    firsts: dict[tuple[str, str], int] = {}
    for number, leg in enumerate(replay.legs):
        firsts.setdefault((leg.level, leg.level_hash), number)
    for number in firsts.values():
        if number:
            yield
        rules.start(replay, number, levels)


def _fault(replay: Replay, number: int, arrival: Arrival) -> str:
    leg, name = replay.legs[number], f"Flight {number + 1}" if len(replay.legs) > 1 else "It"
    if arrival.ticks < len(leg.commands):
        ending = f"{arrival.result.outcome} at tick {arrival.ticks}"
        return f"{name} claims {len(leg.commands)} ticks, but ends in {ending}."
    for field, claimed, reached in zip(leg.result._fields, leg.result, arrival.result, strict=True):
        if claimed != reached:
            return f"{name} claims the {field} {str(claimed)!r}, but reaches {str(reached)!r}."
    return ""
