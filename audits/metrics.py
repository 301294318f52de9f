"""The size, bounds and fill of each craft's art, found by rasterising it."""

from argparse import Namespace
from math import pi, sqrt
from typing import NamedTuple

import pygame

from audits.report import Report, none_of, percent
from game.render.voyage.hulls import rasterise_hull
from game.sim.voyage.craft import ROSTER, Craft

SCALE = 8  # samples to a px
LIT = 127  # the alpha above which a sample is part of the hull


class Art(NamedTuple):
    """In px from the craft's centre, nose toward +x."""

    craft: str
    left: float
    right: float
    top: float
    bottom: float
    size_px: float  # the longer side
    fill_percent: float  # of its bounds
    equal_area_radius_px: float
    hull_px: float


def run(args: Namespace) -> Report:
    arts = [measure(craft, rasterise_hull(craft, SCALE), SCALE) for craft in ROSTER]
    sizes = [art.size_px for art in arts]
    oversized = [art.craft for art in arts if art.hull_px > art.equal_area_radius_px]
    return Report(
        "The craft's art",
        {"size_spread_percent": percent(max(sizes) - min(sizes), max(sizes))},
        {"craft": [art._asdict() for art in arts]},
        [none_of("no craft is a larger target than its art", oversized)],
    )


def measure(craft: Craft, picture: pygame.Surface, scale: float) -> Art:
    lit = pygame.surfarray.array_alpha(picture) > LIT
    (left, right), (top, bottom) = (
        ((int(used.min()) - side / 2) / scale, (int(used.max()) + 1 - side / 2) / scale)
        for used, side in zip(lit.nonzero(), lit.shape, strict=True)
    )
    width, height, area = right - left, bottom - top, int(lit.sum()) / (scale * scale)
    fill = percent(area, width * height)
    return Art(craft.id, left, right, top, bottom, max(width, height), fill, sqrt(area / pi), craft.hull)
