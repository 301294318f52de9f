"""Who is steering: a device that is idle, drifting or merely present never takes over."""

import json
import random
from math import cos, hypot, pi, sin

import pytest

from game.input.events import Focus, Gamepad, Key, Phase, Pointer, Unplugged
from game.render.arena.hud import LEFT, TOP
from tests.cabinet.levels import OPEN_SPACE

PHONE_PX = 720 / 342  # design px in a CSS px, on a small phone
DIRECTION_KEYS = ("KeyW", "KeyA", "KeyS", "KeyD", "ArrowUp", "ArrowLeft", "ArrowDown", "ArrowRight")
IDLE_KEYS = ("KeyM", "KeyF", "KeyQ", "ShiftLeft", "MetaLeft", "CapsLock")
PAUSE_AND_RESUME = [Key("Escape", True), Key("Escape", False)] * 2


@pytest.fixture
def arena(start):
    game = start(mode="voidrock", seed="1")
    game.wait(0.1)
    return game


def pointer(phase, x, y, finger=None):
    return Pointer(phase, x / 1280, y / 720, finger)


def by_mouse(dice):
    while True:
        yield [pointer(dice.choice([Phase.MOVE, Phase.DOWN]), dice.uniform(0, 1100), dice.uniform(0, 720))]
        yield [pointer(Phase.UP, dice.uniform(0, 1100), dice.uniform(0, 720))]
        yield from [[]] * dice.randrange(4)


def by_keys(dice):
    while True:
        code = dice.choice(DIRECTION_KEYS)
        yield [Key(code, True), Key("Space", dice.random() < 0.5)]
        yield from [[]] * dice.randrange(4)
        yield [Key(code, False)]
        yield from [[]] * dice.randrange(4)


def by_gamepad(dice):
    yield [Gamepad(axes=(1, 0, 0, 0))]
    while True:
        angle, tilt = dice.uniform(-pi, pi), dice.choice([0, 0.4, 1])
        yield [
            Gamepad(
                frozenset(dice.sample([2, 7], dice.randrange(2))),
                (tilt * cos(angle), tilt * sin(angle), 0, 0),
            )
        ]


def by_touch(dice):
    """It holds a drag throughout, so the trigger is down whatever other fingers do."""
    yield [pointer(Phase.DOWN, 300, 400, 1), pointer(Phase.MOVE, 330, 400, 1)]
    while True:
        yield [pointer(Phase.MOVE, dice.uniform(200, 400), dice.uniform(300, 500), 1)]


def noise(dice, device):
    """What every other device does by itself, or under a hand that is not using it."""
    down = False
    while True:
        wobble = [dice.uniform(-0.4, 0.4) for _ in range(4)]
        events = [
            Key(dice.choice(IDLE_KEYS), dice.random() < 0.5),
            dice.choice([Gamepad(axes=tuple(wobble), number=1), Unplugged(1)]),
        ]
        if device is not by_mouse:
            events.append(pointer(Phase.MOVE, 900 + 30 * wobble[0], 200 + 30 * wobble[1]))
        phase = dice.choice([Phase.MOVE] * 4 + [Phase.UP, Phase.CANCEL]) if down else Phase.DOWN
        down = phase in (Phase.DOWN, Phase.MOVE)
        roll = 30 if device is by_touch else 6
        events.append(pointer(phase, -80 + roll * wobble[2], 500 + roll * wobble[3], finger=9))
        dice.shuffle(events)
        yield events


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("device", [by_mouse, by_keys, by_gamepad, by_touch])
@pytest.mark.parametrize(
    "query", [{"level": "open"}, {"mode": "voidrock", "seed": "1"}], ids=["voyage", "arena"]
)
def test_noise_from_other_devices_never_changes_the_commands(start, tmp_path, query, device, seed):
    (tmp_path / "levels/open.json").write_text(json.dumps(OPEN_SPACE))

    def commands(noisy):
        game = start(size=(64, 36), **query)
        scene, hands, stray = (
            game.app.scenes.top,
            device(random.Random(seed)),
            noise(random.Random(seed), device),
        )
        for frame in range(50):
            events = [*next(hands), *(next(stray) if noisy else [])]
            game.send(*events, *(PAUSE_AND_RESUME if frame == 25 else []), seconds=0.05)
        assert game["scene"] == "playing"
        return scene.recorder.leg().commands

    quiet = commands(noisy=False)
    assert len(set(quiet)) > 5
    assert commands(noisy=True) == quiet


@pytest.mark.parametrize("resume", [lambda game: game.choose("Resume"), lambda game: game.key("Enter")])
def test_a_continued_craft_falls_until_it_is_steered(start, resume):
    first = start()
    first.choose("Play", "superbug")
    first.point(Phase.MOVE, 800, 100)
    first.wait(2)
    first.send(Focus(False))
    game = start()
    game.choose("Continue")
    game.until("paused")
    resume(game)
    game.wait(0.5)
    assert (game["scene"], game["throttle"]) == ("playing", 0)
    assert game["tick"] > first["tick"]


def test_after_a_pause_by_mouse_the_craft_heads_for_the_pointer(flying):
    flying.click(1240, 40)
    resume = flying["widgets"]["Resume"].centre
    flying.choose("Resume")
    flying.send()
    assert flying["cursor"] == pytest.approx(resume)


@pytest.mark.parametrize("skip", [lambda game: game.key("Space"), lambda game: None], ids=["space", "wait"])
def test_a_new_life_follows_a_mouse_at_rest(start, skip):
    game = start(order=["pit"])
    game.choose("Play", "superbug")
    game.point(Phase.MOVE, 448, 360)
    game.until("wreck")
    skip(game)
    game.until("playing")
    game.wait(0.25)
    assert (game["lives"], game["cursor"]) == (2, pytest.approx((448, 360)))


def test_muting_does_not_cut_a_mouse_players_engine(flying):
    flying.point(Phase.MOVE, 1100, 100)
    flying.key("KeyM")
    flying.wait(0.1)
    assert (flying["settings"]["mute"], flying["throttle"] > 0.5) == (True, True)


def test_an_arena_begun_by_enter_ignores_a_nudged_mouse_but_not_a_swept_one(start):
    game = start()
    game.choose("VoidRock")
    game.point(Phase.MOVE, 1000, 400)
    game.key("Enter")
    game.wait(0.5)
    game.point(Phase.MOVE, 1004, 403)
    game.wait(0.5)
    assert (game["scene"], game["craft"]) == ("playing", [480, 320])
    game.point(Phase.MOVE, 1100, 400)
    game.wait(0.2)
    assert game["craft"][0] > 490


def test_a_worn_stick_gives_the_steering_back_to_the_mouse(flying):
    for tilt in (1, 0.3):
        flying.send(Gamepad(axes=(tilt, 0, 0, 0)))
    assert flying["steerer"] == "gamepad"
    for x in (500, 700):
        flying.point(Phase.MOVE, x, 200)
    flying.send(Gamepad(axes=(0.31, 0, 0, 0)))
    assert flying["cursor"] == pytest.approx((700, 200))


def test_a_held_key_is_not_interrupted_by_a_click_to_fire_and_outlasts_a_stick(arena):
    arena.send(Key("KeyW", True))
    arena.point(Phase.DOWN, 1100, 600)
    assert (arena["steerer"], arena["bolts"]) == ("keys", 1)
    for tilt, steerer in (1, "gamepad"), (0, "keys"):
        arena.send(Gamepad(axes=(tilt, 0, 0, 0)))
        assert arena["steerer"] == steerer


def test_a_thumb_at_rest_on_the_black_bar_neither_steers_nor_holds_the_engine_on(flying):
    flying.wait(2)
    x, y = flying["craft"]
    flying.point(Phase.DOWN, -80, 500, finger=1)
    flying.wait(0.5)
    flying.point(Phase.DOWN, 1000, 600, finger=2)
    flying.point(Phase.MOVE, 1100, 500, finger=2)
    assert flying["cursor"] == pytest.approx((x + 160, y - 160), abs=3)
    flying.point(Phase.UP, 1100, 500, finger=2)
    assert flying["throttle"] == 0


@pytest.mark.parametrize("firing_first", [True, False])
@pytest.mark.parametrize("aim", [5, 15, 25], ids="{} CSS px".format)
def test_one_thumb_aims_at_rest_while_the_firing_thumb_slides(arena, aim, firing_first):
    for finger in (1, 2) if firing_first else (2, 1):
        arena.point(Phase.DOWN, *{1: (1100, 500), 2: (100, 500)}[finger], finger)
    arena.point(Phase.MOVE, 100 + aim * PHONE_PX, 500, finger=2)
    arena.point(Phase.MOVE, 1100 - 12 * PHONE_PX, 500, finger=1)
    arena.wait(0.4)
    assert (arena["facing"], arena["craft"], arena["bolts"] > 1) == (pytest.approx(0), [480, 320], True)
    arena.point(Phase.UP, 100, 500, finger=2)
    arena.point(Phase.MOVE, 1100 - 14 * PHONE_PX, 500, finger=1)
    arena.wait(0.3)
    assert arena["facing"] == pytest.approx(0)


def test_a_thumb_takes_over_from_one_that_slid_by_accident(arena):
    arena.point(Phase.DOWN, 1100, 500, finger=1)
    arena.point(Phase.MOVE, 1080, 500, finger=1)
    arena.point(Phase.DOWN, 100, 500, finger=2)
    arena.point(Phase.MOVE, 100, 600, finger=2)
    arena.wait(0.4)
    assert arena["craft"][1] > 360


@pytest.mark.parametrize("frames", [0, 3, 6])
@pytest.mark.parametrize(
    ("codes", "way"), [(["KeyS"], (0, 1)), (["KeyD"], (1, 0)), (["KeyS", "KeyA"], (-1, 1))], ids=str
)
def test_a_tapped_key_turns_a_resting_ship_in_place(arena, codes, way, frames):
    downs = [Key(code, True) for code in codes]
    if frames:
        arena.send(*downs, seconds=frames / 60)
    for code in codes:  # two fingers never lift at quite the same time
        arena.send(*([] if frames else downs), Key(code, False))
        downs = []
    arena.wait(0.4)
    facing = cos(arena["facing"]), sin(arena["facing"])
    assert facing == pytest.approx([each / hypot(*way) for each in way], abs=0.02)
    assert arena["craft"] == [480, 320]


def test_a_key_thrusts_at_once_if_the_ship_is_moving_or_faces_that_way(arena):
    ship = arena.app.scenes.top.arena.ship
    arena.send(Key("KeyW", True))
    assert ship.throttle == 1
    arena.send(Key("KeyW", False))
    arena.send(Key("KeyD", True))
    assert ship.throttle == 1


def test_the_click_that_opens_a_game_does_not_fire_in_it(arena):
    arena.key("Escape")
    arena.point(Phase.DOWN, LEFT, TOP)
    arena.wait(0.3)
    assert (arena["scene"], arena["bolts"]) == ("playing", 0)
