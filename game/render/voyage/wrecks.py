"""Three ways to die, each with a look of its own."""

from functools import cache
from math import atan2, cos, degrees, exp, hypot, sin, tau

import numpy as np
import pygame

from game.render.canvas import Canvas
from game.render.paint import Pen
from game.render.particles import Particles, Shock, Spray, draw_ring, draw_sparks
from game.render.theme import BLACK, WHITE, mix
from game.render.voyage.hulls import PALETTES, draw_craft, paint_hull
from game.sim.events import Event
from game.sim.rng import Random
from game.sim.units import Floats
from game.sim.voyage.craft import Craft

_FLASH, _FIREBALL = 170, 70  # px; radii
_PIECES = 9
_PIECE_OFFSET, _PIECE_REACH = 12, 16  # px from the hull's centre to a piece's, and on to its edge
_REDSHIFTED = (170, 18, 12)
_EMBER, _FIRE, _ASH = (255, 236, 170), (255, 186, 92), (236, 74, 12)


class Wreck:
    """It is drawn about an anchor: the body that killed the craft, or else the world's origin."""

    shake = 0.0  # px

    def __init__(self, craft: Craft, event: Event, heading: float, anchor: tuple[float, float]) -> None:
        self.craft = craft
        self.palette = PALETTES[craft.id]
        self.heading = heading
        self.x, self.y = event.x - anchor[0], event.y - anchor[1]
        self.vx, self.vy = event.vx, event.vy
        self.particles = Particles()

    def draw(self, canvas: Canvas, x: float, y: float, age: float) -> None:
        """With the anchor at (x, y) on screen, `age` seconds after the death."""
        self.particles.draw(canvas, x, y, ahead=age)


class Swallowing(Wreck):
    """Tides draw the hull out into shards, which wind down to the centre, reddening as they go."""

    LIFE = 1.5  # s
    SHARDS = 70

    def __init__(self, craft: Craft, event: Event, heading: float, anchor: tuple[float, float]) -> None:
        super().__init__(craft, event, heading, anchor)
        self._horizon = max(hypot(self.x, self.y), 10.0)
        self._sense = 1 if self.x * self.vy >= self.y * self.vx else -1
        self._fling, self._haste, self._stamina = _dice(3, self.SHARDS)
        self._colours = np.array([self.palette.main, self.palette.trim, WHITE] * self.SHARDS)[: self.SHARDS].T

    def draw(self, canvas: Canvas, x: float, y: float, age: float) -> None:
        if age >= self.LIFE:
            return
        left = 1 - age / self.LIFE
        draw_ring(canvas, x, y, 2.5 * self._horizon * left**1.6, mix(_REDSHIFTED, WHITE, left**2), 0.7 * left)
        if (whole := 1 - age / 0.22) > 0:
            inward = 0.6 + 0.4 * whole
            tint = mix(_REDSHIFTED, WHITE, whole)
            draw_craft(
                canvas, self.craft, x + self.x * inward, y + self.y * inward, 1, self.heading, whole, 0, tint
            )
        spent = np.minimum(age / (self.LIFE * (0.6 + 0.4 * self._stamina)), 1)
        radius = self._horizon * (1 + 1.3 * self._fling * (1 - np.exp(-9 * spent))) * (1 - spent * spent)
        pace = self._sense * tau * (0.35 + 1.1 * self._haste) / (0.7 + self._fling)
        angle = atan2(self.y, self.x) + pace * spent * (1 + 1.6 * spent * spent)
        outward = np.exp(1j * angle)
        velocity = 1j * outward * (radius * pace * (1 + 4.8 * spent * spent))
        colours = self._colours + (np.array(_REDSHIFTED)[:, None] - self._colours) * spent**1.5
        sizes = np.rint(3.6 + 2.4 * self._stamina)
        draw_sparks(canvas, outward * radius + complex(x, y), velocity, sizes, colours, 1 - spent**5)


class Burning(Wreck):
    """The hull glows and is gone, and a plume of embers rises from where it touched."""

    shake = 3.0
    LIFE = 1.4  # s
    RISES = 0, 45, 90, 140  # px, for each ball of fire

    def __init__(self, craft: Craft, event: Event, heading: float, anchor: tuple[float, float]) -> None:
        super().__init__(craft, event, heading, anchor)
        self._upward = atan2(self.y, self.x) / tau
        plume = Spray(90, (60, 620), 1.6, _EMBER, _ASH, size=6, drag=2.1, spread=0.11)
        splash = Spray(24, (160, 560), 0.9, _EMBER, _ASH, size=4, drag=3.0, spread=0.08)
        for spray, turn in ((plume, 0), (splash, -0.19), (splash, 0.19)):
            self.particles.burst(spray, self.x, self.y, heading=self._upward + turn)

    def draw(self, canvas: Canvas, x: float, y: float, age: float) -> None:
        here = pygame.Vector2(x + self.x, y + self.y)
        if (whole := 1 - age / 0.5) > 0:
            draw_craft(
                canvas,
                self.craft,
                here.x,
                here.y,
                1,
                self.heading,
                2 * whole,
                0,
                mix(BLACK, _EMBER, whole**3),
            )
        super().draw(canvas, x, y, age)
        if (heat := min(age / 0.08, 1 - age / self.LIFE)) > 0:
            rise = pygame.Vector2(1 - exp(-2.6 * age), 0).rotate(360 * self._upward)
            canvas.glow(here.x, here.y, _FLASH, mix(_ASH, _FIRE, heat), 1.4 * heat)
            for height in self.RISES:
                ball, fierce = here + rise * height, heat ** (1 + height / 120)
                canvas.glow(ball.x, ball.y, _FIREBALL, mix(_ASH, _FIRE, fierce), 1.4 * fierce)


class Shattering(Wreck):
    """The hull breaks into spinning pieces inside a ring of shock."""

    shake = 9.0
    LIFE = 1.35  # s
    DRAG = 1.7  # 1/s

    def __init__(self, craft: Craft, event: Event, heading: float, anchor: tuple[float, float]) -> None:
        super().__init__(craft, event, heading, anchor)
        sparks = Spray(44, (110, 620), 1.0, WHITE, self.palette.main, size=4, drag=2.6)
        self.particles.burst(sparks, self.x, self.y, 0.4 * self.vx, 0.4 * self.vy)
        self.particles.ring(Shock(12, 202, 0.7, mix(self.palette.main, WHITE, 0.6)), self.x, self.y)

    def draw(self, canvas: Canvas, x: float, y: float, age: float) -> None:
        super().draw(canvas, x, y, age)
        x, y = x + self.x, y + self.y
        if (flash := 1 - age / 0.25) > 0:
            canvas.glow(x, y, _FLASH, WHITE, flash * flash)
        if age >= self.LIFE:
            return
        flown = (1 - exp(-self.DRAG * age)) / self.DRAG
        pieces, fade = canvas.sprite(_paint_pieces, self.craft.id), 2 * (1 - age / self.LIFE)
        for piece, (pace, spin) in enumerate(_dice(_PIECES, 2).tolist()):
            away = tau * (piece + 0.5) / _PIECES + self.heading * tau / 360
            out = _PIECE_OFFSET + (90 + 190 * pace) * flown
            place = x + out * cos(away) + 0.4 * self.vx * flown, y + out * sin(away) + 0.4 * self.vy * flown
            angle = self.heading + degrees(24 * (spin - 0.5) * flown)
            canvas.stamp(pieces, *place, angle, alpha=fade, frame=piece)


def bake(canvas: Canvas, craft: Craft) -> None:
    canvas.sprite(_paint_pieces, craft.id)
    for radius in (_FLASH, _FIREBALL):
        canvas.glow(0, 0, radius, BLACK)


def _paint_pieces(scale: float, craft_id: str) -> list[pygame.Surface]:
    """The hull, cut like a pie."""
    hull, pieces = paint_hull(scale, craft_id), []
    for piece in range(_PIECES):
        first, middle, last = (
            pygame.Vector2(_PIECE_OFFSET, 0).rotate(360 * (piece + part) / _PIECES) for part in (0, 0.5, 1)
        )
        pen = Pen(scale, _PIECE_REACH, _PIECE_REACH)
        pen.polygon(
            WHITE, [(each.x - middle.x, each.y - middle.y) for each in (first * 0, first * 2.2, last * 2.2)]
        )
        cut = pen.finish()
        area = cut.get_rect(center=hull.get_rect().center + middle * scale)
        cut.blit(hull, (0, 0), area, special_flags=pygame.BLEND_RGBA_MULT)
        pieces.append(cut)
    return pieces


@cache
def _dice(rows: int, columns: int) -> Floats:
    """The same numbers from 0 to 1 each time."""
    random = Random(3)
    return np.array([random.random() for _ in range(rows * columns)]).reshape(rows, columns)
