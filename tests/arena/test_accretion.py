from datetime import date
from math import atan2, exp, hypot, pi, remainder, tau

import pytest

from game.sim.arena import tuning
from game.sim.arena.command import order
from game.sim.arena.game import Arena
from game.sim.arena.mode import Mode
from game.sim.arena.tuning import LARGE, MEDIUM, SMALL
from game.sim.daily import daily_seed
from game.sim.gravity import Well
from game.sim.rng import Random
from game.sim.units import LIGHT_SPEED
from tests.arena.builders import COAST, POWER, bolt, capsule, kinds, rock, run, shoot, with_holes

MU, HORIZON = 1_722_722.8686, 4.0010263  # of one solar mass


def turns_made(arena, body, ticks):
    """Round the first hole, until the body is gone."""
    hole, total = arena.gravity.holes[0], 0.0
    for _ in range(ticks):
        before = atan2(body.y - hole.y, body.x - hole.x)
        arena.ship.x = arena.ship.y = 13.0
        arena.step(COAST)
        if body not in arena.belt.rocks:
            break
        total += remainder(atan2(body.y - hole.y, body.x - hole.x) - before, tau)
    return abs(total) / tau


def test_ship_rocks_and_bolts_all_fall_by_the_one_law():
    arena = with_holes((480, 320, 3), ship=(480.0, 20.0))
    stone, shot = rock(arena, 180, 320), bolt(arena, 480, 620)
    arena.step(COAST)
    gained = 3 * MU / (300 - 3 * HORIZON) ** 2 / 120
    assert (stone.vx, -shot.vy, arena.ship.vy) == pytest.approx((gained, gained, gained * exp(-6 / 120)))
    assert arena.ship.vy < tuning.REST_SPEED


def test_nothing_outruns_light():
    arena = with_holes((480, 320, 20))
    shot = bolt(arena, 100, 320)
    fastest = 0
    while arena.gun.bolts:
        arena.step(COAST)
        fastest = max(fastest, hypot(shot.vx, shot.vy))
    assert 800 < fastest <= LIGHT_SPEED


@pytest.mark.parametrize(("labels", "pace"), [((), 1), (("SLOW",), 0.45)])
def test_a_circular_orbit_keeps_its_radius_and_period_even_when_slowed(labels, pace):
    arena = with_holes((480, 320, 4))
    for label in labels:
        arena.apply(POWER[label])
    speed = (4 * MU * 150) ** 0.5 / (150 - 4 * HORIZON)
    stone = rock(arena, 630, 320, vy=speed)
    assert turns_made(arena, stone, 1100) == pytest.approx(pace * speed * 1100 / 120 / (tau * 150), rel=0.01)
    assert hypot(stone.x - 480, stone.y - 320) == pytest.approx(150, abs=2)


def test_fragments_of_a_deep_hit_go_into_orbit():
    arena = with_holes((480, 320, 3))
    shoot(arena, LARGE, at=(360.0, 320.0), vx=350, vy=60)
    first, second = arena.belt.rocks
    assert turns_made(arena, first, 1200) > 3
    assert second in arena.belt.rocks


@pytest.mark.parametrize("size", [SMALL, MEDIUM, LARGE])
def test_a_hole_grows_by_what_it_swallows(size):
    arena = with_holes((700, 320, 2), (300, 320, 3))
    rock(arena, 300, 220, size)
    (event,) = run(arena, 100)
    mass = 3 + size.solar_masses
    assert (event.kind.name, event.tag, event.size, arena.score) == ("SWALLOWED", 1, size.radius, 0)
    assert [hole.well for hole in arena.gravity.holes] == [Well.black_hole(2), Well.black_hole(mass)]
    assert arena.gravity.holes[1].well.shadow == pytest.approx(mass * HORIZON * 27**0.5 / 2)


def test_every_hit_leaves_less_to_swallow():
    assert LARGE.solar_masses > 2 * MEDIUM.solar_masses > 4 * SMALL.solar_masses > 0


def test_a_rock_in_two_horizons_at_once_is_swallowed_once():
    arena = with_holes((470, 320, 10), (490, 320, 10))
    rock(arena, 480, 320)
    assert kinds(arena.step(COAST)) == ["SWALLOWED"]


@pytest.mark.parametrize(("pull", "factor"), [(290, 1), (310, 2), (1750, 2), (1850, 3)])
def test_a_hit_is_worth_more_deep_in_a_well(pull, factor):
    distance = 5 * HORIZON + (5 * MU / pull) ** 0.5
    assert shoot(with_holes((480, 320, 5)), at=(480, 320 + distance)) == 20 * factor


@pytest.mark.parametrize(("miss_by", "swung"), [(75, True), (200, False)])
def test_a_bolt_that_swings_45_degrees_is_worth_three_times_as_much(miss_by, swung):
    arena = with_holes((480, 320, 4))
    shot = bolt(arena, 300, 320 - miss_by)
    run(arena, 85)
    assert (atan2(shot.vy, shot.vx) > pi / 4) == swung
    rock(arena, shot.x, shot.y)
    arena.step(COAST)
    (award,) = arena.awards
    assert award.points == 20 * award.depth_factor * (3 if swung else 1)


def test_no_shield_or_blink_holds_at_a_horizon():
    arena = with_holes((480, 320, 3), ship=(480.0, 280.0))
    arena.apply(POWER["SHIELD"])
    arena.ship.invulnerable = 240
    assert kinds(run(arena, 60)) == ["CONSUMED"]
    assert (arena.lives, arena.gravity.holes[0].mass) == (2, 3.5)


def test_the_ship_starts_in_balance():
    for seed in range(8):
        arena = Arena(Mode.ACCRETION, seed)
        run(arena, 190)
        assert (arena.ship.x, arena.ship.y) == (480, 320)


def grown(seed):
    arena, random = Arena(Mode.ACCRETION, seed), Random(seed)
    arena.belt.timer = arena.drops.timer = 1e9
    for hole in 0, 1:
        arena.gravity.feed(hole, 45 * random.random() ** 2)
    return arena


def flees(arena, ticks):
    """Whether full thrust, straight against the pull, keeps the ship alive."""
    ship, lives = arena.ship, arena.lives
    for _ in range(ticks):
        pulls = [hole.well.pull(hole.x - ship.x, hole.y - ship.y) for hole in arena.gravity.holes]
        arena.step(order(atan2(-sum(y for _, y in pulls), -sum(x for x, _ in pulls))))
    return arena.lives == lives


@pytest.mark.parametrize("seed", range(24))
def test_a_respawn_can_be_saved_after_half_a_second_of_surprise(seed):
    arena = grown(seed)
    arena.ship.x, arena.ship.y = arena.gravity.holes[0].x + 1, arena.gravity.holes[0].y
    assert "CONSUMED" in kinds(arena.step(COAST))
    if arena.over:
        assert (arena.result().outcome, arena.lives) == ("engulfed", 2)
        assert arena.gravity.holes[0].mass + arena.gravity.holes[1].mass > 50
    else:
        assert not run(arena, 60)
        assert flees(arena, 240)


def test_with_nowhere_to_respawn_the_run_ends():
    arena = with_holes((250, 320, 50), (710, 320, 50), ship=(250.0, 300.0))
    assert kinds(arena.step(COAST)) == ["CONSUMED", "GAME_OVER"]
    assert arena.result().outcome == "engulfed"


def test_a_ship_can_fly_away_from_wherever_a_capsule_is_dropped():
    dropped = 0
    for seed in range(24):
        arena = grown(seed)
        arena.ship.x, arena.ship.y, arena.drops.timer = 13.0, 13.0, 1
        arena.step(COAST)
        for each in arena.drops.capsules.copy():
            arena.ship.x, arena.ship.y = each.x, each.y
            assert flees(arena, 180)
            dropped += 1
    assert dropped > 12


def test_a_capsule_goes_when_a_growing_hole_puts_it_past_saving():
    arena = with_holes((480, 320, 5))
    capsule(arena, "SPEED", 480, 320 + 119), capsule(arena, "SLOW", 800, 320)
    rock(arena, 481, 320, LARGE)
    assert arena.gravity.is_safe(480, 320 + 119)
    run(arena, 3)
    assert [each.power_up.label for each in arena.drops.capsules] == ["SLOW"]


def test_each_day_has_its_own_arena():
    today, tomorrow = daily_seed(date(2027, 12, 31)), daily_seed(date(2028, 1, 1))
    assert (today, tomorrow) == (20271231, 20280101)
    holes = [Arena(Mode.ACCRETION, seed).gravity.holes for seed in (today, today, tomorrow)]
    assert holes[0] == holes[1] != holes[2]
