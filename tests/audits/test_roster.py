from math import log

import numpy as np
import pygame
import pytest

from audits import balance, metrics, physics
from audits.authority import Effort, lost_within
from audits.open_space import handling
from game.sim.gravity import Well
from game.sim.units import LIGHT_SPEED
from game.sim.voyage.craft import DRAG, ROSTER, craft_by_id
from game.sim.voyage.fleet import Fleet
from game.sim.voyage.traits import TRAITS, gauges
from game.sim.voyage.world import World
from tests.audits.builders import PUBLISHED_ROSTER, STILL, failures
from tests.sim.builders import level


def test_authority_reproduces_the_published_table():
    lost = lost_within(PUBLISHED_ROSTER, Well.black_hole(6))
    table = [[lost[craft, effort] for effort in Effort] for craft in PUBLISHED_ROSTER]
    assert table == [[712, 224, 84], [632, 228, 84], [804, 224, 84], [756, 200, 76]]


def test_the_published_roster_cruises_as_published_and_so_fails_its_cards():
    measured = {craft: handling(craft) for craft in PUBLISHED_ROSTER}
    assert [round(found.cruise) for found in measured.values()] == [646, 614, 660, 632]
    slow, untrue = failures(physics.checks(measured))
    assert "compiler cruises fastest" in slow
    assert "psych-bike has a speed of 613.6, not 670" in untrue


def test_the_superbug_keeps_its_published_numbers():
    assert ROSTER[0] == PUBLISHED_ROSTER[0]


def test_the_cards_are_true_and_the_psych_bike_is_fastest():
    assert not failures(physics.checks({craft: handling(craft) for craft in ROSTER}))
    assert all(craft.top_speed < LIGHT_SPEED for craft in ROSTER)


def test_a_glide_is_the_half_life_of_drag():
    craft = ROSTER[0]
    assert handling(craft).glide == pytest.approx(log(2) * craft.mass / DRAG, rel=1e-3)


@pytest.mark.parametrize("craft", ROSTER, ids=lambda craft: craft.id)
def test_slimness_is_how_near_a_rock_may_pass(craft):
    open_sky = level(STILL, asteroids={"count": 1})
    opening = World(open_sky).moment
    reach = opening.rock_radius[0] + 1 / TRAITS[craft.id].slimness
    fleet = Fleet(open_sky, [craft, craft], opening)
    fleet.position[1] += [reach - 0.01, reach + 0.01]
    resting = opening._replace(
        rocks=np.array(open_sky.spawn)[:, None], rock_velocity=np.zeros((2, 1)), entered=[]
    )
    assert [ending.id for ending in fleet.step(resting, fleet.position)] == [0]


def test_a_gauge_is_in_proportion_to_its_trait():
    for name in gauges(ROSTER[0]):
        assert max(gauges(craft)[name] for craft in ROSTER) == 1
    assert gauges(craft_by_id("voidwalker"))["speed"] == pytest.approx(632 / 670)


def test_the_roster_is_balanced():
    assert not failures(balance.checks(ROSTER, balance.matrix(ROSTER)))


def test_balance_fails_a_craft_that_leads_nothing_and_one_that_leads_by_far():
    even = 50 + np.eye(4, 5)
    even[:, 4] = [1, 0, 0, 0]
    assert not failures(balance.checks(ROSTER, even))
    even[0, 3] = 60
    assert failures(balance.checks(ROSTER, even)) == ["voidwalker leads none", "2.20"]


def test_metrics_fails_a_hull_of_another_size_and_one_whose_fill_belies_its_hitbox():
    slim = metrics.Art(
        "slim", -20, 20, -20, 20, size_px=40, fill_percent=30, equal_area_radius_px=12, hull_px=8
    )
    stout = slim._replace(craft="stout", fill_percent=50, equal_area_radius_px=16, hull_px=10)
    assert metrics.report([slim, stout]).passed
    assert failures(metrics.report([slim, stout._replace(size_px=42)]).checks) == ["4.8%"]
    assert failures(metrics.report([slim, stout._replace(hull_px=7)]).checks) == [
        "slim fills no more than stout"
    ]


def test_metrics_measures_a_known_shape():
    picture = pygame.Surface((200, 200), pygame.SRCALPHA)
    picture.fill("white", (60, 80, 120, 40))
    picture.fill((0, 0, 0, 0), (90, 90, 60, 20))
    art = metrics.measure(ROSTER[0], picture, 4)
    assert (art.left, art.right, art.top, art.bottom, art.size_px) == (-10, 20, -5, 5, 30)
    assert art.fill_percent == 75
    assert np.pi * art.equal_area_radius_px**2 == pytest.approx(225)
