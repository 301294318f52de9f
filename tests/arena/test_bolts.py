from math import atan2, cos, hypot, pi, sin

import pytest

from game.sim.arena import tuning
from tests.arena.builders import COAST, FIRE, bolt, kinds, quiet, rock, run

STEP = 620 / 120


def test_a_bolt_leaves_17_ahead_at_620_and_moves_on_its_first_tick():
    arena = quiet()
    arena.ship.vx = 200
    arena.step(FIRE)
    (fired,) = arena.gun.bolts
    assert (fired.x, fired.y) == pytest.approx((arena.ship.x, 320 - 17 - STEP))
    assert (fired.vx, fired.vy) == pytest.approx((0, -620), abs=1e-9)


@pytest.mark.parametrize(("labels", "gap"), [((), 27), (("RAPID",), 12)])
def test_held_fire_repeats_on_the_first_tick_past_the_cooldown(labels, gap):
    """0.22 s is 26.4 ticks, and 0.45 of it is 11.88; nothing is carried over."""
    arena = quiet(*labels)
    assert [tick for tick in range(6 * gap) if arena.step(FIRE)] == list(range(0, 6 * gap, gap))


def test_multi_shot_fans_three_bolts():
    arena = quiet("MULTI")
    assert kinds(arena.step(FIRE)) == ["SHOT"]
    for fired, offset in zip(arena.gun.bolts, (-0.16, 0, 0.16), strict=True):
        angle = -pi / 2 + offset
        assert atan2(fired.vy, fired.vx) == pytest.approx(angle)
        assert (fired.x, fired.y) == pytest.approx(
            (480 + (17 + STEP) * cos(angle), 320 + (17 + STEP) * sin(angle))
        )


@pytest.mark.parametrize(
    ("labels", "before", "after"), [((), 39, 40), ((), 40, 40), (("MULTI",), 37, 40), (("MULTI",), 38, 38)]
)
def test_there_are_never_more_than_40_and_a_refusal_costs_no_cooldown(labels, before, after):
    arena = quiet(*labels)
    for _ in range(before):
        bolt(arena, 100, 100)
    arena.step(FIRE)
    assert (len(arena.gun.bolts), arena.gun.cooldown) == (after, 27 if after > before else 0)


def test_a_bolt_lasts_0_8_seconds_and_its_last_stretch_hits_nothing():
    arena = quiet()
    fired = bolt(arena, 100, 100)
    rock(arena, 100 + 95.5 * STEP + 15, 100)
    run(arena, 95)
    assert arena.gun.bolts == [fired]
    assert arena.step(COAST) == arena.gun.bolts == []


@pytest.mark.parametrize(
    ("x", "y", "dx", "dy"), [(-80, 9, -1, 0), (1040, 9, 1, 0), (9, -80, 0, -1), (9, 720, 0, 1)]
)
def test_the_band_includes_its_bounds(x, y, dx, dy):
    arena = quiet()
    bolt(arena, x - dx, y - dy, 120 * dx, 120 * dy)
    rock(arena, x - dx + 300 * abs(dy), y - dy + 300 * abs(dx), vx=120 * dx, vy=120 * dy)
    arena.step(COAST)
    assert (len(arena.gun.bolts), len(arena.belt.rocks)) == (1, 1)
    arena.step(COAST)
    assert arena.gun.bolts == arena.belt.rocks == []


@pytest.mark.parametrize(("size", "reach"), [(tuning.SMALL, 15), (tuning.MEDIUM, 26), (tuning.LARGE, 41)])
@pytest.mark.parametrize(("extra", "hits"), [(0, 1), (0.001, 0)])
def test_a_graze_between_two_ticks_hits(size, reach, extra, hits):
    arena = quiet()
    bolt(arena, 100, 100, vx=480)
    rock(arena, 102, 100 + reach + extra, size)
    assert (len(arena.step(COAST)), len(arena.gun.bolts)) == (hits, 1 - hits)


def test_a_bolt_hits_the_first_rock_on_its_path():
    arena = quiet()
    fired = bolt(arena, 100, 100)
    small, large = rock(arena, 119, 100), rock(arena, 142, 100, tuning.LARGE)
    arena.step(COAST)
    assert hypot(small.x - fired.x, 0) < hypot(large.x - fired.x, 0)
    assert [award.rock for award in arena.awards] == [large]


def test_a_rock_scores_once_and_the_oldest_bolt_takes_it():
    arena = quiet()
    _, younger = bolt(arena, 100, 100), bolt(arena, 100, 101)
    rock(arena, 110, 100)
    arena.step(COAST)
    assert (arena.score, arena.gun.bolts) == (20, [younger])


def test_a_later_bolt_of_the_same_tick_can_hit_a_fragment():
    arena = quiet()
    bolt(arena, 100, 100), bolt(arena, 100, 101)
    rock(arena, 105, 100, tuning.MEDIUM)
    arena.step(COAST)
    assert (arena.score, len(arena.belt.rocks)) == (15 + 20, 1)
