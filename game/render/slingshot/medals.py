"""Medals. Each has as many orbits as it is worth, so that none depends on its colour."""

import pygame

from game.render.canvas import Canvas
from game.render.paint import Pen, arc
from game.render.slingshot.colours import MEDALS
from game.render.theme import BLACK, WHITE, mix
from game.sim.slingshot.medals import Medal


def draw_medal(canvas: Canvas, medal: Medal, x: float, y: float, radius: float, alpha: float = 1.0) -> None:
    """Each radius is baked, so keep to a few."""
    canvas.stamp(canvas.sprite(_paint, medal, radius), x, y, alpha=alpha)


def _paint(scale: float, medal: Medal, radius: float) -> pygame.Surface:
    """A hole, in a disc of metal, with an orbit for each point."""
    colour, glow = MEDALS[medal], 0.45 * radius
    pen = Pen(scale, radius + glow + 1, radius + glow + 1)
    if medal is Medal.NONE:
        pen.stroke(colour, arc(0, 0, radius - 1), 1.5)
        return pen.finish()
    pen.disc(mix(colour, WHITE, 0.45), 0, 0, radius)
    pen.polygon(mix(colour, BLACK, 0.3), arc(0, 0, radius, -45, 135))
    pen.disc(colour, 0, 0, 0.88 * radius)
    for orbit in range(medal):
        ellipse = (pygame.Vector2(each) for each in arc(0, 0, 0.74 * radius, squash=0.42))
        turned = [point.rotate(180 * orbit / medal - 25) for point in ellipse]
        pen.stroke(mix(colour, BLACK, 0.6), [(x, y) for x, y in turned], max(1.0, 0.05 * radius))
    pen.disc(WHITE, 0, 0, 0.25 * radius)
    pen.disc(BLACK, 0, 0, 0.21 * radius)
    return pen.finish(glow, colour, 0.6)
