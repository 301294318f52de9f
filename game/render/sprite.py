"""A baked picture, as a texture."""

from collections.abc import Sequence

import numpy as np
import pygame
from numpy.typing import NDArray
from pygame._sdl2.video import SCALEQUALITY_LINEAR, Renderer, Texture

_OVERHEAD = 256  # what a texture costs besides its pixels, in pixels


class Sprite:
    """One or more frames of one size, side by side in one texture so that they draw as one batch."""

    __slots__ = ("areas", "frames", "height", "pixels", "texture", "width")

    def __init__(self, renderer: Renderer, frames: Sequence[pygame.Surface], keep: bool = False) -> None:
        """`keep` holds on to the Surfaces, which turned copies and quads are made from."""
        self.width, self.height = frames[0].get_size()
        self.areas = [pygame.Rect(at * self.width, 0, self.width, self.height) for at in range(len(frames))]
        self.frames = frames if keep else ()
        self.pixels = self.width * self.height * len(frames) + _OVERHEAD
        size = self.width * len(frames), self.height
        self.texture = Texture(renderer, size, depth=32, scale_quality=SCALEQUALITY_LINEAR)
        self.texture.blend_mode = pygame.BLENDMODE_BLEND
        for frame, area in zip(frames, self.areas, strict=True):
            upload(self.texture, frame, area)


class Curtain:
    """Black, for the software renderer, which copies a texture faster than it fills a rectangle."""

    def __init__(self, renderer: Renderer, size: tuple[int, int]) -> None:
        self.pixels = size[0] * size[1]
        self._texture = Texture.from_surface(renderer, opaque(np.zeros(size[::-1], np.uint32)))

    def draw(self, box: pygame.Rect, alpha: int) -> None:
        self._texture.blend_mode = pygame.BLENDMODE_BLEND if alpha < 255 else pygame.BLENDMODE_NONE
        self._texture.alpha = alpha
        self._texture.draw(box, box)


def opaque(pixels: NDArray[np.uint32]) -> pygame.Surface:
    """In the channel order of the browser's frame buffer, so that drawing it is a plain copy."""
    return pygame.image.frombuffer(pixels.data, pixels.shape[::-1], "RGBX")


def upload(texture: Texture, surface: pygame.Surface, area: pygame.Rect) -> None:
    texture.update(surface, tuple(area))  # pygame-ce 2.5.7 can drop the position of a Rect, but not a tuple's


def turned(surface: pygame.Surface, width: int, height: int, degrees: float) -> pygame.Surface:
    """Resized, then turned clockwise, with smoothing."""
    if (width, height) != surface.get_size():
        surface = pygame.transform.smoothscale(surface, (width, height))
    return pygame.transform.rotozoom(surface, -degrees, 1) if degrees else surface
