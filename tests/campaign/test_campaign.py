"""The shipped levels, held to every check of `audit all`."""

from functools import cache

import pytest

from audits.campaign import campaign_checks
from audits.fairness import judge
from game.library import Library
from game.sim.levels.level import Kind

LIBRARY = Library()


@cache
def verdict(level_id):
    return judge(LIBRARY.by_id(level_id), LIBRARY)


def failures(checks):
    return [f"{check.claim}: {check.found}" for check in checks if not check.passed]


@pytest.mark.parametrize("level_id", LIBRARY.order)
def test_each_level_is_proven_fair(level_id):
    assert failures(verdict(level_id).checks) == []
    assert LIBRARY.by_id(level_id).warnings == ()


def test_the_campaign_is_whole_and_grows_harder():
    assert failures(campaign_checks([verdict(each) for each in LIBRARY.order], LIBRARY.manifest.target)) == []


def test_each_level_has_its_own_name_and_some_have_spares():
    levels = [LIBRARY.by_id(each) for each in LIBRARY.order]
    assert len({level.name for level in levels}) == len(levels)
    assert 0 < sum(bool(level.spares) for level in levels) < len(levels)


def test_the_first_level_opens_calmly_and_leads_to_a_hole_with_orbiting_stars():
    bodies = LIBRARY.by_id("level1").bodies
    (hole,) = (body for body in bodies if body.kind is Kind.BLACK_HOLE)
    assert hole.well.solar_masses == pytest.approx(14)
    assert sum(body.host == 0 for body in bodies) >= 2
    assert all(body.position.x - body.well.radius > 1280 for body in bodies)
