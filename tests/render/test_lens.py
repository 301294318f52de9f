"""The lens, against light paths integrated by another method."""

import math

import numpy as np
import pygame
import pytest

from game.render.lens import DEPTH, Hole, deflection, lens_for
from game.render.lens_mesh import Mesh
from game.render.sky import SKY, draw_sky
from game.sim.gravity import SHADOW
from tests.render.looking import X, Y, distance_from, pixels


def integrated_deflection(impact):
    """Runge-Kutta on u'' = 1.5 u² - u, where u is horizons over distance and ' is by the angle swept."""

    def slope(state):
        return np.array([state[1], 1.5 * state[0] ** 2 - state[0]])

    state, swept, step = np.array([0.0, 1 / impact]), 0.0, 0.01
    while True:
        k1 = slope(state)
        k2 = slope(state + step / 2 * k1)
        k3 = slope(state + step / 2 * k2)
        following = state + step / 6 * (k1 + 2 * k2 + 2 * k3 + slope(state + step * k3))
        if following[0] < 0:
            return swept + step * state[0] / (state[0] - following[0]) - math.pi
        state, swept = following, swept + step


def test_the_integration_gives_einsteins_angle_far_out():
    assert integrated_deflection(2000) == pytest.approx(2 / 2000, rel=2e-3)


@pytest.mark.parametrize("impact", [2.6007, 2.65, 2.9, 3.5, 5, 8, 15, 35, 76])
def test_the_deflection_is_that_of_a_light_path(impact):
    assert deflection(np.array(SHADOW / impact)) == pytest.approx(integrated_deflection(impact), rel=0.012)


@pytest.mark.parametrize("shadow", [5, 30, 146, 400])
def test_the_ring_is_where_light_from_straight_behind_arrives(shadow):
    lens = lens_for(shadow, 1.0)
    assert DEPTH * integrated_deflection(lens.ring / shadow * SHADOW) == pytest.approx(lens.ring, rel=0.012)
    assert lens.shift(np.array([lens.ring, lens.reach])) == pytest.approx([lens.ring, 0], abs=0.01)


def sky_file(path, colours):
    pygame.image.save(pygame.surfarray.make_surface(colours.transpose(1, 0, 2).astype(np.uint8)), path)
    return str(path)


@pytest.mark.parametrize("place", [(640, 360), (1010, 300)])
def test_a_star_behind_a_hole_is_drawn_as_a_whole_ring(canvas, tmp_path, place):
    star = np.dstack([255 * (distance_from(*place) < 8)] * 3)
    draw_sky(canvas, sky_file(tmp_path / "star.bmp", star), [Hole(*place, 100)])
    lit = pixels(canvas)[..., 0] > 128
    radii = distance_from(*place)[lit]
    assert radii.mean() == pytest.approx(lens_for(100, 1.0).ring, rel=0.02)
    assert radii.std() < 3
    assert len(set(np.degrees(np.arctan2(Y - place[1], X - place[0]))[lit] // 2)) == 180


def test_both_renderers_find_the_same_sky_round_a_pair_of_holes(canvas, tmp_path, monkeypatch):
    monkeypatch.setattr("game.render.sky._SOFTWARE_BREADTH", 1.0)
    chart = np.dstack([X / 5.02, Y / 3, 0 * X])  # each pixel's colour says where it is
    holes = [Hole(570, 350, 1.03**120 + 1e-6), Hole(700, 380, 1.03**110 + 1e-6)]
    draw_sky(canvas, sky_file(tmp_path / "chart.bmp", chart), holes)
    outside = np.all([distance_from(x, y) > 1.8 * shadow for x, y, shadow in holes], axis=0)
    near = outside & (distance_from(640, 360) < 260)
    mesh = Mesh([lens_for(hole.shadow, 1.0) for hole in holes], quads=100)
    by_mesh = mesh.sky_seen_at(np.array([X[near], Y[near]]), np.array(holes).T[:2])
    by_table = (pixels(canvas)[near][:, :2] + 0.5) * (5.02, 3)
    assert np.abs(by_mesh - [X[near], Y[near]]).max() > 100
    assert np.abs(by_mesh.T - by_table).max() < 6


def test_a_hole_leaves_no_trace_where_it_has_been(canvas):
    draw_sky(canvas, SKY)
    unbent = pixels(canvas)
    draw_sky(canvas, SKY, [Hole(300, 300, 60)])
    assert (pixels(canvas) != unbent)[distance_from(300, 300) < 150].mean() > 0.7
    draw_sky(canvas, SKY, [Hole(900, 300, 60)])
    assert (pixels(canvas) == unbent)[distance_from(900, 300) > 300].all()


def test_a_lens_that_glides_is_at_most_a_frame_behind(canvas):
    draw_sky(canvas, SKY, [Hole(700, 340, 90)])
    arrived = pixels(canvas)
    for x in (*range(400, 701, 3), 700):
        draw_sky(canvas, SKY, [Hole(x, 340, 90)])
    assert (pixels(canvas) == arrived).all()


@pytest.mark.parametrize("corner", [(0, 0), (1280, 0), (0, 720), (1280, 720), (640, 1100)])
def test_a_heap_of_holes_at_an_edge_still_finds_sky(canvas, tmp_path, corner):
    grey = sky_file(tmp_path / "grey.bmp", np.full((9, 16, 3), 90))
    draw_sky(canvas, grey, [Hole(*corner, 330)] * 12)
    assert pixels(canvas).min() > 85


def test_a_heap_of_holes_never_looks_outside_the_sky_texture():
    """Their shifts add up to several screens, and SDL refuses a quad that samples past its texture."""
    mesh = Mesh([lens_for(100.0, 1.0)] * 10, quads=400)
    sources = np.array(mesh.quads(np.full((2, 10), 360.0), 1.0)[4:8])
    assert 0 <= sources.min() < sources.max() <= 1
