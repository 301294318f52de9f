"""The five galaxies, each after its namesake. A lens needs light behind it, so each spans the picture."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from game.render.paint import Plane
from game.sim.levels.document import GalaxyName
from tools.starlight import Easel, Rgb, above, bell, shining, turned

REDDENING: Rgb = (0.8, 1.0, 1.25)  # how much of each colour dust takes


class Portrait(NamedTuple):
    light: Plane
    crowding: Plane  # how thickly its own stars lie
    star_tint: Rgb


class Disc(NamedTuple):
    """The parts of a spiral, each about 1 at its brightest."""

    radius: Plane  # 1 at the rim
    old: Plane
    arms: Plane
    knots: Plane  # nurseries of stars
    dust: Plane


def spiral(easel: Easel, u: Plane, v: Plane, arms: int, winding: float, fraying: float) -> Disc:
    """(u, v) is in the disc's plane. An arm turns by `winding` radians each time its radius grows by e."""
    radius = np.hypot(u, v)
    twist = winding * np.log(radius + 0.06)
    sheared = turned(0.5 * u, 0.5 * v, -0.55 * twist)
    phase = arms * (np.arctan2(v, u) - twist) + fraying * easel.cloud(*sheared, 0.3, 2.0)
    crest = (0.5 + 0.5 * np.cos(phase)) ** 2.2
    lane = (0.5 + 0.5 * np.cos(phase - 0.9)) ** 4
    reach = np.exp(-(radius**3) * 2.2) * (1 - bell(radius, 0.15))
    clumps = np.exp(0.42 * easel.cloud(*turned(0.5 * u, 0.5 * v, -0.15 * twist), 0.08, 1.25))
    threads = easel.cloud(*sheared, 0.06, 1.35)
    return Disc(
        radius=radius,
        old=np.exp(-radius / 0.22) * np.exp(-(radius**4)) * (0.6 + 0.6 * crest),
        arms=(0.03 + crest) * reach * clumps,
        knots=above(easel.cloud(0.5 * u, 0.5 * v, 0.025, 1.5) + 2.0 * crest - 3.1, 0.2) * reach,
        dust=above(0.7 * threads + 1.7 * lane - 0.75) * np.exp(-(radius**2) * 1.2) * (1 - bell(radius, 0.07)),
    )


def haze(easel: Easel, colour: Rgb, strength: float | Plane) -> Plane:
    """Faint gas in the foreground, so that no part of the sky is quite empty."""
    x, y = 0.4 * easel.x, 0.4 * easel.y
    stir = 0.02 * easel.cloud(x, y, 0.3, 2.2)
    return shining(strength * np.exp(0.95 * easel.cloud(x + stir, y - stir, 0.45, 1.65)), colour)


def through(dust: Plane) -> Plane:
    return np.exp(-shining(dust, REDDENING))


def andromeda(easel: Easel) -> Portrait:
    """A great blue disc, steeply tilted."""
    along, across = easel.frame(0.07, 0.0, -17)
    disc = spiral(easel, along / 1.08, across / 0.31, arms=2, winding=5.2, fraying=0.75)
    bulge = np.exp(-np.hypot(along / 0.085, across / 0.04))
    near_side = 1 + 0.6 * np.tanh(across / 0.04)
    satellite = np.exp(-np.hypot(*np.multiply(easel.frame(-0.33, -0.27, 40), [[[60]], [[105]]])))
    light = (
        shining(2.4 * disc.old, (0.5, 0.85, 2.6))
        + shining(0.85 * disc.arms, (0.14, 0.72, 3.6))
        + shining(2.2 * disc.knots, (0.5, 1.1, 2.2))
        + shining(9 * bulge + 2.5 * satellite, (0.66, 0.92, 2.5))
    ) * through(2.0 * disc.dust * near_side)
    return Portrait(light + haze(easel, (0.2, 0.6, 3.0), 0.008), disc.arms + disc.old, (0.8, 0.95, 1.2))


def sombrero(easel: Easel) -> Portrait:
    """A bronze bulge, cut by a brim of dust."""
    along, across = easel.frame(0.0, -0.01, 8)
    u, v = along / 0.8, across / 0.105
    radius = np.hypot(u, v)
    threads = easel.cloud(0.35 * along, 1.1 * across, 0.05, 1.4)
    rim = radius + 0.035 * threads
    grooves = 1 + 0.45 * np.sin(34 * rim) * (1 - bell(radius, 0.3))
    disc = (np.exp(-radius / 0.3) * 1.5 + 0.6 * bell(rim - 0.66, 0.16)) * grooves
    bulge = np.exp(-(np.hypot(along / 0.1, across / 0.052) ** 0.9)) * 5.5
    near_side = 0.5 + 0.5 * np.tanh(v * 5 + 0.6)
    brim = bell(rim - 0.92, 0.15) * np.exp(0.45 * threads) * (0.22 + 4.2 * near_side)
    veil = 0.9 * near_side * (1 - bell(radius, 0.5)) * np.exp(-((radius / 1.0) ** 8))
    light = (shining(bulge, (2.5, 0.72, 0.07)) + shining(bulge**2 / 6 + disc, (2.3, 0.76, 0.06))) * through(
        brim + veil
    )
    light += shining(0.5 * bell(rim - 1.1, 0.05) * np.exp(0.6 * threads) * bell(across, 0.2), (2.6, 0.7, 0.1))
    return Portrait(
        light + haze(easel, (2.6, 0.55, 0.15), 0.006),
        np.sqrt(bulge + disc) * np.exp(-brim),
        (1.25, 0.95, 0.6),
    )


def pinwheel(easel: Easel) -> Portrait:
    """Face on, sea green, with many ragged arms."""
    along, across = easel.frame(0.16, 0.02, 12)
    disc = spiral(easel, along / 0.98, -across / 0.74, arms=5, winding=1.75, fraying=0.85)
    light = (
        shining(1.1 * disc.old, (0.2, 1.25, 0.8))
        + shining(1.0 * disc.arms * np.exp(-disc.radius), (0.02, 1.5, 1.55))
        + shining(2.0 * disc.knots, (0.35, 1.1, 2.4))
        + shining(10 * np.exp(-disc.radius / 0.035), (0.25, 1.25, 0.95))
    ) * through(1.7 * disc.dust)
    return Portrait(light + haze(easel, (0.03, 1.1, 1.5), 0.003), disc.arms + disc.old, (0.7, 1.1, 1.1))


def whirlpool(easel: Easel) -> Portrait:
    """Two strong violet arms, one of which reaches a small companion."""
    along, across = easel.frame(-0.17, 0.02, -14)
    disc = spiral(easel, along / 0.86, across / 0.6, arms=2, winding=3.1, fraying=0.3)
    companion = np.hypot(*easel.frame(0.62, -0.24, 0))
    light = (
        shining(1.3 * disc.old, (1.5, 0.55, 3.6))
        + shining(0.7 * disc.arms, (1.15, 0.36, 5.2))
        + shining(3.0 * disc.knots, (3.0, 0.25, 2.4))
        + shining(9 * np.exp(-disc.radius / 0.04) + 5 * np.exp(-companion / 0.03), (1.8, 0.5, 3.3))
        + shining(0.2 * np.exp(-companion / 0.09), (1.8, 0.4, 3.6))
    ) * through(2.4 * disc.dust)
    crowding = disc.arms + disc.old + np.exp(-companion / 0.06)
    return Portrait(light + haze(easel, (1.2, 0.3, 4.0), 0.006), crowding, (1.05, 0.85, 1.3))


def antennae(easel: Easel) -> Portrait:
    """Two crimson discs in collision, each throwing out a long tail."""
    x, y = easel.x, easel.y
    stir = 0.012 * easel.cloud(0.5 * x, 0.5 * y, 0.25, 2.2)
    clumps = np.exp(0.5 * easel.cloud(0.5 * x + stir, 0.5 * y + stir, 0.1, 1.35))
    light, crowding, dust = haze(easel, (3.6, 0.16, 0.7), 0.007), np.zeros_like(x), np.zeros_like(x)
    for side, (core_x, core_y), (bend_x, bend_y, bend), length in (
        (1, (0.17, -0.04), (0.42, 0.33, 0.53), 2.3),
        (-1, (-0.14, 0.07), (-0.4, -0.36, 0.58), 2.1),
    ):
        along, across = easel.frame(core_x, core_y, 35 * side + 20)
        disc = spiral(easel, (along + stir) / 0.4, (across - stir) / 0.29, arms=2, winding=2.0, fraying=0.8)
        outward, round_ = easel.frame(
            bend_x, bend_y, np.degrees(np.arctan2(core_y - bend_y, core_x - bend_x))
        )
        swept = np.arctan2(round_, outward) / length  # 0 at the core, and 1 at the tail's tip
        off = np.hypot(outward, round_) - bend * (1 + 0.1 * swept) + stir
        tail = (bell(off, 0.022 + 0.03 * np.abs(swept)) + 0.16 * bell(off, 0.11)) * clumps
        tail *= (
            np.exp(-1.3 * np.abs(swept))
            * bell(np.minimum(swept, 0), 0.12)
            * bell(above(swept - 0.8, 0.1), 0.2)
        )
        light += (
            shining(1.0 * disc.old + 0.7 * disc.arms + 0.6 * tail, (3.9, 0.2, 0.62))
            + shining(3.5 * disc.knots, (1.6, 0.6, 3.2))
            + shining(9 * np.exp(-disc.radius / 0.07), (3.5, 0.36, 0.28))
        )
        crowding += disc.arms + disc.old + tail
        dust += disc.dust
    return Portrait(light * through(2.0 * dust), crowding, (1.2, 0.85, 1.0))


PORTRAITS: dict[GalaxyName, Callable[[Easel], Portrait]] = {
    GalaxyName.ANDROMEDA: andromeda,
    GalaxyName.SOMBRERO: sombrero,
    GalaxyName.PINWHEEL: pinwheel,
    GalaxyName.WHIRLPOOL: whirlpool,
    GalaxyName.ANTENNAE: antennae,
}
