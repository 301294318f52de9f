"""Bakes a flight's effects while the level fades in, so that nothing has to be baked in mid-flight."""

from collections.abc import Iterator

from game.render.canvas import Canvas
from game.render.voyage import gate, hud, spares, wrecks
from game.render.voyage.hulls import FLAME, draw_craft
from game.render.voyage.rocks import Rocks
from game.sim.units import VIEW_HEIGHT, VIEW_WIDTH
from game.sim.voyage.flight import Flight

_MIDDLE = VIEW_WIDTH / 2, VIEW_HEIGHT / 2


def prebake(canvas: Canvas, flight: Flight) -> Iterator[bool]:
    """Each step draws a frame's share of it, which the caller then covers."""
    for length in range(FLAME[1] - FLAME[0] + 1):
        draw_craft(canvas, flight.craft, *_MIDDLE, throttle=length / (FLAME[1] - FLAME[0]))
    Rocks.bake(canvas)
    yield True
    hud.draw_vignette(canvas, 0.0)
    yield True
    hud.draw_capture_banner(canvas, 1.0)
    wrecks.bake(canvas, flight.craft)
    yield True
    spares.draw_spare(canvas, flight.craft, *_MIDDLE, 0.0)
    yield True
    for _ in gate.gate_art(flight.level.gate.half_height).bake_ahead(canvas, flight.level.gate.y):
        yield True
    gate.draw_flare(canvas, *_MIDDLE, gate.FLARE)
    yield True
