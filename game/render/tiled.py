"""Pictures of any size, cut into tiles, of which only those that come into view are painted."""

from collections.abc import Callable, Hashable
from functools import lru_cache
from math import ceil

import pygame
from pygame._sdl2.video import Texture

from game.render.canvas import Canvas
from game.render.sprite import Sprite

TILE = 400  # pixels across, at most

_GUTTER = 1  # pixels painted round each tile, for filtering to read

TilePainter = Callable[..., pygame.Surface | None]


class Tile:
    def __init__(
        self, canvas: Canvas, paint: TilePainter, box: tuple[int, int, int, int], args: tuple[Hashable, ...]
    ) -> None:
        picture = paint(canvas.scale, pygame.Rect(box).inflate(2 * _GUTTER, 2 * _GUTTER), *args)
        self.texture: Texture | None = None
        self.area = pygame.Rect((_GUTTER, _GUTTER), box[2:])
        self.pixels = TILE
        if picture:
            sprite = Sprite(canvas.renderer, [picture])
            self.texture, self.pixels = sprite.texture, sprite.pixels


def draw_tiled(
    canvas: Canvas,
    x: float,
    y: float,
    reach: tuple[float, float],
    paint: TilePainter,
    *args: Hashable,
    zoom: float = 1.0,
) -> None:
    """Centred on (x, y), and `reach` design px to each side. Only a GPU can afford a zoom.

    `paint(scale, box, *args)` is given a box of pixels about the centre, and returns None if it is clear.
    """
    scale, (width, height) = canvas.scale, canvas.view.size
    x, y = (x * scale, y * scale) if canvas.accelerated else (round(x * scale), round(y * scale))
    columns, rows = _spans(reach[0] * scale), _spans(reach[1] * scale)
    for left, across in columns:
        if not -across * zoom < (at_x := x + left * zoom) < width:
            continue
        for top, down in rows:
            if -down * zoom < (at_y := y + top * zoom) < height:
                tile = canvas.baked(Tile, paint, (left, top, across, down), args)
                if tile.texture:
                    tile.texture.draw(tile.area, (at_x, at_y, across * zoom, down * zoom))


@lru_cache(maxsize=256)
def _spans(reach: float) -> list[tuple[int, int]]:
    """Start and length of the equal spans that cover -reach to reach."""
    half = ceil(reach)
    count = ceil(2 * half / TILE)
    length = ceil(2 * half / count)
    return [(at * length - half, length) for at in range(count)]
