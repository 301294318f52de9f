"""What a newcomer does in the first minute of Voyage and of Slingshot, by each device."""

import json

from game.library import Library
from tests.cabinet.levels import CORRIDOR

ONE_HOOP = {
    "game": "slingshot",
    "spawn": {"x": 0.4, "y": 0.5},
    "hoops": [{"x": 0.55, "y": 0.5, "radius": 0.2}],
}


def choose(player, *labels):
    for label in labels:
        player.wait(0.6)
        player.click(*player.centre_of(label))
        player.until("state.scene != 'working'")


def steer(player, toward, seconds):
    """By mouse, then keys, then gamepad."""
    player.move(toward[0] - 90, toward[1] + 30)
    player.page.mouse.down()
    player.move(*toward)
    player.wait(seconds)
    player.page.mouse.up()
    player.page.keyboard.down("ArrowUp")
    player.frames(6)
    player.page.keyboard.up("ArrowUp")
    for tilt in (0.9, 0):
        player.frame.evaluate("(tilt) => { pad.axes[0] = tilt }", tilt)
        player.frames(4)


def go_home(player):
    for _ in range(12):
        if player["scene"] == "title":
            return
        player.wait(0.6)
        if "Quit" in player.frame.evaluate("singularity.state().widgets ?? {}"):
            choose(player, "Quit")
        else:
            player.key("Escape")
    raise AssertionError(f"stuck on {player['scene']}")


def fly_voyage(player):
    player.key("Enter")
    player.wait(0.6)
    player.key("Enter")
    player.until("state.scene == 'playing' && state.tick > 0")
    steer(player, (700, 300), 1.5)
    player.key("Escape")
    choose(player, "Resume")
    hole = Library().by_id(player["level"]).bodies[0].position
    while player["outcome"] == "flying":
        player.move(min(hole.x - player["camera"], 1270), hole.y)
        player.wait(1)
    player.until("state.scene == 'playing' && state.tick > 0")
    go_home(player)


def fly_slingshot(player):
    choose(player, "Slingshot")
    player.until("state.scene == 'playing'")
    steer(player, (800, 300), 2)
    assert player["tick"] > 0
    player.key("KeyR")
    steer(player, (640, 400), 1)
    go_home(player)


def reach_both_goals(player):
    for level, scene in ((CORRIDOR, "clear"), (ONE_HOOP, "finished")):
        player.drop("easy.json", json.dumps(level))
        player.until("state.scene == 'playing'")
        player.move(1200, 360)
        player.page.mouse.down()
        player.move(1270, 360)
        player.until(f"state.scene == {scene!r}")
        player.page.mouse.up()
        player.wait(1.5)
        go_home(player)
