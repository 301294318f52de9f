"""Lensing by the processor: each block of 2x2 pixels near a hole looks up its piece of sky in a table.

Blocks take a quarter of the look-ups and keep the stars sharp. Rectangles here are measured in blocks.
"""

from collections.abc import Sequence
from math import ceil

import numpy as np
import pygame
from numpy.typing import NDArray
from pygame._sdl2.video import Renderer, Texture

from game.render.lens import FINENESS, Hole, Lens, pulls
from game.render.sprite import opaque, upload

Block = np.complex128  # never a number: numpy's one type that is as large as four pixels
Steps = NDArray[np.intp]
Placed = tuple[pygame.Rect, "Table"]

STRIPS = 6  # the screen is bent in strips, which skip a lens's corners
GLIDE = 12  # design px; while no hole moves further in a frame, the strips take turns
CROWDED = 1.5  # screenfuls of lens, above which there are three turns and not two


class Table:
    """For each block of the square round a hole, how far to step through the flattened sky."""

    def __init__(self, lens: Lens, scale: float, pitch: int) -> None:
        scale /= 2
        half = ceil(lens.reach * scale)
        out = np.arange(half, dtype=np.float32) + 0.5
        distance = np.sqrt(out * out + (out * out)[:, None]) / scale
        pull = pulls(lens).take((distance * FINENESS).astype(np.intp), mode="clip")
        pull *= distance > lens.shadow - 1 / scale  # what the disc will hide is not worth a cache miss
        across = (pull * out + 0.5).astype(np.intp)
        down = across.T * pitch
        self.steps: Steps = np.empty((2 * half, 2 * half), np.intp)
        self.steps[half:, half:] = -down - across
        self.steps[half:, :half] = (across - down)[:, ::-1]
        self.steps[:half] = -self.steps[half:][::-1, ::-1]
        self.pixels = self.steps.size


class TableSky:
    """Keeps the bent sky from frame to frame, and mends the strips whose holes have moved."""

    def __init__(self, renderer: Renderer, picture: pygame.Surface) -> None:
        width, height = picture.size
        flat = np.frombuffer(pygame.image.tobytes(picture, "RGBX"), np.uint32).reshape(height, width)
        flat = np.pad(flat, ((0, height % 2), (0, width % 2)), "edge")
        self._texture, self._picture = Texture.from_surface(renderer, opaque(flat)), picture.get_rect()
        # Reflected past its edges. A step off the left lands in the reflection that ends the row above.
        margin = len(flat) * 3 // 8  # blocks; as far as one hole can look
        reflected = np.pad(flat, ((2 * margin, 2 * margin), (0, flat.shape[1])), "symmetric")
        pairs = reflected.view(np.uint64).reshape(-1, 2, flat.shape[1]).swapaxes(1, 2)
        self._sky = pairs.copy().view(Block).ravel()
        self.pitch = flat.shape[1]
        whole = pygame.Rect(0, 0, self.pitch // 2, len(flat) // 2)
        self._unbent = np.arange(margin, margin + whole.h)[:, None] * self.pitch + np.arange(whole.w)
        rows = ceil(whole.h / STRIPS)
        self._strips = [whole.clip(0, top, whole.w, rows) for top in range(0, whole.h, rows)]
        self._shown: list[list[Placed]] = [[] for _ in self._strips]
        self._last: Sequence[Hole] = ()
        self._frames = 0
        self.pixels = flat.size + reflected.size

    def draw(self, holes: Sequence[Hole], tables: Sequence[Table], scale: float) -> None:
        placed = [
            (pygame.Rect(round(x * scale / 2), round(y * scale / 2), 0, 0).inflate(table.steps.shape), table)
            for (x, y, _), table in zip(holes, tables, strict=True)
        ]
        crowded = sum(table.pixels for table in tables) > CROWDED * self._unbent.size
        turns = (3 if crowded else 2) if _glides(self._last, holes) else 1
        self._last, self._frames = holes, self._frames + 1
        for at, strip in enumerate(self._strips):
            wanted = [each for each in placed if each[0].colliderect(strip)]
            if wanted != self._shown[at] and at * turns // STRIPS == self._frames % turns:
                for area in _merged([_chord(square, strip) for square, _ in (*wanted, *self._shown[at])]):
                    self._show(self._sky.take(self._indices(area, wanted), mode="clip"), area)
                self._shown[at] = wanted
        self._texture.draw(self._picture)

    def _show(self, blocks: NDArray[Block], area: pygame.Rect) -> None:
        pairs = blocks.view(np.uint64).reshape(area.h, area.w, 2).swapaxes(1, 2)
        pixels = pairs.copy().view(np.uint32).reshape(2 * area.h, -1)
        upload(self._texture, opaque(pixels), pygame.Rect([2 * each for each in area]))

    def _indices(self, area: pygame.Rect, placed: list[Placed]) -> Steps:
        indices: Steps = self._unbent[area.top : area.bottom, area.left : area.right].copy()
        for square, table in placed:
            if part := square.clip(area):
                indices[_within(part, area)] += table.steps[_within(part, square)]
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
