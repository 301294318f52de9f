"""How rocks arrive, move, split and leave."""

from collections.abc import Callable
from dataclasses import dataclass
from itertools import pairwise
from math import pi, sqrt
from typing import NamedTuple

from game.sim.arena import tuning
from game.sim.arena.body import BOTTOM, LEFT, RIGHT, TOP, Body
from game.sim.arena.tuning import DIFFICULTY, HEIGHT, MAX_ROCKS, METALS, SIZES, WIDTH, Difficulty, Metal, Size
from game.sim.portable import cos, sin
from game.sim.rng import Random
from game.sim.units import DT, TICK_RATE, ticks

_ENTRY_TICKS = ticks(tuning.ENTRY_SECONDS)


@dataclass(slots=True, eq=False)
class Rock(Body):
    size: Size
    metal: Metal
    serial: int  # counts up through a run; the picture takes a rock's outline and spin from it
    grace: int = _ENTRY_TICKS  # ticks that it may yet spend outside the band: none, once it has been inside


class Edge(NamedTuple):
    x: float  # its middle
    y: float
    inward: float  # angle

    def outside(self, depth: float, along: float | None = None) -> tuple[float, float]:
        """A point just past this edge: at its middle, or at this x or y."""
        if self.is_level:
            return self.x if along is None else along, self.y + (depth if self.y else -depth)
        return self.x + (depth if self.x else -depth), self.y if along is None else along

    @property
    def is_level(self) -> bool:
        return self.y in (0, HEIGHT)


EDGES = (
    Edge(WIDTH / 2, 0, pi / 2),
    Edge(WIDTH / 2, HEIGHT, -pi / 2),
    Edge(0, HEIGHT / 2, 0),
    Edge(WIDTH, HEIGHT / 2, pi),
)


def difficulty(seconds: float) -> Difficulty:
    for before, after in pairwise(DIFFICULTY):
        if seconds < after.seconds:
            share = (seconds - before.seconds) / (after.seconds - before.seconds)
            return Difficulty(*(low + (high - low) * share for low, high in zip(before, after, strict=True)))
    return DIFFICULTY[-1]


class Belt:
    """The rocks in play, and the clock that sends more."""

    def __init__(self, random: Random, rate: float, infall: Callable[[float, float, float], float]) -> None:
        """`rate` multiplies how often rocks come. `infall` turns a speed from afar into one at (x, y)."""
        self.rocks: list[Rock] = []
        self.timer = DIFFICULTY[0].spawn_interval * TICK_RATE  # ticks to the next spawn
        self.made = 0
        self._random = random
        self._rate = rate
        self._infall = infall

    def add(self, x: float, y: float, vx: float, vy: float, size: Size, metal: Metal) -> Rock:
        self.made += 1
        self.rocks.append(Rock(x, y, vx, vy, size, metal, self.made))
        return self.rocks[-1]

    def spawn(self, seconds: float, ship: Body) -> None:
        self.timer -= self._rate
        if self.timer > 0:
            return
        if len(self.rocks) >= MAX_ROCKS:
            self.timer = 0.0  # one rock waits for room; no more queue behind it
            return
        now = difficulty(seconds)
        self.timer += now.spawn_interval * TICK_RATE
        metal = self._metal(seconds, now.special_chance)
        size = self._random.pick([(size, size.weight) for size in SIZES]) or tuning.LARGE
        edge, x, y = self._entry(size.radius * tuning.OUTLINE[1], ship)
        heading = self._random.uniform(edge.inward - tuning.ENTRY_CONE, edge.inward + tuning.ENTRY_CONE)
        variance = self._random.uniform(-tuning.SPEED_VARIANCE, tuning.SPEED_VARIANCE)
        speed = self._infall(size.speed * now.speed_factor * (1 + variance), x, y)
        self.add(x, y, speed * cos(heading), speed * sin(heading), size, metal)

    def move(self, pace: float) -> None:
        """Advance every rock, and drop those that have left the band."""
        step = DT * pace
        kept = []
        for rock in self.rocks:
            rock.x = x = rock.x + rock.vx * step
            rock.y = y = rock.y + rock.vy * step
            if LEFT <= x <= RIGHT and TOP <= y <= BOTTOM:
                rock.grace = 0
            elif rock.grace:
                rock.grace -= 1
            else:
                continue
            kept.append(rock)
        self.rocks = kept

    def split(self, rock: Rock) -> list[Rock]:
        """Replace a rock by two of the next size down, or by as many as the cap has room for."""
        self.rocks.remove(rock)
        level = SIZES.index(rock.size)
        if not level:
            return []
        size = SIZES[level - 1]
        speed = sqrt(rock.vx * rock.vx + rock.vy * rock.vy)
        ahead_x, ahead_y = (rock.vx / speed, rock.vy / speed) if speed else (1.0, 0.0)
        offset, speed = size.radius / 2, speed * tuning.SPLIT_SPEED
        others = len(self.rocks)
        for side in (-1, 1)[: MAX_ROCKS - others]:
            turn = side * tuning.SPLIT_ANGLE * (0.5 + self._random.random())
            along, across = cos(turn), sin(turn)
            x, y = ahead_x * along - ahead_y * across, ahead_x * across + ahead_y * along
            self.add(rock.x + offset * x, rock.y + offset * y, speed * x, speed * y, size, rock.metal)
        return self.rocks[others:]

    def _metal(self, seconds: float, special_chance: float) -> Metal:
        if self._random.random() >= special_chance:
            return tuning.NORMAL
        unlocked = [(metal, metal.weight) for metal in METALS if seconds >= metal.unlock]
        return self._random.pick(unlocked) or tuning.NORMAL

    def _entry(self, depth: float, ship: Body) -> tuple[Edge, float, float]:
        edge = self._random.choice(EDGES)
        stretch = tuning.ENTRY_X if edge.is_level else tuning.ENTRY_Y
        for _ in range(tuning.PLACEMENT_TRIES):
            x, y = edge.outside(depth, self._random.uniform(*stretch))
            if ship.clears(tuning.ENTRY_CLEARANCE, x, y):
                return edge, x, y
        edge = max(EDGES, key=lambda each: ship.distance_squared(*each.outside(depth)))
        return edge, *edge.outside(depth)
