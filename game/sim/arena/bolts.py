"""Firing, and what a bolt meets."""

from dataclasses import dataclass
from math import ceil, inf, sqrt

from game.sim.arena import tuning
from game.sim.arena.body import BOTTOM, LEFT, RIGHT, TOP, Body
from game.sim.arena.rocks import Rock
from game.sim.arena.ship import Ship
from game.sim.arena.tuning import BOLT_RADIUS, BOLT_SPEED, MUZZLE, Boost
from game.sim.portable import cos, sin
from game.sim.units import DT, LIGHT_SPEED, TICK_RATE, ticks

_LIFETIME = ticks(tuning.BOLT_SECONDS)
_NEAR = max(size.radius for size in tuning.SIZES) + BOLT_RADIUS + LIGHT_SPEED * DT  # no hit from farther


@dataclass(slots=True, eq=False)
class Bolt(Body):
    aim: tuple[float, float]  # the direction in which it was fired
    age: int = 0  # ticks
    swung: bool = False  # round a hole

    def target(self, rocks: list[Rock]) -> Rock | None:
        """The first rock on the stretch that it has just covered."""
        left, right, top, bottom = self.x - _NEAR, self.x + _NEAR, self.y - _NEAR, self.y + _NEAR
        first, soonest = None, inf
        for rock in rocks:
            if left < rock.x < right and top < rock.y < bottom and (share := self._meets(rock)) < soonest:
                first, soonest = rock, share
        return first

    def _meets(self, rock: Rock) -> float:
        """How far along the stretch it touches the rock, from 0 to 1; infinity if it does not."""
        step_x, step_y = self.vx * DT, self.vy * DT
        dx, dy = rock.x - self.x + step_x, rock.y - self.y + step_y
        reach = rock.size.radius + BOLT_RADIUS
        outside = dx * dx + dy * dy - reach * reach
        if outside <= 0:
            return 0.0
        closing, length_squared = dx * step_x + dy * step_y, step_x * step_x + step_y * step_y
        discriminant = closing * closing - length_squared * outside
        if closing <= 0 or discriminant < 0:
            return inf
        share = (closing - sqrt(discriminant)) / length_squared
        return share if share <= 1 else inf


class Gun:
    def __init__(self) -> None:
        self.bolts: list[Bolt] = []  # oldest first
        self.cooldown = 0  # ticks left

    def trigger(self, held: bool, ship: Ship, boost: Boost) -> bool:
        """Whether a volley left on this tick."""
        if self.cooldown:
            self.cooldown -= 1
        if not held or self.cooldown:
            return False
        sides = range(-boost.side_bolts, boost.side_bolts + 1)
        if len(self.bolts) + len(sides) > tuning.MAX_BOLTS:
            return False
        for side in sides:
            angle = ship.facing + side * tuning.SPREAD
            x, y = cos(angle), sin(angle)
            self.bolts.append(
                Bolt(ship.x + MUZZLE * x, ship.y + MUZZLE * y, BOLT_SPEED * x, BOLT_SPEED * y, (x, y))
            )
        self.cooldown = ceil(tuning.COOLDOWN * boost.cooldown * TICK_RATE)
        return True

    def move(self) -> None:
        """Bolts that grow old or leave the band go at once, so their last stretch hits nothing."""
        kept = []
        for bolt in self.bolts:
            bolt.x = x = bolt.x + bolt.vx * DT
            bolt.y = y = bolt.y + bolt.vy * DT
            bolt.age += 1
            if bolt.age < _LIFETIME and LEFT <= x <= RIGHT and TOP <= y <= BOTTOM:
                kept.append(bolt)
        self.bolts = kept
