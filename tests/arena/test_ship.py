from math import exp, hypot, pi, sqrt, tau

import pytest

from game.sim.arena import tuning
from game.sim.arena.command import order, read
from game.sim.arena.game import Arena
from game.sim.arena.mode import Mode
from tests.arena.builders import COAST, DOWN, FIRE, LEFT, RIGHT, UP, capsule, kinds, quiet, rock, run

KEPT = exp(-6 / 120)


def test_a_new_run():
    arena = Arena(Mode.VOIDROCK, 7)
    ship = arena.ship
    assert (ship.x, ship.y, ship.vx, ship.vy, ship.facing, ship.invulnerable) == (480, 320, 0, 0, -pi / 2, 0)
    assert (arena.lives, arena.score, arena.tick, arena.gun.cooldown) == (3, 0, 0, 0)
    assert arena.belt.rocks == arena.gun.bolts == arena.drops.capsules == arena.gravity.holes == []
    assert not arena.effects.expiry


@pytest.mark.parametrize(("command", "x", "y"), [(RIGHT, 1, 0), (DOWN, 0, 1), (LEFT, -1, 0), (UP, 0, -1)])
def test_thrust_is_1800_along_the_keys_whatever_the_facing(command, x, y):
    arena = quiet()
    arena.step(command)
    speed = 1800 / 120 * KEPT
    assert (arena.ship.vx, arena.ship.vy) == pytest.approx((speed * x, speed * y), abs=1e-12)
    assert (arena.ship.x, arena.ship.y) == pytest.approx((480 + speed * x / 120, 320 + speed * y / 120))


def test_a_diagonal_is_no_faster():
    arena = quiet()
    arena.step(order(pi / 4))
    assert (arena.ship.vx, arena.ship.vy) == pytest.approx([15 * KEPT / sqrt(2)] * 2)


@pytest.mark.parametrize(("labels", "factor"), [((), 1), (("SPEED",), 1.5)])
def test_cruise_and_top_speed(labels, factor):
    arena = quiet(*labels)
    for _ in range(400):
        arena.ship.x = 480
        arena.step(RIGHT)
    assert arena.ship.vx == pytest.approx(factor * 15 * KEPT / (1 - KEPT))
    assert arena.ship.vx < 300 * factor
    arena.ship.vx = arena.ship.vy = 1000
    arena.step(COAST)
    assert hypot(arena.ship.vx, arena.ship.vy) == pytest.approx(380 * factor)


@pytest.mark.parametrize(
    ("vx", "vy", "stops"), [(1.05, -1.05, True), (1.06, 0.5, False), (0.5, -1.06, False)]
)
def test_drag_is_6_and_stops_a_ship_below_1_on_both_axes(vx, vy, stops):
    arena = quiet()
    arena.ship.vx, arena.ship.vy = vx, vy
    arena.step(COAST)
    assert (arena.ship.vx, arena.ship.vy) == ((0, 0) if stops else pytest.approx((vx * KEPT, vy * KEPT)))


@pytest.mark.parametrize(
    ("facing", "command", "turn"),
    [
        (-pi / 2, RIGHT, 14 / 120),
        (-pi / 2, LEFT, -14 / 120),  # the short way is through -π
        (-pi / 2, DOWN, 14 / 120),  # an exact half-turn keeps its sign
        (pi / 2, UP, -14 / 120),
        (0.05, RIGHT, -0.05),
        (2 * tau + 0.05, RIGHT, -0.05),  # and facing is never wrapped
        (1.0, COAST, 0),
    ],
)
def test_turning(facing, command, turn):
    arena = quiet()
    arena.ship.facing = facing
    arena.step(command)
    assert arena.ship.facing == pytest.approx(facing + turn)


def test_no_throttle_turns_without_moving():
    arena = quiet()
    run(arena, 20, order(0, 0))
    assert (arena.ship.x, arena.ship.y, arena.ship.throttle, arena.ship.facing) == (
        480,
        320,
        0,
        pytest.approx(0),
    )


@pytest.mark.parametrize(("angle", "corner"), [(-3 * pi / 4, (13, 13)), (pi / 4, (947, 627))])
def test_the_walls_hold_the_ship(angle, corner):
    arena = quiet()
    run(arena, 400, order(angle))
    assert (arena.ship.x, arena.ship.y, arena.ship.vx, arena.ship.vy) == (*corner, 0, 0)


def test_a_wall_leaves_motion_away_from_it():
    arena = quiet()
    arena.ship.x, arena.ship.vx = 5, 100
    arena.step(COAST)
    assert (arena.ship.x, arena.ship.vx) == (13, pytest.approx(100 * KEPT))


@pytest.mark.parametrize(("size", "reach"), [(tuning.SMALL, 25), (tuning.MEDIUM, 36), (tuning.LARGE, 51)])
@pytest.mark.parametrize(("extra", "lives"), [(0, 2), (0.001, 3)])
def test_exact_touching_costs_a_life(size, reach, extra, lives):
    arena = quiet()
    rock(arena, 480 + reach + extra, 320, size)
    arena.step(COAST)
    assert arena.lives == lives


def test_losing_a_life_recentres_and_touches_nothing_else():
    arena = quiet("RAPID")
    arena.ship.x, arena.ship.vx, arena.ship.facing, arena.score = 100, 120 / KEPT, 2.0, 55
    rocks = [rock(arena, 100, 320), rock(arena, 105, 320)]
    capsule(arena, "SLOW", 800, 100)
    shot, death = arena.step(FIRE)
    assert (*kinds([shot, death]), death.x, death.y) == ("SHOT", "IMPACT", pytest.approx(101), 320)
    assert (arena.ship.x, arena.ship.y, arena.ship.vx, arena.ship.facing) == (480, 320, 0, 2.0)
    assert (arena.lives, arena.score, arena.effects.boost.cooldown) == (2, 55, 0.45)
    assert arena.belt.rocks == rocks
    assert len(arena.drops.capsules) == len(arena.gun.bolts) == 1


def test_invulnerability_lasts_2_seconds_and_allows_shooting_and_collecting():
    arena = quiet()
    rock(arena, 480, 340)
    arena.step(COAST)
    capsule(arena, "SPEED", 480, 320)
    assert {"SHOT", "POWER_UP"} == set(kinds(run(arena, 239, FIRE)))
    assert kinds(arena.step(COAST)) == ["IMPACT"]


def test_the_last_life_ends_the_run_and_everything_stands_still():
    arena = quiet()
    arena.belt.timer = arena.drops.timer = 500
    arena.lives, arena.ship.x = 1, 100
    rock(arena, 100, 320, vx=10)
    assert kinds(arena.step(COAST)) == ["IMPACT", "GAME_OVER"]
    result = arena.result()
    assert (arena.over, arena.ship.x, result.outcome) == (True, 100, "impact")
    assert run(arena, 200, FIRE | RIGHT) == []
    assert arena.result() == result


def test_a_command_survives_the_round_trip():
    course, throttle, fire = read(order(-2.0, 0.6, fire=True))
    assert (course.angle, throttle, fire) == (pytest.approx(-2.0, abs=pi / 256), 4 / 7, True)
    assert read(order()) == (None, 0, False)
    assert read(order(-pi))[0].angle == pi
