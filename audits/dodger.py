"""The dodging autopilot. It reads the screen as a fair player does, and never looks into the future.

It makes for the clearest height near its lane, leans against the pull, and sidesteps whatever would
hit it if both flew straight on. It does not time a gap, so it fails where a level asks for patience.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from game.sim.levels.level import Body, Kind, Level
from game.sim.units import DT, VIEW_HEIGHT, VIEW_WIDTH, Floats
from game.sim.voyage.craft import Craft
from game.sim.voyage.fleet import Fleet
from game.sim.voyage.pacing import HOLD, gate_in_view
from game.sim.voyage.world import Moment

STRIDE = 50  # px; the farthest that it points on its way to somewhere
GATE_APPROACH = 400  # px before the gate at which it gives up its lane

BODY_AHEAD = 400  # px
BODY_BERTH = 40  # px beyond a body's reach
BODY_DREAD = 1500  # px of detour that it would fly to avoid a body alongside
ROCK_BERTH = 40  # px
FORESIGHT = 0.5  # seconds
SIDESTEP = 100  # px that it points aside from a dead-centre hit
LEAN = 150  # px that it points against a pull equal to its thrust

_HEIGHTS = np.arange(40.0, VIEW_HEIGHT - 39, 16)


class Route(NamedTuple):
    craft: Craft
    first_lane: float  # share of the height, held over the first half of the world
    second_lane: float
    station: float = 0.58  # share of the view's width, held while the camera moves


def reach(body: Body, craft: Craft) -> float:
    """The distance from a body's centre inside which the craft is as good as lost."""
    if body.kind is Kind.BLACK_HOLE:
        return body.well.escape_limit(craft.acceleration)
    return body.well.radius + craft.hull


class Dodger:
    def __init__(self, level: Level, routes: Sequence[Route]) -> None:
        self._level = level
        self._lanes = VIEW_HEIGHT * np.array([(route.first_lane, route.second_lane) for route in routes]).T
        self._stations = VIEW_WIDTH * np.array([route.station for route in routes])
        reaches = [[reach(body, route.craft) for route in routes] for body in level.bodies]
        self._berths = BODY_BERTH + np.array(reaches).reshape(-1, len(routes))
        self._flinch = np.zeros((2, len(routes)))
        self._last_seen = np.array([body.position for body in level.bodies]).reshape(-1, 2).T

    def __call__(self, fleet: Fleet, moment: Moment) -> Floats:
        berths = self._berths[:, fleet.ids]
        body_velocity = (moment.bodies - self._last_seen) / (HOLD * DT) * (moment.tick > 0)
        self._last_seen = moment.bodies
        course = self._waypoint(fleet, moment, berths) - fleet.position
        course *= STRIDE / np.maximum(np.hypot(*course), STRIDE)
        course -= LEAN * fleet.gravity / fleet.acceleration
        course += self._flinch[:, fleet.ids]
        # A person takes a moment to react, so what it sees now moves its next aim.
        self._flinch[:, fleet.ids] = _sidestep(fleet, moment.bodies, body_velocity, berths) + _sidestep(
            fleet, moment.rocks, moment.rock_velocity, ROCK_BERTH * ~fleet.hidden
        )
        pointers: Floats = np.rint(fleet.position + course - moment.origin)
        return pointers

    def _waypoint(self, fleet: Fleet, moment: Moment, berths: Floats) -> Floats:
        level, (x, y) = self._level, fleet.position
        lane = np.where(x < level.width / 2, *self._lanes[:, fleet.ids])
        detour = np.abs(_HEIGHTS - lane[:, None]) + np.abs(_HEIGHTS - y[:, None]) / 2
        height = _HEIGHTS[(detour + _dread(x, moment, berths)).argmin(1)]
        if not gate_in_view(level, moment):
            return np.array([moment.camera + self._stations[fleet.ids], height])
        gate = level.gate
        return np.array([np.full_like(x, gate.x), np.where(abs(gate.x - x) < GATE_APPROACH, gate.y, height)])


def _dread(x: Floats, moment: Moment, berths: Floats) -> Floats:
    """The cost of each height, (craft, heights): each body ahead casts a band, the darker the nearer."""
    ahead = moment.bodies[0][:, None] - x
    bodies, columns = ((ahead > -berths) & (ahead < berths + BODY_AHEAD)).nonzero()
    berth, height = berths[bodies, columns], moment.bodies[1, bodies]
    nearness = np.minimum(1 - (ahead[bodies, columns] - berth) / BODY_AHEAD, 1)
    slots = len(_HEIGHTS) + 1

    def edges(heights: Floats) -> Floats:
        cells = columns * slots + np.searchsorted(_HEIGHTS, heights)
        return np.bincount(cells, BODY_DREAD * nearness**3, len(x) * slots).astype(np.float64)

    return (edges(height - berth) - edges(height + berth)).reshape(-1, slots)[:, :-1].cumsum(1)


def _sidestep(fleet: Fleet, places: Floats, velocities: Floats, berths: Floats) -> Floats:
    """A push away from where each hazard will pass closest. `berths` is (hazards, craft)."""
    offset = places[:, :, None] - fleet.position[:, None]
    closing = fleet.velocity[:, None] - velocities[:, :, None]
    when = np.clip((offset * closing).sum(0) / ((closing * closing).sum(0) + 1), 0, FORESIGHT)
    miss = offset - closing * when
    distance = np.sqrt((miss * miss).sum(0)) + 1e-9
    alarm = np.maximum(berths - distance, 0) / np.maximum(berths, 1) * (1 - when / (2 * FORESIGHT))
    push: Floats = -SIDESTEP * (miss * (alarm / distance)).sum(1)
    return push
