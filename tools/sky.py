"""Paints each galaxy's sky and emblem, from fixed seeds: python -m tools.sky [GALAXY...]"""

import sys

import numpy as np
from PIL import Image

from game.render.galaxies import GALAXIES, emblem_path
from game.sim.levels.document import GalaxyName
from tools.portraits import PORTRAITS
from tools.starlight import Easel, developed, exposed

SKY_SIZE, EMBLEM_SIZE = (2560, 1440), (640, 360)
SKY_QUALITY, EMBLEM_QUALITY = 80, 85
BRIGHTEST_NEBULA = 0.042  # relative luminance; a rock keeps 3:1 contrast against it, and text 4.5:1
OWN_STARS, FIELD_STARS = 9_000, 1_500


def paint_sky(name: GalaxyName) -> Image.Image:
    easel = Easel(*SKY_SIZE, _seed(name))
    light, crowding, tint = PORTRAITS[name](easel)
    stars = easel.stars(crowding, OWN_STARS, tint, brightest=1.2) + easel.stars(
        np.ones_like(crowding), FIELD_STARS
    )
    return developed(exposed(light, BRIGHTEST_NEBULA, knee=0.9) + stars)


def paint_emblem(name: GalaxyName) -> Image.Image:
    """From farther off, and as bright as it likes, since nothing is flown in front of it."""
    field = 1.3
    easel = Easel(*EMBLEM_SIZE, _seed(name), field)
    light = exposed(PORTRAITS[name](easel).light, 1.0, knee=3.5)
    out = np.hypot(easel.x / easel.x.max(), easel.y / easel.y.max())
    return developed(light * np.clip((1 - out) / 0.4, 0, 1)[..., None] ** 3)


def _seed(name: GalaxyName) -> int:
    return 2001 + list(GalaxyName).index(name)


if __name__ == "__main__":
    for each in map(GalaxyName, sys.argv[1:] or GalaxyName):
        paint_sky(each).save(GALAXIES[each].sky, quality=SKY_QUALITY, optimize=True)
        paint_emblem(each).save(emblem_path(each), quality=EMBLEM_QUALITY, optimize=True)
