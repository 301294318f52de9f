"""Pictures of any size, cut into tiles, of which only those that come into view are painted."""

from collections.abc import Callable, Hashable, Iterator
from functools import lru_cache
from math import ceil
from typing import NamedTuple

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


class Tiled(NamedTuple):
    """`paint(scale, box, *args)` paints a box of pixels about the centre, or returns None if it is clear."""

    reach: tuple[float, float]  # design px to each side of the centre, before the zoom
    paint: TilePainter
    args: tuple[Hashable, ...]
    zoom: float = 1.0  # only a GPU can afford one

    def draw(self, canvas: Canvas, x: float, y: float, stand_in: Callable[[], None] | None = None) -> None:
        """Centred on (x, y). Given a stand-in to draw beneath them, its tiles may wait for a later frame."""
        (reach_x, reach_y), paint, args, zoom = self
        scale, (width, height) = canvas.scale, canvas.view.size
        x, y = (x * scale, y * scale) if canvas.accelerated else (round(x * scale), round(y * scale))
        bake = canvas.baked_in_time if stand_in else canvas.baked
        rows, ready, whole = _spans(reach_y * scale), [], True
        for left, across in _spans(reach_x * scale):
            if not -across * zoom < (at_x := x + left * zoom) < width:
                continue
            for top, down in rows:
                if -down * zoom < (at_y := y + top * zoom) < height:
                    if not (tile := bake(Tile, paint, (left, top, across, down), args)):
                        whole = False
                    elif tile.texture:
                        ready.append((tile.texture, tile.area, (at_x, at_y, across * zoom, down * zoom)))
        if stand_in and not whole:
            stand_in()
        for texture, area, box in ready:
            texture.draw(area, box)

    def bake_ahead(self, canvas: Canvas, y: float) -> Iterator[int]:
        """Paints, one by one, the tiles that would be seen as it crossed the view at this height.

        It yields their numbers of pixels: a tile kept by the caller would keep a lost renderer alive.
        """
        scale, zoom = canvas.scale, self.zoom
        rows = _spans(self.reach[1] * scale)
        seen = [(top, down) for top, down in rows if -down * zoom < y * scale + top * zoom < canvas.view.h]
        for left, across in _spans(self.reach[0] * scale):
            for top, down in seen:
                yield canvas.baked(Tile, self.paint, (left, top, across, down), self.args).pixels


@lru_cache(maxsize=256)
def _spans(reach: float) -> list[tuple[int, int]]:
    """Start and length of the equal spans that cover -reach to reach."""
    half = ceil(reach)
    count = ceil(2 * half / TILE)
    length = ceil(2 * half / count)
    return [(at * length - half, length) for at in range(count)]
