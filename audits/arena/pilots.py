"""Bots that play the arena games through the same commands as a player."""

from collections import deque
from collections.abc import Callable
from math import atan2, hypot, tau
from typing import NamedTuple, TypeAlias

import numpy as np

from game.sim.arena import tuning
from game.sim.arena.command import order
from game.sim.arena.game import Arena
from game.sim.gravity import Field
from game.sim.rng import Random
from game.sim.units import DT, Floats, ticks

Pilot: TypeAlias = Callable[[], int]  # the next tick's command

DECISION_TICKS = ticks(1 / 8)
REACTION_DECISIONS = 2  # a rock goes unnoticed for a quarter of a second
MISJUDGED_SPEED = 0.15  # of a rock's velocity, at most, on each axis
AIM_ERROR = 0.06  # rad, at most

LOOK_STEP, LOOK_STEPS, THRUST_STEPS = 0.0625, 12, 5  # each plan thrusts for 0.3 s and is followed for 0.75 s
ESCAPE_ANGLES = np.arange(12) * tau / 12
COMFORT = 45.0  # px of clearance at which a rock stops worrying it
WALL_COMFORT = 70.0
CORNER = 30.0, 30.0


def idle(_: Arena) -> Pilot:
    return order


def camper(arena: Arena) -> Pilot:
    """Flies to a corner, stays there, and sweeps its fire across the arena."""
    corners = [
        (x, y) for x in (CORNER[0], tuning.WIDTH - CORNER[0]) for y in (CORNER[1], tuning.HEIGHT - CORNER[1])
    ]
    x, y = min(corners, key=lambda corner: arena.gravity.pull(*corner))
    inward = atan2(tuning.CENTRE[1] - y, tuning.CENTRE[0] - x)

    def command() -> int:
        dx, dy = x - arena.ship.x, y - arena.ship.y
        if hypot(dx, dy) > 20:
            return order(atan2(dy, dx), fire=True)
        return order(inward + 0.7 * np.sin(arena.seconds * 2), 0, fire=True)

    return command


class Sight(NamedTuple):
    """Where the rocks are expected to be."""

    paths: Floats  # (steps, 2, rocks)
    velocity: Floats  # (2, rocks)
    radius: Floats


class Competent:
    """Dodges, leads its shots and fetches capsules, with a person's limits.

    It decides 8 times a second, is slow to notice a new rock, and misjudges speeds and angles.
    """

    def __init__(self, arena: Arena) -> None:
        self._arena = arena
        self._random = Random(~arena.seed)
        self._noticed = deque([0] * REACTION_DECISIONS, maxlen=REACTION_DECISIONS)  # serials
        self._command = order()

    def __call__(self) -> int:
        if self._arena.tick % DECISION_TICKS == 0:
            self._command = self._decide()
        return self._command

    def _decide(self) -> int:
        gravity = self._arena.gravity
        field = Field([hole.well for hole in gravity.holes])
        centres = np.array([(hole.x, hole.y) for hole in gravity.holes]).reshape(-1, 2, 1)

        def pull(points: Floats) -> Floats:
            return field.pull(centres, points) if gravity.holes else np.zeros_like(points)

        sight = self._look(pull)
        # The first plan is to hold still and aim; the rest are full thrust, all the way round.
        angles = np.append(self._aim(sight), ESCAPE_ANGLES)
        throttles = np.append(0.0, np.ones_like(ESCAPE_ANGLES))
        paths = self._fly(np.array([np.cos(angles), np.sin(angles)]) * throttles, pull)
        cost = self._danger(paths, sight) + self._discomfort(paths) + 0.25 * throttles
        best = int(cost.argmin())
        return order(angles[best], throttles[best], fire=True)

    def _look(self, pull: Callable[[Floats], Floats]) -> Sight:
        arena = self._arena
        rocks = [rock for rock in arena.belt.rocks if rock.serial <= self._noticed[0]]
        self._noticed.append(arena.belt.made)
        state = np.array([(r.x, r.y, r.vx, r.vy, r.size.radius) for r in rocks]).reshape(-1, 5).T
        error = np.array([self._random.uniform(-1, 1) for _ in range(2 * len(rocks))]).reshape(2, -1)
        pace = arena.effects.boost.rock_pace
        position, velocity = state[:2], state[2:4]
        seen = velocity = (velocity + error * MISJUDGED_SPEED * np.hypot(*velocity)) * pace
        paths = []
        for _ in range(LOOK_STEPS):
            velocity = velocity + pull(position).clip(-4000, 4000) * pace * pace * LOOK_STEP
            position = position + velocity * LOOK_STEP
            paths.append(position)
        return Sight(np.array(paths), seen, state[4])

    def _aim(self, sight: Sight) -> float:
        """Toward where the nearest rock will be when a bolt gets there."""
        ship = self._arena.ship
        if not sight.radius.size:
            return ship.facing
        offsets = sight.paths - np.array([[ship.x], [ship.y]])
        distance = np.hypot(offsets[:, 0], offsets[:, 1])
        flown = tuning.BOLT_SPEED * (
            np.arange(1, LOOK_STEPS + 1)[:, None] * LOOK_STEP - DECISION_TICKS * DT / 2
        )
        meeting = np.abs(distance - flown).argmin(axis=0)
        rock = int(distance[meeting, np.arange(meeting.size)].argmin())
        dx, dy = offsets[meeting[rock], :, rock]
        return atan2(dy, dx) + self._random.uniform(-AIM_ERROR, AIM_ERROR)

    def _fly(self, thrusts: Floats, pull: Callable[[Floats], Floats]) -> Floats:
        """The ship's path under each plan, (steps, 2, plans)."""
        ship = self._arena.ship
        engine = thrusts * tuning.THRUST * self._arena.effects.boost.speed
        position = np.array([[ship.x], [ship.y]]) + 0 * thrusts
        velocity = np.array([[ship.vx], [ship.vy]])
        far_walls = np.array([[tuning.WIDTH], [tuning.HEIGHT]]) - tuning.SHIP_RADIUS
        kept = np.exp(-tuning.DRAG * LOOK_STEP)
        paths = []
        for step in range(LOOK_STEPS):
            terminal = (pull(position) + engine * (step < THRUST_STEPS)) / tuning.DRAG
            moved = terminal * LOOK_STEP + (velocity - terminal) * (1 - kept) / tuning.DRAG
            velocity = terminal + (velocity - terminal) * kept
            position = np.minimum(np.maximum(position + moved, tuning.SHIP_RADIUS), far_walls)
            paths.append(position)
        return np.array(paths)

    def _danger(self, paths: Floats, sight: Sight) -> Floats:
        offsets = paths[..., None] - sight.paths[:, :, None]
        clearance = np.hypot(offsets[:, 0], offsets[:, 1]) - sight.radius - tuning.SHIP_RADIUS
        worry = np.maximum(1 - clearance / COMFORT, 0) ** 2
        urgency = np.linspace(12, 3, LOOK_STEPS)[:, None, None]
        danger: Floats = (worry * urgency).max(axis=0, initial=0).sum(axis=1)
        return danger

    def _discomfort(self, paths: Floats) -> Floats:
        """Of nearing a hole or a wall, or of ending far from a capsule."""
        x, y = paths[-1]
        wall_gaps = np.array([x, y, tuning.WIDTH - x, tuning.HEIGHT - y])
        cost: Floats = np.maximum(1 - wall_gaps / WALL_COMFORT, 0).sum(axis=0)
        for hole in self._arena.gravity.holes:
            nearest = np.hypot(paths[:, 0] - hole.x, paths[:, 1] - hole.y)[2:].min(axis=0)
            gap = np.maximum(nearest - hole.well.horizon, 1)
            cost += 4 * hole.well.mu / gap**2 / tuning.THRUST
        if capsules := self._arena.drops.capsules:
            cost += np.hypot(x - capsules[0].x, y - capsules[0].y) / 120
        return cost


PILOTS: dict[str, Callable[[Arena], Pilot]] = {"competent": Competent, "camper": camper, "idle": idle}
