"""Storage that is blocked, full, damaged, or shared with a newer game."""

import pytest

from game.games import RULEBOOK
from game.sim.arena.mode import Mode
from game.sim.errors import ReplayError
from game.sim.schema import Text
from game.store import database
from game.store.profile import Profile
from game.store.runs import begin_run, run_in_progress
from tests.store.builders import CRAFT, GATE, STAR, Memory, exported, fly, resumed, scoring, take_in

VOLUME = "v2/setting/musicVolume"


def set_volume(profile, volume):
    profile.settings.music_volume = volume
    profile.save_settings()


def test_blocked_storage_is_reported_once_and_the_visit_can_be_exported(storage, library):
    storage.blocked = True
    profile = Profile(storage, RULEBOOK)
    set_volume(profile, 0.1)
    fly(begin_run(profile, CRAFT, library), GATE, STAR)
    fly(resumed(profile, library), GATE, GATE)
    assert profile.take_notices() == [database.BLOCKED.format("denied")]
    assert run_in_progress(profile, library) is None
    elsewhere = Profile(Memory(), RULEBOOK)
    take_in(elsewhere, exported(profile))
    assert elsewhere.settings.music_volume == 0.1
    assert len(elsewhere.replays.load(elsewhere.scores["voyage"].top()[0]).legs) == 4


def test_what_could_not_be_read_is_not_overwritten(storage):
    storage.entries[VOLUME], storage.blocked = "0.2", True
    profile = Profile(storage, RULEBOOK)
    storage.blocked = False
    set_volume(profile, 0.9)
    assert storage.entries == {VOLUME: "0.2"}


def test_storage_that_comes_back_is_used_again(storage, profile):
    profile.records.put("name", "old")
    storage.blocked = True
    assert profile.records.get("name", Text(9)) is None
    profile.records.put("other", "held")
    storage.blocked = False
    assert profile.records.get("name", Text(9)) == "old"
    profile.records.put("name", "new")
    profile.database.retry()
    assert sorted(storage.entries.values()) == ['"held"', '"new"']


def test_full_storage_keeps_the_old_and_takes_the_new_once_there_is_room(storage, profile):
    table = profile.scores[Mode.VOIDROCK]
    table.add(scoring(1))
    spare = profile.received.keep(scoring(123456789))
    before, storage.quota = dict(storage.entries), storage.used
    assert table.add(scoring(2)) == 1
    assert (storage.entries, profile.take_notices()) == (before, [database.FULL])
    assert profile.replays.load(table.top()[0]) == scoring(2)
    assert not profile.database.all_saved
    storage.quota += 40
    profile.received.discard(spare)
    assert profile.database.all_saved
    assert [summary.points for summary in Profile(storage, RULEBOOK).scores[Mode.VOIDROCK].top()] == [2, 1]


def test_a_score_is_saved_where_its_replay_will_not_fit(storage, profile):
    storage.quota = 300
    profile.scores[Mode.VOIDROCK].add(scoring(9))
    later = Profile(storage, RULEBOOK)
    (summary,) = later.scores[Mode.VOIDROCK].top()
    with pytest.raises(ReplayError, match="storage was full"):
        later.replays.load(summary)


@pytest.mark.parametrize("damage", ["", "{", "7", '"loud"', "\udc80", "[" * 100_000])
def test_a_damaged_entry_is_kept_aside_and_the_rest_loads(storage, damage):
    storage.entries = {VOLUME: damage, "v2/setting/mute": "true"}
    for _ in range(2):
        profile = Profile(storage, RULEBOOK)
        assert (profile.settings.mute, profile.take_notices()) == (True, [database.DAMAGED])
        set_volume(profile, 0.3)
        assert Profile(storage, RULEBOOK).settings.music_volume == 0.3
        storage.entries[VOLUME] = damage
    assert list(profile.database.aside().values()) == [damage, damage]


def test_damage_that_cannot_be_moved_is_left_in_place(storage):
    storage.entries, storage.quota = {VOLUME: "garbled"}, 0
    set_volume(Profile(storage, RULEBOOK), 0.3)
    assert storage.entries == {VOLUME: "garbled"}


def test_a_newer_save_is_never_touched(storage, library):
    newer = {"v3/setting/mute": "{}", "v10/run/x": "?"}
    storage.entries = dict(newer)
    profile = Profile(storage, RULEBOOK)
    fly(begin_run(profile, CRAFT, library), STAR, STAR, STAR)
    take_in(profile, exported(profile))
    assert profile.take_notices() == [database.NEWER]
    assert newer.items() <= storage.entries.items()
