"""The title's picture of each game. `python -m tools.posters` takes them from the games themselves."""

from pathlib import Path

import pygame

from game.render.canvas import Canvas, bake_sprite

FOLDER = Path(__file__).absolute().parents[2] / "assets" / "title"


def draw_poster(canvas: Canvas, name: str, x: float, y: float, width: float, height: float) -> None:
    """It covers the box whose corner is (x, y), from the first frame that has time to load it."""
    if sprite := canvas.baked_in_time(bake_sprite, _paint, (name, width, height)):
        canvas.stamp(sprite, x + width / 2, y + height / 2)


def _paint(scale: float, name: str, width: float, height: float) -> pygame.Surface:
    picture = pygame.image.load(FOLDER / name)
    middle = picture.subsurface(pygame.Rect(0, 0, width, height).fit(picture.get_rect()))
    poster = pygame.Surface((max(1, round(width * scale)), max(1, round(height * scale))), pygame.SRCALPHA)
    poster.blit(pygame.transform.smoothscale(middle, poster.size))
    return poster
