"""Stages flights and measures the pictures of them."""

import json
from functools import cache

import numpy as np
import pygame

from game.render.sky import SKY
from game.render.voyage.view import VoyageView
from game.settings import Settings
from game.sim.levels.loader import load_level
from game.sim.voyage.command import NO_INPUT
from game.sim.voyage.craft import ROSTER
from game.sim.voyage.flight import Flight

Y, X = np.mgrid[:720, :1280] + 0.5
LINEAR = np.array([c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in np.arange(256) / 255])


def level(backdrop=SKY, **keys):
    """One still screen."""
    gate = {"x": 1, "y": 0.5, "width": 0.055, "height": 0.3}
    document = {"id": "test", "name": "Test", "sail": 0, "spawn": {"x": 0.1, "y": 0.1}, "gate": gate, **keys}
    return load_level(json.dumps(document).encode(), "test")._replace(backdrop=backdrop)


class Show:
    def __init__(self, canvas, level, ghosts=(), **settings):
        self.canvas = canvas
        self.flight = Flight(level, ROSTER[0], ghosts)
        self.view = VoyageView(canvas, self.flight, Settings(**settings))

    def fly(self, ticks, command=NO_INPUT):
        for _ in range(ticks):
            self.view.tick(self.flight.step(command))
        return self

    def fly_to_the_end(self, command):
        while not self.flight.over:
            assert self.flight.tick < 3000
            self.fly(1, command)
        return self

    def picture(self, alpha=1.0):
        self.canvas.begin()
        self.view.draw(alpha)
        return pixels(self.canvas)


def pixels(canvas):
    """(rows, columns, 3)."""
    return pygame.surfarray.array3d(canvas.screenshot()).transpose(1, 0, 2).astype(int)


def distance_from(x, y):
    return np.hypot(X - x, Y - y)


def luminance(colours):
    """Relative luminance, as WCAG defines it."""
    return LINEAR[np.asarray(colours)] @ [0.2126, 0.7152, 0.0722]


def contrast(lighter, darker):
    return (lighter + 0.05) / (darker + 0.05)


def centre_of(weights):
    return np.array([(X * weights).sum(), (Y * weights).sum()]) / weights.sum()


@cache
def sky_luminance(path):
    return luminance(pygame.surfarray.array3d(pygame.image.load(path))[::4, ::4])


def brightest_nebula(path):
    """The luminance of the sky's brightest rock-sized patch, leaving out the stars in it."""
    sky = sky_luminance(path)
    return np.median(sky.reshape(-1, 8, sky.shape[1] // 8, 8), axis=(1, 3)).max()
