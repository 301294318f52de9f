"""A picture drawn as thousands of triangles in one call.

SDL can do that, but pygame offers only a call for each quad, at 4 µs apiece in WebAssembly. So ctypes asks
the SDL that pygame has loaded, through its public interface alone.
"""

import ctypes
import sys
import weakref
from ctypes import c_int, c_uint32, c_void_p
from functools import cache, lru_cache

import numpy as np
import pygame
from numpy.typing import NDArray
from pygame._sdl2.video import Renderer

Vertices = NDArray[np.complex64]  # x + iy, which lies in memory as SDL's pair of floats

_STRIDED = c_void_p, c_int  # an array, and the bytes from one item to the next
_INDICES = c_void_p, c_int, c_int  # an array, its length, and the bytes in an item
# Result, then arguments. web/runtime/pygame_build.py exports these names.
SIGNATURES = {
    "SDL_GetWindowFromID": (c_void_p, c_uint32),
    "SDL_GetRenderer": (c_void_p, c_void_p),
    "SDL_CreateTexture": (c_void_p, c_void_p, c_uint32, c_int, c_int, c_int),
    "SDL_UpdateTexture": (c_int, c_void_p, c_void_p, *_STRIDED),
    "SDL_SetTextureScaleMode": (c_int, c_void_p, c_int),
    "SDL_SetTextureBlendMode": (c_int, c_void_p, c_int),
    "SDL_DestroyTexture": (None, c_void_p),
    "SDL_RenderGeometryRaw": (c_int, c_void_p, c_void_p, *_STRIDED * 3, c_int, *_INDICES),
}

_ARGB8888, _STATIC, _LINEAR = 0x16362004, 0, 1
_VERTEX, _INDEX = 8, 2  # bytes
_WHITE = b"\xff" * 4


class Mesh:
    def __init__(
        self, window: pygame.Window, renderer: Renderer, picture: pygame.Surface, *, blended: bool = False
    ) -> None:
        sdl = _sdl()
        assert sdl
        self.pixels = picture.width * picture.height
        self._draw = sdl.SDL_RenderGeometryRaw
        self._renderer = sdl.SDL_GetRenderer(sdl.SDL_GetWindowFromID(window.id))
        self._texture = sdl.SDL_CreateTexture(self._renderer, _ARGB8888, _STATIC, *picture.size)
        pixels = pygame.image.tobytes(picture, "BGRA")
        _check(sdl.SDL_UpdateTexture(self._texture, None, pixels, 4 * picture.width))
        _check(sdl.SDL_SetTextureScaleMode(self._texture, _LINEAR))
        if blended:
            _check(sdl.SDL_SetTextureBlendMode(self._texture, pygame.BLENDMODE_BLEND))
        weakref.finalize(self, _destroy, sdl, self._texture, renderer).atexit = False

    def draw(self, places: Vertices, sources: Vertices, tints: NDArray[np.uint32] | None = None) -> None:
        """A grid, or a stack: each node's place in pixels, source in shares of the picture, and RGBA."""
        colours = (_WHITE, 0) if tints is None else (tints.tobytes(), len(_WHITE))
        nodes = places.tobytes(), _VERTEX, *colours, sources.tobytes(), _VERTEX, places.size
        _check(self._draw(self._renderer, self._texture, *nodes, *_triangles(*places.shape[::-1])))


class Shader:
    """Draws bare triangles, shaded from corner to corner and blended with what is there."""

    pixels = 0

    def __init__(self, window: pygame.Window) -> None:
        sdl = _sdl()
        assert sdl
        self._draw = sdl.SDL_RenderGeometryRaw
        self._renderer = sdl.SDL_GetRenderer(sdl.SDL_GetWindowFromID(window.id))

    def draw(self, places: Vertices, colours: NDArray[np.uint32]) -> None:
        """A grid, or a stack: where each node is, in pixels, and its RGBA bytes."""
        nodes = places.tobytes(), _VERTEX, colours.tobytes(), len(_WHITE), None, 0, places.size
        _check(self._draw(self._renderer, None, *nodes, *_triangles(*places.shape[::-1])))


def can_draw_meshes() -> bool:
    """False on a build of pygame that keeps SDL's functions to itself."""
    return _sdl() is not None


@cache
def _sdl() -> ctypes.CDLL | None:
    # Windows alone does not look for a name in what a library links to.
    sdl = ctypes.CDLL("SDL2.dll" if sys.platform == "win32" else pygame.base.__file__)
    for name, (result, *arguments) in SIGNATURES.items():
        if not (function := getattr(sdl, name, None)):
            return None
        function.restype, function.argtypes = result, arguments
    return sdl


def _triangles(columns: int, rows: int, grids: int = 1) -> tuple[bytes, int, int]:
    """As SDL takes them. A list serves any smaller stack too, so few are made."""
    corners = _corners(rows, columns, 1 << (grids - 1).bit_length())
    return corners, 6 * grids * (rows - 1) * (columns - 1), _INDEX


@lru_cache(maxsize=256)
def _corners(rows: int, columns: int, grids: int) -> bytes:
    """Two triangles to a cell."""
    nodes = np.arange(grids * rows * columns, dtype=np.uint16).reshape(grids, rows, columns)
    here, right, below, beyond = nodes[:, :-1, :-1], nodes[:, :-1, 1:], nodes[:, 1:, :-1], nodes[:, 1:, 1:]
    return np.stack((here, right, below, right, beyond, below), axis=-1).tobytes()


def _destroy(sdl: ctypes.CDLL, texture: int, _renderer: Renderer) -> None:
    """The renderer is held until now, since it would free the texture as it went."""
    sdl.SDL_DestroyTexture(texture)


def _check(status: int) -> None:
    if status < 0:
        raise pygame.error(pygame.get_error())
