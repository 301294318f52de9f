"""Lensing on a GPU: a grid over the lenses, each node of which shows the sky that is seen through it."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from math import ceil, exp2, log2

import numpy as np
from numpy.typing import NDArray

from game.render.lens import FINENESS, Hole, Lens, pulls
from game.render.mesh import Mesh, Vertices
from game.sim.units import VIEW_HEIGHT, VIEW_WIDTH

MOST_CELLS = 1600  # at full quality; over the whole screen, each is then 28 px across
FINEST_CELL = 5.0  # design px

_SIZES_PER_OCTAVE = 4  # of cell; few, so that a drifting lens seldom changes its grid
_PHASES = 128  # places across a cell to which a hole is rounded
_VIEW: tuple[float, float] = VIEW_WIDTH, VIEW_HEIGHT
_WHOLE = np.array([[0, 1], [1j, 1 + 1j]], np.complex64)
_HALF, _TWO = np.array(0.5, np.float32), np.array(2, np.float32)

Placed = tuple[Lens, int, int]  # with its hole's x and y, in phases from the grid's corner
Ripple = Callable[[Vertices], Vertices]  # how far the sky is shifted at each place, in shares of the view


class MeshSky:
    def __init__(self, mesh: Mesh, view: tuple[int, int]) -> None:
        self._mesh = mesh
        self._width, self._height = view
        self._screen = _stretched(_WHOLE, *view)
        self._bent_for: object = None
        self._grids: list[tuple[Vertices, Vertices]] = []  # places and sources
        self.pixels = mesh.pixels

    def draw(
        self, holes: Sequence[Hole], lenses: Sequence[Lens], budget: float, ripple: Ripple | None
    ) -> None:
        wanted = [hole[:2] for hole in holes], lenses, budget, ripple  # a growing hole keeps its lens a while
        if self._bent_for != wanted:
            self._bent_for, self._grids = wanted, [(self._screen, _WHOLE)]
            if holes:
                nodes, sources = bend(holes, lenses, budget * MOST_CELLS, ripple)
                if (nodes.item(0), nodes.item(-1)) == (0, 1 + 1j):
                    self._grids.clear()  # no unbent sky would show
                self._grids.append((_stretched(nodes, self._width, self._height), sources))
        for places, sources in self._grids:
            self._mesh.draw(places, sources)


def bend(
    holes: Sequence[Hole], lenses: Sequence[Lens], cells: float, ripple: Ripple | None = None
) -> tuple[Vertices, Vertices]:
    """The grid's nodes, and the sky that each sees, in shares of the view.

    The grid moves with the first hole. So that lens holds its shape, as do all that keep pace with it.
    Under a ripple no lens holds its shape, and the grid stands still over the whole view.
    """
    if ripple:
        left, top, right, bottom, cell = 0.0, 0.0, *_VIEW, _cell(VIEW_WIDTH * VIEW_HEIGHT / cells)
    else:
        left, top, right, bottom, cell = _cover(holes, lenses, cells)
    nodes = _grid(left, top, right, bottom, cell)
    placed = [
        (lens, round((x - left) * _PHASES / cell), round((y - top) * _PHASES / cell))
        for (x, y, _), lens in zip(holes, lenses, strict=True)
    ]
    sources = nodes + _all_shifts(tuple(placed), cell, *nodes.shape)
    if ripple:
        sources += ripple(nodes)
    _mirror(sources.view(np.float32))
    return nodes, sources


def _cover(holes: Sequence[Hole], lenses: Sequence[Lens], cells: float) -> tuple[float, ...]:
    """The left, top, right, bottom and cell of a grid over the lenses, with a node on the first hole."""
    boxes = [(x - r, y - r, x + r, y + r) for (x, y, _), (_, _, r) in zip(holes, lenses, strict=True)]
    lefts, tops, rights, bottoms = zip(*boxes, strict=True)
    left, top, right, bottom = min(lefts), min(tops), max(rights), max(bottoms)
    cell = _cell(min(right - left, VIEW_WIDTH) * min(bottom - top, VIEW_HEIGHT) / cells)
    left, top, right, bottom = max(left, 0), max(top, 0), min(right, VIEW_WIDTH), min(bottom, VIEW_HEIGHT)
    return left - (left - holes[0].x) % cell, top - (top - holes[0].y) % cell, right, bottom, cell


@lru_cache(maxsize=1)
def _grid(left: float, top: float, right: float, bottom: float, cell: float) -> Vertices:
    return _nodes(left, right, cell, VIEW_WIDTH, 1) + _nodes(top, bottom, cell, VIEW_HEIGHT, 1j)[:, None]


def _cell(least_area: float) -> float:
    steps = ceil(log2(max(least_area / FINEST_CELL**2, 1)) / 2 * _SIZES_PER_OCTAVE)
    return FINEST_CELL * exp2(steps / _SIZES_PER_OCTAVE)


def _nodes(first: float, end: float, cell: float, extent: int, axis: complex) -> Vertices:
    """The outer two are brought to the screen's edge, where the sky ends too."""
    cells = int((end - first) // cell) + 1
    nodes = _ruler(cells, cell / extent * axis) + first / extent * axis
    nodes[0], nodes[-1] = max(first / extent, 0) * axis, min((first + cells * cell) / extent, 1) * axis
    return nodes


@lru_cache(maxsize=8)
def _ruler(cells: int, step: complex) -> Vertices:
    return (np.arange(cells + 1) * step).astype(np.complex64)


@lru_cache(maxsize=1)
def _all_shifts(lenses: tuple[Placed, ...], cell: float, rows: int, columns: int) -> Vertices:
    total = np.zeros((rows, columns), np.complex64)
    for lens, x, y in lenses:
        shifts = _shifts(lens, cell, x % _PHASES, y % _PHASES)
        side = len(shifts)
        top, left = y // _PHASES + 1 - side // 2, x // _PHASES + 1 - side // 2
        covered = total[max(top, 0) : top + side, max(left, 0) : left + side]
        covered += shifts[max(-top, 0) : rows - top, max(-left, 0) : columns - left]
    return _stretched(total, 1 / (VIEW_WIDTH * FINENESS), 1 / (VIEW_HEIGHT * FINENESS))


@lru_cache(maxsize=32)
def _shifts(lens: Lens, cell: float, across: int, down: int) -> Vertices:
    """In 1 / FINENESS px, at the nodes that a lens reaches, with the hole so many phases past one."""
    square, table = _square(lens, cell)
    toward = square + complex(across, down) * (cell * FINENESS / _PHASES)
    shifts: Vertices = toward * table.take(np.abs(toward).astype(np.intp), mode="clip")
    return shifts


@lru_cache(maxsize=32)
def _square(lens: Lens, cell: float) -> tuple[Vertices, Vertices]:
    """The way from each node to a hole on the middle one, and the lens's `pulls` in the same type."""
    half = ceil(lens.reach / cell)
    behind = np.arange(half - 1, -half - 1, -1) * (cell * FINENESS)
    return (behind + 1j * behind[:, None]).astype(np.complex64), pulls(lens).astype(np.complex64)


def _stretched(grid: Vertices, across: float, down: float) -> Vertices:
    return (grid.view(np.float32) * _factors(across, down, grid.shape[1])).view(np.complex64)


@lru_cache(maxsize=16)
def _factors(across: float, down: float, columns: int) -> NDArray[np.float32]:
    return np.array([across, down] * columns, np.float32)


def _mirror(shares: NDArray[np.float32]) -> None:
    """Past its edges the sky is its own reflection, again and again."""
    np.abs(shares - np.rint(shares * _HALF) * _TWO, shares)
