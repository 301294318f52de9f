"""The lines of a flight: the path ahead, the wake behind, and a whole track."""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np
import pygame

from game.render.canvas import Canvas, Painter
from game.render.paint import Pen, paint_circle
from game.render.points import Points
from game.render.slingshot.camera import Camera
from game.render.slingshot.colours import AMBER, ICE, MINT, RED
from game.render.slingshot.hud import READOUTS
from game.render.slingshot.ribbons import Tints, draw_ribbon, draw_ring, gradient, tint
from game.render.theme import SMALL, WHITE, Colour
from game.sim.slingshot.edge import PENALTY_MS
from game.sim.slingshot.path import PATH_TICKS, Craft, Path
from game.sim.units import Floats, Ints, ticks

STRIDE = 3  # ticks from one point of a line to the next
BEAD_TICKS = ticks(0.25)
WAKE_POINTS = 52
FULL_HEAT = 540.0  # px/s at which a wake is white
MOST_TRACK_POINTS = 1200
PENALTY = f"+{PENALTY_MS // 1000} s"

_HEAT = gradient((150, 50, 70), (226, 84, 40), (255, 150, 44), (255, 216, 120), WHITE)
_WAKE_WIDTHS = 2 + 7 * np.linspace(0, 1, len(_HEAT)) ** 2
_TAPER = np.linspace(1, 0, WAKE_POINTS) ** 0.8


def draw_path(canvas: Canvas, camera: Camera, path: Path, tick: int) -> None:
    """Mint as far as the last hoop that it threads, and red from there if it ends on a body."""
    first = STRIDE - tick % STRIDE  # on the same ticks in every frame, so that a coasting path stands still
    xs, ys = ([part[0], *part[first:-1:STRIDE], part[-1]] for part in (path.xs, path.ys))
    places = camera.to_screen(np.fromiter(map(complex, xs, ys), complex, len(xs)))
    threading = (path.hoops[-1].tick - tick - first) // STRIDE + 2 if path.hoops else 0  # points
    bold = canvas.high_contrast
    draw_ribbon(canvas, places, 4.0 if bold else 3.0, *_shading(len(xs), threading, bool(path.struck), bold))
    beads = places[(-tick - first) % BEAD_TICKS // STRIDE + 1 : -1 : BEAD_TICKS // STRIDE]
    bead = canvas.sprite(paint_circle, 2, 0)
    for place in beads.tolist():
        canvas.stamp(bead, place.real, place.imag, alpha=2 / 3)
    for mark in path.hoops:
        _mark(canvas, camera.to_screen(complex(mark.x, mark.y)), _paint_diamond)
    if path.touches:
        place = camera.to_screen(complex(path.touches[0].x, path.touches[0].y))
        _mark(canvas, place, _paint_bump)
        label = inward(place)
        canvas.text(PENALTY, label.real, label.imag, SMALL, AMBER)
    if body := path.struck:
        draw_ring(canvas, camera.to_screen(complex(body.x, body.y)), body.radius * camera.zoom + 4, RED, 0.9)
        _mark(canvas, places[-1], _paint_cross)


def inward(place: complex) -> complex:
    """Near a place, but far enough from the edge and the clock for a label."""
    top = READOUTS.bottom + 40 if READOUTS.left - 60 < place.real < READOUTS.right + 60 else 40
    return complex(min(max(place.real, 104), 1176), min(max(place.imag, top), 680))


def draw_wake(canvas: Canvas, points: Points, speeds: Floats, alpha: float = 1.0) -> None:
    """On screen, newest first. It is wider and whiter where the craft was faster."""
    heat, left = _heat(speeds), _TAPER[: len(points)]
    widths = 1.5 + _WAKE_WIDTHS.take(heat, mode="clip") * left
    draw_ribbon(canvas, points, widths, _HEAT.take(heat, mode="clip"), left * alpha)


def draw_track(
    canvas: Canvas, camera: Camera, track: Sequence[Craft], colour: Colour | None = None, alpha: float = 0.9
) -> None:
    """A whole flight, coloured by its speed unless it is given a colour."""
    stride = max(2 * STRIDE - 2, len(track) // MOST_TRACK_POINTS)
    _, xs, ys, vxs, vys, _ = np.array([*track[::stride], track[-1]]).T
    points, heat = camera.to_screen(xs + 1j * ys), _heat(np.hypot(vxs, vys))
    if colour:
        draw_ribbon(canvas, points, 2.0, tint(colour), alpha)
    else:
        draw_ribbon(
            canvas,
            points,
            1.3 + _WAKE_WIDTHS.take(heat, mode="clip") / 3,
            _HEAT.take(heat, mode="clip"),
            alpha,
        )


def _heat(speeds: Floats) -> Ints:
    """Steps along the gradient, or past its end."""
    return (speeds * (len(_HEAT) / FULL_HEAT)).astype(np.intp)


@lru_cache(maxsize=256)
def _shading(points: int, threading: int, struck: bool, bold: bool) -> tuple[Tints, Floats]:
    """A path's tints and alphas. One that ends nowhere fades away."""
    along = np.arange(points) * (STRIDE / PATH_TICKS)
    tints = np.full(points, tint(RED if struck else ICE))
    alphas = np.ones(points) if struck or bold else np.clip(5 * (1 - along), 0, 0.95 - 0.35 * along)
    tints[:threading], alphas[:threading] = tint(MINT), 1.0
    return tints, alphas


def _mark(canvas: Canvas, place: complex, paint: Painter) -> None:
    canvas.stamp(canvas.sprite(paint), place.real, place.imag)


def _paint_diamond(scale: float) -> pygame.Surface:
    pen = Pen(scale, 18, 18)
    pen.polygon(WHITE, [(-8, 0), (0, -8), (8, 0), (0, 8)])
    return pen.finish(9, MINT, 1.6)


def _paint_bump(scale: float) -> pygame.Surface:
    pen = Pen(scale, 18, 18)
    pen.polygon(AMBER, [(-6, -6), (6, -6), (6, 6), (-6, 6)])
    return pen.finish(9, AMBER, 1.2)


def _paint_cross(scale: float) -> pygame.Surface:
    pen = Pen(scale, 22, 22)
    for side in (-1, 1):
        pen.stroke((255, 190, 180), [(-9, -9 * side), (9, 9 * side)], 3.4)
    return pen.finish(9, RED, 2.0)


MARKS = _paint_diamond, _paint_bump, _paint_cross
