"""What releases have written, frozen. Every later one must open it whole: never regenerate these."""

import json
from pathlib import Path

import pytest

from game.games import RULEBOOK
from game.library import Library
from game.settings import Action
from game.sim.levels.format import document_text
from game.sim.ranking import on_seed
from game.sim.replay import decode
from game.sim.schema import Integer, Text
from game.sim.verify import verify
from game.store import migrations
from game.store.dilations import read_missing_dilations
from game.store.links import from_link
from game.store.profile import Profile
from game.store.runs import run_in_progress
from tests.campaign.test_released import RELEASED
from tests.store.builders import KilledError, Memory, exported, resumed, take_in

HERE = Path(__file__).parent
DEVICE = json.loads((HERE / "format1-device.json").read_bytes())
SAVE = (HERE / "format1-campaign.save").read_bytes()
LIBRARY = Library()


def opened(name):
    data = (HERE / name).read_bytes()
    return from_link(data.decode().strip().rpartition("=")[2]) if name.endswith(".link") else decode(data)


@pytest.mark.parametrize(
    ("name", "mode", "state"),
    [
        ("voyage-run.replay", "voyage", "0253037704a70f96"),
        ("voyage-flight.link", "voyage", "78ce2595d5bc70ae"),
        ("voidrock.replay", "voidrock", "de95b012e4a790d9"),
        ("accretion.replay", "accretion", "3bb23c90b8cbee1b"),
        ("slingshot.replay", "slingshot", "0c8c8fc6cebfa479"),
        ("own-level.link", "voyage", "aff593db9d022c77"),
    ],
)
def test_a_released_replay_still_flies_to_its_result(name, mode, state):
    replay = opened(name)
    assert (replay.mode, replay.legs[-1].result.state) == (mode, state)
    verify(replay, RULEBOOK[mode], LIBRARY)


def test_new_rules_for_one_game_leave_every_released_replay_playing(monkeypatch):
    monkeypatch.setitem(RULEBOOK["voyage"].engines, 2, None)
    assert [rules.version for rules in map(RULEBOOK.get, ("voyage", "voidrock"))] == [2, 1]
    for replay in map(opened, ("voyage-flight.link", "voidrock.replay")):
        verify(replay, RULEBOOK[replay.mode], LIBRARY)


def released_campaign(folder):
    for level_id, (first, *_) in RELEASED.items():
        (folder / f"{level_id}.json").write_text(document_text(LIBRARY.find(level_id, first).document))
    (folder / "manifest.json").write_text(json.dumps({"order": list(RELEASED)}))
    return Library(folder)


def points(profile, mode):
    return [summary.points for summary in profile.scores[mode].top()]


@pytest.mark.parametrize("source", ["device", "file"])
def test_a_released_save_opens_whole(source, tmp_path):
    profile = Profile(Memory(DEVICE if source == "device" else {}), RULEBOOK)
    if source == "file":
        take_in(profile, SAVE)
    assert (profile.settings.music_volume, profile.settings.keys[Action.FIRE]) == (0.3, "KeyJ")
    assert [marks.cleared for marks in profile.progress.of(LIBRARY.order[:3]).values()] == [True, True, False]
    assert profile.replays.load(profile.scores["voyage"].best()) == opened("voyage-run.replay")
    assert profile.replays.load(profile.scores["accretion"].best()) == opened("accretion.replay")
    assert [profile.replays.load(each) for each in profile.received.summaries()] == [
        opened("voyage-flight.link")
    ]
    assert len(profile.best_flights["voyage"].summaries()) == 3
    saved = resumed(profile, released_campaign(tmp_path))
    assert (saved.run.level_id, saved.run.lives, saved.launch()[0].tick) == ("level2", 2, 750)
    saved = resumed(profile, LIBRARY)  # that level has been replaced, so it starts afresh, at no cost
    assert (saved.run.level_id, saved.run.lives, saved.launch()[0].tick) == ("level2", 2, 0)
    assert profile.take_notices() == []


def test_a_released_run_is_given_its_dilation_and_loses_nothing():
    profile = Profile(Memory(DEVICE), RULEBOOK)
    before = profile.scores["voyage"].best()
    list(read_missing_dilations(profile, LIBRARY))
    after = profile.scores["voyage"].best()
    assert after._replace(dilation=None) == before != after
    assert profile.replays.load(after) == opened("voyage-run.replay")


def test_a_released_devices_bests_become_runs_that_travel():
    storage = Memory(DEVICE)
    here, elsewhere = Profile(storage, RULEBOOK), Profile(Memory(), RULEBOOK)
    take_in(elsewhere, exported(here))
    for profile in (here, elsewhere):
        assert (points(profile, "voidrock"), points(profile, "accretion")) == ([4321, 110], [66, 55])
        assert profile.scores["accretion"].best(on_seed(20270102, 1)).points == 55
    assert (here.records.get("craft", Text(32)), here.records.get("lessons", Integer(0, 9))) == (
        "compiler",
        3,
    )
    assert not [key for key in storage.entries if key.startswith("v1/")]


def test_a_save_of_format_2_opens_whole():
    profile = Profile(Memory(), RULEBOOK)
    take_in(profile, (HERE / "format2.save").read_bytes())
    (race,), received = profile.scores["slingshot"].summaries(), profile.received.summaries()
    assert (race.points, points(profile, "voidrock")) == (14517, [4321, 110])
    assert profile.replays.load(race) == opened("slingshot.replay")
    assert profile.replays.load(received[-1]) == opened("own-level.link")
    assert run_in_progress(profile, LIBRARY).run.lives == 2


def test_a_migration_killed_at_any_point_ends_the_same():
    whole = Memory(DEVICE)
    Profile(whole, RULEBOOK)
    for changes in range(len(DEVICE)):
        storage = Memory(DEVICE)
        storage.changes_left = changes
        with pytest.raises(KilledError):
            Profile(storage, RULEBOOK)
        storage.changes_left = float("inf")
        Profile(storage, RULEBOOK)
        assert storage.entries == whole.entries


def test_a_migration_in_a_full_storage_loses_nothing():
    storage = Memory(DEVICE)
    storage.quota = storage.used
    for _ in range(2):
        profile = Profile(storage, RULEBOOK)
        assert points(profile, "voidrock") == [4321, 110]
        assert run_in_progress(profile, LIBRARY).run.lives == 2


def test_a_further_format_is_one_more_step(monkeypatch):
    def quieter(entries):
        return entries | {"setting/musicVolume": entries["setting/musicVolume"] / 3}

    monkeypatch.setattr(migrations, "STEPS", [*migrations.STEPS, quieter])
    profile = Profile(Memory(DEVICE), RULEBOOK)
    assert (profile.settings.music_volume, points(profile, "voidrock")) == (0.3 / 3, [4321, 110])
