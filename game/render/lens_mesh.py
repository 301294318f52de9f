"""Lensing on a GPU: round each hole, a polar mesh of quads textured with the sky."""

from collections import deque
from collections.abc import Callable, Sequence
from functools import lru_cache
from itertools import accumulate
from math import sqrt, tau
from operator import itemgetter
from typing import NamedTuple

import numpy as np
import pygame
from pygame._sdl2.video import Renderer, Texture

from game.render.lens import FINENESS, Hole, Lens, pulls
from game.render.sprite import Sprite
from game.sim.units import VIEW_HEIGHT, VIEW_WIDTH, Floats, Ints

# A quad that moves costs about 4 µs in WebAssembly, so a lens gets only as many as its size needs.
QUADS_PER_PX = 0.52  # of the Einstein ring's radius
MOST_QUADS = 160  # a frame, shared among the holes
STILL_FINENESS = 3  # times as many quads, for a lens that is drawn only once
FEWEST_BANDS, FEWEST_SECTORS, SECTORS_PER_BAND = 2, 20, 14

_VIEW = np.array([[VIEW_WIDTH], [VIEW_HEIGHT]], dtype=np.float64)
_LIT, _DIM = (255.0, 255.0, 255.0), (30.0, 30.0, 30.0)

Columns = list[Sequence[object]]


class Web(NamedTuple):
    """One lens's part of a mesh. Its innermost vertices come first."""

    offsets: Floats  # (2, 2, vertices): where each is drawn, and where it looks through the lens
    corners: Ints  # (4, quads)
    heights: Floats  # how far each quad lies outside the Einstein ring
    shades: list[tuple[float, float, float]]


class Mesh:
    """Of several lenses, outermost bands first, so that no hole's fine bands are drawn over."""

    def __init__(self, lenses: Sequence[Lens], quads: int) -> None:
        total = sum(lens.ring for lens in lenses)
        webs = [_web(lens, *_divisions(quads * lens.ring / total)) for lens in lenses]
        counts = [len(web.shades) for web in webs]
        corners = [web.corners + first for web, first in zip(webs, accumulate([0, *counts]), strict=False)]
        order = np.argsort(-np.concatenate([web.heights for web in webs]))
        self._corners = np.concatenate(corners, axis=1)[:, order]
        self._owner = np.repeat(np.arange(len(lenses)), counts)
        self._offsets = np.concatenate([web.offsets for web in webs], axis=2)
        self._shades = [shade for web in webs for shade in web.shades]

        self._sides = b""
        self._pickers: list[Callable[[Sequence[object]], Sequence[object]]] = []  # one for each corner
        self._shade_columns: Columns = []

        tables = [pulls(lens) for lens in lenses]
        lengths = np.array([[len(table)] for table in tables])
        self._pulls = np.concatenate(tables)
        self._lasts = np.cumsum(lengths, axis=0) - 1
        self._firsts = self._lasts + 1 - lengths

    def quads(self, centres: Floats, scale: float) -> Columns:
        """The twelve arguments of `draw_quad`, each as a column over the quads in view."""
        spread = centres.take(self._owner, 1) + self._offsets
        # Vertices are brought to the screen's edge, where the sky ends too.
        points, sights = np.minimum(np.maximum(spread, 0), _VIEW)
        self._cull(np.sign(spread[0] - points))
        places = (points * scale).T.tolist()
        sources = _mirrored(self.sky_seen_at(sights, centres) / _VIEW).T.tolist()
        return [pick(table) for table in (places, sources) for pick in self._pickers] + self._shade_columns

    def sky_seen_at(self, points: Floats, centres: Floats) -> Floats:
        """Each lens adds its own shift, so webs that overlap agree."""
        toward = centres[:, :, None] - points[:, None]
        squares = toward * toward
        entry = (np.sqrt(squares[0] + squares[1]) * FINENESS).astype(np.intp) + self._firsts
        seen: Floats = points + np.add.reduce(toward * self._pulls[np.minimum(entry, self._lasts)], axis=1)
        return seen

    def _cull(self, sides: Floats) -> None:
        """Drops the quads whose corners are all beyond one edge of the screen. That seldom changes."""
        if sides.tobytes() != self._sides:
            self._sides = sides.tobytes()
            hidden = (np.abs(sides[:, self._corners].sum(axis=1)) == 4).any(axis=0)
            hidden[:2] = False  # an itemgetter of fewer than two gives no tuple
            self._pickers = [itemgetter(*corner) for corner in self._corners[:, ~hidden].tolist()]
            self._shade_columns = [pick(self._shades) for pick in self._pickers]


class MeshSky:
    """While the holes stand still, the bent sky is kept in a texture."""

    def __init__(self, renderer: Renderer, picture: pygame.Surface, view: tuple[int, int]) -> None:
        self._renderer = renderer
        sprite = Sprite(renderer, [picture])
        self._sky, self._still = sprite.texture, Texture(renderer, view, target=True)
        self._sky.blend_mode = self._still.blend_mode = pygame.BLENDMODE_NONE
        self.pixels = sprite.pixels + view[0] * view[1]
        self._last_centres: object = None
        self._kept: object = None  # what the still shows

    def draw(self, holes: Sequence[Hole], lenses: Sequence[Lens], scale: float, budget: float) -> None:
        if not holes:
            self._sky.draw()
            return
        centres = [hole[:2] for hole in holes]
        quads = budget * min(MOST_QUADS, QUADS_PER_PX * sum(lens.ring for lens in lenses))
        moving, self._last_centres = centres != self._last_centres, centres
        if moving:
            self._bend(_mesh(tuple(lenses), round(quads)), centres, scale)
            return
        mesh = _mesh(tuple(lenses), round(quads * STILL_FINENESS))
        if self._kept != (mesh, centres):
            self._renderer.target = self._still
            self._bend(mesh, centres, scale)
            self._renderer.target, self._kept = None, (mesh, centres)
        self._still.draw()

    def _bend(self, mesh: Mesh, centres: list[tuple[float, float]], scale: float) -> None:
        self._sky.draw()
        columns = mesh.quads(np.array(centres).T, scale)
        deque(map(self._sky.draw_quad, *columns), maxlen=0)  # a loop that never enters the interpreter


_mesh = lru_cache(maxsize=8)(Mesh)


def _mirrored(shares: Floats) -> Floats:
    """Past its edges the sky is its own reflection."""
    return np.abs((shares + 1) % 2 - 1)


def _divisions(quads: float) -> tuple[int, int]:
    bands = max(FEWEST_BANDS, round(sqrt(quads / SECTORS_PER_BAND)))
    return bands, max(FEWEST_SECTORS, int(quads / bands) // 2 * 2)


@lru_cache(maxsize=128)
def _web(lens: Lens, bands: int, sectors: int) -> Web:
    """One circle lies on the Einstein ring, and those outside crowd toward it.

    Next to the shadow the whole sky is squeezed into a sliver, which quads would show as facets. So the
    innermost circle is dimmed, and looks through the lens further out than it is drawn.
    """
    inner = (bands + 1) // 3
    inside = lens.shadow + (lens.ring - lens.shadow) * np.linspace(0.35, 1, inner + 1)[:-1]
    outside = lens.ring + (lens.reach - lens.ring) * np.linspace(0, 1, bands - inner + 1) ** 1.5
    radii = np.tile(np.concatenate((inside, outside)), (2, 1))
    radii[0, 0] = 0.96 * lens.shadow  # under the disc, so that no unbent sky shows between
    angles = np.arange(sectors) * (tau / sectors)
    spokes = np.array([np.cos(angles), np.sin(angles)])
    band, sector = np.divmod(np.arange(bands * sectors), sectors)
    here, beside = band * sectors + sector, band * sectors + (sector + 1) % sectors
    return Web(
        (radii[:, None, :, None] * spokes[:, None]).reshape(2, 2, -1),
        np.array([here, beside, beside + sectors, here + sectors]),
        radii[0, band] - lens.ring,
        [_DIM] * sectors + [_LIT] * (bands * sectors),
    )
