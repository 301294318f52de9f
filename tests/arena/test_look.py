from math import hypot, pi, sin

import numpy as np
import pygame
import pytest

from game.render.arena import art, effects, hud, pieces
from game.render.arena.view import ArenaView
from game.render.canvas import Canvas
from game.settings import Motion, Settings
from game.sim.arena import tuning
from game.sim.arena.power_ups import Capsule
from game.sim.arena.tuning import BRONZE, GOLD, LARGE, MEDIUM, NORMAL, SMALL
from tests.arena.builders import COAST, FIRE, POWER, bolt, capsule, quiet, rock, run, with_holes


@pytest.fixture(scope="module")
def canvas():
    pygame.display.init()
    return Canvas(pygame.Window("arena", (1280, 720)), accelerated=False)


def board(canvas, view, margin=0):
    """Pixels by [x, y], from the board's corner."""
    canvas.begin()
    view.draw(1.0)
    area = pygame.Rect(hud.LEFT, hud.TOP, 960, 640).inflate(2 * margin, 0)
    return pygame.surfarray.array3d(canvas.screenshot().subsurface(area)).astype(int)


def shows(pixels, colour):
    return bool((np.abs(pixels - colour).max(axis=-1) < 16).any())


def play(arena, view, ticks=1):
    for _ in range(ticks):
        view.tick(arena.step(COAST))


def test_outlines_and_spins():
    for size in tuning.SIZES:
        for shape in range(art.SHAPES):
            corners = art.outline(size.radius, shape)
            assert 8 <= len(corners) <= 11
            assert all(0.78 <= hypot(*corner) / size.radius <= 1.18 for corner in corners)
    spins = [pieces.rock_looks(serial)[1] for serial in range(500)]
    assert (min(spins), max(spins)) == pytest.approx((-1.4, 1.4), abs=0.03)


def test_stars():
    centres, sizes, _ = pieces.star_field(1.0)
    assert centres.shape == (90,)
    assert (sizes.real == 1).mean() == pytest.approx(0.85, abs=0.1)
    assert set(sizes) == {1 + 1j, 2 + 2j}
    assert pieces.star_opacity(np.array([0.5]), 2.0) == pytest.approx(0.35 + 0.3 * sin(2.8 + 0.5))


def test_a_capsule_flickers_for_its_last_5_seconds():
    assert pieces.capsule_opacity(7.0) == 1
    assert pieces.capsule_opacity(7.1) == pytest.approx(0.675 + 0.325 * sin(18 * 7.1))


@pytest.mark.parametrize(
    ("metal", "colour"), [(NORMAL, (0xDC, 0xEA, 0xFF)), (BRONZE, (0xD0, 0x8A, 0x3E)), (GOLD, (0xFF, 0xD7, 0))]
)
def test_a_rock_has_its_class_s_colour_and_pattern(canvas, metal, colour):
    arena = quiet()
    rock(arena, 200, 200, LARGE, metal)
    pixels = board(canvas, ArenaView(canvas, arena, Settings()))
    assert shows(pixels[150:250, 150:250], colour)
    assert (pixels[183:217, 183:217].max() > 100) == (metal is not NORMAL)


def test_nothing_shows_past_the_walls(canvas):
    arena = quiet()
    rock(arena, 0, 200, LARGE)
    pixels = board(canvas, ArenaView(canvas, arena, Settings()), margin=60)
    assert not pixels[:60].any()
    assert shows(pixels[62:110, 150:250], art.METAL_COLOURS[NORMAL])


def test_ship_shield_bolt_and_capsule_are_drawn_where_they_are(canvas):
    arena = quiet("SHIELD")
    bolt(arena, 100, 100), capsule(arena, "5X", 800, 500)
    pixels = board(canvas, ArenaView(canvas, arena, Settings()))
    assert shows(pixels[478:482, 303:307], (255, 255, 255))  # the nose is 1.25 radii ahead
    assert shows(pixels[506:512, 310:330], (0x7E, 0xF9, 0xFF))  # the ring is at 29
    assert shows(pixels[94:100, 99:101], (255, 255, 255))
    assert shows(pixels[813:819, 498:502], (0xFF, 0xD7, 0))


@pytest.mark.parametrize(("motion", "seen"), [(Motion.FULL, [0, 1, 0, 1]), (Motion.REDUCED, [1, 1, 1, 1])])
def test_an_invulnerable_ship_blinks_12_times_a_second_unless_motion_is_reduced(canvas, motion, seen):
    arena = quiet()
    arena.ship.invulnerable = 240
    view = ArenaView(canvas, arena, Settings(motion=motion))
    play(arena, view, 5)
    for expected in seen:
        assert (board(canvas, view)[478:482, 303:307].max() > 90) == expected
        play(arena, view, 10)


@pytest.mark.parametrize(("size", "sparks"), [(SMALL, 10), (MEDIUM, 16), (LARGE, 26)])
def test_a_hit_throws_sparks_and_shakes_the_board(canvas, size, sparks):
    arena = quiet()
    view = ArenaView(canvas, arena, Settings())
    rock(arena, 200, 200, size), bolt(arena, 195, 200)
    play(arena, view)
    assert (len(view.aftermath.particles), view.aftermath.shake) == (sparks, 0.08)
    assert view.aftermath.offset == pytest.approx((1.12 * sin(78 / 120), 1.12 * sin(102 / 120 + pi / 2)))


def test_a_rock_shatters_along_its_own_edges_which_fly_outward_and_go(canvas):
    arena = quiet()
    view = ArenaView(canvas, arena, Settings())
    play(arena, view, 50)
    broken = rock(arena, 200, 200, LARGE)
    bolt(arena, 195, 200)
    play(arena, view)
    shards, now = view.aftermath.shards, view.aftermath.particles.time
    shape, angle = pieces.rock_pose(broken, 51 / 120)
    corners = [complex(*each) * np.exp(1j * angle) + 200 + 200j for each in art.outline(LARGE.radius, shape)]
    middles, edges = shards.edges(now)
    assert (middles - edges / 2)[-len(corners) :] == pytest.approx(corners)
    assert np.abs(shards.edges(now + 0.3)[0] - (200 + 200j)).min() > 1.2 * LARGE.radius
    shards.draw(canvas, now + 1)
    assert not len(shards)


@pytest.mark.parametrize(("motion", "flinches"), [(Motion.FULL, True), (Motion.REDUCED, False)])
def test_the_field_flinches_from_a_blast_and_settles(canvas, motion, flinches):
    arena = quiet()
    view = ArenaView(canvas, arena, Settings(motion=motion))
    field, calm = view.aftermath.field, board(canvas, view)
    field.blast(200, 200, 70, 6)
    play(arena, view, 12)
    assert field.shifts[6, 8].real > 10 < -field.shifts[6, 4].real
    assert (board(canvas, view) != calm).any() == flinches
    play(arena, view, 600)
    assert np.abs(field.shifts).max() < 0.1


@pytest.mark.parametrize(("motion", "twinkles"), [(Motion.FULL, True), (Motion.REDUCED, False)])
def test_stars_twinkle_while_no_tick_passes(canvas, motion, twinkles):
    view = ArenaView(canvas, quiet(), Settings(motion=motion))
    before = board(canvas, view)
    canvas.seconds += 1
    assert (np.abs(board(canvas, view) - before).max() > 60) == twinkles


def test_sparks_keep_the_original_s_speeds_and_drag():
    spray = effects.spray(1, art.DUST)
    assert (*spray.speed, spray.life) == pytest.approx((220 * 0.35, 220, 0.55 * 1.4))
    assert np.exp(-spray.drag / 60) == pytest.approx(0.96, abs=1e-4)


@pytest.mark.parametrize(("motion", "moved"), [(Motion.FULL, True), (Motion.REDUCED, False)])
def test_a_wreck_shakes_the_board_unless_motion_is_reduced(canvas, motion, moved):
    arena = quiet()
    view = ArenaView(canvas, arena, Settings(motion=motion))
    wall = board(canvas, view)[0]
    rock(arena, 480, 320)
    play(arena, view)
    assert view.aftermath.shake == 0.35
    assert (board(canvas, view)[0] != wall).any() == moved


def test_timers_round_up_and_keep_their_order():
    arena = quiet(*POWER)
    run(arena, 121)
    words = "SPEED 14s, SCORE 2X 9s, RAPID 9s, MULTI 9s, SLOW 9s, SHIELD 9s, 3X 7s, 5X 5s"
    assert ", ".join(chip for chip, _ in hud.chips(arena)) == words


def test_bonuses_in_one_place_add_up_and_plain_hits_say_nothing(canvas):
    arena = quiet()
    view = ArenaView(canvas, arena, Settings())
    for x, metal in (200, GOLD), (240, BRONZE), (700, NORMAL):
        rock(arena, x, 200, SMALL, metal), bolt(arena, x - 5, 200)
    play(arena, view)
    assert [word.text for word in view.aftermath.words] == ["+120"]


def test_a_hole_is_drawn_at_the_shadow_of_its_mass_as_it_grows(canvas):
    arena = with_holes((480, 320, 4))
    arena.ship.invulnerable = 1000
    view = ArenaView(canvas, arena, Settings())
    for _ in range(2):
        column = board(canvas, view)[480, 320:].min(axis=-1)
        assert (column > 200).argmax() == pytest.approx(arena.gravity.holes[0].well.shadow, abs=1.5)
        assert not column[:30].any()
        arena.gravity.feed(0, 3)
        play(arena, view, 120)


def test_a_new_power_up_needs_only_its_row(canvas):
    fan = tuning.PowerUp("FAN", tuning.Boost(side_bolts=2), seconds=6, weight=3, unlock=90, slot=9, glyph="V")
    arena = quiet()
    arena.apply(fan)
    arena.drops.capsules.append(Capsule(fan, 100, 100, 0))
    arena.step(FIRE)
    assert (len(arena.gun.bolts), hud.chips(arena)[0][0]) == (5, "FAN 6s")
    assert shows(board(canvas, ArenaView(canvas, arena, Settings()))[94:106, 94:106], art.GOLD)
