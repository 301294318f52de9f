"""Lensing without a GPU: each pixel near a hole looks up its piece of sky in a table."""

from collections.abc import Sequence
from math import ceil

import numpy as np
import pygame
from numpy.typing import NDArray
from pygame._sdl2.video import Renderer, Texture

from game.render.lens import Hole, Lens
from game.render.sprite import opaque, upload

Steps = NDArray[np.intp]
Placed = tuple[pygame.Rect, "Table"]


class Table:
    """For each pixel of the square round a hole, how far to step through the flattened sky."""

    def __init__(self, lens: Lens, scale: float, pitch: int) -> None:
        self.half = half = ceil(lens.reach * scale)
        radii = np.arange(1, 3 * half + 2) / (2 * scale)
        pull = (lens.shift(radii) / radii).astype(np.float32)
        out = np.arange(half, dtype=np.float32) + 0.5
        share = pull[(2 * np.sqrt(out * out + (out * out)[:, None]) - 0.5).astype(np.intp)]
        across = (share * out + 0.5).astype(np.intp)
        down = across.T * pitch
        self.steps: Steps = np.empty((2 * half, 2 * half), np.intp)
        self.steps[half:, half:] = -down - across
        self.steps[half:, :half] = (across - down)[:, ::-1]
        self.steps[:half] = -self.steps[half:][::-1, ::-1]
        self.pixels = self.steps.size


class TableSky:
    def __init__(self, renderer: Renderer, picture: pygame.Surface) -> None:
        """`picture` must be the size of the view."""
        self._bounds = picture.get_rect()
        width, height = self._bounds.size
        flat = np.frombuffer(pygame.image.tobytes(picture, "RGBX"), np.uint32).reshape(height, width)
        # Reflected past its edges; numpy's negative indices give the top and left reflections.
        self._sky = np.pad(flat, ((0, height), (0, width)), "symmetric").ravel()
        self.pitch = 2 * width
        self._unbent = np.arange(height)[:, None] * self.pitch + np.arange(width)
        self._texture = Texture.from_surface(renderer, opaque(flat))
        self._flat = opaque(flat)
        self._placed: list[Placed] = []
        self._bent: list[pygame.Rect] = []
        self.pixels = 7 * flat.size

    def draw(self, holes: Sequence[Hole], tables: Sequence[Table], scale: float) -> None:
        placed = [
            (pygame.Rect(round(x * scale), round(y * scale), 0, 0).inflate(table.steps.shape), table)
            for (x, y, _), table in zip(holes, tables, strict=True)
        ]
        if placed != self._placed:
            self._placed = placed
            self._bend()
        self._texture.draw()

    def _bend(self) -> None:
        for area in self._bent:
            upload(self._texture, self._flat.subsurface(area), area)
        self._bent = _merged([square.clip(self._bounds) for square, _ in self._placed])
        for area in self._bent:
            upload(self._texture, opaque(self._sky[self._indices(area)]), area)

    def _indices(self, area: pygame.Rect) -> Steps:
        indices: Steps = self._unbent[_within(area, self._bounds)].copy()
        parts = [(square, table) for square, table in self._placed if square.colliderect(area)]
        for square, table in parts:
            part = square.clip(area)
            indices[_within(part, area)] += table.steps[_within(part, square)]
        if len(parts) > 1:  # one hole cannot shift a pixel past the reflections, but several can
            np.minimum(indices, self._sky.size - 1, out=indices)
            np.maximum(indices, -self._sky.size, out=indices)
        return indices


def _within(part: pygame.Rect, whole: pygame.Rect) -> tuple[slice, slice]:
    return slice(part.top - whole.top, part.bottom - whole.top), slice(
        part.left - whole.left, part.right - whole.left
    )


def _merged(areas: list[pygame.Rect]) -> list[pygame.Rect]:
    """Rectangles that cover these and do not overlap."""
    apart: list[pygame.Rect] = []
    for area in filter(None, areas):
        while (touched := area.collidelist(apart)) >= 0:
            area.union_ip(apart.pop(touched))
        apart.append(area)
    return apart
