"""Craft in flight, one per column: one in play, a few with ghosts, thousands in an audit.

No column's arithmetic involves another's, so a craft flies the same bits alone or in a crowd.
"""

from collections.abc import Sequence
from copy import copy
from enum import StrEnum
from typing import NamedTuple, Self

import numpy as np

from game.sim.gravity import Field
from game.sim.levels.level import Kind, Level
from game.sim.motion import ONE, STEP, TINY, ZERO, advance, damping, inner
from game.sim.units import DT, LIGHT_SPEED, VIEW_HEIGHT, VIEW_WIDTH, Floats, Ints
from game.sim.voyage.craft import DRAG, THROTTLE_RAMP, Craft
from game.sim.voyage.spawner import ROCK_RADIUS
from game.sim.voyage.world import Moment

SPARE_REACH = 16.0  # px, beyond the hull

_BOUNCE = 0.25  # share of vertical speed kept off the top and bottom
_SLACK = 1.0  # px; keeps rounding out of the rough tests that come before the exact ones
_RAMP = np.array(THROTTLE_RAMP)
_VIEW = np.array([[VIEW_WIDTH], [VIEW_HEIGHT]], dtype=np.float64)

Span = tuple[float, float, float, float]  # left, right, top and bottom


class Outcome(StrEnum):
    FLYING = "flying"
    GATE = "gate"
    CONSUMED = "consumed"
    BURN = "burn"
    IMPACT = "impact"


class Ending(NamedTuple):
    """How one craft's flight ended."""

    id: int
    outcome: Outcome
    cause: int  # index of the body or rock that killed it
    position: tuple[float, float]
    velocity: tuple[float, float]
    spares: int  # bit i is set if it touched spare i


class Fleet:
    """Holds only the craft still flying; `ids` says which they are."""

    def __init__(
        self, level: Level, crafts: Sequence[Craft], opening: Moment, clearance: float = 0.0
    ) -> None:
        """`clearance` fattens every hazard by so many px, and leaves the flight paths as they are."""
        count = len(crafts)
        self.level = level
        self.ids = np.arange(count, dtype=np.int64)
        self.position: Floats = np.repeat(np.array(level.spawn)[:, None], count, axis=1)
        self.velocity: Floats = np.zeros((2, count))
        self.gravity: Floats = np.zeros((2, count))  # px/s², over the last tick
        self.engine: Floats = np.zeros((2, count))
        self.spares = np.zeros(count, np.int64)  # as in Ending
        self.hidden = opening.rocks[0][:, None] < self.position[0]  # (rocks, craft): it entered behind

        self._clearance = clearance
        self._field = Field([body.well for body in level.bodies], clearance)
        columns = {craft: _traits(craft) for craft in set(crafts)}
        self._set_traits(np.array([columns[craft] for craft in crafts]).T.copy())
        self._widest = float(self.hull.max())
        # Both can cross a whole tick at light speed, and a wall can carry the craft as far again.
        self._rock_reach = np.array(self._widest / 2 + ROCK_RADIUS[1] + clearance + 3 * LIGHT_SPEED * DT)

    def __len__(self) -> int:
        return len(self.ids)

    def step(self, moment: Moment, pointers: Floats) -> list[Ending]:
        """Fly into `moment`, toward pointers given in view px as (2, craft) or (2, 1)."""
        if moment.entered:
            self.hidden[moment.entered] = moment.rocks[0].take(moment.entered)[:, None] < self.position[0]
        start = self.position
        self.gravity, on_brink = self._field.sense(moment.centres, start)
        self.engine = self._steer(pointers + moment.origin - start)
        self.position, self.velocity = advance(start, self.velocity, self.gravity + self.engine, self._kept)
        span = _span(self.position)
        if self._keep_in_view(moment, span):
            span, on_brink = _span(self.position), True  # a wall can carry a craft any distance
        self._collect_spares(span)
        # Later entries win: a body over a rock, and either over the gate.
        ended = self._at_gate(span) | self._struck(moment, start)
        if on_brink:
            ended |= self._swallowed(moment)
        return self._retire(ended) if ended else []

    def select(self, columns: Ints) -> Self:
        """An independent fleet of these columns, in this order; a column may repeat."""
        chosen = copy(self)
        Fleet._keep(chosen, columns)
        return chosen

    def _set_traits(self, traits: Floats) -> None:
        self._traits = traits
        self.hull, self.acceleration, self.dead_zone, self._top, self._arrival, self._response, self._kept = (
            traits
        )
        self._near_walls = np.array([self.hull, self.hull])
        self._far_walls = _VIEW - self.hull

    def _keep(self, columns: Ints) -> None:
        self.ids, self.spares = self.ids[columns], self.spares[columns]
        self.position, self.velocity = self.position.take(columns, 1), self.velocity.take(columns, 1)
        self.gravity, self.engine = self.gravity.take(columns, 1), self.engine.take(columns, 1)
        self.hidden = self.hidden.take(columns, 1)
        self._set_traits(self._traits.take(columns, 1))

    def _steer(self, to_pointer: Floats) -> Floats:
        """Arrival steering. The pointer's distance is also the throttle, so nothing can hover."""
        distance = np.sqrt(inner(to_pointer, to_pointer))
        throttle = np.minimum(np.maximum((distance - self.dead_zone) / _RAMP, ZERO), ONE)
        wanted = to_pointer * (self._top / np.maximum(distance, self._arrival))
        engine: Floats = (wanted - self.velocity) * self._response
        demand = np.maximum(np.sqrt(inner(engine, engine)), TINY)
        engine *= np.minimum(throttle * self.acceleration / demand, ONE)
        return engine

    def _keep_in_view(self, moment: Moment, span: Span) -> bool:
        """Whether a wall moved any craft."""
        left, right, top, bottom = span
        to_walls = left - moment.camera, moment.camera + VIEW_WIDTH - right, top, VIEW_HEIGHT - bottom
        if min(to_walls) > self._widest + _SLACK:
            return False
        free = self.position
        held = np.minimum(np.maximum(free, self._near_walls + moment.origin), self._far_walls + moment.origin)
        push = held - free
        if not np.count_nonzero(push):
            return False
        vx, vy = self.velocity
        vx[push[0] * vx < ZERO] = 0.0
        np.copyto(vy, np.copysign(vy * _BOUNCE, push[1]), where=push[1] != ZERO)
        self.position = held
        return True

    def _collect_spares(self, span: Span) -> None:
        for index, spare in enumerate(self.level.spares):
            if _could_touch(span, spare.x, spare.y, self._widest + SPARE_REACH):
                dx, dy = self.position[0] - spare.x, self.position[1] - spare.y
                reach = self.hull + SPARE_REACH
                self.spares[dx * dx + dy * dy < reach * reach] |= 1 << index

    def _at_gate(self, span: Span) -> dict[int, tuple[Outcome, int]]:
        gate = self.level.gate
        if not _could_touch(span, gate.x, gate.y, max(gate.half_width, gate.half_height)):
            return {}
        x, y = self.position
        inside = (np.abs(x - gate.x) < gate.half_width) & (np.abs(y - gate.y) < gate.half_height)
        return dict.fromkeys(inside.nonzero()[0].tolist(), (Outcome.GATE, 0))

    def _swallowed(self, moment: Moment) -> dict[int, tuple[Outcome, int]]:
        inside = self._field.swallows(moment.centres, self.position)
        if not np.count_nonzero(inside):
            return {}
        ended: dict[int, tuple[Outcome, int]] = {}
        for body, column in np.argwhere(inside).tolist():
            is_hole = self.level.bodies[body].kind is Kind.BLACK_HOLE
            ended.setdefault(column, (Outcome.CONSUMED if is_hole else Outcome.BURN, body))
        return ended

    def _struck(self, moment: Moment, start: Floats) -> dict[int, tuple[Outcome, int]]:
        """Tests the whole tick's relative path, so that a fast rock cannot step over a craft."""
        apart = np.abs(moment.rocks[:, :, None] - self.position[:, None]) < self._rock_reach
        near = apart[0] & apart[1]
        if not np.count_nonzero(near):
            return {}
        rocks, columns = np.divmod(np.flatnonzero(near & ~self.hidden), len(self))
        position = self.position.take(columns, 1)
        offset = moment.rocks.take(rocks, 1) - position
        path = moment.rock_velocity.take(rocks, 1) * STEP - (position - start.take(columns, 1))
        back = np.minimum(np.maximum(inner(offset, path) / np.maximum(inner(path, path), TINY), ZERO), ONE)
        closest = offset - path * back
        reach = moment.rock_radius[rocks] + self.hull[columns] / 2 + self._clearance
        hit = inner(closest, closest) < reach * reach
        hits = zip(columns[hit].tolist(), rocks[hit].tolist(), strict=True)
        return {column: (Outcome.IMPACT, rock) for column, rock in hits}

    def _retire(self, ended: dict[int, tuple[Outcome, int]]) -> list[Ending]:
        endings = [
            Ending(
                self.ids.item(column),
                *ended[column],
                (self.position.item(0, column), self.position.item(1, column)),
                (self.velocity.item(0, column), self.velocity.item(1, column)),
                self.spares.item(column),
            )
            for column in sorted(ended)
        ]
        self._keep(np.delete(np.arange(len(self)), list(ended)))
        return endings


def _traits(craft: Craft) -> tuple[float, ...]:
    steering = craft.top_speed, craft.arrival_radius, craft.responsiveness
    return craft.hull, craft.acceleration, craft.dead_zone, *steering, damping(DRAG / craft.mass)


def _span(points: Floats) -> Span:
    """The box round a fleet, with which most ticks skip the walls, the gate and the spares."""
    if points.shape[1] == 1:
        x, y = points.item(0), points.item(1)
        return x, x, y, y
    (left, top), (right, bottom) = points.min(1, initial=np.inf), points.max(1, initial=-np.inf)
    return left, right, top, bottom


def _could_touch(span: Span, x: float, y: float, reach: float) -> bool:
    left, right, top, bottom = span
    reach += _SLACK
    return left - reach < x < right + reach and top - reach < y < bottom + reach
