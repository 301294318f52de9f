"""The menu kit, and the settings built from it."""

from itertools import combinations

import pytest

from game.input.bindings import DIRECTIONS
from game.input.events import Key, Phase, Press, Typed
from game.library import Library, read_replay
from game.scenes.attract import LEVEL_FILE, PROOF_FILE
from game.scenes.menu import NamePrompt
from game.scenes.menu.layout import ROW, SCREEN
from game.sim.verify import verify
from game.sim.voyage.rules import VOYAGE

SCREENS = {
    "title": [],
    "select": ["Play"],
    "map": ["Practice"],
    "settings": ["Settings"],
    "keys": ["Settings", "Keys"],
}


def reachable(menu):
    found, frontier = {menu.focus}, [menu.focus]
    while frontier:
        widget = frontier.pop()
        for action in DIRECTIONS:
            menu.focus = widget
            menu.handle(Press(frozenset([action])))
            if menu.focus not in found:
                found.add(menu.focus)
                frontier.append(menu.focus)
    return found


def check_layout(scene):
    widgets = [widget for widget in scene.menu.widgets if widget.enabled]
    assert reachable(scene.menu) == set(widgets)
    for box in (widget.box for widget in widgets):
        assert min(box.width, box.height) >= ROW
        assert SCREEN.gap_to(box.x, box.y) == SCREEN.gap_to(box.right, box.bottom) == 0
    for one, other in combinations(widgets, 2):
        assert any(one.box.is_past(other.box, *way) for way in DIRECTIONS.values()), "they overlap"


@pytest.mark.parametrize("name", SCREENS)
def test_every_widget_suits_a_thumb_and_can_be_reached_by_arrows(start_real, name):
    game = start_real()
    for level_id in game.app.library.order:
        game.app.profile.progress.reach(level_id)
    game.choose(*SCREENS[name])
    assert game["scene"] == name
    check_layout(game.app.scenes.top)


def test_so_can_every_widget_of_the_cards(start):
    game = start(level="one")
    game.key("Escape")
    check_layout(game.app.scenes.top)
    game.key("Escape")
    game.point(Phase.MOVE, 1279, 360)
    game.until("clear")
    check_layout(game.app.scenes.top)


def test_a_press_that_slides_off_a_button_does_nothing(start):
    game = start()
    game.choose("Settings")
    game.point(Phase.DOWN, *game["widgets"]["Mute"].centre, finger=1)
    game.point(Phase.UP, 5, 5, finger=1)
    assert not game["settings"]["mute"]


def test_settings_are_remembered(start):
    game = start()
    game.choose("Settings", "High contrast", "Game speed", "Reduced motion")
    effects = game["widgets"]["Effects"]
    game.click(effects.right - 5, effects.centre[1])
    game.key("ArrowUp", "ArrowLeft", "ArrowLeft", "KeyM")
    chosen = {"highContrast": True, "gameSpeed": 0.75, "reducedMotion": True, "mute": True}
    assert start()["settings"].items() >= (chosen | {"effectsVolume": 1, "musicVolume": 0.5}).items()


def test_a_remapped_key_steers_and_the_old_one_does_not(start):
    game = start()
    game.choose("Settings", "Keys", "Up")
    game.key("KeyM")
    assert not game["settings"]["mute"]
    game = start(level="one")
    game.send(Key("KeyW", True))
    assert "up" not in game["held"]
    game.send(Key("KeyM", True))
    assert "up" in game["held"]


def test_escape_keeps_the_key_as_it_was(start):
    game = start()
    game.choose("Settings", "Keys", "Up")
    game.key("Escape")
    assert (game["scene"], game["settings"]["keys"]["up"]) == ("keys", "KeyW")


def test_the_title_flies_unless_motion_is_reduced(start):
    game = start()
    game.wait(0.5)
    game.app.host.reduces_motion = True
    tick = game["attractTick"]
    game.wait(0.5)
    assert game["attractTick"] == tick > 0


@pytest.fixture
def naming(start):
    game, names = start(), []
    game.app.scenes.push(NamePrompt(game.app.context, "Your name", "", names.append, longest=4))
    return game, names


def test_a_name_can_be_typed(naming):
    game, names = naming
    game.send(Typed("Mé 中文"))
    assert game.app.host.needs.field.text == "Mé 中"
    game.key("Enter")
    assert (names, game.app.host.needs.field) == (["Mé 中"], None)


def test_a_name_can_be_tapped_out_but_not_left_empty(naming):
    game, names = naming
    check_layout(game.app.scenes.top)
    game.choose("Space", "Done", "Z", "O", "X", "Delete", "Done", finger=1)
    assert names == ["ZO"]


def test_a_name_can_be_entered_by_gamepad(naming):
    game, names = naming
    game.button(0, 15, 0, 13, 13, 13, 13, 15, 15, 0)
    assert names == ["AB"]


def test_the_title_plays_a_true_winning_proof():
    library, proof = Library(), read_replay(PROOF_FILE)
    library.level(str(LEVEL_FILE))
    verify(proof, VOYAGE, library)
    assert proof.legs[0].result.outcome == "gate"
