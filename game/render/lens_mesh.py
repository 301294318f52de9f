"""Lensing on a GPU: round each hole, a polar mesh of quads textured with the sky."""

from collections import deque
from collections.abc import Sequence
from functools import lru_cache
from itertools import accumulate
from math import sqrt, tau

import numpy as np
import pygame
from pygame._sdl2.video import Renderer

from game.render.lens import FINENESS, INNERMOST, Hole, Lens, pulls
from game.render.sprite import Sprite
from game.sim.units import VIEW_HEIGHT, VIEW_WIDTH, Floats, Ints

QUADS = 224  # a frame, shared among the holes; each costs 2.3 µs in WebAssembly
FEWEST_RINGS, FEWEST_SECTORS, SECTORS_PER_RING = 3, 8, 5.5

_VIEW = np.array([[VIEW_WIDTH], [VIEW_HEIGHT]], dtype=np.float64)


class Mesh:
    """Of several lenses, outermost rings first, so that no hole's fine rings are drawn over."""

    def __init__(self, lenses: Sequence[Lens], quads: int) -> None:
        total = sum(lens.ring for lens in lenses)
        offsets, corners, heights = zip(
            *(_polar(lens, *_divisions(quads * lens.ring / total)) for lens in lenses), strict=True
        )
        counts = [each.shape[1] for each in offsets]
        numbered = [each + first for each, first in zip(corners, accumulate([0, *counts]), strict=False)]
        self.owner = np.repeat(np.arange(len(lenses)), counts)  # the lens of each vertex
        self.offsets: Floats = np.concatenate(offsets, axis=1)  # (2, vertices), from the owner's centre
        self.corners: Ints = np.concatenate(numbered, axis=1)[
            :, np.argsort(-np.concatenate(heights))
        ]  # (4, quads)

        tables = [pulls(lens) for lens in lenses]
        lengths = np.array([[len(table)] for table in tables])
        self._pulls = np.concatenate(tables)
        self._lasts = np.cumsum(lengths, axis=0) - 1
        self._firsts = self._lasts + 1 - lengths

    def sky_seen_at(self, points: Floats, centres: Floats) -> Floats:
        """Each lens adds its own shift, so meshes that overlap agree."""
        toward = centres[:, :, None] - points[:, None]
        squares = toward * toward
        entry = (np.sqrt(squares[0] + squares[1]) * FINENESS).astype(np.intp) + self._firsts
        seen: Floats = points + np.add.reduce(toward * self._pulls[np.minimum(entry, self._lasts)], axis=1)
        return seen


class MeshSky:
    def __init__(self, renderer: Renderer, picture: pygame.Surface) -> None:
        self._sprite = Sprite(renderer, [picture])
        self._sprite.texture.blend_mode = pygame.BLENDMODE_NONE
        self.pixels = self._sprite.pixels

    def draw(self, holes: Sequence[Hole], lenses: Sequence[Lens], scale: float, budget: float) -> None:
        texture = self._sprite.texture
        texture.draw()
        if not holes:
            return
        mesh = _mesh(tuple(lenses), round(QUADS * budget))
        centres = np.array(holes).T[:2]
        points = centres.take(mesh.owner, 1) + mesh.offsets
        places = list(zip(*(points * scale).tolist(), strict=True))
        sources = list(zip(*_mirrored(mesh.sky_seen_at(points, centres) / _VIEW).tolist(), strict=True))
        corners = _in_view(points, mesh.corners).tolist()
        columns = [map(table.__getitem__, corner) for table in (places, sources) for corner in corners]
        deque(map(texture.draw_quad, *columns), maxlen=0)  # a loop that never enters the interpreter


def _mirrored(shares: Floats) -> Floats:
    """Past its edges the sky is its own reflection."""
    return np.abs((shares + 1) % 2 - 1)


def _in_view(points: Floats, corners: Ints) -> Ints:
    """Drops the quads whose corners are all beyond one edge of the screen."""
    beyond = np.packbits(np.concatenate((points < 0, points > _VIEW)), axis=0)[0]
    return corners.compress(np.bitwise_and.reduce(beyond[corners]) == 0, axis=1)


_mesh = lru_cache(maxsize=8)(Mesh)


def _divisions(quads: float) -> tuple[int, int]:
    rings = max(FEWEST_RINGS, round(sqrt(quads / SECTORS_PER_RING)))
    return rings, max(FEWEST_SECTORS, int(quads / rings) // 2 * 2)


@lru_cache(maxsize=128)
def _polar(lens: Lens, rings: int, sectors: int) -> tuple[Floats, Ints, Floats]:
    """One lens's vertices, its quads' corners, and how far each quad lies outside the ring."""
    radii = _radii(lens, rings)
    angles = np.arange(sectors) * (tau / sectors)
    offsets = (np.array([np.cos(angles), np.sin(angles)])[:, None] * radii[:, None]).reshape(2, -1)
    ring, sector = np.divmod(np.arange(rings * sectors), sectors)
    here, beside = ring * sectors + sector, ring * sectors + (sector + 1) % sectors
    return offsets, np.array([here, beside, beside + sectors, here + sectors]), radii[ring] - lens.ring


def _radii(lens: Lens, rings: int) -> Floats:
    """One circle lies on the Einstein ring, and the rest crowd toward it."""
    inner = rings // 3
    inside = lens.ring - (lens.ring - lens.shadow / INNERMOST) * np.linspace(1, 0, inner + 1)[:-1] ** 1.3
    outside = lens.ring + (lens.reach - lens.ring) * np.linspace(0, 1, rings - inner + 1) ** 1.6
    inside[0] = 0.96 * lens.shadow  # under the disc, so that no unbent sky shows between
    return np.concatenate((inside, outside))
