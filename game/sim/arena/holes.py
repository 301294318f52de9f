"""All that Accretion adds to VoidRock, which is the same game with no holes."""

from collections.abc import Sequence
from math import inf, sqrt
from typing import NamedTuple, Self, TypeVar

import numpy as np

from game.sim.arena import tuning
from game.sim.arena.body import Body
from game.sim.arena.bolts import Bolt
from game.sim.arena.tuning import CENTRE, HEIGHT, RESPAWN_GRID, WIDTH
from game.sim.gravity import Field, Well
from game.sim.motion import ONE, advance
from game.sim.portable import cos, sin
from game.sim.rng import Random
from game.sim.units import LIGHT_SPEED

Falling = TypeVar("Falling", bound=Body)

_SWING_COSINE = cos(tuning.SWING_ANGLE)


class Hole(NamedTuple):
    x: float
    y: float
    mass: float  # solar masses
    well: Well

    @classmethod
    def of(cls, x: float, y: float, mass: float) -> Self:
        return cls(x, y, mass, Well.black_hole(mass))

    def distance(self, x: float, y: float) -> float:
        dx, dy = self.x - x, self.y - y
        return sqrt(dx * dx + dy * dy)

    def pull(self, x: float, y: float) -> float:
        """Its strength at a point, px/s²."""
        pull, _ = self.well.pull(self.distance(x, y), 0.0)
        return pull or inf  # the law gives nothing at the very centre

    def grace(self, x: float, y: float) -> float:
        """Seconds for an idle ship to sink from here to where its engine no longer wins.

        Drag holds it to a speed of pull / DRAG, and that integrates to a difference of cubes.
        """
        well = self.well
        gap, last = self.distance(x, y) - well.horizon, well.escape_limit(tuning.THRUST) - well.horizon
        return tuning.DRAG * (gap * gap * gap - last * last * last) / (3 * well.mu)


def facing_pair(random: Random) -> list[Hole]:
    tilt = random.uniform(-tuning.HOLE_TILT, tuning.HOLE_TILT)
    distance = random.uniform(*tuning.HOLE_DISTANCE)
    # Whole pixels, so that the two pulls on the centre cancel exactly.
    dx, dy = round(distance * cos(tilt)), round(distance * sin(tilt))
    return [Hole.of(CENTRE[0] + side * dx, CENTRE[1] + side * dy, tuning.HOLE_MASS) for side in (-1, 1)]


class Gravity:
    """The holes, which stay where they are and grow."""

    def __init__(self, holes: Sequence[Hole]) -> None:
        self.holes = list(holes)
        self._centres = np.array([(hole.x, hole.y) for hole in holes]).reshape(-1, 2, 1)
        self._field = Field([hole.well for hole in holes])

    def attract(self, others: Sequence[Body], rocks: Sequence[Body], rock_pace: float) -> None:
        """One tick's change of velocity. Slowed rocks keep to their paths, and only take longer."""
        bodies = [*others, *rocks]
        numbers = [number for body in bodies for number in (body.x, body.y, body.vx, body.vy)]
        state = np.array(numbers).reshape(-1, 4).T.copy()  # a flat list converts fastest
        position = state[:2]
        pull = self._field.pull(self._centres, position)
        if rock_pace != 1:
            pull[:, len(others) :] *= rock_pace
        _, velocity = advance(position, state[2:], pull, ONE)
        for body, vx, vy in zip(bodies, *velocity.tolist(), strict=True):
            body.vx, body.vy = vx, vy

    def infall(self, speed: float, x: float, y: float) -> float:
        """A rock's speed on arriving here, having fallen part of the way in.

        Without this, grown holes would drink every rock at the wall and leave the arena empty.
        """
        if not self.holes:
            return speed
        squared = speed * speed * tuning.ACCRETION_SPEED * tuning.ACCRETION_SPEED
        for hole in self.holes:
            gap = max(hole.distance(x, y) - hole.well.horizon, hole.well.floor)
            squared += 2 * tuning.INFALL * hole.well.mu / gap
        return min(sqrt(squared), LIGHT_SPEED)

    def settle(self, fragment: Body) -> None:
        """The blow that breaks a rock in a well takes the energy that would have carried it out again."""
        hole = max(self.holes, key=lambda each: each.pull(fragment.x, fragment.y))
        radius = hole.distance(fragment.x, fragment.y)
        if radius <= hole.well.isco:
            return
        out_x, out_y = (fragment.x - hole.x) / radius, (fragment.y - hole.y) / radius
        sense = 1 if out_x * fragment.vy >= out_y * fragment.vx else -1
        speed = sense * hole.well.circular_speed(radius)
        fragment.vx += (-out_y * speed - fragment.vx) * tuning.SETTLING
        fragment.vy += (out_x * speed - fragment.vy) * tuning.SETTLING

    def fallen(self, bodies: Sequence[Falling]) -> dict[Falling, int]:
        """The bodies that are inside a horizon, each with the number of its hole."""
        fallen = {}
        for number, (x, y, _, well) in enumerate(self.holes):
            left, right = x - well.horizon, x + well.horizon
            for body in bodies:
                if left < body.x < right and not body.clears(well.horizon, x, y):
                    fallen[body] = number
        return fallen

    def feed(self, number: int, solar_masses: float) -> None:
        x, y, mass, _ = self.holes[number]
        self.holes[number] = Hole.of(x, y, mass + solar_masses)
        self._field = Field([hole.well for hole in self.holes])

    def pull(self, x: float, y: float) -> float:
        """The holes' strengths added, with no credit for their cancelling: a balance is easily lost."""
        total = 0.0
        for hole in self.holes:
            total += hole.pull(x, y)
        return total

    def is_safe(self, x: float, y: float) -> bool:
        return self.pull(x, y) <= tuning.SAFE_PULL

    def depth_factor(self, x: float, y: float) -> int:
        strongest = max((hole.pull(x, y) for hole in self.holes), default=0.0)
        return next((depth.factor for depth in tuning.DEPTHS if strongest >= depth.pull), 1)

    def refuge(self) -> tuple[float, float] | None:
        """Where to respawn: the nearest place to the centre that leaves time to think, or else the best."""
        best, longest = None, tuning.LEAST_GRACE
        for x, y in _RESPAWNS:
            grace = min((hole.grace(x, y) for hole in self.holes), default=inf)
            if grace > longest and self.is_safe(x, y):
                if grace >= tuning.RESPAWN_GRACE:
                    return x, y
                best, longest = (x, y), grace
        return best


def mark_swung(bolts: Sequence[Bolt]) -> None:
    for bolt in bolts:
        ahead = bolt.vx * bolt.aim[0] + bolt.vy * bolt.aim[1]
        if ahead <= _SWING_COSINE * sqrt(bolt.vx * bolt.vx + bolt.vy * bolt.vy):
            bolt.swung = True


_RESPAWNS = sorted(
    (
        (float(x), float(y))
        for x in range(RESPAWN_GRID, WIDTH, RESPAWN_GRID)
        for y in range(RESPAWN_GRID, HEIGHT, RESPAWN_GRID)
    ),
    key=lambda place: Body(*CENTRE, 0.0, 0.0).distance_squared(*place),
)
