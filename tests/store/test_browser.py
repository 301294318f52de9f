"""The real page, with the browser's own storage, downloads, file chooser and clipboard."""

import json
from pathlib import Path

import pytest

from game.library import Library
from game.sim.replay import decode, to_text
from game.store import database
from tests.cabinet.pages import FRAME_CLOCK, Player
from tests.store.builders import practice
from web.preview import wait_until_ready

SAMPLE = Path(__file__).parent / "format1.save"
RELEASED = Path(__file__).parent.parent / "released"
NO_STORAGE = """
Object.defineProperty(window, "localStorage", {
  get() { throw new DOMException("Access is denied for this document.", "SecurityError"); },
});
"""
FILL_STORAGE = """() => {
  for (let size = 1 << 22, count = 0; size; ) {
    try { localStorage.setItem(`other/${count++}`, "x".repeat(size)); } catch { size >>= 1; }
  }
}"""


@pytest.fixture
def play(open_game):
    def play(query="", script="", **options):
        small = {"width": 640, "height": 360}
        return Player(open_game(query, init_script=FRAME_CLOCK + script, viewport=small, **options))

    return play


def choose(player, *labels):
    for label in labels:
        player.until("state.settled")
        player.click(*player.centre_of(label))
        player.until("state.scene != 'working'")


def visit(page, url):
    page.goto(url)
    wait_until_ready(page)
    return Player(page)


def wait_for(player, condition):
    """For what the browser finishes in its own time."""
    player.page.wait_for_function(
        f"() => {{ dealFrames([16]); const state = singularity.state(); return {condition}; }}", polling=20
    )


def entries_of(path):
    return json.loads(path.read_bytes())["entries"]


def stored(player):
    return player.page.evaluate("({ ...localStorage })")


def test_a_run_survives_a_reload_a_full_storage_and_a_second_tab(play, site):
    player = play()
    player.key("Enter", "Enter")
    player.until("state.scene == 'playing' && state.tick > 20")
    player.move(500, 200)
    player.frames(23)
    left = player["tick"], player["craft"]

    player = visit(player.page, site.url)
    choose(player, "Continue")
    assert (player["scene"], player["lives"], (player["tick"], player["craft"])) == ("paused", 3, left)

    player.page.evaluate(FILL_STORAGE)
    choose(player, "Resume")
    player.until(f"state.notice == {database.FULL!r}")
    hole = Library().by_id(player["level"]).bodies[0].position
    while player["outcome"] == "flying":
        player.move(min(hole.x - player["camera"], 1270), hole.y)
        player.wait(0.5)
    assert player["lives"] == 2

    player.page.evaluate(
        "Object.keys(localStorage).forEach((k) => k[0] == 'o' && localStorage.removeItem(k))"
    )
    second = visit(player.page.context.new_page(), site.url)
    choose(second, "Continue")
    assert second["lives"] == 2
    player.page.wait_for_function(
        "(run) => Object.values(localStorage).includes(run)",
        arg=next(text for key, text in stored(second).items() if "/run/" in key),
        polling=20,
    )
    player.until("state.scene == 'title'")
    assert second["scene"] in ("playing", "paused")


def test_blocked_storage_says_so_and_a_save_still_goes_in_and_out(play):
    player = play(script=NO_STORAGE)
    player.until("state.notice.startsWith('Saving is blocked')")
    choose(player, "Records")
    with player.page.expect_file_chooser() as chooser:
        choose(player, "Import save")
    chooser.value.set_files(SAMPLE)
    wait_for(player, "state.scene == 'dialog'")
    choose(player, "Import")
    assert (player["rows"][0][0], player["settings"]["highContrast"]) == ("3 levels, 2 craft left", True)
    with player.page.expect_download() as download:
        choose(player, "Export save")
    replays = {value for key, value in entries_of(SAMPLE).items() if key.startswith("replay/")}
    assert replays < {str(value) for value in entries_of(download.value.path()).values()}
    choose(player, "Back", "Continue")
    player.until("state.scene == 'playing' && state.tick > 0")


def test_a_link_opens_in_a_fresh_profile_beside_a_damaged_and_a_newer_save(play, site):
    flight = practice(Library().by_id("level1"))
    found = {"singularity/v2/setting/mute": "{oops", "singularity/v3/anything": "new", "other-game": "theirs"}
    player = play(
        f"#replay={to_text(flight)}",
        script=f"Object.assign(localStorage, {found});",
        permissions=["clipboard-read", "clipboard-write"],
    )
    player.until("state.scene == 'watching' && state.tick > 0")
    assert player["notice"] == database.NEWER
    assert "singularity/v2/setting/mute" not in stored(player)
    assert set(found.values()) <= set(stored(player).values())

    x, y, width, height = player["widgets"]["Timeline"]
    player.click(x + width - 5, y + height / 2)
    player.until("state.position == state.length", patience=600)
    assert not player["strayed"]

    choose(player, "Share", "Copy link")
    wait_for(player, "state.text.startsWith('Link copied')")
    address, _, fragment = player.page.evaluate("navigator.clipboard.readText()").partition("#")
    assert address == site.url
    with player.page.expect_download() as download:
        choose(player, "Save file")
    assert download.value.suggested_filename == "singularity-level1-superbug.replay"
    assert decode(download.value.path().read_bytes()) == flight

    for text, condition in ((fragment[:-9], "state.text?.includes('cut short')"), (fragment, "state.length")):
        player.page.evaluate("(text) => { location.hash = text }", text)
        wait_for(player, condition)
    choose(player, "Race")
    player.until("state.scene == 'playing' && state.ghosts == 1")


SPY_ON_PERSIST = "window.asked = 0; navigator.storage.persist = async () => ++window.asked > 0;"


def test_a_released_save_and_link_open_and_the_link_is_not_opened_again(play, site):
    device = {
        f"singularity/{key}": text
        for key, text in json.loads((RELEASED / "format1-device.json").read_bytes()).items()
    }
    first_visit = f"if (!localStorage.length) Object.assign(localStorage, {json.dumps(device)});"
    fragment = (RELEASED / "voyage-flight.link").read_text().strip().rpartition("=")[2]
    player = play(f"#replay%3D{fragment}", script=first_visit + SPY_ON_PERSIST)
    player.until("state.scene == 'watching'")
    assert player.page.url == site.url
    choose(player, "Back", "Records", "Received", "Entry 1", "Delete", "Delete", "VoidRock")
    assert [row[0] for row in player["rows"]] == ["4,321", "110"]
    assert player.page.evaluate("asked") == 1  # the migration stored a score

    player.page.reload()
    wait_until_ready(player.page)
    player = Player(player.page)
    player.frames(3)
    assert (player["scene"], player["text"]) == ("title", "Level 2, 2 craft left")
    assert not [key for key in stored(player) if "/received/" in key or "/v1/" in key]
    assert player.page.evaluate("asked") == 0
