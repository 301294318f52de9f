"""Earlier flights, flown again beside the player's."""

from collections.abc import Sequence
from itertools import islice
from math import atan2, degrees

import numpy as np
import pygame

from game.render.canvas import Canvas
from game.render.paint import Pen
from game.render.slingshot.camera import Camera
from game.render.slingshot.ribbons import draw_ribbon, tint
from game.render.theme import BLACK, WHITE, Colour, mix
from game.sim.levels.level import Level
from game.sim.slingshot.command import DIRECTIONS, is_burn
from game.sim.slingshot.flight import Flight
from game.sim.units import ticks

MOST_GHOSTS = 3
FADE = ticks(0.4)  # after its last command

WAKE_TICKS, WAKE_STRIDE = 60, 6

_WAKE_ALPHAS = np.linspace(0.6, 0, WAKE_TICKS // WAKE_STRIDE + 1)


class Ghost:
    """It is flown only as far as it is asked for, so that even a very long one costs nothing to open."""

    def __init__(self, course: Level, name: str, colour: Colour, commands: Sequence[int]) -> None:
        self.name, self.colour = name, colour
        self._flight = Flight(course)
        self._unflown = iter(commands)
        self.places = [complex(*course.spawn)]  # at each tick
        self.burns = [self._flight.burning]

    @property
    def splits(self) -> list[int]:
        return self._flight.splits

    def fly(self, more: int) -> None:
        """So many ticks further."""
        flight = self._flight
        for command in islice(self._unflown, max(more, 0)):
            if flight.heeds(command):
                flight.step(command)
                self.places.append(complex(flight.craft.x, flight.craft.y))
                self.burns.append(flight.burning)


def draw_ghosts(canvas: Canvas, camera: Camera, ghosts: Sequence[Ghost], tick: int, behind: float) -> None:
    """Each is a dart that points the way it burns, so that there is something to learn from it."""
    for ghost in ghosts:
        ghost.fly(tick + 1 - len(ghost.places))
        places, last = ghost.places, len(ghost.places) - 1
        if not 0 < tick < last + FADE or not last:
            continue
        now = min(tick, last)
        step = places[now] - places[now - 1]
        head = places[now] - step * behind * (tick <= last)
        wake = [head, *places[max(tick - WAKE_TICKS, 0) : tick - 1][::-WAKE_STRIDE]]
        draw_ribbon(
            canvas, camera.to_screen(np.array(wake)), 1.8, tint(ghost.colour), _WAKE_ALPHAS[: len(wake)]
        )
        burning = is_burn(ghost.burns[now])
        way_x, way_y = DIRECTIONS[ghost.burns[now]] if burning else (step.real, step.imag)
        place, alpha = camera.to_screen(head), 0.85 * min(1.0, 1 - (tick - last) / FADE)
        dart = canvas.sprite(paint_dart, ghost.colour)
        canvas.stamp(dart, place.real, place.imag, degrees(atan2(way_y, way_x)), alpha=alpha, frame=burning)


def paint_dart(scale: float, colour: Colour) -> list[pygame.Surface]:
    """Coasting, then burning."""
    frames, outline = [], [(12, 0), (-9, -8), (-5, 0), (-9, 8)]
    for burning in (False, True):
        pen = Pen(scale, 24, 14)
        if burning:
            pen.polygon(mix(colour, WHITE, 0.5), [(-8, -3), (-22, 0), (-8, 3)], 0.8)
        pen.polygon(mix(colour, BLACK, 0.5), outline, 0.6)
        pen.stroke(colour, outline, 1.8, closed=True)
        frames.append(pen.finish(4, colour, 0.5))
    return frames
