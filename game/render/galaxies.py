"""What each galaxy looks like: its sky, its colours, and the worlds that it deals to a level."""

import os
from collections.abc import Sequence
from itertools import cycle
from typing import NamedTuple

import pygame

from game.render.canvas import Canvas
from game.render.grounds import banded, icy, rocky
from game.render.planets import RINGED_SIZES, PlanetLook
from game.render.sky import LATE_SKIES, SKY
from game.render.sprite import Sprite
from game.render.stars import RED_GIANT, WHITE_DWARF, YELLOW, StarLook
from game.render.theme import BLACK, Colour, mix
from game.sim.levels.document import GalaxyName
from game.sim.levels.level import Body, Kind, Level

BodyLook = StarLook | PlanetLook | None  # a hole has none


class GalaxyLook(NamedTuple):
    sky: str
    accent: Colour  # fit for text
    rocks: tuple[Colour, Colour]  # at rest and at the speed of light; far in hue from the sky
    sun: StarLook  # its main sequence, which runs from yellow to blue
    planets: tuple[PlanetLook, ...]  # dealt in turn


GALAXIES = {
    GalaxyName.ANDROMEDA: GalaxyLook(
        sky=SKY,
        accent=(132, 184, 255),
        rocks=((255, 140, 112), (255, 206, 150)),
        sun=YELLOW,
        planets=(
            PlanetLook(banded, ((18, 44, 140), (62, 132, 226), (214, 238, 255)), (130, 190, 255)),
            PlanetLook(rocky, ((62, 62, 76), (146, 142, 146), (226, 222, 214)), (160, 176, 210)),
            PlanetLook(
                banded, ((128, 78, 48), (208, 164, 112), (250, 236, 208)), (226, 206, 176), ringed=True
            ),
            PlanetLook(icy, ((30, 84, 150), (160, 204, 236), (250, 253, 255)), (170, 214, 255)),
        ),
    ),
    GalaxyName.SOMBRERO: GalaxyLook(
        sky=str(LATE_SKIES / "sombrero.jpg"),
        accent=(255, 196, 104),
        rocks=((176, 214, 255), (255, 255, 255)),
        sun=StarLook((255, 255, 244), (255, 226, 140), (232, 146, 40), (255, 204, 104)),
        planets=(
            PlanetLook(
                banded, ((140, 88, 36), (222, 176, 96), (255, 240, 196)), (255, 216, 150), ringed=True
            ),
            PlanetLook(rocky, ((84, 34, 26), (196, 92, 46), (246, 186, 128)), (255, 176, 130)),
            PlanetLook(icy, ((140, 62, 30), (214, 194, 166), (255, 252, 242)), (214, 220, 236)),
            PlanetLook(banded, ((16, 78, 92), (70, 168, 168), (216, 246, 232)), (150, 230, 226)),
        ),
    ),
    GalaxyName.PINWHEEL: GalaxyLook(
        sky=str(LATE_SKIES / "pinwheel.jpg"),
        accent=(96, 232, 206),
        rocks=((255, 150, 132), (255, 220, 190)),
        sun=StarLook((250, 255, 255), (140, 222, 255), (30, 118, 226), (70, 176, 255)),
        planets=(
            PlanetLook(icy, ((10, 104, 128), (136, 220, 222), (248, 255, 255)), (150, 244, 236)),
            PlanetLook(
                banded, ((22, 84, 62), (112, 190, 122), (236, 246, 196)), (170, 244, 190), ringed=True
            ),
            PlanetLook(rocky, ((52, 66, 70), (140, 156, 138), (232, 228, 196)), (160, 214, 206)),
            PlanetLook(banded, ((150, 52, 44), (236, 142, 98), (255, 232, 206)), (255, 190, 160)),
        ),
    ),
    GalaxyName.WHIRLPOOL: GalaxyLook(
        sky=str(LATE_SKIES / "whirlpool.jpg"),
        accent=(200, 164, 255),
        rocks=((255, 200, 104), (255, 244, 200)),
        sun=StarLook((255, 250, 250), (255, 176, 204), (214, 56, 140), (255, 108, 180)),
        planets=(
            PlanetLook(
                banded, ((70, 30, 128), (176, 112, 214), (252, 222, 244)), (216, 170, 255), ringed=True
            ),
            PlanetLook(icy, ((104, 44, 150), (186, 182, 236), (252, 250, 255)), (196, 190, 255)),
            PlanetLook(rocky, ((96, 58, 24), (206, 166, 58), (252, 242, 170)), (240, 220, 150)),
            PlanetLook(banded, ((24, 50, 124), (74, 160, 206), (222, 248, 250)), (150, 214, 255)),
        ),
    ),
    GalaxyName.ANTENNAE: GalaxyLook(
        sky=str(LATE_SKIES / "antennae.jpg"),
        accent=(255, 138, 150),
        rocks=((170, 236, 240), (255, 255, 255)),
        sun=StarLook((255, 255, 255), (184, 192, 255), (92, 80, 232), (136, 128, 255)),
        planets=(
            PlanetLook(
                icy, ((255, 190, 60), (170, 50, 30), (64, 50, 56)), (255, 130, 90)
            ),  # its cracks are lava
            PlanetLook(banded, ((110, 20, 40), (214, 92, 84), (255, 220, 196)), (255, 160, 150), ringed=True),
            PlanetLook(rocky, ((56, 44, 54), (142, 118, 122), (232, 212, 204)), (220, 170, 180)),
            PlanetLook(icy, ((150, 30, 60), (206, 196, 214), (255, 252, 252)), (226, 206, 236)),
        ),
    ),
}


def sky_of(level: Level) -> str:
    """The path of its picture, or nothing for black."""
    return level.backdrop or (GALAXIES[level.galaxy].sky if level.document.galaxy else "")


def looks_of(bodies: Sequence[Body], galaxy: GalaxyName) -> list[BodyLook]:
    """Only a planet that stands still, and is of middling size, keeps the rings that it is dealt."""
    stars = {
        Kind.MAIN_SEQUENCE: GALAXIES[galaxy].sun,
        Kind.RED_GIANT: RED_GIANT,
        Kind.WHITE_DWARF: WHITE_DWARF,
    }
    planets = cycle(GALAXIES[galaxy].planets)

    def dealt(body: Body) -> PlanetLook:
        look, (least, most) = next(planets), RINGED_SIZES
        return look if not body.feels and least <= body.well.radius <= most else look._replace(ringed=False)

    return [dealt(body) if body.kind is Kind.PLANET else stars.get(body.kind) for body in bodies]


def flat_colour(look: BodyLook) -> Colour:
    if isinstance(look, PlanetLook):
        return mix(look.ramp[1], BLACK, 0.3)
    return look.middle if look else BLACK


def emblem_path(galaxy: GalaxyName) -> str:
    return str(LATE_SKIES / f"{galaxy}-emblem.jpg")


def draw_emblem(
    canvas: Canvas, galaxy: GalaxyName, x: float, y: float, width: float, alpha: float = 1.0
) -> None:
    """Its light is added to what is there, once it has been downloaded. Each width is baked."""
    shown = not canvas.high_contrast and os.path.exists(emblem_path(galaxy))
    if shown and (sprite := canvas.baked_in_time(_emblem, galaxy, width)):
        canvas.stamp(sprite, x, y, alpha=alpha)


def _emblem(canvas: Canvas, galaxy: GalaxyName, width: float) -> Sprite:
    picture = pygame.image.load(emblem_path(galaxy))
    sprite = Sprite(
        canvas.renderer, [pygame.transform.smoothscale_by(picture, width * canvas.scale / picture.width)]
    )
    sprite.texture.blend_mode = pygame.BLENDMODE_ADD
    return sprite
