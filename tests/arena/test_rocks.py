from math import atan2, cos, hypot, pi, sin

import pytest

from game.sim.arena.game import Arena
from game.sim.arena.mode import Mode
from game.sim.arena.rocks import difficulty
from game.sim.arena.tuning import BRONZE, GOLD, LARGE, MEDIUM, NORMAL, SMALL
from game.sim.rng import Random
from tests.arena.builders import COAST, load, quiet, rock, run, shoot

CURVE = [
    (0, 1.60, 1.00, 0.03),
    (30, 1.50, 1.10, 0.05),
    (60, 1.30, 1.22, 0.08),
    (100, 1.08, 1.36, 0.11),
    (150, 0.88, 1.52, 0.14),
    (220, 0.71, 1.72, 0.17),
    (300, 0.58, 1.95, 0.20),
]


def spawned(
    seconds=0, ship=(480, 320), metal=(0.9,), size=0.9, edge=0.0, along=(0.5,), heading=0.5, speed=0.5
):
    """The rock that these draws make, in this order, before it has moved."""
    arena = quiet()
    arena.ship.x, arena.ship.y = ship
    dice = load(arena, *metal, size, edge, *along, heading, speed)
    arena.belt.timer = 0
    arena.belt.spawn(seconds, arena.ship)
    assert not dice.draws
    return arena.belt.rocks[0]


@pytest.mark.parametrize(
    ("row", "following"), list(zip(CURVE, [*CURVE[1:], (900, *CURVE[-1][1:])], strict=True))
)
def test_difficulty_is_linear_between_rows_and_holds_after_the_last(row, following):
    assert difficulty(row[0]) == pytest.approx(row)
    quarter = [0.75 * low + 0.25 * high for low, high in zip(row, following, strict=True)]
    assert difficulty(quarter[0])[1:] == pytest.approx(quarter[1:])


@pytest.mark.parametrize(
    ("draw", "radius", "speed"), [(0.199, 12, 215), (0.2, 23, 165), (0.499, 23, 165), (0.5, 38, 115)]
)
def test_sizes_and_their_weights(draw, radius, speed):
    made = spawned(size=draw)
    assert (made.size.radius, hypot(made.vx, made.vy)) == (radius, pytest.approx(speed))


@pytest.mark.parametrize(("seconds", "draw", "factor"), [(0, 0, 0.75), (0, 1, 1.25), (300, 0.5, 1.95)])
def test_speed_varies_by_a_quarter_and_follows_the_curve(seconds, draw, factor):
    made = spawned(seconds, speed=draw)
    assert hypot(made.vx, made.vy) == pytest.approx(115 * factor)


OUT = 38 * 1.18


@pytest.mark.parametrize(
    ("edge", "first", "last", "inward"),
    [
        (0.249, (60, -OUT), (900, -OUT), pi / 2),
        (0.25, (60, 640 + OUT), (900, 640 + OUT), -pi / 2),
        (0.5, (-OUT, 0), (-OUT, 580), 0),
        (0.75, (960 + OUT, 0), (960 + OUT, 580), pi),
    ],
)
def test_rocks_enter_from_out_of_sight_within_60_degrees_of_straight_in(edge, first, last, inward):
    for draw, place, angle in (0, first, inward - pi / 3), (1, last, inward + pi / 3):
        made = spawned(edge=edge, along=[draw], heading=draw)
        assert (made.x, made.y, made.vx, made.vy) == pytest.approx(
            (*place, 115 * cos(angle), 115 * sin(angle))
        )


def test_a_rock_keeps_150_from_the_ship():
    assert spawned(ship=(480, 150.001 - OUT)).x == 480
    assert spawned(ship=(480, 149.999 - OUT), along=[0.5, 0]).x == 60


def test_after_24_tries_it_comes_through_the_middle_of_the_farthest_edge():
    made = spawned(ship=(480, 13), along=[0.5] * 24)
    assert (made.x, made.y, made.vy) == pytest.approx((480, 640 + OUT, -115))


@pytest.mark.parametrize(
    ("seconds", "draws", "metal"),
    [
        (59.99, [0], NORMAL),
        (60, [0.08], NORMAL),
        (60, [0.079, 0.999], BRONZE),
        (119.99, [0, 0.999], BRONZE),
        (120, [0, 0.699], BRONZE),
        (120, [0, 0.701], GOLD),
        (300, [0.199, 0.9], GOLD),
    ],
)
def test_classes_unlock_and_are_drawn_by_weight(seconds, draws, metal):
    assert spawned(seconds, metal=draws).metal is metal


def test_the_first_rock_comes_at_1_6_seconds_and_intervals_carry_their_remainder():
    arena = Arena(Mode.VOIDROCK, 1)
    run(arena, 191)
    assert arena.belt.made == 0
    arena.step(COAST)
    assert arena.belt.made == 1
    late = quiet(seconds=300)
    late.belt.timer, late.ship.invulnerable = 0.5, 10_000
    run(late, 1 + 696)  # 0.58 s is 69.6 ticks
    assert late.belt.made == 11


def test_at_24_rocks_none_spawns_and_none_is_owed():
    arena = quiet()
    arena.belt.timer = 1
    for _ in range(24):
        rock(arena, 100, 100)
    run(arena, 1200)
    assert len(arena.belt.rocks) == 24
    arena.belt.rocks.clear()
    run(arena, 100)
    assert arena.belt.made == 25


@pytest.mark.parametrize(("others", "after"), [(22, 24), (23, 24)])
def test_splits_respect_the_cap(others, after):
    arena = quiet()
    for _ in range(others):
        rock(arena, 800, 500)
    shoot(arena, LARGE)
    assert len(arena.belt.rocks) == after


@pytest.mark.parametrize(("size", "child"), [(LARGE, MEDIUM), (MEDIUM, SMALL)])
def test_a_split(size, child):
    arena = quiet()
    parent = rock(arena, 200, 100, size, GOLD, vx=60, vy=80)
    load(arena, 0, 1)
    arena.belt.split(parent)
    for fragment, turn in zip(arena.belt.rocks, (-pi / 8, 3 * pi / 8), strict=True):
        x, y = cos(atan2(80, 60) + turn), sin(atan2(80, 60) + turn)
        assert (fragment.size, fragment.metal) == (child, GOLD)
        assert (fragment.x, fragment.y) == pytest.approx(
            (200 + child.radius / 2 * x, 100 + child.radius / 2 * y)
        )
        assert (fragment.vx, fragment.vy) == pytest.approx((105 * x, 105 * y))


def test_a_small_rock_leaves_nothing():
    arena = quiet()
    shoot(arena, SMALL)
    assert arena.belt.rocks == []


@pytest.mark.parametrize(("labels", "pace"), [((), 1), (("SLOW",), 0.45)])
def test_rocks_pass_through_walls_and_each_other_at_their_pace(labels, pace):
    arena = quiet(*labels)
    moving, _ = rock(arena, 20, 100, vx=-90), rock(arena, 0, 100)
    run(arena, 120)
    assert (moving.x, moving.vx, len(arena.belt.rocks)) == (pytest.approx(20 - 90 * pace), -90, 2)


def test_a_fragment_born_outside_the_band_has_3_seconds_to_come_in():
    arena = quiet("SLOW")
    rock(arena, -90, 100)
    run(arena, 360)
    assert arena.belt.rocks
    arena.step(COAST)
    assert not arena.belt.rocks


@pytest.mark.parametrize(
    ("seed", "numbers"),
    [
        (1, [2693262067, 11749833, 2265367787, 4213581821, 4159151403]),
        (42, [2581720956, 1925393290, 3661312704, 2876485805, 750819978]),
    ],
)
def test_the_generator_is_mulberry32(seed, numbers):
    random = Random(seed)
    assert [random.random() * 2**32 for _ in numbers] == numbers
