"""Spare craft, adrift in the wells."""

from math import sin

import pygame

from game.render.canvas import Canvas
from game.render.paint import Pen, arc
from game.render.particles import Particles, Shock, Spray
from game.render.theme import GOOD, WHITE
from game.render.voyage.hulls import ICON, draw_craft
from game.sim.units import VIEW_WIDTH
from game.sim.voyage.craft import Craft

_RING = 25  # px; about as far as a craft's centre can be and still take it
_GLOW = 64


def draw_spare(canvas: Canvas, craft: Craft, x: float, y: float, seconds: float) -> None:
    if -_GLOW < x < VIEW_WIDTH + _GLOW:
        canvas.glow(x, y, _GLOW, GOOD, 0.5 + 0.15 * sin(3 * seconds))
        canvas.stamp(canvas.sprite(_paint_cradle), x, y, seconds * 40 % 90)
        draw_craft(canvas, craft, x, y, zoom=ICON, angle=-90)


def celebrate(particles: Particles, x: float, y: float) -> None:
    particles.ring(Shock(_RING, 110, 0.6, GOOD), x, y)
    particles.burst(Spray(24, (80, 260), 0.8, WHITE, GOOD, drag=3.0), x, y)


def _paint_cradle(scale: float) -> pygame.Surface:
    pen = Pen(scale, _RING + 7, _RING + 7)
    for quarter in range(4):
        pen.stroke(GOOD, arc(0, 0, _RING, 90 * quarter + 14, 90 * quarter + 76), 1.6)
    return pen.finish(5, GOOD, 1.0)
