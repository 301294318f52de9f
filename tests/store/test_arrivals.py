"""Links and files from friends, and racing them."""

import json
from urllib.parse import quote

import pytest

from game.input.events import Dropped, Link, Phase
from game.library import ROOT
from game.sim.arena.mode import Mode
from game.sim.replay import encode, to_text
from game.store.links import to_link
from game.store.replay_lists import MAX_RECEIVED
from tests.cabinet.rig import Rig
from tests.store.builders import SPARE, STAR, arena_run, campaign, exported, practice, scoring


@pytest.fixture
def flight(library):
    return practice(library.by_id("level1"), ticks=120)


@pytest.fixture
def rig(tmp_path, library):
    return Rig(tmp_path, library=library)


def watch(rig, event):
    rig.send(event)
    rig.until("watching", patience=2)


@pytest.mark.parametrize("pack", [to_text, to_link])
@pytest.mark.parametrize("escape", [str, quote])
def test_a_link_of_either_format_opens_even_if_a_chat_escaped_it(rig, flight, pack, escape):
    watch(rig, Link(escape(f"replay={pack(flight)}")))
    assert rig["length"] > flight.ticks


def test_a_replay_saved_as_json_with_sorted_keys_is_still_a_replay(rig, flight):
    watch(rig, Dropped("flight.json", json.dumps(json.loads(encode(flight)), sort_keys=True).encode()))
    assert rig["mode"] == "voyage"


def test_a_flight_of_a_level_since_changed_still_plays(tmp_path, library, flight):
    library.keep(library.by_id("level1"))
    rig = Rig(tmp_path, library=campaign(tmp_path / "levels", level1={"spawn": {"x": 0.6, "y": 0.4}}))
    watch(rig, Link(f"replay={to_link(flight)}"))
    rig.wait(4)
    assert (rig["position"], rig["strayed"]) == (rig["length"], False)


def test_a_friend_watches_and_races_a_flight_of_a_dropped_level(rig, tmp_path, library):
    level = json.loads((library.folder / "level1.json").read_bytes()) | {
        "id": "mine",
        "name": "Mine",
        "seed": 3,
    }
    rig.send(Dropped("mine.json", json.dumps(level).encode()))
    rig.until("playing")
    rig.point(Phase.MOVE, 1200, 360)
    rig.until("clear")
    rig.choose("Share", "Save file")
    (file,) = (tmp_path / "downloads").iterdir()
    for _ in ("at once", "after a reload"):
        friend = Rig(tmp_path / "friend", library=campaign(tmp_path / "theirs"))
        if not friend.app.profile.received.summaries():
            watch(friend, Dropped(file.name, file.read_bytes()))
            friend.choose("Back")
        friend.choose("Records", "Received")
        assert friend["rows"][0].title == "Mine"
        friend.choose("Entry 1")
        friend.until("entry")
        friend.choose("Race")
        assert (friend["level"], friend["ghosts"]) == ("mine", 1)


@pytest.mark.parametrize(
    ("ghost", "verdict"),
    [
        ({"ticks": 240}, "You won by"),
        ({"toward": STAR}, "You won: the ghost never reached the gate"),
        ({"first": SPARE, "ticks": 200}, "The ghost won, with more spares"),
        ({}, "The ghost won by"),
    ],
)
def test_a_race_starts_with_records_full_and_says_who_won(rig, library, ghost, verdict):
    for points in range(MAX_RECEIVED):
        rig.app.profile.received.keep(scoring(points))
    watch(rig, Link(f"replay={to_link(practice(library.by_id('level1'), **ghost))}"))
    rig.choose("Race")
    rig.wait(0.5)
    rig.point(Phase.MOVE, 1200, 360)
    rig.until("clear")
    assert verdict in rig["note"]


def test_the_viewer_plays_accretions_drone(rig, monkeypatch):
    watch(rig, Dropped("run.replay", encode(arena_run(Mode.ACCRETION))))
    pulls = []
    monkeypatch.setattr(rig.app.audio, "flight", lambda throttle, pull: pulls.append(pull))
    rig.wait(1.5)
    assert max(pulls) > 0.005


def test_a_picture_and_a_cut_off_save_are_named_for_what_they_are(rig):
    rig.app.profile.scores["voidrock"].add(scoring(5))
    for data, reason in (
        ((ROOT / "docs/images/campaign.jpg").read_bytes(), "my.save is not a Singularity save."),
        (exported(rig.app.profile)[:-90], "my.save is cut short: the end of the save is missing."),
    ):
        rig.send(Dropped("my.save", data))
        rig.until("dialog")
        assert rig["text"] == reason
        rig.choose("OK")
