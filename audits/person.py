"""A modelled person: a quarter of a second late, unsteady of hand, and able to follow only a few rocks.

It reads the fixed bodies as a map. At each aim it weighs a few ways to move against where it expects the
moving ones to be, and points for the best. Places are complex numbers, x + iy.
"""

from collections import deque
from collections.abc import Sequence
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from audits.dodger import reach
from game.sim.levels.level import Body, Level
from game.sim.units import DT, VIEW_HEIGHT, VIEW_WIDTH, Floats
from game.sim.voyage.craft import DRAG, ROSTER, THROTTLE_RAMP, Craft
from game.sim.voyage.fleet import Fleet
from game.sim.voyage.pacing import HOLD, gate_in_view, scroll_speed
from game.sim.voyage.world import Moment

Places: TypeAlias = NDArray[np.complex128]

LATE = 2  # aims: 250 ms
TREMOR = 10.0  # px; the standard deviation of each aim, on each axis
MISJUDGED = 0.15  # of a rock's velocity, likewise
ROCKS_TRACKED = 3
SETTLING = 0.22  # seconds in which it means to reach a new velocity
MOVER_BERTH, FIXED_BERTH, ROCK_BERTH = 90.0, 65.0, 42.0  # px that it likes to keep clear
EASY_PULL = 0.2  # of the thrust; it minds no less
ROCK_FORESIGHT = 0.7  # seconds
RUN_IN = 300.0  # px before the gate, over which it will bear any pull

_AIM = HOLD * DT  # seconds
_AHEAD = np.array([2, 4, 6, 8])  # the aims from now at which it imagines itself
_MOVES = np.add.outer([-150, 0, 130, 300], 1j * np.array([-280, -150, -60, 0, 60, 150, 280])).ravel()  # px/s
_CELL = 12  # px, of its map
_HALF_VIEW = np.array([[VIEW_WIDTH / 2], [VIEW_HEIGHT / 2]])
_WEAKEST = min(ROSTER, key=lambda craft: craft.acceleration)


class Person:
    def __init__(self, level: Level, crafts: Sequence[Craft], seed: int) -> None:
        self._level = level
        self._random = np.random.default_rng(seed)
        self._stations = VIEW_WIDTH * self._random.uniform(0.25, 0.55, len(crafts))
        self._drag = np.array([DRAG / craft.mass for craft in crafts])
        self._moving = np.array([_moves(body) for body in level.bodies], bool)
        self._reaches = [reach(body, _WEAKEST) for body in level.bodies if _moves(body)]
        self._dread, self._detour = _read_map(level)
        self._seen: deque[Moment] = deque(maxlen=LATE + 3)
        self._felt: deque[Places] = deque(maxlen=LATE + 1)

    def __call__(self, fleet: Fleet, moment: Moment) -> Floats:
        self._seen.extend([moment] * (1 if self._seen else LATE + 3))
        self._felt.append(np.zeros(len(self._drag), complex))
        self._felt[-1][fleet.ids] = _places(fleet.gravity)
        place, velocity = _places(fleet.position), _places(fleet.velocity)
        scroll = scroll_speed(self._level) if moment.tick * DT < self._level.sail else 0
        moves = _MOVES + scroll
        seconds = _AIM * _AHEAD[:, None, None]
        carried = (velocity[:, None] - moves) * SETTLING * (1 - np.exp(-seconds / SETTLING))
        paths = place[:, None] + moves * seconds + carried  # by time, craft and move
        cost = self._terrain(paths) + self._bodies(paths) + self._rocks(fleet, place, paths[1])
        cost += self._straying(fleet, moment, paths[-1]) + (np.abs(moves - velocity[:, None]) / 400) ** 2
        push = (moves[cost.argmin(1)] - velocity) / SETTLING + self._drag[fleet.ids] * velocity
        push -= self._felt[0][fleet.ids]
        heading = push + 2 * velocity  # the engine answers to the velocity asked for, less the craft's own
        distance = fleet.dead_zone + THROTTLE_RAMP * np.minimum(np.abs(push) / fleet.acceleration, 1.3)
        pointer = place + distance * heading / (np.abs(heading) + 1) + (velocity - scroll) * _AIM / 2
        pointer += self._noise(len(fleet)) * TREMOR - moment.camera
        return np.rint([pointer.real, pointer.imag])

    def _terrain(self, paths: Places) -> Floats:
        columns = np.clip(paths.real // _CELL, 0, len(self._dread) - 1).astype(int)
        rows = np.clip(paths.imag // _CELL, 0, self._dread.shape[1] - 1).astype(int)
        cost: Floats = self._dread[columns, rows].sum(0) + self._detour[columns[-1], rows[-1]]
        return cost

    def _bodies(self, paths: Places) -> Floats:
        """Each is expected to go on turning as it was."""
        oldest, older, last = (_places(self._seen[index].bodies)[self._moving] for index in range(3))
        turn = np.exp(1j * np.angle((last - older) * np.conj(older - oldest)))
        steps = (last - older) * turn ** np.arange(1, LATE + _AHEAD[-1] + 1)[:, None]
        expected = (last + steps.cumsum(0))[LATE + _AHEAD - 1]
        cost = np.zeros(paths.shape[1:])
        for body in np.flatnonzero(np.abs(last.real - paths.real.mean()) < VIEW_WIDTH / 2):
            cost += _alarm(
                np.abs(paths - expected[:, body, None, None]) - self._reaches[body], MOVER_BERTH
            ).sum(0)
        return cost

    def _rocks(self, fleet: Fleet, place: Places, soon: Places) -> Floats:
        """The nearest that were in view are expected to fly straight on."""
        seen = self._seen[2]
        rocks, velocities = _places(seen.rocks), _places(seen.rock_velocity)
        in_view = (np.abs(seen.rocks - seen.origin - _HALF_VIEW) < _HALF_VIEW).all(0)
        ahead = rocks + velocities * 2 * LATE * _AIM
        distances = np.where(in_view[:, None] & ~fleet.hidden, np.abs(ahead[:, None] - place), np.inf)
        tracked = distances.argsort(0)[:ROCKS_TRACKED]
        guessed = velocities[tracked] * (1 + MISJUDGED * self._noise(*tracked.shape))
        offset = (rocks[tracked] + guessed * LATE * _AIM - place)[:, :, None]
        closing = (soon - place[:, None]) / (_AHEAD[1] * _AIM) - guessed[:, :, None]
        when = np.clip((offset * closing.conj()).real / (np.abs(closing) ** 2 + 1), 0, ROCK_FORESIGHT)
        alarm = np.maximum(1 - np.abs(offset - closing * when) / ROCK_BERTH, 0)
        real = np.isfinite(np.take_along_axis(distances, tracked, 0))
        cost: Floats = 12 * (alarm * alarm * real[:, :, None]).sum(0)
        return cost

    def _straying(self, fleet: Fleet, moment: Moment, ends: Places) -> Floats:
        level = self._level
        camera = level.camera(moment.tick + HOLD * _AHEAD.item(-1))
        cornered = np.maximum(camera + 80 - ends.real, 0) / 30
        cost: Floats = cornered + np.maximum(np.abs(ends.imag - VIEW_HEIGHT / 2) - VIEW_HEIGHT / 2, 0) / 30
        if gate_in_view(level, moment):
            short = np.maximum(level.gate.x - ends.real, 0) + 1j * (level.gate.y - ends.imag)
            cost += np.abs(short) / 120
        else:
            cost += ((ends.real - camera - self._stations[fleet.ids, None]) / 250) ** 2
        return cost

    def _noise(self, *shape: int) -> Places:
        return _places(self._random.standard_normal((2, *shape)))


def _places(vectors: Floats) -> Places:
    places: Places = vectors[0] + 1j * vectors[1]
    return places


def _moves(body: Body) -> bool:
    return bool(body.feels or body.drift)


def _alarm(clearance: Floats, berth: float) -> Floats:
    alarm: Floats = 8 * np.clip(1 - clearance / berth, 0, 2) ** 2
    return alarm


def _read_map(level: Level) -> tuple[Floats, Floats]:
    """For each (column, row): how much it fears the place, and how much worse than the best its way on is."""
    heights = np.arange(_CELL / 2, VIEW_HEIGHT, _CELL)
    cells = np.add.outer(np.arange(_CELL / 2, level.width, _CELL), 1j * heights)
    clearance, strain = np.full(cells.shape, np.inf), np.zeros(cells.shape)  # of the worst body
    for body in level.bodies:
        if not _moves(body):
            distance = np.abs(cells - complex(*body.position))
            gap = np.maximum(distance - body.well.horizon, 1)
            clearance = np.minimum(clearance, distance - reach(body, _WEAKEST))
            strain = np.maximum(strain, body.well.mu / (gap * gap * _WEAKEST.acceleration))
    dread = _alarm(clearance, FIXED_BERTH) + 30 * np.clip(strain - EASY_PULL, 0, 1.2) ** 2
    dread += 1.5 * (heights / (VIEW_HEIGHT / 2) - 1) ** 8  # rocks come unseen over the top and bottom
    gate = level.gate
    dread[
        (cells.real > gate.x - RUN_IN)
        & (np.abs(cells.imag - gate.y) < gate.half_height / 2)
        & (clearance > 0)
    ] = 0
    dread[(cells.real > gate.x - gate.half_width) & (np.abs(cells.imag - gate.y) < gate.half_height)] = 0
    climb = 0.25 * (np.subtract.outer(heights, heights) / _CELL) ** 2
    detour = np.zeros(cells.shape)
    for column in reversed(range(len(cells) - 1)):
        onward = (climb + detour[column + 1] + dread[column + 1]).min(1)
        detour[column] = onward - onward.min()
    # What no height escapes is no reason to hang back.
    return dread - dread.min(1, keepdims=True), np.minimum(detour, 60) / 3
