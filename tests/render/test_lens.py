"""The lens, against light paths integrated by another method."""

import base64
import math
import random

import numpy as np
import pygame
import pytest

from game.render.canvas import Canvas
from game.render.lens import DEPTH, Hole, deflection, lens_for
from game.render.lens_mesh import MOST_CELLS, bend
from game.render.sky import SKY, draw_sky
from game.sim.gravity import SHADOW
from tests.render.pictures import X, Y, distance_from, pixels
from tests.support.pages import Visits, run_python

IN_PAGE = """
import binascii, pathlib, pygame
from game.render.canvas import Canvas
from game.render.lens import Hole
from game.render.sky import draw_sky

pygame.display.init()
canvas = Canvas(pygame.Window("test", (1280, 720)), True)

def bent(path, image, holes):
    pathlib.Path(path).write_bytes(binascii.a2b_base64(image))
    canvas.begin()
    draw_sky(canvas, path, [Hole(*hole) for hole in holes])
    return binascii.b2a_base64(pygame.image.tobytes(canvas.screenshot(), "RGB")).decode()

__import__("builtins").bent = bent
"""


@pytest.fixture(scope="module")
def webgl(browser, site):
    with Visits(browser, site) as visits:
        page = visits.open_python()
        run_python(page, IN_PAGE)
        yield page


@pytest.fixture(params=["table", "mesh"])
def bent(request, canvas, tmp_path):
    """The picture of a sky of these colours behind these holes."""

    def by_table(colours, holes):
        draw_sky(canvas, sky_file(tmp_path / "sky.png", colours), holes)
        return pixels(canvas)

    def by_mesh(colours, holes):
        sky_file(tmp_path / "sky.png", colours)
        image = base64.b64encode((tmp_path / "sky.png").read_bytes()).decode()
        call = f"bent({tmp_path.name + '.png'!r}, {image!r}, {[tuple(hole) for hole in holes]})"
        drawn = base64.b64decode(run_python(request.getfixturevalue("webgl"), call))
        return np.frombuffer(drawn, np.uint8).reshape(720, 1280, 3).astype(int)

    return by_table if request.param == "table" else by_mesh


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
def test_a_star_behind_a_hole_is_drawn_as_a_whole_ring(bent, place):
    star = np.dstack([255 * (distance_from(*place) < 8)] * 3)
    lit = (bent(star, [Hole(*place, 100)])[..., 0] > 128) & (distance_from(*place) > 100)
    radii = distance_from(*place)[lit]
    assert radii.mean() == pytest.approx(lens_for(100, 1.0).ring, rel=0.02)
    assert radii.std() < 3
    assert len(set(np.degrees(np.arctan2(Y - place[1], X - place[0]))[lit] // 2)) == 180


def sky_seen(holes, points):
    """By the formula. Points are x + iy."""
    seen = points.copy()
    for x, y, shadow in holes:
        toward = complex(x, y) - points + 1e-9
        seen += toward / abs(toward) * lens_for(shadow, 1.0).shift(abs(toward))
    return seen


def test_the_shifts_of_a_pair_of_holes_add(bent, monkeypatch):
    monkeypatch.setattr("game.render.sky._TABLE_BREADTH", 1.0)
    chart = np.dstack([X / 5.02, Y / 3, 0 * X])  # each pixel's colour says where it is
    holes = [Hole(570, 350, 1.03**120 + 1e-6), Hole(700, 380, 1.03**110 + 1e-6)]
    outside = np.all([distance_from(x, y) > 1.8 * shadow for x, y, shadow in holes], axis=0)
    near = outside & (distance_from(640, 360) < 260)
    expected = sky_seen(holes, (X + 1j * Y)[near])
    drawn = (bent(chart, holes)[near][:, :2] + 0.5) @ (5.02, 3j)
    assert abs(expected - (X + 1j * Y)[near]).max() > 100
    miss = abs(drawn - expected)
    assert miss.mean() < 3  # the chart itself is good only to 3 px
    assert np.percentile(miss, 99) < 6
    assert miss.max() < 20  # next to a shadow, where the sky is squeezed several times over


def test_a_hole_leaves_no_trace_where_it_has_been(canvas):
    draw_sky(canvas, SKY)
    unbent = pixels(canvas)
    draw_sky(canvas, SKY, [Hole(300, 300, 60)])
    assert (pixels(canvas) != unbent)[distance_from(300, 300) < 150].mean() > 0.7
    draw_sky(canvas, SKY, [Hole(900, 300, 60)])
    assert (pixels(canvas) == unbent)[distance_from(900, 300) > 300].all()


@pytest.mark.parametrize(("count", "lag"), [(1, 1), (6, 2)])
def test_lenses_that_glide_are_at_most_a_frame_or_two_behind(canvas, count, lag):
    def draw(x):
        draw_sky(canvas, SKY, [Hole(x + 100 * at, 340, 90) for at in range(count)])

    draw(700)
    arrived = pixels(canvas)
    for x in (*range(610, 701, 3), *[700] * lag):
        draw(x)
    assert (pixels(canvas) == arrived).all()


@pytest.mark.parametrize("y", [-60, 780])
def test_a_hole_beyond_an_edge_shows_the_sky_reflected(bent, y):
    hole = Hole(640, y, 1.03**150 + 1e-6)
    near = (distance_from(640, y) > 1.15 * hole.shadow) & (distance_from(640, y) < 150)
    drawn = bent(np.dstack([Y / 3] * 3), [hole])[near][:, 0] * 3
    expected = 720 - abs(720 - abs(sky_seen([hole], (X + 1j * Y)[near]).imag))
    assert np.percentile(abs(drawn - expected), 90) < 25


@pytest.mark.parametrize("corner", [(0, 0), (1280, 0), (0, 720), (1280, 720), (640, 1100)])
def test_a_heap_of_holes_at_an_edge_still_finds_sky(bent, corner):
    assert bent(np.full((9, 16, 3), 90), [Hole(*corner, 330)] * 12).min() > 85


@pytest.mark.parametrize("seed", range(40))
def test_any_holes_give_a_small_grid_that_is_true_and_stays_on_the_sky(seed):
    """SDL refuses a mesh that samples past its texture, and a heap of holes shifts by several screens."""
    rng = random.Random(seed)
    holes = []
    for _ in range(rng.randint(1, 10)):
        shadow = rng.choice([1, 8, 60, 150, 640])
        reach = lens_for(shadow, 1.0).reach - 1e-3
        holes.append(
            Hole(*(rng.choice([-reach, side + reach, rng.uniform(0, side)]) for side in (1280, 720)), shadow)
        )
    grid, sources = bend(holes, [lens_for(hole.shadow, 1.0) for hole in holes], MOST_CELLS)
    assert sources.shape == grid.shape
    assert 4 <= sources.size < 1.2 * MOST_CELLS
    assert 0 <= sources.view(np.float32).min() <= sources.view(np.float32).max() <= 1

    nodes = (1280 * grid.real + 720j * grid.imag).astype(complex)[1:-1, 1:-1]
    expected, drawn = sky_seen(holes, nodes), sources[1:-1, 1:-1]
    plain = (abs(expected.real - 640) < 640) & (abs(expected.imag - 360) < 360)
    for x, y, shadow in holes:
        plain &= abs(nodes - complex(x, y)) > 1.5 * shadow + 10
    assert (abs(1280 * drawn.real + 720j * drawn.imag - expected)[plain] < 1.5).all()


@pytest.mark.parametrize("size", [(333, 187), (800, 450), (16, 9)])
def test_the_sky_fills_a_view_of_any_size(tmp_path, size):
    odd = Canvas(pygame.Window("odd", size), accelerated=False)
    draw_sky(odd, sky_file(tmp_path / "grey.png", np.full((9, 16, 3), 90)), [Hole(1270, 710, 80)])
    assert pixels(odd).min() > 85
