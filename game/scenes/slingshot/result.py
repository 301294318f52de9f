"""A finish, and what it comes to in words."""

from typing import NamedTuple

from game.scenes.slingshot.pace import Pace
from game.scenes.slingshot.standing import Standing
from game.sim.levels.level import Level
from game.sim.replay import Replay
from game.sim.slingshot.edge import PENALTY_MS
from game.sim.slingshot.flight import Flight
from game.sim.slingshot.medals import TIMED_MEDALS, Medal, MedalTimes
from game.words import race_time, time_gap


class Result(NamedTuple):
    flight: Flight
    replay: Replay
    slowed: bool
    clean_legs: list[bool]  # for each hoop, whether the way to it was clear of the edge
    pace: Pace
    before: Standing
    after: Standing

    @property
    def course(self) -> Level:
        return self.flight.course

    @property
    def times(self) -> MedalTimes | None:
        return self.pace.times

    @property
    def is_on_the_map(self) -> bool:
        return bool(self.times) and self.course.id in self.after.medals

    @property
    def held(self) -> Medal:
        return max(self._held_by(self.after), self.medal)

    @property
    def ranked_ms(self) -> int | None:
        return None if self.slowed else self.flight.time_ms

    @property
    def medal(self) -> Medal:
        """What this flight earns, whatever was held already."""
        return self.times.earned(self.ranked_ms) if self.times else Medal.NONE

    @property
    def is_new_medal(self) -> bool:
        return self.medal > self._held_by(self.before)

    @property
    def is_new_best(self) -> bool:
        best = self.before.time_on(self.course, self.replay.seed)
        return self.ranked_ms is not None and (best is None or self.ranked_ms < best)

    @property
    def verdict(self) -> str:
        best, touches = self.before.time_on(self.course, self.replay.seed), self.flight.touches
        if self.slowed:
            return "Unranked: flown at a slower game speed"
        if self.ranked_ms is None:
            return "Fly it in one go to set a time"
        if best is None:
            words = "Your first time"
        elif self.is_new_best:
            words = f"New best  {time_gap(self.ranked_ms - best)}"
        else:
            words = f"Your best is {race_time(best)}  {time_gap(self.ranked_ms - best)}"
        return f"{words}   (with {touches * PENALTY_MS // 1000} s for the edge)" if touches else words

    @property
    def next_medal(self) -> str:
        """The least that is not held, and how far off the best time is."""
        if not self.times:
            return "Working out the medals..." if self.pace.solving else ""
        held, best = self.held, self.after.time_on(self.course, self.replay.seed)
        if held is Medal.PHOTON:
            return "You hold every medal here"
        wanted = next(medal for medal in TIMED_MEDALS if medal > held)
        name, time_ms = wanted.name.title(), self.times.of(wanted)
        return (
            f"{name} is {race_time(best - time_ms)} s away"
            if best
            else f"{name} takes {race_time(time_ms)} s"
        )

    @property
    def unlocking(self) -> str:
        """The galaxy that has just opened, or what would open the next."""
        if len(self.after.open) > len(self.before.open):
            return f"{self.after.open[-1].name} is open"
        return self.after.next_galaxy if self.is_on_the_map else ""

    def _held_by(self, standing: Standing) -> Medal:
        return standing.held(self.course, self.replay.seed, self.times) if self.times else Medal.NONE
