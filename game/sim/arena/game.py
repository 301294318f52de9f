"""One run of either arena game."""

from enum import StrEnum
from typing import NamedTuple

from game.sim.arena import tuning
from game.sim.arena.bolts import Gun
from game.sim.arena.command import read
from game.sim.arena.holes import Gravity, facing_pair, mark_swung
from game.sim.arena.mode import Mode
from game.sim.arena.power_ups import Drops, Effects
from game.sim.arena.rocks import Belt, Rock
from game.sim.arena.ship import Ship
from game.sim.arena.tuning import METALS, POWER_UPS, SHIP_RADIUS, PowerUp
from game.sim.digest import digest
from game.sim.events import Event, EventKind
from game.sim.rng import Random
from game.sim.simulation import Result
from game.sim.units import TICK_RATE

_NEAR = float(SHIP_RADIUS + max(size.radius for size in tuning.SIZES))  # no rock touches from farther


class Outcome(StrEnum):
    FLYING = "flying"
    IMPACT = "impact"  # a rock took the last ship
    CONSUMED = "consumed"  # a hole did
    ENGULFED = "engulfed"  # ships were left, but no place to put one


class Award(NamedTuple):
    """The points for one rock."""

    rock: Rock
    points: int
    depth_factor: int
    swung: bool


class Arena:
    def __init__(self, mode: Mode, seed: int) -> None:
        self.mode, self.seed = mode, seed
        self.random = Random(seed)
        self.gravity = Gravity(facing_pair(self.random) if mode is Mode.ACCRETION else [])
        # Under gravity the ship never comes to rest: a faint pull would be rounded away on every tick.
        self.ship = Ship(*tuning.CENTRE, 0.0, 0.0, 0.0 if self.gravity.holes else tuning.REST_SPEED)
        self.gun = Gun()
        rate = tuning.ACCRETION_RATE if self.gravity.holes else 1.0
        self.belt = Belt(self.random, rate, self.gravity.infall)
        self.drops = Drops(self.random, self.gravity.is_safe)
        self.effects = Effects()
        self.tick = 0
        self.score = 0
        self.lives = tuning.LIVES
        self.outcome = Outcome.FLYING
        self.awards: list[Award] = []  # those of the last tick
        self._events: list[Event] = []

    @property
    def over(self) -> bool:
        return self.outcome is not Outcome.FLYING

    @property
    def seconds(self) -> float:
        return self.tick / TICK_RATE

    def step(self, command: int) -> list[Event]:
        self._events, self.awards = [], []
        if self.over:
            return self._events
        self.tick += 1
        self.effects.expire(self.tick)
        self._move(command)
        self._shoot_rocks()
        self._collect()
        self.drops.step(self.tick, self.ship, self.lives, self.effects)
        if self.tick % TICK_RATE == 0:
            self.score += 1
        if self.gravity.holes:
            self._feed_holes()
        if not self.over:
            self._meet_rocks()
        return self._events

    def apply(self, power_up: PowerUp) -> None:
        self.lives = min(self.lives + power_up.boost.lives, tuning.LIVES)
        self.effects.start(power_up, self.tick)

    def result(self) -> Result:
        ship, gun, belt, drops = self.ship, self.gun, self.belt, self.drops
        state = digest(
            (self.tick, self.score, self.lives, self.random.state, gun.cooldown, belt.timer, drops.timer),
            (ship.x, ship.y, ship.vx, ship.vy, ship.facing, ship.invulnerable),
            [(b.x, b.y, b.vx, b.vy, *b.aim, b.age, b.swung) for b in gun.bolts],
            [(r.x, r.y, r.vx, r.vy, r.size.radius, r.metal.factor, r.grace) for r in belt.rocks],
            [(POWER_UPS.index(power_up), *rest) for power_up, *rest in drops.capsules],
            [self.effects.expiry.get(power_up, 0) for power_up in POWER_UPS],
            [(hole.x, hole.y, hole.mass) for hole in self.gravity.holes],
        )
        return Result(self.outcome.value, self.score, state)

    def _move(self, command: int) -> None:
        course, throttle, fire = read(command)
        ship, gun, boost = self.ship, self.gun, self.effects.boost
        if self.gravity.holes:
            self.gravity.attract([ship, *gun.bolts], self.belt.rocks, boost.rock_pace)
            mark_swung(gun.bolts)
        ship.fly(course, throttle, boost.speed)
        if gun.trigger(fire, ship, boost):
            bolt = gun.bolts[-1 - boost.side_bolts]
            self._events.append(Event(EventKind.SHOT, bolt.x, bolt.y, bolt.vx, bolt.vy, tuning.BOLT_RADIUS))
        gun.move()
        self.belt.spawn(self.seconds, ship)
        self.belt.move(boost.rock_pace)

    def _shoot_rocks(self) -> None:
        for bolt in self.gun.bolts.copy():
            if rock := bolt.target(self.belt.rocks):
                self.gun.bolts.remove(bolt)
                self._break(rock, swung=bolt.swung)

    def _break(self, rock: Rock, *, swung: bool) -> None:
        depth_factor = self.gravity.depth_factor(rock.x, rock.y)
        points = rock.size.points * rock.metal.factor * self.effects.boost.points
        points *= depth_factor * (tuning.SWING_FACTOR if swung else 1)
        self.score += points
        self.awards.append(Award(rock, points, depth_factor, swung))
        self._report_rock(EventKind.ROCK_BROKEN, rock, METALS.index(rock.metal))
        for fragment in self.belt.split(rock):
            if depth_factor > 1:
                self.gravity.settle(fragment)

    def _collect(self) -> None:
        for power_up, x, y, _ in self.drops.collect(self.ship):
            self.apply(power_up)
            tag = POWER_UPS.index(power_up)
            self._events.append(Event(EventKind.POWER_UP, x, y, size=tuning.CAPSULE_RADIUS, tag=tag))

    def _feed_holes(self) -> None:
        for rock, hole in self.gravity.fallen(self.belt.rocks).items():
            self.belt.rocks.remove(rock)
            self._feed(hole, rock.size.solar_masses)
            self._report_rock(EventKind.SWALLOWED, rock, hole)
        for bolt, hole in self.gravity.fallen(self.gun.bolts).items():
            self.gun.bolts.remove(bolt)
            self._feed(hole, tuning.BOLT_MASS)
        for hole in self.gravity.fallen([self.ship]).values():  # no shield or blink holds at a horizon
            self._feed(hole, tuning.SHIP_MASS)
            self._lose_life(EventKind.CONSUMED, Outcome.CONSUMED, hole)

    def _feed(self, hole: int, solar_masses: float) -> None:
        self.gravity.feed(hole, solar_masses)
        self.drops.withdraw_unsafe()

    def _meet_rocks(self) -> None:
        ship = self.ship
        left, right = ship.x - _NEAR, ship.x + _NEAR
        touched = [
            rock
            for rock in self.belt.rocks
            if left <= rock.x <= right and ship.touches(SHIP_RADIUS + rock.size.radius, rock.x, rock.y)
        ]
        if self.effects.boost.shield:
            for rock in touched:
                self._break(rock, swung=False)
        elif touched and not ship.invulnerable:
            self._lose_life(EventKind.IMPACT, Outcome.IMPACT)

    def _lose_life(self, kind: EventKind, outcome: Outcome, hole: int = 0) -> None:
        ship = self.ship
        self._events.append(Event(kind, ship.x, ship.y, ship.vx, ship.vy, SHIP_RADIUS, hole))
        self.lives -= 1
        if self.lives and (place := self.gravity.refuge()):
            ship.respawn(*place)
            return
        self.outcome = Outcome.ENGULFED if self.lives else outcome
        self._events.append(Event(EventKind.GAME_OVER, ship.x, ship.y))

    def _report_rock(self, kind: EventKind, rock: Rock, tag: int) -> None:
        self._events.append(Event(kind, rock.x, rock.y, rock.vx, rock.vy, rock.size.radius, tag))
