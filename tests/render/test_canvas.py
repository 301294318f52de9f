import numpy as np
import pygame
import pytest

from game.render import theme
from game.render.cache import Cache
from game.render.canvas import Align, Canvas
from game.render.galaxies import GALAXIES
from game.render.paint import paint_line
from game.render.particles import MOST_SPARKS, Particles, Shock, Spray
from tests.render.pictures import brightest_nebula, centre_of, contrast, distance_from, luminance, pixels

TEXT_COLOURS = [theme.TEXT, theme.MUTED, theme.ACCENT, theme.INFO, theme.GOOD, theme.DANGER]


def lit_box(canvas):
    rows, columns = np.nonzero(pixels(canvas).max(axis=2) > 60)
    return columns.min(), rows.min(), columns.max() + 1, rows.max() + 1


@pytest.mark.usefixtures("canvas")
def test_the_picture_is_letterboxed_and_points_map_back_after_each_resize():
    canvas = Canvas(pygame.Window("resized", (640, 360)), accelerated=False)
    for display, view in [
        ((800, 450), (0, 0, 800, 450)),
        ((1000, 450), (100, 0, 800, 450)),
        ((640, 900), (0, 270, 640, 360)),
        ((2560, 1440), (0, 0, 1280, 720)),  # software draws no more than this
    ]:
        canvas.fit(*display)
        canvas.begin()
        assert canvas.view == view
        canvas.rect(320, 160, 640, 400, theme.WHITE)
        left, top, right, bottom = lit_box(canvas)
        width, height = canvas.window.size
        for (x, y), design in ((left, top), (320, 160)), ((right, bottom), (960, 560)):
            assert canvas.to_design((x + view[0]) / width, (y + view[1]) / height) == pytest.approx(design)
        canvas.renderer.set_viewport(None)
        assert pixels(canvas).any(axis=2).sum() == (right - left) * (bottom - top)


@pytest.mark.parametrize("align", Align)
def test_text_lies_where_its_stated_width_says(canvas, align):
    canvas.text("HIGH NOON", 600, 300, 60, align=align, tracking=0.2)
    left, top, right, bottom = lit_box(canvas)
    width = canvas.text_width("HIGH NOON", 60, 0.2)
    assert (left, right) == pytest.approx((600 - width * align.value, 600 + width * (1 - align.value)), abs=7)
    assert (top + bottom) / 2 == pytest.approx(300, abs=1)


def test_text_is_never_smaller_than_11_px_in_the_smallest_window(canvas):
    assert theme.SMALL * 450 / 720 >= 11
    boxes = []
    for size in (4, theme.SMALL):
        canvas.begin()
        canvas.text("H", 600, 300, size)
        boxes.append(lit_box(canvas))
    assert boxes[0] == boxes[1]


@pytest.mark.parametrize(
    "odd", ["\0", "\u0301", "\u200b", "\ud800", "日本", "😀", "\n", "W" * 100_000], ids=len
)
def test_any_text_can_be_drawn(canvas, odd):
    canvas.text(f"A{odd}", 10, 300, align=Align.LEFT)
    assert lit_box(canvas)[0] == pytest.approx(12, abs=2)


def test_every_text_colour_can_be_read_on_the_sky_and_on_panels():
    ground = max(*(brightest_nebula(each.sky) for each in GALAXIES.values()), luminance(theme.PANEL))
    assert contrast(luminance(TEXT_COLOURS).min(), ground) >= 4.5


@pytest.mark.parametrize("angle", [0, 30, 90, 135])
def test_a_stamp_turns_clockwise_about_its_centre(canvas, angle):
    canvas.stamp(canvas.sprite(paint_line, 100, 0, 4), 400, 300, angle)
    picture = pixels(canvas)[..., 0]
    x, y = np.rint(pygame.Vector2(45, 0).rotate(angle)).astype(int)
    assert picture[300 + y, 400 + x] > 200
    assert centre_of(picture) == pytest.approx((400, 300), abs=1.5)


def test_black_dims_by_its_alpha(canvas):
    canvas.rect(0, 0, 1280, 720, (200, 200, 200))
    canvas.rect(-50, 100, 150, 100, theme.BLACK, 0.75)
    picture = pixels(canvas)[..., 0]
    assert picture[100:200, :100] == pytest.approx(50, abs=2)
    assert (picture < 200).sum() == 100 * 100


def test_the_cache_keeps_what_is_in_use_and_stays_within_twice_its_budget():
    class Art:
        pixels = 10

    cache, kept = Cache(pixels=100), Art()
    cache.put("kept", kept)
    for frame in range(1000):
        cache.put(frame, Art())
        assert cache.get("kept") is kept
        assert len(cache) <= 22
        cache.sweep()


def test_sparks_coast_as_far_as_their_drag_allows_and_then_go(canvas):
    particles = Particles()
    particles.burst(Spray(60, (300, 300), 4.0, theme.WHITE, theme.WHITE, drag=6), 400, 300)
    particles.ring(Shock(10, 200, 0.5, theme.WHITE), 400, 300)
    particles.advance(1.5)
    particles.draw(canvas)
    radii = distance_from(400, 300)[pixels(canvas)[..., 0] > 30]
    assert radii.size > 60
    assert radii == pytest.approx(300 / 6, abs=3.5)
    particles.advance(2.5)
    particles.draw(canvas)
    assert len(particles) == 0


def test_sparks_are_limited_in_number():
    particles = Particles()
    for _ in range(50):
        particles.burst(Spray(60, (0, 1), 1.0, theme.WHITE, theme.WHITE), 0, 0)
    assert len(particles) == MOST_SPARKS
