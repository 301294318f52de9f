"""Draws the things on the board. `time` drives idle motion, and stands still under reduced motion."""

from functools import lru_cache
from itertools import product
from math import atan2, degrees, sin, tau
from typing import Any

import numpy as np

from game.render.arena import art
from game.render.canvas import Canvas
from game.render.points import Points
from game.sim.arena import tuning
from game.sim.arena.bolts import Bolt
from game.sim.arena.power_ups import Capsule
from game.sim.arena.rocks import Rock
from game.sim.rng import Random
from game.sim.units import Floats

BAKES_A_FRAME = 2
STARS, GLINTS = 90, 9
MOST_SPIN = 1.4  # rad/s
CAPSULE_WARNING = 5.0  # s before it goes
BLINK_RATE = 12  # changes a second


class Stock:
    """Bakes the sprites during a run's calm opening, so that none holds up a frame when first needed."""

    pixels = 0

    def __init__(self, canvas: Canvas) -> None:
        rocks = product(tuning.METALS, tuning.SIZES, range(art.SHAPES))
        self._orders: list[tuple[Any, ...]] = [
            *((art.paint_bolt, colour) for colour in (art.CYAN, art.VIOLET)),
            *(
                (art.paint_flame, art.FLAME_TIP + by)
                for by in range(-art.FLAME_FLICKER, art.FLAME_FLICKER + 1)
            ),
            *(
                (art.paint_rock, size.radius, shape, metal, canvas.high_contrast)
                for metal, size, shape in rocks
            ),
            *((art.paint_capsule, power_up.glyph) for power_up in tuning.POWER_UPS),
            (art.paint_shield,),
            (art.paint_shard,),
        ]
        for size in tuning.SIZES:
            canvas.glow(0, 0, art.FLASH_REACH * size.radius, art.DUST, alpha=0)

    def bake_some(self, canvas: Canvas) -> None:
        for order in self._orders[:BAKES_A_FRAME]:
            canvas.sprite(*order)
        del self._orders[:BAKES_A_FRAME]


@lru_cache(maxsize=4 * tuning.MAX_ROCKS)
def rock_looks(serial: int) -> tuple[int, float, float]:
    """Its outline's number, its spin and its first angle."""
    random = Random(serial)
    return int(random.random() * art.SHAPES), random.uniform(-MOST_SPIN, MOST_SPIN), random.uniform(0, tau)


def rock_pose(rock: Rock, spun: float) -> tuple[int, float]:
    """Its outline's number and its angle, when rocks have been turning for `spun` seconds."""
    shape, spin, angle = rock_looks(rock.serial)
    return shape, angle + spin * spun


@lru_cache(maxsize=1)
def star_field(scale: float) -> tuple[Points, Points, Floats]:
    """Centres and sizes, on whole pixels, and phases."""
    random = Random(0)
    x, y, kind, phase = np.array([random.random() for _ in range(4 * STARS)]).reshape(STARS, 4).T
    sides = np.ceil(np.where(kind < 0.85, 1, 2) * scale) * (1 + 1j)
    corners = np.floor(x * tuning.WIDTH * scale) + 1j * np.floor(y * tuning.HEIGHT * scale)
    return (corners + sides / 2) / scale, sides / scale, tau * phase


def star_opacity(phase: Floats, time: float) -> Floats:
    return 0.35 + 0.3 * np.sin(1.4 * time + phase)


def capsule_opacity(age: float) -> float:
    return 0.675 + 0.325 * sin(18 * age) if age > tuning.CAPSULE_SECONDS - CAPSULE_WARNING else 1.0


def blinks_off(time: float) -> bool:
    return int(BLINK_RATE * time) % 2 == 0


def draw_stars(canvas: Canvas, time: float) -> None:
    centres, sizes, phases = star_field(canvas.scale)
    alphas, glints = star_opacity(phases, time), np.full(GLINTS, art.CROSS * (2 + 2j))
    canvas.stamps(canvas.sprite(art.paint_square), centres, sizes, 0.0, art.TEXT, alphas)
    canvas.stamps(canvas.sprite(art.paint_cross), centres[:GLINTS], glints, 0.0, art.TEXT, alphas[:GLINTS])


def draw_rock(canvas: Canvas, rock: Rock, x: float, y: float, spun: float, size: float = 1.0) -> None:
    shape, angle = rock_pose(rock, spun)
    sprite = canvas.sprite(art.paint_rock, rock.size.radius, shape, rock.metal, canvas.high_contrast)
    canvas.stamp(sprite, x, y, degrees(angle), size)


def draw_bolt(canvas: Canvas, bolt: Bolt, x: float, y: float) -> None:
    sprite = canvas.sprite(art.paint_bolt, art.VIOLET if bolt.swung else art.CYAN)
    canvas.stamp(sprite, x, y, degrees(atan2(bolt.vy, bolt.vx)))


def draw_capsule(canvas: Canvas, capsule: Capsule, age: float, time: float, alpha: float = 1.0) -> None:
    size = 1 + 0.08 * sin(4 * time + 0.05 * capsule.x)
    sprite = canvas.sprite(art.paint_capsule, capsule.power_up.glyph)
    canvas.stamp(sprite, capsule.x, capsule.y, size=size, alpha=alpha * capsule_opacity(age))


def draw_ship(
    canvas: Canvas, x: float, y: float, facing: float, throttle: float, time: float, alpha: float = 1.0
) -> None:
    if throttle:
        tip = round(art.FLAME_TIP - art.FLAME_FLICKER * sin(40 * time))
        flame = canvas.sprite(art.paint_flame, tip)
        canvas.stamp(flame, x, y, degrees(facing), alpha=0.85 * alpha * (0.4 + 0.6 * throttle))
    canvas.stamp(canvas.sprite(art.paint_ship), x, y, degrees(facing), alpha=alpha)


def draw_shield(canvas: Canvas, x: float, y: float, seconds_left: float, time: float) -> None:
    slid = degrees(30 * time / art.SHIELD_RADIUS) % (360 / art.SHIELD_DASHES)
    size = 1 + 0.06 * sin(6 * time)
    canvas.stamp(canvas.sprite(art.paint_shield), x, y, slid, size, alpha=min(1.0, seconds_left))
