"""The records screens, worked as a player works them."""

import asyncio
import zlib
from base64 import urlsafe_b64encode

import pygame
import pytest

from game.input.events import Dropped, Focus, Link, Phase
from game.scenes import long_job
from game.scenes.records import watch
from game.scenes.voyage.ghosts import chosen_ghost
from game.sim.arena.mode import Mode
from game.sim.playback import AFTERMATH
from game.sim.replay import MAX_BYTES, MAX_TICKS, decode, encode
from game.store.links import to_link
from game.store.runs import begin_run
from tests.cabinet.rig import Rig
from tests.store.builders import CRAFT, GATE, HOVER, STAR, arena_run, fly, practice, scoring, steer


@pytest.fixture
def rig(tmp_path, library, monkeypatch):
    monkeypatch.setattr(watch, "SLICE", 60)  # so that a busy machine drops no ticks
    return Rig(tmp_path, library=library)


@pytest.fixture
def flight(library):
    return practice(library.by_id("level1"), ticks=1200)


def settle(rig):
    while rig["scene"] == "working" or rig.app.state().get("seeking"):
        rig.send()


def arrive(rig, event):
    rig.send(event)
    settle(rig)
    rig.wait(0.2)


def link_to(replay):
    return Link(f"replay={to_link(replay)}")


def choose_and_await(rig, label):
    """For a button that starts a task."""

    async def press():
        rig.choose(label)
        await asyncio.sleep(0)

    asyncio.run(press())
    settle(rig)


def test_each_table_lists_its_own_game_and_leads_to_the_replay(rig, library):
    profile = rig.app.profile
    fly(begin_run(profile, CRAFT, library), GATE, STAR, GATE, GATE)
    for points in (5, 1200):
        profile.scores[Mode.VOIDROCK].add(scoring(points))
    rig.choose("Records")
    assert [row.title for row in rig["rows"]] == ["3 levels, 2 craft left"]
    rig.choose("Flights")
    assert [row.title for row in rig["rows"]] == ["Level1", "Level2", "Level3"]
    rig.choose("Accretion")
    assert rig["rows"] == []
    rig.choose("VoidRock")
    assert [(row.badge, row.title) for row in rig["rows"]] == [("1", "1,200"), ("2", "5")]
    rig.choose("Voyage", "Entry 1")
    settle(rig)
    rig.choose("Watch")
    rig.wait(9)
    assert (rig["position"], rig["strayed"]) == (rig["length"], False)


def test_deleting_asks_first(rig):
    rig.app.profile.scores[Mode.VOIDROCK].add(scoring(5))
    rig.choose("Records", "VoidRock", "Entry 1")
    settle(rig)
    rig.choose("Delete", "Keep")
    assert rig.app.profile.scores[Mode.VOIDROCK].best().points == 5
    rig.choose("Delete", "Delete")
    assert (rig["scene"], rig["rows"], rig.app.host.storage.keys()) == ("records", [], [])


PRESSES = {
    "keys": ("key", "Space", "ArrowRight", "ArrowLeft", "ArrowDown", "Escape"),
    "gamepad": ("button", 0, 15, 14, 13, 1),
}


@pytest.mark.parametrize("device", PRESSES)
def test_the_viewer_by_presses_alone(rig, flight, device):
    method, confirm, right, left, down, back = PRESSES[device]
    press = getattr(rig, method)
    arrive(rig, link_to(flight))
    press(confirm)
    paused_at = rig["position"]
    for step in (right, right, left):
        press(step)
    settle(rig)
    rig.wait(0.5)
    assert rig["position"] == rig["tick"] == paused_at + 240
    press(down, right, right, confirm)
    assert (rig["focus"], rig["speed"]) == ("Faster", 2)
    press(back)
    assert rig["scene"] == "title"


@pytest.mark.parametrize("finger", [None, 1])
@pytest.mark.parametrize("mode", ["voyage", *Mode])
def test_the_viewer_by_pointer_alone(rig, flight, mode, finger):
    replay = flight if mode == "voyage" else arena_run(mode, ticks=1200)
    arrive(rig, Dropped("run.replay", encode(replay)))
    rig.choose("Pause", finger=finger)
    before = pygame.image.tobytes(rig.screenshot().subsurface(0, 30, 320, 100), "RGB")
    x, y = rig["widgets"]["Timeline"].centre
    for phase, at in ((Phase.DOWN, 1000), (Phase.MOVE, x), (Phase.UP, x)):
        rig.point(phase, at, y, finger)
    settle(rig)
    middle = round((replay.ticks + AFTERMATH) / 2)
    assert rig["tick"] == middle
    assert pygame.image.tobytes(rig.screenshot().subsurface(0, 30, 320, 100), "RGB") != before
    rig.choose("Slower", "Play", finger=finger)
    rig.wait(1)
    assert rig["tick"] - middle == pytest.approx(60, abs=3)


def test_the_controls_hide_and_a_first_touch_only_brings_them_back(rig, flight):
    arrive(rig, link_to(flight))
    rig.wait(3)
    assert not rig["controls"]
    rig.choose("Back", finger=1)
    assert (rig["scene"], rig["controls"]) == ("watching", True)
    rig.send(Focus(False))
    assert rig["paused"]


def test_a_long_seek_is_spread_over_frames(rig, monkeypatch):
    arrive(rig, Dropped("run.replay", encode(arena_run(ticks=1200))))
    monkeypatch.setattr(watch, "SLICE", 0)
    rig.choose("Timeline")
    rig.wait(0.5)
    assert rig["seeking"]
    rig.choose("Back")
    assert rig["scene"] == "title"


def test_a_link_is_watched_kept_and_raced(rig, flight, library):
    arrive(rig, link_to(flight))
    rig.choose("Race")
    rig.wait(0.5)
    assert (rig["scene"], rig["level"], rig["ghosts"]) == ("playing", "level1", 1)
    assert len(rig.app.profile.received.summaries()) == 1


def test_choosing_a_ghost(tmp_path, library):
    level = library.by_id("level1")
    best, proof, friend = (practice(level, ticks=ticks) for ticks in (10, 20, 30))
    library.proof_path("level1", CRAFT.id).parent.mkdir()
    library.proof_path("level1", CRAFT.id).write_bytes(encode(proof))
    rig = Rig(tmp_path, library=library, level="level1")
    rig.app.profile.best_flights["voyage"].add(best)
    rig.app.profile.received.keep(friend)
    rig.app.profile.received.keep(friend._replace(rules=2))
    rig.key("Escape")
    for label, flight in {
        "The proof": proof,
        "Friend 1": friend,
        "No ghost": None,
        "Your best": best,
    }.items():
        rig.choose("Ghost")
        assert "Friend 2" not in rig["widgets"]
        rig.choose(label)
        assert chosen_ghost(rig.app.context, level, CRAFT) == flight


def with_leg(replay, **changes):
    return replay._replace(legs=(replay.legs[0]._replace(**changes),))


BOMB = urlsafe_b64encode(zlib.compress(b'{"singularityReplay": 1}'.ljust(8 * MAX_BYTES))).decode()
REFUSALS = {
    "The shared link is cut short": lambda good: Link(link_to(good).fragment[:-20]),
    "The shared link is damaged": lambda _: Link("replay=%F0%9F\u2603"),
    "The shared link is larger than the limit": lambda _: Link(f"replay={BOMB}"),
    "big.replay is larger than the limit": lambda good: Dropped(
        "big.replay", encode(good).ljust(MAX_BYTES + 1)
    ),
    "long.replay is longer than the limit of 2 hours.": lambda good: Dropped(
        "long.replay", encode(with_leg(good, commands=(0,) * (MAX_TICKS + 1)))
    ),
    "odd.replay is not a Singularity replay.": lambda _: Dropped("odd.replay", b"[]"),
    "new.replay was saved by a newer version": lambda _: Dropped("new.replay", b'{"singularityReplay": 3}'),
    "The shared link cannot be watched. It names the craft 'x'": lambda good: link_to(
        good._replace(craft="x")
    ),
}


def test_a_bad_replay_is_refused_by_name(rig, flight):
    for reason, event in REFUSALS.items():
        arrive(rig, event(flight))
        assert (rig["scene"], rig["text"][: len(reason)]) == ("dialog", reason)
        rig.choose("OK")
    arrive(rig, Link("something-else"))
    assert (rig["scene"], rig.app.host.storage.keys()) == ("title", [])


@pytest.mark.parametrize(
    ("change", "reason", "note"),
    [
        (lambda good: good._replace(rules=7), "version 7 of the rules", "Needs an update"),
        (lambda good: good._replace(mode="pinball"), "a run of 'pinball'", "Needs an update"),
        (lambda good: with_leg(good, level_hash="0" * 16), "a version of the level", "Level missing"),
        (lambda good: with_leg(good, level="../x"), "does not have", "Level missing"),
    ],
)
def test_a_foreign_replay_says_so_and_is_kept_whole(rig, flight, tmp_path, change, reason, note):
    arrive(rig, link_to(change(flight)))
    assert reason in rig["text"]
    rig.choose("OK", "Records", "Received")
    assert [row.note for row in rig["rows"]] == [note]
    rig.choose("Entry 1")
    settle(rig)
    assert reason in rig["text"]
    assert "Watch" not in rig["widgets"]
    rig.choose("Share", "Save file")
    (file,) = (tmp_path / "downloads").iterdir()
    assert decode(file.read_bytes()) == change(flight)


def test_an_altered_replay_is_marked(rig, flight):
    arrive(rig, link_to(with_leg(flight, commands=(STAR,) * flight.ticks)))
    rig.wait(2)
    assert rig["strayed"]


def test_only_a_short_replay_is_shared_as_a_link(rig, flight):
    for replay, linkable in (
        (flight, True),
        (arena_run(), True),
        (with_leg(flight, commands=(0,) * 21601), False),
    ):
        arrive(rig, Dropped("any.replay", encode(replay)))
        rig.choose("Share")
        assert ("Copy link" in rig["widgets"], "Save file" in rig["widgets"]) == (linkable, True)


def test_a_save_goes_out_and_comes_back_through_the_downloads_folder(rig):
    table = rig.app.profile.scores[Mode.VOIDROCK]
    table.add(scoring(77))
    rig.choose("Records", "VoidRock", "Export save")
    settle(rig)
    table.discard(table.top()[0])
    rig.choose("Import save")
    choose_and_await(rig, rig["focus"])
    rig.choose("Import")
    settle(rig)
    assert [row.title for row in rig["rows"]] == ["77"]


def test_a_bad_save_is_refused_by_name(rig):
    arrive(rig, Dropped("next.save", b'{"singularitySave": 3}'))
    assert rig["text"] == "next.save was saved by a newer version of the game. Update to open it."


def test_continuing_may_be_cancelled_and_tried_again(tmp_path, library, monkeypatch):
    saved = begin_run(Rig(tmp_path, library=library).app.profile, CRAFT, library)
    steer(saved.launch()[1], HOVER, 900, saved.checkpoint)
    rig = Rig(tmp_path, library=library)
    with monkeypatch.context() as patch:
        patch.setattr(long_job, "SLICE", 0)
        rig.choose("Continue")
        rig.wait(1)
        rig.choose("Cancel")
    rig.choose("Continue")
    settle(rig)
    assert (rig["scene"], rig["tick"]) == ("paused", 900)
