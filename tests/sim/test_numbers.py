import math
import random

import pytest

from game.sim import portable, units
from game.sim.digest import digest
from game.sim.rng import BulkRandom, Random


def test_scales_follow_from_the_real_constants():
    derived = units.LIGHT_SPEED, units.MU_PER_SOLAR_MASS, units.HORIZON_PER_SOLAR_MASS
    assert derived == pytest.approx((927.97655, 1_722_722.8686, 4.0010263), rel=2e-8)


@pytest.mark.parametrize(
    ("seed", "draws"),
    [
        (20260922, [0.8459326368756592, 0.5598439984023571, 0.8847476821392775]),
        (1, [0.6270739405881613, 0.002735721180215478, 0.5274470399599522, 0.9810509674716741]),
        (42, [0.6011037519201636, 0.44829055899754167, 0.8524657934904099, 0.6697340414393693]),
    ],
)
def test_the_generator_is_mulberry32(seed, draws):
    stream = Random(seed)
    assert [stream.random() for _ in draws] == draws


def test_a_pick_follows_its_weights():
    stream = Random(5)
    picks = [stream.pick([("a", 1), ("never", 0), ("b", 3)]) for _ in range(4000)]
    assert set(picks) == {"a", "b"}
    assert picks.count("b") / len(picks) == pytest.approx(0.75, abs=0.02)


def test_a_pick_from_nothing_makes_no_draw():
    stream = Random(5)
    assert stream.pick([("never", 0)]) is None
    assert stream.state == 5


def test_portable_functions_match_the_platform_to_rounding():
    stream = random.Random(1)
    for _ in range(3000):
        angle, power = stream.uniform(-7000, 7000), stream.uniform(-40, 40)
        assert abs(portable.sin(angle) - math.sin(angle)) < 1e-15
        assert abs(portable.cos(angle) - math.cos(angle)) < 1e-15
        assert abs(portable.exp(power) / math.exp(power) - 1) < 1e-15


def test_no_drag_and_no_turn_are_exact():
    assert (portable.exp(0), portable.sin(0), portable.cos(0)) == (1, 0, 1)


def test_a_digest_sees_the_last_bit_and_the_grouping_but_not_the_sign_of_zero():
    assert digest(1.0) != digest(math.nextafter(1.0, 2.0))
    assert digest([1, 2], [3]) != digest([1], [2, 3])
    assert digest(0.0) == digest(-0.0)


@pytest.mark.parametrize("seed", [0, 77, (1 << 32) - 1])
def test_draws_made_in_bulk_are_the_same_stream(seed):
    single, bulk = Random(seed), BulkRandom(seed)
    for _ in range(1000):
        assert (bulk.random(), bulk.state) == (single.random(), single.state)
