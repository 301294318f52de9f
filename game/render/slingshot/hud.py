"""The readouts of a flight: its clock, its splits and its fuel."""

from collections.abc import Iterable
from math import pi, tau

import numpy as np
import pygame

from game.render import theme
from game.render.canvas import Canvas
from game.render.lettering import paint_text
from game.render.slingshot.camera import Camera
from game.render.slingshot.colours import AMBER, RED
from game.render.slingshot.ribbons import draw_ribbon, tint
from game.render.theme import Colour
from game.sim.levels.level import Kind
from game.sim.slingshot.ephemeris import Place
from game.sim.slingshot.flight import Flight
from game.sim.units import VIEW_WIDTH
from game.words import race_time, time_gap

CLOCK_X, CLOCK_Y, CLOCK_SIZE = VIEW_WIDTH / 2, 42, 40
READOUTS = pygame.Rect(CLOCK_X - 200, CLOCK_Y - 26, 400, 52)
FUEL_RADIUS, LOW_FUEL = 27, 0.25  # px; share of the tank
FIGURES = "0123456789.:+-/ s"

_ARC = np.linspace(0, 1, 25)


def draw_figures(
    canvas: Canvas, text: str, x: float, y: float, size: float, colour: Colour, alpha: float = 1.0
) -> None:
    """Centred, and drawn a figure at a time, so that a running number bakes nothing."""
    figures, pitch = canvas.sprite(_paint_figures, size), canvas.text_width("0", size)
    canvas.stamp_row(figures, list(map(FIGURES.index, text)), x, y, pitch, colour, alpha)


def _paint_figures(scale: float, size: float) -> list[pygame.Surface]:
    return [paint_text(scale, figure, size, theme.WHITE, 0.0) for figure in FIGURES]


def is_dazzled(camera: Camera, places: Iterable[Place]) -> bool:
    """Whether a star or planet lies behind the readouts."""
    bright = (
        (camera.to_screen(complex(at.x, at.y)), at.radius) for at in places if at.kind is not Kind.BLACK_HOLE
    )
    return any(
        READOUTS.inflate(2 * radius, 2 * radius).collidepoint(at.real, at.imag) for at, radius in bright
    )


def draw_clock(canvas: Canvas, flight: Flight) -> None:
    if flight.timed:
        text = race_time(flight.clock_ms)
        draw_figures(canvas, text, CLOCK_X, CLOCK_Y, CLOCK_SIZE, theme.TEXT, 0.6 if flight.waiting else 1.0)
    else:
        canvas.text("NO TIME", CLOCK_X, CLOCK_Y, theme.BODY, theme.MUTED, tracking=0.2)
    hoops = f"{flight.craft.hoop}/{len(flight.course.hoops)}"
    _draw_beside_clock(canvas, hoops, -1, theme.WHITE if canvas.high_contrast else theme.MUTED)


def draw_gap(canvas: Canvas, gap_ms: int) -> None:
    _draw_beside_clock(canvas, time_gap(gap_ms), 1, split_colour(gap_ms))


def _draw_beside_clock(canvas: Canvas, text: str, side: int, colour: Colour) -> None:
    x = CLOCK_X + side * (100 + canvas.text_width(text, theme.BODY) / 2)
    draw_figures(canvas, text, x, CLOCK_Y, theme.BODY, colour)


def split_colour(gap_ms: int) -> Colour:
    return theme.GOOD if gap_ms <= 0 else theme.DANGER


def draw_fuel(canvas: Canvas, craft: complex, share: float) -> None:
    """An arc round the craft, which is where the eyes are."""
    canvas.circle(craft.real, craft.imag, FUEL_RADIUS, theme.MUTED if share else RED, 0.35, width=1)
    if share:
        arc = craft + FUEL_RADIUS * np.exp(1j * (_ARC * (tau * share) - pi / 2))
        draw_ribbon(canvas, arc, 2.4, tint(AMBER if share > LOW_FUEL else RED), 0.95)
