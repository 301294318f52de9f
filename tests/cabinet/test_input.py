import json
from math import hypot

import pygame
import pytest

from game.host.desktop_input import KEY_CODES, DesktopInput
from game.host.gpu import is_real_gpu
from game.input.controls import Controls, Situation
from game.input.events import Gamepad, Key, Phase, Pointer, Shortcut, Typed, Unplugged, Wheel
from game.input.needs import Needs, TextField
from game.settings import DEFAULT_KEYS, SETTINGS, Action, Motion, Settings


@pytest.fixture
def controls():
    controls = Controls(Settings(), lambda x, y: (x, y))
    controls.begin_screen(Situation.PLAY)
    return controls


def test_two_keys_for_one_direction_are_held_apart(controls):
    for event in (Key("KeyW", True), Key("ArrowUp", True), Key("KeyW", False)):
        controls.feed(event)
    assert controls.direction == (0, -1)


def test_a_diagonal_is_no_faster_than_a_straight(controls):
    controls.feed(Key("KeyW", True))
    controls.feed(Key("KeyD", True))
    assert hypot(*controls.direction) == pytest.approx(1)


def test_a_resting_stick_is_still_and_a_trembling_one_presses_once(controls):
    assert controls.feed(Gamepad(axes=(0.1, -0.1, 0, 0))) == []
    assert controls.direction == (0, 0)
    presses = [
        press for x in (0.65, 0.55, 0.65, 0.5, 0.7) for press in controls.feed(Gamepad(axes=(x, 0, 0, 0)))
    ]
    assert [press.actions for press in presses] == [{Action.RIGHT}]


def test_a_held_direction_repeats_until_it_is_released(controls):
    controls.feed(Key("ArrowDown", True))
    assert controls.advance(0.2) is None
    assert controls.advance(0.3).means(Action.DOWN)
    controls.feed(Key("ArrowDown", False))
    assert controls.advance(1) is None


def test_binding_a_key_in_use_swaps_it():
    settings = Settings()
    settings.bind(Action.UP, "KeyS")
    assert settings.keys == DEFAULT_KEYS | {Action.UP: "KeyS", Action.DOWN: "KeyW"}


def test_settings_survive_json():
    settings = Settings(0.1, 0.2, True, Motion.REDUCED, True, 0.5, DEFAULT_KEYS | {Action.FIRE: "KeyJ"})
    assert SETTINGS.read(json.loads(json.dumps(settings.document())), "") == settings


def test_desktop_keys_go_by_position():
    named = {"KeyW": "W", "Digit0": "0", "Slash": "SLASH", "ArrowUp": "UP", "NumpadEnter": "KP_ENTER"}
    named |= {
        "Numpad0": "KP_0",
        "ShiftRight": "RSHIFT",
        "PageDown": "PAGEDOWN",
        "BracketRight": "RIGHTBRACKET",
    }
    assert {KEY_CODES[getattr(pygame, f"KSCAN_{sdl}")]: sdl for sdl in named.values()} == named


def test_desktop_events_are_translated(start):
    translate = DesktopInput(start().app.host.window).translate
    azerty = pygame.Event(pygame.KEYDOWN, key=pygame.K_z, scancode=pygame.KSCAN_W, mod=0)
    assert translate(azerty) == Key("KeyW", True)
    click = {"pos": (80, 90), "button": 1}
    assert translate(pygame.Event(pygame.MOUSEBUTTONDOWN, **click, touch=False)) == Pointer(
        Phase.DOWN, 0.25, 0.5
    )
    assert translate(pygame.Event(pygame.MOUSEBUTTONDOWN, **click, touch=True)) is None
    translate(pygame.Event(pygame.CONTROLLERBUTTONDOWN, button=pygame.CONTROLLER_BUTTON_START, instance_id=3))
    lean = {"axis": pygame.CONTROLLER_AXIS_LEFTY, "value": 32767}
    for number, buttons in (3, [9]), (4, []):
        event = pygame.Event(pygame.CONTROLLERAXISMOTION, **lean, instance_id=number)
        assert translate(event) == Gamepad(frozenset(buttons), (0, 1, 0, 0), number)
    assert translate(pygame.Event(pygame.CONTROLLERDEVICEREMOVED, instance_id=3)) == Unplugged(3)


def key_down(name, mod=0):
    scancode = getattr(pygame, f"KSCAN_{name.upper()}")
    return pygame.Event(pygame.KEYDOWN, key=getattr(pygame, f"K_{name}"), scancode=scancode, mod=mod)


def test_the_desktop_gives_the_wheel_and_shortcuts_to_a_scene_that_asks(start):
    desktop = DesktopInput(start().app.host.window)
    events = (
        pygame.Event(pygame.MOUSEWHEEL, precise_x=0.0, precise_y=1.0),
        key_down("z", pygame.KMOD_LCTRL | pygame.KMOD_LSHIFT),
    )
    assert list(map(desktop.translate, events)) == [None, Key("KeyZ", True)]
    desktop.provide(Needs(wheel=True, shortcuts="z"))
    assert list(map(desktop.translate, events)) == [Wheel(0, -1), Shortcut("z", shift=True)]


def test_a_desktop_text_field_takes_an_input_method_and_the_clipboard(start):
    desktop = DesktopInput(start().app.host.window)
    desktop.provide(Needs(field=TextField("Name", "Ş", 6, (0, 0, 100, 20))))
    pygame.scrap.put_text("Жук\nи пчела")
    for event, heard in (
        (pygame.Event(pygame.TEXTEDITING, text="zhong"), Typed("Ş", draft="zhong")),
        (pygame.Event(pygame.TEXTINPUT, text="中文"), Typed("Ş中文")),
        (key_down("m"), None),
        (key_down("BACKSPACE"), Typed("Ş中")),
        (key_down("v", pygame.KMOD_LGUI), Typed("Ş中Жук ")),
        (key_down("RETURN"), Key("Enter", True)),
    ):
        assert desktop.translate(event) == heard


@pytest.mark.parametrize(
    ("name", "real"),
    [
        ("ANGLE (Apple, ANGLE Metal Renderer: Apple M2, Unspecified Version)", True),
        ("Adreno (TM) 740", True),
        (
            "ANGLE (Google, Vulkan 1.3.0 (SwiftShader Device (Subzero) (0x0000C0DE)), SwiftShader driver)",
            False,
        ),
        ("llvmpipe (LLVM 15.0.7, 256 bits)", False),
        ("ANGLE (Microsoft, Microsoft Basic Render Driver Direct3D11 vs_5_0 ps_5_0, D3D11)", False),
        ("", False),
    ],
)
def test_an_emulated_gpu_is_not_a_real_one(name, real):
    assert is_real_gpu(name) is real


def test_the_craft_comes_to_the_mouse(flying):
    flying.point(Phase.MOVE, 700, 200)
    flying.wait(3)
    assert flying["craft"] == pytest.approx((700, 200), abs=25)


def test_a_finger_steers_from_afar_and_lifting_it_cuts_the_engine(flying):
    flying.wait(2)
    x, y = flying["craft"]
    flying.point(Phase.DOWN, 1000, 600, finger=1)
    flying.point(Phase.MOVE, 1100, 500, finger=1)
    assert flying["cursor"] == pytest.approx((x + 160, y - 160), abs=3)
    flying.wait(0.1)
    assert flying["throttle"] > 0.5
    flying.point(Phase.UP, 1100, 500, finger=1)
    assert flying["throttle"] == 0


def test_a_second_finger_takes_over_without_a_jump(flying):
    flying.point(Phase.DOWN, 1000, 600, finger=1)
    flying.point(Phase.MOVE, 1100, 500, finger=1)
    cursor = flying["cursor"]
    flying.point(Phase.DOWN, 100, 100, finger=2)
    flying.point(Phase.UP, 1100, 500, finger=1)
    assert flying["cursor"] == cursor


def test_a_tap_of_a_key_is_a_nudge_and_a_release_stops_the_craft(flying):
    flying.wait(2)
    _, before = flying["craft"]
    flying.send(Key("ArrowUp", True))
    flying.wait(0.1)
    flying.send(Key("ArrowUp", False))
    flying.wait(2)
    assert 5 < before - flying["craft"].y < 60
    flying.send(Key("ArrowRight", True))
    flying.wait(0.8)
    assert flying.app.scenes.top.flight.velocity.x > 550
    flying.send(Key("ArrowRight", False))
    flying.wait(0.6)
    assert abs(flying.app.scenes.top.flight.velocity.x) < 60
    assert flying["throttle"] == 0
