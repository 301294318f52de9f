"""VoidRock's floor: a lattice on springs, which blasts and bolts push about. It shines where it moves."""

import numpy as np
import pygame
from numpy.typing import NDArray
from pygame._sdl2.video import Texture

from game.render.arena import art
from game.render.canvas import Canvas
from game.render.mesh import Mesh
from game.render.paint import Plane, grid
from game.render.sprite import opaque
from game.render.theme import mix
from game.sim.arena.game import Arena
from game.sim.arena.tuning import HEIGHT, WIDTH

PITCH = 32  # px between lines
TICKS_A_STEP = 2
# For each step: the pull of a node's neighbours and of its home, and the share of its speed that it keeps.
TENSION, ANCHOR, KEPT = 0.055, 0.012, 0.94
BOLT_PUSH = 0.0011  # of its velocity
AT_REST = 0.36  # of the picture's brightness
FULL_SHINE = 7.0  # px from home
MOST_DOTS = 90

_HOMES = (np.arange(0, WIDTH + 1, PITCH) + 1j * np.arange(0, HEIGHT + 1, PITCH)[:, None]).astype(np.complex64)
_SOURCES = (_HOMES.real / WIDTH + 1j * _HOMES.imag / HEIGHT).astype(np.complex64)
_INNER = np.s_[1:-1, 1:-1]
_LAMP_REACH = 210  # px
_SHADES = 64
_TREMOR = 1e-9 + 1e-9j  # keeps a field at rest out of the subnormal numbers, which are slow
_LINE, _WALL = (90, 190, 255), (110, 190, 255)


def _tints() -> NDArray[np.uint32]:
    """From deep blue at rest to the picture's own colours, as RGBA bytes."""
    shine = np.linspace(0, 1, _SHADES)
    red, green, blue = (
        255 * (least + (1 - least) * shine) for least in (0.7 * AT_REST, 0.5 * AT_REST, AT_REST)
    )
    return np.column_stack((red, green, blue, np.full(_SHADES, 255))).astype(np.uint8).view(np.uint32).ravel()


_TINTS = _tints()


class Field:
    def __init__(self) -> None:
        self.shifts = np.zeros_like(_HOMES)  # px from home; the walls' nodes never move
        self._speeds = np.zeros_like(_HOMES[_INNER])

    def blast(self, x: float, y: float, radius: float, strength: float) -> None:
        """Throws the nodes outward, the fastest at `strength` px a step."""
        away = (_HOMES[_INNER] - complex(x, y)) * (1 / radius)
        self._speeds += away * (2.33 * strength * np.exp(-np.square(np.abs(away))))

    def tick(self, arena: Arena) -> None:
        if arena.tick % TICKS_A_STEP and not arena.over:
            return
        shifts, speeds = self.shifts, self._speeds
        rows, columns = speeds.shape
        for bolt in () if arena.over else arena.gun.bolts:
            row, column = round(bolt.y / PITCH) - 1, round(bolt.x / PITCH) - 1
            if 0 <= row < rows and 0 <= column < columns:
                speeds[row, column] += complex(bolt.vx, bolt.vy) * BOLT_PUSH
        neighbours = shifts[:-2, 1:-1] + shifts[2:, 1:-1] + shifts[1:-1, :-2] + shifts[1:-1, 2:]
        speeds += TENSION * neighbours - (4 * TENSION + ANCHOR) * shifts[_INNER]
        speeds *= KEPT
        speeds += _TREMOR
        shifts[_INNER] += speeds

    def draw(self, canvas: Canvas, lamp: complex, *, still: bool) -> None:
        """Lit round `lamp`. With no mesh it stays flat, and dots show the flinch."""
        if not canvas.draws_meshes:
            canvas.baked(_Flat).texture.draw(None, (0, 0))
            if not still:
                self._draw_dots(canvas)
            return
        shifts = self.shifts * (not still)
        lit = np.square(np.maximum(1 - np.abs(_HOMES - lamp) * (1 / _LAMP_REACH), 0))
        shine = np.minimum(np.abs(shifts) * (1 / FULL_SHINE) + 0.55 * lit, 1) * (_SHADES - 1)
        canvas.baked(_mesh).draw(
            (_HOMES + shifts) * canvas.scale, _SOURCES, _TINTS.take(shine.astype(np.intp))
        )

    def _draw_dots(self, canvas: Canvas) -> None:
        shifts = self.shifts.ravel()
        shine = np.abs(shifts) * (1.2 / FULL_SHINE)
        if (moved := (shine > 0.25).nonzero()[0][:MOST_DOTS]).size:
            centres = (_HOMES.take(moved) + shifts.take(moved)).astype(complex)
            alphas = np.minimum(shine.take(moved), 1)
            sprite, sizes = canvas.sprite(art.paint_cross), np.full(moved.size, art.CROSS * (2 + 2j))
            canvas.stamps(sprite, centres, sizes, 0.0, _WALL, alphas)


class _Flat:
    def __init__(self, canvas: Canvas) -> None:
        picture = _paint(canvas.scale, _TINTS[0])
        self.texture, self.pixels = (
            Texture.from_surface(canvas.renderer, picture),
            picture.width * picture.height,
        )


def _mesh(canvas: Canvas) -> Mesh:
    return Mesh(canvas.window, canvas.renderer, _paint(canvas.scale, _TINTS[-1]))


def _paint(scale: float, tint: np.uint32) -> pygame.Surface:
    """The lines, and a glow inside the walls. Each pixel is as bright as its row or its column."""
    x, y = grid(scale, WIDTH / 2, HEIGHT / 2)
    levels = np.maximum(_profile(x, WIDTH / 2, scale), _profile(y, HEIGHT / 2, scale))
    shades = np.array([(*mix(art.FLOOR, _LINE, level / 255), 255) for level in range(256)])
    tinted = (shades * np.array([tint]).view(np.uint8) // 255).astype(np.uint8)
    return opaque(tinted.view(np.uint32).ravel().take(levels))


def _profile(place: Plane, wall: float, scale: float) -> NDArray[np.uint8]:
    off = np.abs((place + PITCH / 2) % PITCH - PITCH / 2)
    line = 0.8 * np.clip(0.5 + (0.6 - off) * scale, 0, 1) + 0.14 * np.exp(-off / 2.5)
    light = np.maximum(line, np.exp((np.abs(place) - wall) / 12))
    return (255 * np.minimum(light, 1)).astype(np.uint8)
