"""One visit in each of Firefox and WebKit, in real time. `./dev test tests/browsers` runs it."""

import json

import pytest

from game.library import ROOT, read_replay
from game.store.links import from_link
from tests.browsers.desktop import Desktop, eventually
from tests.browsers.windows import Firefox, WebKit, reporting
from web.preview import hosted

SAVE = ROOT / "tests/store/format1.save"
# Flown natively. Each ends with a hash of its last state.
REPLAYS = {
    "voyage": ROOT / "levels/proofs/level1-superbug.replay",
    "slingshot": ROOT / "levels/medals/first-bend-gold.replay",
    "voidrock": ROOT / "tests/released/voidrock.replay",
    "accretion": ROOT / "tests/released/accretion.replay",
}
WAYS_IN = {
    "voyage": ("Play", "superbug"),
    "slingshot": ("Slingshot",),
    "voidrock": ("VoidRock", "Play"),
    "accretion": ("Accretion", "Random arena"),
}


@pytest.fixture(scope="module", params=[Firefox, WebKit], ids=["firefox", "webkit"])
def opened(request, site, tmp_path_factory):
    with (
        reporting() as reports,
        hosted(reports.planted_in(site.files)) as host,
        Desktop(tmp_path_factory.mktemp("home")) as desktop,
    ):
        desktop.switch_on()
        yield request.param(desktop, reports, host)


@pytest.fixture
def window(opened):
    opened.go_home()
    return opened


def watch(window, path):
    window.choose("Records")
    window.pick("Open replay", path)
    window.until(scene="watching")


def replays_in(save):
    return {str(value) for key, value in json.loads(save.read_bytes())["entries"].items() if "replay/" in key}


def test_sound_starts_with_the_first_click(window):
    assert window.desktop.loudness() == 0
    window.choose(*WAYS_IN["voidrock"])
    with window.holding("space"):
        eventually(lambda: window.desktop.loudness() > 0.01, lambda: f"no sound by frame {window['frames']}")


@pytest.mark.parametrize("game", WAYS_IN)
def test_each_game_flies_by_the_keys(window, game):
    window.choose(*WAYS_IN[game])
    window.until(scene="playing", settled=True)
    _, start = window["craft"]
    with window.holding("Up"):
        window.until(lambda state: state.get("tick") and state["craft"][1] < start - 20)


@pytest.mark.parametrize("game", REPLAYS)
def test_a_replay_opens_and_reaches_its_native_hash(window, game):
    watch(window, REPLAYS[game])
    x, y, width, height = window["widgets"]["Timeline"]
    window.click(x + width - 5, y + height / 2)
    window.until(lambda state: state["position"] == state["length"])
    assert (window["mode"], window["strayed"]) == (game, False)


def test_a_flight_is_shared_as_a_link_and_as_a_file(window):
    watch(window, REPLAYS["voyage"])
    window.choose("Share", "Copy link")
    window.until(lambda state: not state["text"].startswith("The link holds"))
    assert window["text"].startswith("Link copied")
    address, _, link = window.desktop.clipboard().partition("#replay=")
    assert (address, from_link(link)) == (window.host.url, read_replay(REPLAYS["voyage"]))
    window.choose("Save file")
    assert read_replay(window.downloaded(".replay")) == read_replay(REPLAYS["voyage"])


def test_a_save_goes_in_and_comes_out(window):
    window.choose("Records")
    window.pick("Import save", SAVE)
    window.choose("Import")
    window.until(lambda state: state["settings"]["highContrast"], scene="records")
    window.choose("Export save")
    assert set() < replays_in(SAVE) < replays_in(window.downloaded(".save"))


def test_it_starts_offline(window):
    window.until(kept=True)
    window.host.shutdown()
    window.host.server_close()
    window.reload()
    window.choose(*WAYS_IN["accretion"])
    window.until(lambda state: state.get("tick"), scene="playing")
