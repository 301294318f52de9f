"""Lensing without a GPU: each pixel near a hole looks up its piece of sky in a table."""

from collections.abc import Sequence
from math import ceil

import numpy as np
import pygame
from numpy.typing import NDArray
from pygame._sdl2.video import Renderer, Texture

from game.render.lens import FINENESS, Hole, Lens, pulls
from game.render.sprite import opaque, upload

Steps = NDArray[np.intp]
Placed = tuple[pygame.Rect, "Table"]

STRIPS = 8  # the screen is bent in strips, which fit the processor's cache and skip a lens's corners
GLIDE = 12  # design px; while no hole moves further in a frame, the upper and lower strips take turns


class Table:
    """For each pixel of the square round a hole, how far to step through the flattened sky."""

    def __init__(self, lens: Lens, scale: float, pitch: int) -> None:
        half = ceil(lens.reach * scale)
        out = np.arange(half, dtype=np.float32) + 0.5
        entry = (np.sqrt(out * out + (out * out)[:, None]) * (FINENESS / scale)).astype(np.intp)
        across = (pulls(lens).take(entry, mode="clip") * out + 0.5).astype(np.intp)
        down = across.T * pitch
        self.steps: Steps = np.empty((2 * half, 2 * half), np.intp)
        self.steps[half:, half:] = -down - across
        self.steps[half:, :half] = (across - down)[:, ::-1]
        self.steps[:half] = -self.steps[half:][::-1, ::-1]
        self.pixels = self.steps.size


class TableSky:
    """Keeps the bent sky from frame to frame, and mends the strips whose holes have moved."""

    def __init__(self, renderer: Renderer, picture: pygame.Surface) -> None:
        """`picture` must be the size of the view."""
        width, height = picture.size
        flat = np.frombuffer(pygame.image.tobytes(picture, "RGBX"), np.uint32).reshape(height, width)
        # Reflected past its edges; numpy's negative indices give the top and left reflections.
        self._sky = np.pad(flat, ((0, height), (0, width)), "symmetric").ravel()
        self.pitch = 2 * width
        self._unbent = np.arange(height)[:, None] * self.pitch + np.arange(width)
        self._texture = Texture.from_surface(renderer, opaque(flat))
        rows = ceil(height / STRIPS)
        self._strips = [picture.get_rect().clip(0, top, width, rows) for top in range(0, height, rows)]
        self._shown: list[list[Placed]] = [[] for _ in self._strips]
        self._last: Sequence[Hole] = ()
        self._upper = False  # whose turn it is
        self.pixels = 6 * flat.size

    def draw(self, holes: Sequence[Hole], tables: Sequence[Table], scale: float) -> None:
        placed = [
            (pygame.Rect(round(x * scale), round(y * scale), 0, 0).inflate(table.steps.shape), table)
            for (x, y, _), table in zip(holes, tables, strict=True)
        ]
        gliding, self._last, self._upper = _glides(self._last, holes), holes, not self._upper
        for at, strip in enumerate(self._strips):
            wanted = [each for each in placed if each[0].colliderect(strip)]
            if wanted != self._shown[at] and not (gliding and (at < STRIPS // 2) != self._upper):
                for area in _merged([_chord(square, strip) for square, _ in (*wanted, *self._shown[at])]):
                    upload(self._texture, opaque(self._sky[self._indices(area, wanted)]), area)
                self._shown[at] = wanted
        self._texture.draw()

    def _indices(self, area: pygame.Rect, placed: list[Placed]) -> Steps:
        indices: Steps = self._unbent[area.top : area.bottom, area.left : area.right].copy()
        parts = [(square, table) for square, table in placed if square.colliderect(area)]
        for square, table in parts:
            part = square.clip(area)
            indices[_within(part, area)] += table.steps[_within(part, square)]
        # One hole cannot shift a pixel past the reflections, but a heap of them can.
        if any(len(square.collidelistall([other for other, _ in parts])) > 1 for square, _ in parts):
            np.clip(indices, -self._sky.size, self._sky.size - 1, out=indices)
        return indices


def _glides(before: Sequence[Hole], after: Sequence[Hole]) -> bool:
    return len(before) == len(after) and all(
        abs(was.x - now.x) + abs(was.y - now.y) <= GLIDE and abs(was.shadow - now.shadow) < 1
        for was, now in zip(before, after, strict=True)
    )


def _chord(square: pygame.Rect, strip: pygame.Rect) -> pygame.Rect:
    """The part of a strip that the circle in a square reaches."""
    radius = square.w // 2
    off_centre = max(0, strip.top - square.centery, square.centery - strip.bottom)
    return square.inflate(2 * (ceil((radius * radius - off_centre * off_centre) ** 0.5) - radius), 0).clip(
        strip
    )


def _within(part: pygame.Rect, whole: pygame.Rect) -> tuple[slice, slice]:
    top, left = part.top - whole.top, part.left - whole.left
    return slice(top, top + part.h), slice(left, left + part.w)


def _merged(areas: list[pygame.Rect]) -> list[pygame.Rect]:
    """Rectangles that cover these and do not overlap."""
    apart: list[pygame.Rect] = []
    for area in filter(None, areas):
        while (touched := area.collidelist(apart)) >= 0:
            area.union_ip(apart.pop(touched))
        apart.append(area)
    return apart
