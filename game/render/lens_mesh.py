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
_WHOLE = np.array([[0, 1], [1j, 1 + 1j]], np.complex64)
_ZERO, _TWO = np.array(0, np.float32), np.array(2, np.float32)

Placed = tuple[Lens, int, int]  # with its hole's x and y, in phases from the grid's corner
Ripple = Callable[[Vertices], Vertices]  # how far the sky is shifted at each place, in shares of the view


class MeshSky:
    def __init__(self, mesh: Mesh, view: tuple[int, int]) -> None:
        self._mesh = mesh
        self._width, self._height = view
        self._screen = _WHOLE.real * self._width + _WHOLE.imag * (1j * self._height)
        self._bent_for: object = None
        self._grids: list[tuple[Vertices, Vertices]] = []  # places and sources
        self.pixels = mesh.pixels

    def draw(
        self, holes: Sequence[Hole], lenses: Sequence[Lens], budget: float, ripple: Ripple | None
    ) -> None:
        if self._bent_for != (holes, budget, ripple):
            self._bent_for, self._grids = (holes, budget, ripple), [(self._screen, _WHOLE)]
            if holes:
                xs, ys, sources = bend(holes, lenses, budget * MOST_CELLS, ripple)
                if (xs.item(0) + ys.item(0), xs.item(-1) + ys.item(-1)) == (0, 1 + 1j):
                    self._grids.clear()  # no unbent sky would show
                self._grids.append((xs * self._width + ys * self._height, sources))
        for places, sources in self._grids:
            self._mesh.draw(places, sources)


def bend(
    holes: Sequence[Hole], lenses: Sequence[Lens], cells: float, ripple: Ripple | None = None
) -> tuple[Vertices, Vertices, Vertices]:
    """The grid's columns, its rows, and the sky that each node sees, all in shares of the view.

    The grid moves with the first hole. So that lens holds its shape, as do all that keep pace with it.
    """
    boxes = [(x - r, y - r, x + r, y + r) for (x, y, _), (_, _, r) in zip(holes, lenses, strict=True)]
    boxes += [(0, 0, VIEW_WIDTH, VIEW_HEIGHT)] if ripple else []
    lefts, tops, rights, bottoms = zip(*boxes, strict=True)
    left, top, right, bottom = min(lefts), min(tops), max(rights), max(bottoms)
    cell = _cell(min(right - left, VIEW_WIDTH) * min(bottom - top, VIEW_HEIGHT) / cells)
    left, top, right, bottom = max(left, 0), max(top, 0), min(right, VIEW_WIDTH), min(bottom, VIEW_HEIGHT)
    left, top = left - (left - holes[0].x) % cell, top - (top - holes[0].y) % cell
    xs, ys = _nodes(left, right, cell, VIEW_WIDTH, 1), _nodes(top, bottom, cell, VIEW_HEIGHT, 1j)[:, None]
    placed = [
        (lens, round((x - left) * _PHASES / cell), round((y - top) * _PHASES / cell))
        for (x, y, _), lens in zip(holes, lenses, strict=True)
    ]
    sources = xs + ys + _all_shifts(tuple(placed), cell, len(ys), len(xs))
    if ripple:
        sources += ripple(xs + ys)
    _mirror(sources.view(np.float32))
    return xs, ys, sources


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
    return total


@lru_cache(maxsize=32)
def _shifts(lens: Lens, cell: float, across: int, down: int) -> Vertices:
    """For the square of nodes that a lens reaches, with the hole so many phases past a node."""
    half = ceil(lens.reach / cell)
    behind = np.arange(half - 1, -half - 1, -1, dtype=np.float32) * cell
    dx, dy = behind + across * cell / _PHASES, behind[:, None] + down * cell / _PHASES
    pull = pulls(lens).take((np.sqrt(dx * dx + dy * dy) * FINENESS).astype(np.intp), mode="clip")
    shifts = np.empty(pull.shape, np.complex64)
    shifts.real, shifts.imag = pull * (dx / VIEW_WIDTH), pull * (dy / VIEW_HEIGHT)
    return shifts


def _mirror(shares: NDArray[np.float32]) -> None:
    """Past its edges the sky is its own reflection. Only a heap of holes looks beyond that too."""
    np.abs(shares, shares)
    np.minimum(shares, _TWO - shares, out=shares)
    np.maximum(shares, _ZERO, out=shares)
