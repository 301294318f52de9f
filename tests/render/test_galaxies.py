"""Five galaxies, each with a look of its own."""

from itertools import combinations

import numpy as np
import pygame
import pytest

from game.library import Library
from game.render import sky
from game.render.galaxies import GALAXIES, draw_emblem, looks_of, sky_of
from game.render.grounds import banded, icy, rocky
from game.settings import Motion
from game.sim.levels.document import GalaxyName
from tests.render.pictures import (
    Show,
    X,
    Y,
    brightest_nebula,
    contrast,
    distance_from,
    level,
    luminance,
    pixels,
    sky_luminance,
)

FROM_MIDDLE = distance_from(640, 360)
STAR = {"stars": [{"solarMasses": 0.001, "radius": 0.2}]}


def test_both_games_visit_the_galaxies_in_order():
    library = Library()
    assert [library.by_id(each).document.galaxy for each in library.order] == list(np.repeat(GalaxyName, 3))
    for name, galaxy in zip(GalaxyName, library.galaxies, strict=False):
        assert galaxy.name == name.title()
        assert {library.by_id(course.id).document.galaxy for course in galaxy.courses} == {name}


def test_a_backdrop_replaces_the_galaxy_s_sky_and_neither_is_black():
    assert sky_of(level("", galaxy="sombrero")) == GALAXIES[GalaxyName.SOMBRERO].sky
    assert sky_of(level("mine.png", galaxy="sombrero")) == "mine.png"
    assert sky_of(level("")) == ""


def test_the_skies_are_mostly_near_black_and_differ_in_hue_even_as_thumbnails():
    hues = []
    for look in GALAXIES.values():
        picture = pygame.image.load(look.sky)
        assert picture.size == (2560, 1440)
        assert np.median(sky_luminance(look.sky)) < 0.003
        assert contrast(luminance(look.accent), brightest_nebula(look.sky)) >= 4.5
        hues.append(pygame.Color(pygame.transform.average_color(picture)).hsva[0])
    assert min(abs((one - other + 180) % 360 - 180) for one, other in combinations(hues, 2)) > 30


def test_the_first_sky_stands_in_until_a_late_one_arrives(canvas, tmp_path, monkeypatch):
    monkeypatch.setattr(sky, "LATE_SKIES", tmp_path)
    show = Show(canvas, level(str(tmp_path / "late.png")))
    assert (show.picture() == Show(canvas, level()).picture()).all()
    image = pygame.Surface((16, 9))
    image.fill("blue")
    pygame.image.save(image, tmp_path / "late.png")
    assert show.picture()[300:, :1000, 2].min() > 240


def test_an_emblem_fades_to_nothing_at_its_edges(canvas):
    draw_emblem(canvas, GalaxyName.WHIRLPOOL, 640, 360, 320)
    picture = pixels(canvas)
    assert picture.max() > 200
    assert picture[FROM_MIDDLE > 158].max() < 4


@pytest.mark.parametrize("galaxy", GalaxyName)
def test_four_planets_are_banded_rocky_icy_and_ringed_and_each_is_seen_to_its_edge(canvas, galaxy):
    planets = [{"solarMasses": 0.001, "radius": 0.08, "x": 0.15 + 0.22 * at} for at in range(4)]
    staged = level("", galaxy=galaxy, planets=planets)._replace(backdrop="none")
    looks = looks_of(staged.bodies, galaxy)
    assert {look.ground for look in looks} == {banded, rocky, icy}
    assert sum(look.ringed for look in looks) == 1
    light = Show(canvas, staged).picture().max(2)
    for body, look in zip(staged.bodies, looks, strict=True):
        away = distance_from(*body.position) - body.well.radius
        rim = (np.abs(away) < 1.5) & (light > 80)
        assert (
            len(set(np.degrees(np.arctan2(Y[rim] - body.position.y, X[rim] - body.position.x)) // 10)) == 36
        )
        assert (light[(away > 20) & (away < 50)].max() > 70) == look.ringed


def test_a_planet_that_moves_has_no_rings():
    moving = {"solarMasses": 0.001, "radius": 0.08, "orbit": {"apoapsis": 0.4}}
    bodies = level(**STAR, planets=[moving]).bodies
    assert not looks_of(bodies, GalaxyName.SOMBRERO)[1].ringed


@pytest.mark.parametrize(("motion", "moves"), [(Motion.FULL, True), (Motion.REDUCED, False)])
def test_loops_rise_from_a_star_s_limb_unless_motion_is_reduced(canvas, motion, moves):
    show = Show(canvas, level("", **STAR), motion=motion)
    changed = np.abs(show.picture() - show.fly(90).picture()).max(2) > 20
    assert changed[(FROM_MIDDLE > 144) & (FROM_MIDDLE < 200)].any() == moves
    light = luminance(show.picture())
    assert (
        light[np.abs(FROM_MIDDLE - 143) < 0.5].min() > light[(FROM_MIDDLE > 146) & (FROM_MIDDLE < 200)].max()
    )
