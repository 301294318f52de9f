import pytest

from game.sim.arena.game import Arena
from game.sim.arena.mode import Mode
from game.sim.arena.tuning import BRONZE, GOLD, LARGE, MEDIUM, NORMAL, POWER_UPS, SMALL, Boost
from tests.arena.builders import COAST, POWER, capsule, kinds, load, quiet, rock, run, shoot

TABLE = [
    ("SPEED", 15, 20, 0),
    ("SCORE 2X", 10, 18, 0),
    ("SLOW", 10, 16, 0),
    ("SHIELD", 10, 16, 0),
    ("RAPID", 10, 14, 0),
    ("MULTI", 10, 10, 0),
    ("1UP", 0, 8, 0),
    ("3X", 8, 4, 60),
    ("5X", 6, 2, 120),
]


def drop(arena, *draws):
    """Runs the timer out on the next tick. The draws are for the new timer, the type and the places."""
    dice = load(arena, *draws)
    arena.drops.timer = 1
    arena.step(COAST)
    assert not dice.draws
    return arena.drops.capsules


def eligible(arena):
    return {each.label for each in arena.drops.eligible(arena.tick, arena.lives, arena.effects)}


def test_the_table():
    assert [(each.label, each.seconds, each.weight, each.unlock) for each in POWER_UPS] == TABLE


def test_each_type_is_picked_by_its_weight():
    below = 0
    for label, _, weight, _ in TABLE:
        for share in below + 0.01, below + weight - 0.01:
            arena = quiet(seconds=120)
            arena.lives = 2
            assert drop(arena, 0.5, share / 108, 0, 0)[0].power_up.label == label
        below += weight


@pytest.mark.parametrize(("label", "seconds"), [("3X", 60), ("5X", 120)])
def test_multipliers_unlock(label, seconds):
    assert eligible(quiet(seconds=seconds)) - eligible(quiet(seconds=seconds - 1 / 120)) == {label}


def test_a_type_is_not_dropped_while_active_or_on_the_board_nor_a_life_at_three():
    arena = quiet("SPEED", "SLOW")
    capsule(arena, "RAPID", 70, 70)
    assert eligible(arena) == {"SCORE 2X", "SHIELD", "MULTI"}
    arena.lives = 2
    assert "1UP" in eligible(arena)


def test_the_first_timer_is_the_first_draw():
    assert Arena(Mode.VOIDROCK, 1).drops.timer == pytest.approx(120 * (10 + 8 * 0.6270739405881613))


@pytest.mark.parametrize(
    ("seconds", "draw", "wait"), [(0, 0, 10), (0, 1, 18), (300, 0.5, 14 / 1.5), (600, 0.5, 7)]
)
def test_capsules_come_every_14_seconds_give_or_take_4_and_more_often_with_time(seconds, draw, wait):
    arena = quiet(seconds=seconds - 1 / 120)
    drop(arena, draw, 0, 0, 0)
    assert arena.drops.timer == pytest.approx(120 * wait)


def test_the_timer_is_rolled_even_when_two_are_out_or_nothing_is_eligible():
    full = quiet()
    capsule(full, "SPEED", 70, 70), capsule(full, "SLOW", 70, 570)
    assert len(drop(full, 0.5)) == 2
    assert drop(quiet("SPEED", "SCORE 2X", "SLOW", "SHIELD", "RAPID", "MULTI"), 0.5) == []


@pytest.mark.parametrize(
    ("draws", "place"),
    [
        ([0, 0], (70, 70)),
        ([1, 1], (890, 570)),
        ([0.5, 0.5 + 90.01 / 500], (480, 410.01)),
        ([0.5, 0.5 + 89.99 / 500, 1, 0], (890, 70)),
        ([0.5, 0.5] * 24, (480, 70)),
    ],
)
def test_placement_keeps_90_from_the_ship(draws, place):
    (dropped,) = drop(quiet(), 0.5, 0, *draws)
    assert (dropped.x, dropped.y) == pytest.approx(place)


def test_a_capsule_ignores_rocks_and_vanishes_after_12_seconds():
    arena = quiet()
    capsule(arena, "SPEED", 200, 100)
    shoot(arena, LARGE)
    run(arena, 1439)
    assert [(each.x, each.y) for each in arena.drops.capsules] == [(200, 100)]
    arena.step(COAST)
    assert not arena.drops.capsules


def test_a_capsule_is_collected_at_29_and_leaves_the_timer_alone():
    arena = quiet()
    arena.drops.timer = 500
    capsule(arena, "SLOW", 480 + 29, 320), capsule(arena, "RAPID", 480, 320 + 29.001)
    (event,) = arena.step(COAST)
    assert (event.kind.name, event.x, event.y, POWER_UPS[event.tag].label) == ("POWER_UP", 509, 320, "SLOW")
    assert (list(arena.effects.expiry), arena.drops.timer) == ([POWER["SLOW"]], 499)


@pytest.mark.parametrize(("label", "seconds"), [(label, seconds) for label, seconds, *_ in TABLE if seconds])
def test_an_effect_lasts_its_seconds_from_the_latest_capsule(label, seconds):
    arena = quiet(label)
    run(arena, 100)
    arena.apply(POWER[label])
    run(arena, seconds * 120 - 1)
    assert arena.effects.boost == POWER[label].boost
    arena.step(COAST)
    assert (arena.effects.boost, arena.effects.expiry) == (Boost(), {})


@pytest.mark.parametrize(("before", "after"), [(1, 2), (2, 3), (3, 3)])
def test_an_extra_life(before, after):
    arena = quiet()
    arena.lives = before
    capsule(arena, "1UP", 480, 320)
    arena.step(COAST)
    assert (arena.lives, arena.drops.capsules, arena.effects.expiry) == (after, [], {})


@pytest.mark.parametrize("invulnerable", [0, 100])
def test_a_shield_breaks_and_scores_what_the_hull_touches_and_fragments_wait_a_tick(invulnerable):
    arena = quiet("SHIELD")
    arena.ship.invulnerable = invulnerable
    rock(arena, 480, 320, MEDIUM), rock(arena, 505, 320), rock(arena, 480, 345.001)
    assert (kinds(arena.step(COAST)), arena.score) == (["ROCK_BROKEN"] * 2, 15 + 20)
    arena.step(COAST)
    assert (arena.lives, arena.score, len(arena.belt.rocks)) == (3, 35 + 40, 1)


@pytest.mark.parametrize(("size", "points"), [(SMALL, 20), (MEDIUM, 15), (LARGE, 10)])
@pytest.mark.parametrize(("metal", "factor"), [(NORMAL, 1), (BRONZE, 2), (GOLD, 4)])
def test_points_by_size_and_class(size, points, metal, factor):
    arena = quiet()
    assert shoot(arena, size, metal) == arena.score == points * factor


@pytest.mark.parametrize(
    ("labels", "points"),
    [(["SCORE 2X"], 160), (["3X"], 240), (["5X"], 400), (["SCORE 2X", "3X", "5X"], 2400)],
)
def test_multipliers_multiply(labels, points):
    assert shoot(quiet(*labels), SMALL, GOLD) == points


def test_survival_is_a_point_each_whole_second_and_never_multiplied():
    arena = quiet("SCORE 2X", "3X", "5X")
    run(arena, 359)
    assert arena.score == 2
    arena.step(COAST)
    assert arena.score == 3
