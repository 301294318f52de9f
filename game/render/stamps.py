"""Many small stamps of one sprite: as one mesh where that can be drawn, and otherwise one by one."""

from collections.abc import Callable
from math import pi
from typing import Any, NamedTuple

import numpy as np
import pygame
from numpy.typing import NDArray
from pygame._sdl2.video import Renderer

from game.render.mesh import Mesh
from game.render.points import Points
from game.render.sprite import Sprite
from game.sim.units import Floats, Ints

LONGEST_STAMP = 160  # design px, in software, where the cost of a turned copy is the square of its length
FEWEST_QUADS = 24  # fewer are quicker one by one
TURNS = 120  # angles at which the software renderer keeps turned copies of a sprite

# A quad's corners, from its centre, its width along its bearing, and its height along the same.
_CORNERS = np.array([[1, 1, 1, 1], [-0.5, 0.5, -0.5, 0.5], [-0.5j, -0.5j, 0.5j, 0.5j]])


class Stamps(NamedTuple):
    centres: Points  # design px
    sizes: Points
    angles: Floats  # degrees clockwise
    inks: NDArray[np.uint8]  # (n, 4): red, green, blue and alpha
    frames: Ints


class Quads:
    def __init__(self, window: pygame.Window, renderer: Renderer, sprite: Sprite) -> None:
        count = len(sprite.frames)
        strip = pygame.Surface((sprite.width * count, sprite.height), pygame.SRCALPHA)
        for frame, area in zip(sprite.frames, sprite.areas, strict=True):
            strip.blit(frame, area, special_flags=pygame.BLEND_RGBA_MAX)
        self._mesh = Mesh(window, renderer, strip, blended=True)
        edges = np.arange(count)[:, None] + (0, 1, 0, 1)
        self._sources = (edges / count + (0, 0, 1j, 1j)).astype(np.complex64)
        self.pixels = self._mesh.pixels

    def draw(self, stamps: Stamps, scale: float) -> None:
        centres, sizes, angles, inks, frames = stamps
        ways = np.exp(angles * (1j * pi / 180))
        places = np.array((centres, ways * sizes.real, ways * sizes.imag)).T @ (_CORNERS * scale)
        self._mesh.draw(
            places.astype(np.complex64).reshape(-1, 2, 2),
            self._sources.take(frames, 0),
            inks.view(np.uint32).repeat(4),
        )


def draw_each(sprite: Sprite, stamps: Stamps, scale: float) -> None:
    texture, areas = sprite.texture, sprite.areas
    for centre, size, angle, ink, frame in _rows(stamps, scale):
        corner = centre - size * 0.5
        texture.color, texture.alpha = ink, ink[3]
        texture.draw(areas[frame], (corner.real, corner.imag, size.real, size.imag), angle)


def draw_copies(
    turned: Callable[[int, int, int, int], Sprite], stamps: Stamps, scale: float, view: pygame.Rect
) -> None:
    """SDL's software renderer turns and scales slowly and roughly, so it is given ready-made copies."""
    longest, (right, bottom) = round(LONGEST_STAMP * scale), view.size
    for centre, size, angle, ink, frame in _rows(stamps, scale):
        # A copy serves all that it matches to within a pixel or so at each end.
        across, down = int(size.real + 0.5), int(size.imag + 0.5)
        if across > down + 8:
            across = min(across, longest)
            if not (-across < centre.real < right + across and -across < centre.imag < bottom + across):
                continue
            across += 2 - across % 5
        stride = TURNS // 2 // (across + 1) or 1
        copy = turned(frame, across, down, round(angle * (TURNS / 360) / stride) * stride % TURNS)
        texture: Any = copy.texture
        texture.color, texture.alpha, width, height = ink, ink[3], copy.width, copy.height
        texture.draw(None, (centre.real + 0.5 - width / 2, centre.imag + 0.5 - height / 2, width, height))


def _rows(stamps: Stamps, scale: float) -> "zip[tuple[Any, ...]]":
    """In pixels."""
    columns = stamps.centres * scale, stamps.sizes * scale, *stamps[2:]
    return zip(*(column.tolist() for column in columns), strict=True)
