"""Capsules on the board, and the effects of those collected. The table of power-ups is in `tuning`."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from game.sim.arena import tuning
from game.sim.arena.body import Body
from game.sim.arena.tuning import CAPSULE_MARGIN, HEIGHT, POWER_UPS, WIDTH, Boost, PowerUp
from game.sim.rng import Random
from game.sim.units import TICK_RATE, ticks

_LIFETIME = ticks(tuning.CAPSULE_SECONDS)
_REACH = tuning.SHIP_RADIUS + tuning.CAPSULE_RADIUS


class Capsule(NamedTuple):
    power_up: PowerUp
    x: float
    y: float
    born: int  # tick


def combined(boosts: Iterable[Boost]) -> Boost:
    total = Boost()
    for boost in boosts:
        total = Boost(
            speed=total.speed * boost.speed,
            points=total.points * boost.points,
            rock_pace=total.rock_pace * boost.rock_pace,
            cooldown=total.cooldown * boost.cooldown,
            side_bolts=total.side_bolts + boost.side_bolts,
            shield=total.shield or boost.shield,
        )
    return total


class Effects:
    def __init__(self) -> None:
        self.expiry: dict[PowerUp, int] = {}  # the first tick on which each no longer acts
        self.boost = Boost()

    def start(self, power_up: PowerUp, tick: int) -> None:
        if power_up.seconds:
            self._set(self.expiry | {power_up: tick + ticks(power_up.seconds)})

    def expire(self, tick: int) -> None:
        if self.expiry and min(self.expiry.values()) <= tick:
            self._set({power_up: end for power_up, end in self.expiry.items() if tick < end})

    def _set(self, expiry: dict[PowerUp, int]) -> None:
        self.expiry = expiry
        self.boost = combined(power_up.boost for power_up in expiry)


class Drops:
    """The capsules on the board, and the clock that sends more."""

    def __init__(self, random: Random, is_safe: Callable[[float, float], bool]) -> None:
        self.capsules: list[Capsule] = []  # oldest first
        self._random = random
        self._is_safe = is_safe
        self.timer = self._interval(0)  # ticks to the next drop

    def collect(self, ship: Body) -> list[Capsule]:
        touched = [capsule for capsule in self.capsules if ship.touches(_REACH, capsule.x, capsule.y)]
        for capsule in touched:
            self.capsules.remove(capsule)
        return touched

    def step(self, tick: int, ship: Body, lives: int, effects: Effects) -> None:
        self.timer -= 1
        if self.timer <= 0:
            self.timer += self._interval(tick)
            if len(self.capsules) < tuning.MAX_CAPSULES:
                self._drop(tick, ship, self.eligible(tick, lives, effects))
        if self.capsules and tick - self.capsules[0].born > _LIFETIME:
            del self.capsules[0]

    def eligible(self, tick: int, lives: int, effects: Effects) -> list[PowerUp]:
        present = {capsule.power_up for capsule in self.capsules}.union(effects.expiry)
        return [
            power_up
            for power_up in POWER_UPS
            if tick >= ticks(power_up.unlock)
            and lives + power_up.boost.lives <= tuning.LIVES
            and power_up not in present
        ]

    def withdraw_unsafe(self) -> None:
        """A growing hole must not turn a capsule into bait."""
        self.capsules = [capsule for capsule in self.capsules if self._is_safe(capsule.x, capsule.y)]

    def _interval(self, tick: int) -> float:
        jitter = self._random.uniform(-tuning.CAPSULE_JITTER, tuning.CAPSULE_JITTER)
        frequency = 1 + tick / ticks(tuning.CAPSULE_DOUBLING)
        return (tuning.CAPSULE_INTERVAL + jitter) / frequency * TICK_RATE

    def _drop(self, tick: int, ship: Body, eligible: list[PowerUp]) -> None:
        power_up = self._random.pick([(power_up, power_up.weight) for power_up in eligible])
        if power_up and (place := self._place(ship)):
            self.capsules.append(Capsule(power_up, *place, tick))

    def _place(self, ship: Body) -> tuple[float, float] | None:
        for _ in range(tuning.PLACEMENT_TRIES):
            x = self._random.uniform(CAPSULE_MARGIN, WIDTH - CAPSULE_MARGIN)
            y = self._random.uniform(CAPSULE_MARGIN, HEIGHT - CAPSULE_MARGIN)
            if ship.clears(tuning.CAPSULE_CLEARANCE, x, y) and self._is_safe(x, y):
                return x, y
        return tuning.CAPSULE_FALLBACK if self._is_safe(*tuning.CAPSULE_FALLBACK) else None
