"""Outside the everyday suite, since it takes minutes: `pytest -s tests/cabinet/soak.py`."""

import json
import random

from tests.cabinet.levels import PIT
from tests.cabinet.pages import FRAME_CLOCK, Player
from tests.cabinet.test_browser_page import HIDE
from tests.web.first_flights import choose

ROUNDS, FRAMES_A_GAME, RETRIES_A_ROUND = 10, 2000, 20
WARM_UP_ROUNDS = 4
GAMES = ("Play", "Slingshot", "VoidRock", "Accretion", "Editor")
SIZES = ((480, 270), (640, 300), (400, 380), (300, 500))
KEYS = ("KeyW", "KeyA", "KeyS", "KeyD", "Space")
KEEP_MEMORY = """
for (const name of ["instantiate", "instantiateStreaming"]) {
  const original = WebAssembly[name];
  WebAssembly[name] = async (...args) => {
    const made = await original(...args);
    window.wasmMemory ??= (made.instance ?? made).exports.memory;
    return made;
  };
}
"""


def go_home(player):
    player.drop("pit.json", json.dumps(PIT))
    player.until("state.scene == 'playing'")
    player.key("Escape")
    choose(player, "Quit")


def retry(player):
    player.drop("pit.json", json.dumps(PIT))
    for _ in range(RETRIES_A_ROUND):
        player.until("state.scene == 'wreck'")
        player.key("Enter")


def meddle(player, dice):
    page, roll = player.page, dice.random()
    if roll < 0.02:
        player.resize(*dice.choice(SIZES))
        player.resize(*SIZES[0])
    elif roll < 0.06:
        page.evaluate(HIDE, True)
        page.evaluate(HIDE, False)
    elif roll < 0.2:
        dice.choice([page.mouse.down, page.mouse.up])()
    elif roll < 0.5:
        player.move(dice.uniform(0, 1279), dice.uniform(0, 719))
    else:
        dice.choice([page.keyboard.down, page.keyboard.up])(dice.choice(KEYS))


def play(player, game, dice):
    go_home(player)
    choose(player, game if game in player["widgets"] else "Continue")
    last = player["frames"] + FRAMES_A_GAME
    while player["frames"] < last:
        if player["scene"] in ("playing", "wreck", "transit", "working", "editor"):
            meddle(player, dice)
        else:
            player.wait(0.6)
            player.key("Enter")
        player.frames(40)
    player.page.mouse.up()


def test_100000_frames_and_200_retries_raise_nothing_and_leak_nothing(open_game):
    size = dict(zip(("width", "height"), SIZES[0], strict=True))
    player, dice = Player(open_game(init_script=FRAME_CLOCK + KEEP_MEMORY, viewport=size)), random.Random(1)
    tools = player.page.context.new_cdp_session(player.page)
    heaps = []
    for _ in range(ROUNDS):
        retry(player)
        for game in GAMES:
            play(player, game, dice)
        tools.send("HeapProfiler.collectGarbage")
        wasm, script = (
            player.page.evaluate("wasmMemory.buffer.byteLength"),
            tools.send("Runtime.getHeapUsage"),
        )
        heaps.append((wasm, script["usedSize"]))
        print(f"frame {player['frames']}: bytes of WebAssembly and JavaScript heap {heaps[-1]}")
    assert player["frames"] >= 100_000
    (warm_wasm, warm_script), (last_wasm, last_script) = heaps[WARM_UP_ROUNDS - 1], heaps[-1]
    assert last_wasm == warm_wasm
    assert last_script < 1.1 * warm_script
