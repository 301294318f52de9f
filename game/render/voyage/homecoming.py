"""The picture of victory: out of the last well at speed, past all five galaxies, to a sunrise at home.

Everything but the fireworks is a closed form of the scene's age.
"""

from cmath import phase
from math import degrees, sin

import numpy as np
import pygame

from game.render import theme
from game.render.canvas import Canvas
from game.render.galaxies import GALAXIES, draw_emblem
from game.render.noise import static
from game.render.paint import from_planes, grid
from game.render.particles import Particles, Shock, Spray, draw_sparks, draw_trail
from game.render.radial import pixel_centres
from game.render.tiled import Tiled
from game.render.voyage.hulls import PALETTES, draw_craft
from game.sim.levels.document import GalaxyName
from game.sim.rng import Random
from game.sim.units import VIEW_HEIGHT, VIEW_WIDTH
from game.sim.voyage.craft import Craft

FIRST_GALAXY, GALAXY_GAP = 1.3, 0.62  # s
SUNRISE, SETTLED = 4.3, 7.5  # s
HORIZON = 560  # px; the top of the home planet
FIREWORK_GAP = 0.55  # s

_MIDDLE = complex(VIEW_WIDTH, VIEW_HEIGHT) / 2
_PITCH, _EMBLEM_WIDTH = 246, 300  # px
_PLANET, _DAWN = 1900, 120  # px; its radius, and how high its air glows
_STARS = 150
_FORMATION = 0j, -84 + 26j, 84 + 26j


def ease(age: float, start: float, seconds: float) -> float:
    """From 0 to 1, quickly at first."""
    return 1 - (1 - min(max((age - start) / seconds, 0.0), 1.0)) ** 3


def route(galaxies: float) -> complex:
    """An arch that passes through galaxy n at n."""
    return complex(VIEW_WIDTH / 2 + (galaxies - 2) * _PITCH, 300 + 15 * (galaxies - 2) ** 2)


class Homecoming:
    def __init__(self, canvas: Canvas, craft: Craft, lives: int, *, still: bool) -> None:
        self.age, self.reached = 0.0, 0  # s, and galaxies
        self._canvas, self._craft, self._lives, self._still = canvas, craft, lives, still
        self._particles, self._random = Particles(), Random(15)
        self._next_firework = SUNRISE + 1
        across, down, depth = static("homecoming", 3, _STARS) / 255
        self._stars, self._depths = (across - 0.5) * VIEW_WIDTH + 1j * (down - 0.5) * VIEW_HEIGHT, depth
        if still:
            self.skip()

    def skip(self) -> None:
        self.age, self.reached = SETTLED, len(GalaxyName)

    def advance(self, seconds: float) -> None:
        if self._still:
            return
        self.age += seconds
        self._particles.advance(seconds)
        accents = [look.accent for look in GALAXIES.values()]
        if self.reached < len(accents) and self._progress >= self.reached:
            place, accent = route(self.reached), accents[self.reached]
            self._particles.ring(Shock(12, 150, 1.0, accent), place.real, place.imag)
            self._burst(place, accent)
            self.reached += 1
        if self.age > self._next_firework:
            random, self._next_firework = self._random, self.age + FIREWORK_GAP
            aside = random.choice((-1, 1)) * random.uniform(370, 570)
            self._burst(complex(_MIDDLE.real + aside, random.uniform(60, 210)), random.choice(accents))

    def draw(self) -> None:
        """On black."""
        canvas = self._canvas
        if not canvas.high_contrast:
            self._draw_stars()
        for number, (name, look) in enumerate(GALAXIES.items()):
            if shown := ease(self.age, FIRST_GALAXY + number * GALAXY_GAP - 0.1, 0.7):
                place = route(number)
                draw_emblem(canvas, name, place.real, place.imag, _EMBLEM_WIDTH, shown)
                canvas.text(
                    name.upper(),
                    place.real,
                    place.imag + 82,
                    theme.SMALL,
                    look.accent,
                    alpha=shown,
                    tracking=0.12,
                )
        self._draw_sunrise()
        self._particles.draw(canvas)
        self._draw_craft()

    @property
    def _progress(self) -> float:
        return (self.age - FIRST_GALAXY) / GALAXY_GAP

    def _burst(self, place: complex, colour: theme.Colour) -> None:
        self._particles.burst(
            Spray(56, (240, 330), 1.5, theme.mix(colour, theme.WHITE, 0.5), colour, 7, 2.2),
            place.real,
            place.imag,
        )

    def _draw_stars(self) -> None:
        """They stream from the middle, and slow to a halt."""
        rush = np.exp(-1.1 * self.age) * (not self._still)
        nearness = (self._depths - 2.2 * rush) % 1
        spread = self._stars * (0.25 + 1.3 * nearness * nearness)
        sizes, colours = np.rint(2 + 2.4 * nearness), np.repeat([[200.0], [220.0], [255.0]], _STARS, 1)
        draw_sparks(
            self._canvas, _MIDDLE + spread, spread * (9 * rush), sizes, colours, 0.25 + 0.7 * nearness
        )

    def _draw_sunrise(self) -> None:
        canvas, risen = self._canvas, ease(self.age, SUNRISE, 2.6)
        horizon = HORIZON + (VIEW_HEIGHT + _DAWN - HORIZON) * (1 - ease(self.age, SUNRISE - 1.6, 2.4))
        depth = (VIEW_HEIGHT - HORIZON + _DAWN) / 2
        planet = Tiled(reach=(VIEW_WIDTH / 2, depth), paint=_paint_planet, args=(depth, canvas.high_contrast))
        sun = horizon + 26 - 34 * risen
        if risen:
            canvas.glow(_MIDDLE.real, sun, 190, (255, 170, 80), risen * (not canvas.high_contrast))
            canvas.circle(_MIDDLE.real, sun, 20, (255, 250, 236))
        planet.draw(canvas, _MIDDLE.real, horizon - _DAWN + depth, lambda: None)
        if risen:
            canvas.stamp(canvas.sprite(_paint_glare), _MIDDLE.real, horizon - 8, alpha=risen)

    def _draw_craft(self) -> None:
        canvas, craft, progress = self._canvas, self._craft, self._progress
        if -1 < progress < 6.5:
            wake = np.array([route(progress - behind / 16) for behind in range(24)])
            draw_trail(canvas, wake, PALETTES[craft.id].flame)
            heading = degrees(phase(wake[0] - wake[1]))
            draw_craft(canvas, craft, wake[0].real, wake[0].imag, 1.4, heading, throttle=1)
        for number, offset in enumerate(_FORMATION[: self._lives]):
            if up := ease(self.age, SUNRISE + 0.6 + 0.2 * number, 1.8):
                bob = 0.0 if self._still else 3 * sin(1.7 * self.age + 2 * number)
                y = 460 + offset.imag + 70 * (1 - up) + bob
                draw_craft(canvas, craft, _MIDDLE.real + offset.real, y, 1.0, -90, up, throttle=0.6)


def _paint_glare(scale: float) -> pygame.Surface:
    """As a lens draws it: a soft star, with a long level streak."""
    x, y = grid(scale, 420, 64)
    streak = np.square(np.maximum(1 - np.abs(x) / 420, 0)) * np.exp(-np.abs(y) / 2.2)
    glare = np.square(np.maximum(1 - np.sqrt(x * x + y * y) / 64, 0))
    return from_planes((255, 236, 200), streak + 1.3 * glare)


def _paint_planet(scale: float, box: pygame.Rect, depth: float, bold: bool) -> pygame.Surface:
    """The night side's limb. Its air is amber low down and near the sun, and blue elsewhere."""
    x, y = (each / scale for each in pixel_centres(box))
    height = np.sqrt(x * x + np.square(y + depth - _DAWN - _PLANET)) - _PLANET
    outside, near = np.clip(height * scale + 0.5, 0, 1), np.exp(-np.square(x / 360))
    away = np.abs(height)
    low = np.exp(-away / (1.5 + 5 * near))
    high = (
        np.exp(-away / (9 + 17 * near))
        * np.clip((_DAWN - height) / 40, 0, 1)
        * (0.5 + 0.5 * outside)
        * (not bold)
    )
    warm, blue = low * (0.12 + 0.88 * near), high * (0.5 + 0.3 * near) * (1 - low * near)
    alpha = np.maximum(np.minimum(warm + blue, 1), 1 - outside)
    colour = [
        (amber * warm + sky * blue) / (alpha + 1e-6) for amber, sky in ((255, 36), (196, 120), (120, 255))
    ]
    return from_planes(colour, alpha)
