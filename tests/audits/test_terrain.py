from math import asin, degrees, sqrt, tau

import numpy as np
import pytest

from audits import lanes, rings, stars
from audits.tracks import follow, lap_time
from game.sim.gravity import Well
from game.sim.voyage.craft import ROSTER
from tests.audits.builders import SHORT, STILL, ring, satellite, star, wall
from tests.sim.builders import level

HULL = max(craft.hull for craft in ROSTER)


def test_a_circular_lap_takes_its_circumference_over_its_speed():
    offsets = follow(satellite(300), 0.3).about_centre(1)
    assert lap_time(offsets) == pytest.approx(tau * 300 / Well.black_hole(10).circular_speed(300), rel=2e-3)
    assert stars.precession(offsets) is None


def test_precession_matches_the_epicyclic_formula():
    radius, horizon = 300, Well.black_hole(10).horizon
    expected = 360 * (sqrt((radius - horizon) / (radius - 3 * horizon)) - 1)
    offsets = follow(satellite(315, 285), 1).about_centre(1)
    assert stars.precession(offsets) == pytest.approx(expected, abs=1)
    assert (np.hypot(*offsets).min(), np.hypot(*offsets).max()) == pytest.approx((285, 315), abs=1)


@pytest.mark.parametrize(
    ("orbit", "fault"),
    [
        ((345, 200), ""),
        ((345, 200, 30), "body 1 leaves the board by 14"),  # only once its axis has turned upright
        ((300, 110), "body 1 dips inside its host's innermost stable orbit, 120 px"),
    ],
)
def test_an_orbit_must_fit_and_keep_outside_the_isco(orbit, fault):
    check = stars.check(follow(satellite(*orbit), 1))
    assert check.passed == (not fault)
    assert check.found.startswith(fault)


def test_a_moon_that_its_planet_leaves_behind_is_caught():
    planet = {"solarMasses": 0.01, "radius": 0.005, "orbit": {"apoapsis": 0.3}}
    moon = {"solarMasses": 1e-6, "radius": 0.002, "orbit": {"host": 1, "apoapsis": 0.04}}
    system = level(STILL, blackHoles=[{"solarMasses": 5}], planets=[planet, moon])
    assert "body 2 strays" in stars.check(follow(system, 0.2)).found


@pytest.mark.parametrize(
    ("inner", "outer", "fault"),
    [
        (47.5, 315, ""),
        (60, 300, "comes apart"),
        (70, 300, "only 2.14 times as wide"),
        (40, 340, "leaves the board"),
    ],
)
def test_a_circumbinary_ring_holds_only_far_enough_out(inner, outer, fault):
    quartet = level(STILL, blackHoles=ring(inner) + ring(outer, independent=True, phase=0.25))
    check = rings.check(follow(quartet, 10 if fault == "comes apart" else 1))
    assert check.passed == (not fault)
    assert fault in check.found


def test_the_widest_gap_is_what_the_largest_hull_has():
    (column,) = lanes.columns(follow(level(SHORT, stars=wall(0.5, 0.4, 0.25)), 0.1))
    assert (column.x, column.shut_percent) == (960, 0)
    assert column.widest_gap_px == pytest.approx(180 - 2 * HULL)


def test_a_hole_blocks_out_to_its_escape_limit():
    limit = max(Well.black_hole(14).escape_limit(craft.acceleration) for craft in ROSTER)
    (column,) = lanes.columns(follow(level(SHORT, blackHoles=[{"solarMasses": 14}]), 0.1))
    assert column.widest_gap_px == pytest.approx(360 - limit)


@pytest.mark.parametrize("base", [SHORT, STILL])
def test_a_wall_fails_whether_or_not_the_camera_moves(base):
    walled = level(base, stars=wall(0.5, 0.5, 0.07))
    assert "never opens" in lanes.check(walled, lanes.columns(follow(walled, 0.1))).found


def test_a_passing_shut_out_is_timed_against_the_latitude():
    def door(sail):
        """The sun's column is open only at the top, which a planet crosses once a lap."""
        planet = {"solarMasses": 1e-6, "radius": 0.2, "orbit": {"apoapsis": 0.7}}
        return level(SHORT, width=3, sail=sail, stars=[star(0.5, 0.75, 0.5, 10)], planets=[planet])

    (column,) = found = lanes.columns(follow(door(10), 0.5))
    lap = tau * 504 / Well.star(10, 360).circular_speed(504)
    widest_arc = 2 * degrees(asin((144 + HULL) / 504))
    assert 0.3 * widest_arc < 360 * column.longest_shut_s / lap < widest_arc
    assert lanes.latitude(door(10)) == pytest.approx((1280 - 2 * HULL) / 256)
    assert not lanes.check(door(5), found).passed
    assert lanes.check(door(30), found).passed
