"""Arenas with nothing in them but what a test puts there."""

from math import inf, pi

from game.sim.arena import tuning
from game.sim.arena.bolts import Bolt
from game.sim.arena.command import order
from game.sim.arena.game import Arena
from game.sim.arena.holes import Hole
from game.sim.arena.mode import Mode
from game.sim.arena.power_ups import Capsule
from game.sim.rng import Random

POWER = {power_up.label: power_up for power_up in tuning.POWER_UPS}
COAST, FIRE = order(), order(fire=True)
RIGHT, DOWN, LEFT, UP = (order(angle) for angle in (0, pi / 2, pi, -pi / 2))


def quiet(*labels, seconds=0, seed=1, mode=Mode.VOIDROCK):
    """No rock or capsule comes by itself. The named power-ups are active."""
    arena = Arena(mode, seed)
    arena.tick = round(seconds * 120)
    arena.belt.timer = arena.drops.timer = inf
    for label in labels:
        arena.apply(POWER[label])
    return arena


def with_holes(*holes, ship=(40.0, 40.0)):
    """Each hole is (x, y, solar masses)."""
    arena = quiet(mode=Mode.ACCRETION)
    arena.gravity.__init__([Hole.of(*hole) for hole in holes])
    arena.ship.x, arena.ship.y = ship
    return arena


def run(arena, ticks, command=COAST):
    return [event for _ in range(ticks) for event in arena.step(command)]


def kinds(events):
    return [event.kind.name for event in events]


def rock(arena, x, y, size=tuning.SMALL, metal=tuning.NORMAL, vx=0.0, vy=0.0):
    return arena.belt.add(x, y, vx, vy, size, metal)


def bolt(arena, x, y, vx=620.0, vy=0.0):
    speed = (vx * vx + vy * vy) ** 0.5
    arena.gun.bolts.append(Bolt(x, y, vx, vy, (vx / speed, vy / speed)))
    return arena.gun.bolts[-1]


def capsule(arena, label, x, y):
    arena.drops.capsules.append(Capsule(POWER[label], x, y, arena.tick))


def shoot(arena, size=tuning.SMALL, metal=tuning.NORMAL, at=(200.0, 100.0), **velocity):
    """The points for one rock, hit on the next tick."""
    rock(arena, *at, size, metal, **velocity)
    bolt(arena, at[0] - 5, at[1])
    arena.step(COAST)
    return arena.awards[0].points


class Loaded(Random):
    """Gives these draws, and no more."""

    def __init__(self, draws):
        super().__init__(0)
        self.draws = list(draws)

    def random(self):
        return self.draws.pop(0)


def load(arena, *draws):
    arena.belt._random = arena.drops._random = dice = Loaded(draws)
    return dice


def lose_last_ship(arena, score):
    """On the next tick."""
    arena.lives, arena.score, arena.ship.invulnerable = 1, score, 0
    rock(arena, arena.ship.x, arena.ship.y)
