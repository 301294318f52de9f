"""The size, bounds and fill of each craft's art, found by rasterising it."""

from argparse import Namespace
from collections.abc import Sequence
from itertools import pairwise
from math import pi, sqrt
from operator import attrgetter
from typing import NamedTuple

import pygame

from audits.report import Check, Report, none_of, percent
from game.render.voyage.hulls import rasterise_hull
from game.sim.voyage.craft import ROSTER, Craft

SCALE = 8  # samples to a px
MOST_SPREAD = 3.0  # percent, between the largest craft and the smallest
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
    return report([measure(craft, rasterise_hull(craft, SCALE), SCALE) for craft in ROSTER])


def report(arts: Sequence[Art]) -> Report:
    sizes = [art.size_px for art in arts]
    spread = percent(max(sizes) - min(sizes), max(sizes))
    misleading = [
        f"{larger.craft} fills no more than {smaller.craft}"
        for smaller, larger in pairwise(sorted(arts, key=attrgetter("hull_px")))
        if larger.fill_percent <= smaller.fill_percent
        or larger.equal_area_radius_px <= smaller.equal_area_radius_px
    ]
    oversized = [art.craft for art in arts if art.hull_px > art.equal_area_radius_px]
    return Report(
        "The craft's art",
        {"size_spread_percent": spread},
        {"craft": [art._asdict() for art in arts]},
        [
            Check(
                f"the craft are within {MOST_SPREAD:g}% of one size", spread <= MOST_SPREAD, f"{spread:.1f}%"
            ),
            none_of("the more a hull fills, the larger its hitbox", misleading),
            none_of("no craft is a larger target than its art", oversized),
        ],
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
