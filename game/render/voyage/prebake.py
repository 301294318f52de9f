"""Bakes a level's art while it fades in, so that nothing has to be baked in mid-flight."""

from collections.abc import Iterator
from math import ceil

from game.render.canvas import Canvas
from game.render.voyage import gate, hud, spares, wrecks
from game.render.voyage.hulls import FLAME, draw_craft
from game.render.voyage.rocks import Rocks
from game.render.voyage.scenery import Scenery
from game.sim.units import VIEW_HEIGHT, VIEW_WIDTH
from game.sim.voyage.flight import Flight

_MIDDLE = VIEW_WIDTH / 2, VIEW_HEIGHT / 2
_AREA_A_STEP = 60_000  # design px² of bodies
_AURA, _SLICE = 130, 320  # px


def prebake(canvas: Canvas, flight: Flight, scenery: Scenery) -> Iterator[bool]:
    """Each step draws a frame's share of it, which the caller then covers."""
    for length in range(FLAME[1] - FLAME[0] + 1):
        draw_craft(canvas, flight.craft, *_MIDDLE, throttle=length / (FLAME[1] - FLAME[0]))
    Rocks.bake(canvas)
    yield True
    area = 0.0
    for index, body in sorted(enumerate(flight.level.bodies), key=lambda each: each[1].position.x):
        reach = min(max(body.well.shadow, body.well.radius), VIEW_WIDTH / 2) + _AURA
        slices = ceil(2 * reach / _SLICE)
        for part in range(1, slices + 1):  # it slides in from the right, so a giant is baked by degrees
            x = VIEW_WIDTH + reach - 2 * reach * part / slices
            scenery.draw_body(index, x, _MIDDLE[1] if body.feels else body.position.y)
            area += 4 * (reach - _AURA / 2) ** 2 / slices
            if area > _AREA_A_STEP:
                area = 0.0
                yield True
    hud.draw_vignette(canvas, 0.0)
    yield True
    hud.draw_capture_banner(canvas, 1.0)
    wrecks.bake(canvas, flight.craft)
    yield True
    spares.draw_spare(canvas, flight.craft, *_MIDDLE, 0.0)
    gate.draw_gate(canvas, _MIDDLE[0], flight.level.gate.y, flight.level.gate.half_height, 0.0)
    yield True
    gate.draw_flare(canvas, *_MIDDLE, gate.FLARE)
    yield True
