"""A course at a glance: its bodies, its hoops, and a line through them."""

import pygame

from game.render.canvas import Canvas, bake_sprite
from game.render.galaxies import BodyLook, flat_colour, looks_of
from game.render.paint import Pen, arc
from game.render.slingshot.colours import AMBER, ICE, MINT
from game.render.theme import BLACK, WHITE, mix
from game.sim.levels.level import Hoop, Level
from game.sim.slingshot.edge import BOTTOM, LEFT, RIGHT, TOP
from game.sim.slingshot.ephemeris import ephemeris_of
from game.sim.units import VIEW_HEIGHT, VIEW_WIDTH

AURA = 12  # px

Disc = tuple[float, float, float, BodyLook]


def draw_thumbnail(
    canvas: Canvas,
    course: Level,
    x: float,
    y: float,
    width: float,
    height: float,
    alpha: float = 1.0,
    route: tuple[complex, ...] = (),
) -> None:
    """In the box whose corner is (x, y), once a frame has time. With no route, the line joins the hoops."""
    looks = dict(enumerate(looks_of(course.bodies, course.galaxy)))
    discs = tuple(
        (each.x, each.y, each.radius, looks.get(each.number)) for each in ephemeris_of(course).at(0)
    )
    line = route or tuple(complex(*each[:2]) for each in (course.spawn, *course.hoops))
    if sprite := canvas.baked_in_time(bake_sprite, _paint, (line, course.hoops, discs, width, height)):
        canvas.stamp(sprite, x + width / 2, y + height / 2, alpha=alpha)


def _paint(
    scale: float,
    line: tuple[complex, ...],
    hoops: tuple[Hoop, ...],
    discs: tuple[Disc, ...],
    width: float,
    height: float,
) -> pygame.Surface:
    pen, zoom = Pen(scale, width / 2, height / 2), min(width / (RIGHT - LEFT), height / (BOTTOM - TOP))

    def at(x: float, y: float) -> tuple[float, float]:
        return (x - VIEW_WIDTH / 2) * zoom, (y - VIEW_HEIGHT / 2) * zoom

    small = [disc for disc in discs if disc[2] * zoom < height / 3]  # a stranger's giants are slow to fill
    for reach in range(AURA, 0, -1):  # from the outside in, each over the last
        for x, y, radius, look in small:
            colour = ICE if look is None else flat_colour(look)
            pen.disc(colour, *at(x, y), radius * zoom + reach, 0.6 * (1 - reach / (AURA + 1)) ** 3)
    for x, y, radius, look in discs:
        size = max(radius * zoom, 2.0)
        pen.disc(WHITE if look is None else flat_colour(look), *at(x, y), size + 0.8)
        if look is None:
            pen.disc(BLACK, *at(x, y), size)
    for x, y, radius in hoops:
        pen.stroke(mix(MINT, BLACK, 0.25), arc(*at(x, y), max(radius * zoom, 2.0)), 1.2)
    points = [at(each.real, each.imag) for each in line]
    pen.stroke(AMBER, points, 1.6)
    pen.disc(WHITE, *points[0], 3)
    return pen.finish()
