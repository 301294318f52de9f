"""A course at a glance: its bodies, and its hoops strung together in order."""

import pygame

from game.render.canvas import Canvas, bake_sprite
from game.render.paint import Pen, arc
from game.render.slingshot.colours import AMBER, MINT
from game.render.solids import flat_colour
from game.render.theme import BLACK, WHITE, mix
from game.sim.levels.level import Hoop, Kind, Level, Point
from game.sim.slingshot.ephemeris import ephemeris_of
from game.sim.units import VIEW_HEIGHT, VIEW_WIDTH

Disc = tuple[float, float, float, Kind]


def draw_thumbnail(
    canvas: Canvas, course: Level, x: float, y: float, width: float, height: float, alpha: float = 1.0
) -> None:
    """In the box whose corner is (x, y). It may wait for a frame that has time to paint it."""
    discs = tuple((each.x, each.y, each.radius, each.kind) for each in ephemeris_of(course).at(0))
    if sprite := canvas.baked_in_time(
        bake_sprite, _paint, (course.spawn, course.hoops, discs, width, height)
    ):
        canvas.stamp(sprite, x + width / 2, y + height / 2, alpha=alpha)


def _paint(
    scale: float, spawn: Point, hoops: tuple[Hoop, ...], discs: tuple[Disc, ...], width: float, height: float
) -> pygame.Surface:
    pen, zoom = Pen(scale, width / 2, height / 2), min(width / VIEW_WIDTH, height / VIEW_HEIGHT)

    def at(x: float, y: float) -> tuple[float, float]:
        return (x - VIEW_WIDTH / 2) * zoom, (y - VIEW_HEIGHT / 2) * zoom

    pen.stroke(mix(MINT, BLACK, 0.68), [at(*spawn), *(at(x, y) for x, y, _ in hoops)], 1.0)
    for x, y, radius, kind in discs:
        size, hole = max(radius * zoom, 2.0), kind is Kind.BLACK_HOLE
        pen.disc(WHITE if hole else flat_colour(kind), *at(x, y), size + hole)
        if hole:
            pen.disc(BLACK, *at(x, y), size)
    for number, (x, y, radius) in enumerate(hoops, 1):
        pen.stroke(AMBER if number == len(hoops) else MINT, arc(*at(x, y), max(radius * zoom, 2.0)), 1.2)
    pen.disc(WHITE, *at(*spawn), 2.2)
    return pen.finish(4, (130, 170, 255), 0.5)
