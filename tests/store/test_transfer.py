"""Exported saves: the sample that every release must open, merging, and seeded damage."""

import json
import random
import re
import time
import tracemalloc
from contextlib import suppress
from pathlib import Path

import pytest

from game.games import RULEBOOK
from game.library import ROOT
from game.settings import Action, Motion
from game.sim.arena.mode import Mode
from game.sim.errors import GameError
from game.store.format import GhostChoice, Rival
from game.store.migrations import migrated
from game.store.profile import Profile
from game.store.progress import Marks
from game.store.runs import begin_run, run_in_progress
from game.store.storage import MAX_FILE_BYTES
from game.store.transfer import MAX_ENTRIES, SaveError
from tests.sim.mutation import corrupted, mutated
from tests.store.builders import CRAFT, GATE, STAR, Memory, exported, fly, resumed, scoring, take_in

# Never regenerate this. A new format adds a sample of its own.
SAMPLE = (Path(__file__).parent / "format1.save").read_bytes()
ENTRIES = json.loads(SAMPLE)["entries"]
OF_THE_RUN = re.compile(
    "^ghost|" + next(key for key in ENTRIES if key.startswith("run/")).removeprefix("run/")
)


def as_stored(entries, version=1):
    return Memory({f"v{version}/{key}": json.dumps(value) for key, value in entries.items()})


def imported(data):
    profile = Profile(Memory(), RULEBOOK)
    take_in(profile, data)
    return profile


def replay_lists(profile):
    return [*profile.scores.values(), *profile.best_flights.values(), profile.received]


def use(profile, library):
    """Everything that a player could go on to do."""
    profile.progress.of(library.order)
    assert profile.ghost.rival in Rival
    for summary in (summary for replays in replay_lists(profile) for summary in replays.summaries()):
        with suppress(GameError):
            profile.replays.load(summary)
    if run_in_progress(profile, library) and not (saved := resumed(profile, library)).run.over:
        saved.land()
    profile.scores[Mode.VOIDROCK].add(scoring(5))
    imported(exported(profile))


@pytest.mark.parametrize("source", ["file", "device"])
def test_the_sample_of_format_1_opens(source, library):
    profile = imported(SAMPLE) if source == "file" else Profile(as_stored(ENTRIES), RULEBOOK)
    settings = profile.settings
    assert (settings.music_volume, settings.effects_volume, settings.game_speed) == (0.3, 0.5, 0.75)
    assert (settings.mute, settings.high_contrast, settings.motion) == (True, True, Motion.REDUCED)
    assert settings.keys[Action.FIRE] == "KeyJ"
    assert list(profile.progress.of(["level1", "level2", "level3"]).values()) == [
        Marks(True, True, True, 1),
        Marks(True, True, True, 0),
        Marks(True, True, False, 0),
    ]
    assert [(summary.points, summary.lives) for summary in profile.scores["voyage"].top()] == [(3, 2)]
    assert [profile.scores[mode].top()[0].seed for mode in (Mode.VOIDROCK, Mode.ACCRETION)] == [7, 20270102]
    assert profile.ghost == GhostChoice(Rival.FRIEND, profile.received.summaries()[0].id)
    assert [len(each) for replays in replay_lists(profile) if (each := replays.summaries())] == [
        1,
        1,
        1,
        3,
        1,
    ]
    for summary in (summary for replays in replay_lists(profile) for summary in replays.summaries()):
        assert profile.replays.load(summary).ticks == summary.ticks > 0
    saved = resumed(profile, library)
    assert (saved.run.level_id, saved.run.lives, len(saved.replay.legs)) == ("level2", 2, 2)
    assert profile.take_notices() == []


def test_export_gives_back_what_was_imported():
    entries = json.loads(exported(imported(SAMPLE)))["entries"]
    kept_as_they_were = {key: value for key, value in ENTRIES.items() if not OF_THE_RUN.search(key)}
    assert kept_as_they_were.items() <= entries.items()
    assert len(entries) == len(ENTRIES) + 1  # the finished run's ending


def test_import_merges_and_may_be_repeated(storage, profile):
    other = Profile(Memory(), RULEBOOK)
    for points in range(16):
        (profile, other)[points % 2].scores[Mode.VOIDROCK].add(scoring(points))
    for _ in range(2):
        take_in(profile, exported(other))
        assert [summary.points for summary in profile.scores[Mode.VOIDROCK].top()] == list(range(15, 5, -1))
        assert len(storage.entries) == 20


def test_records_stay_on_the_device(storage, profile):
    profile.records.put("identity", "secret")
    storage.entries["aside/0/v2/record/identity"] = "secret, damaged"
    storage.entries["aside/1/v2/ghost"] = "garbled"
    assert b"secret" not in exported(profile)
    assert b"garbled" in exported(profile)
    with pytest.raises(SaveError, match="'record/identity' is not part of a save"):
        take_in(profile, b'{"singularitySave": 1, "entries": {"record/identity": "mine"}}')


def test_an_earlier_export_does_not_undo_a_death(profile, library):
    saved = begin_run(profile, CRAFT, library)
    fly(saved, GATE)
    backup = exported(profile)
    fly(saved, STAR)
    take_in(profile, backup)
    assert run_in_progress(profile, library).run.lives == 2
    fly(saved, STAR, STAR)
    take_in(profile, backup)
    assert run_in_progress(profile, library) is None


@pytest.mark.parametrize("ending", ["slowed", "deleted"])
def test_an_earlier_export_does_not_revive_a_run_that_left_no_score(profile, library, ending):
    saved, table = begin_run(profile, CRAFT, library), profile.scores["voyage"]
    fly(saved, GATE)
    backup = exported(profile)
    saved.launch()
    saved.land(slowed=ending == "slowed")
    fly(saved, STAR, STAR)
    for summary in table.summaries():
        table.discard(summary)
    take_in(profile, backup)
    assert run_in_progress(profile, library) is None
    assert run_in_progress(imported(backup), library).run.lives == 3


def test_a_run_travels_to_another_device_and_back(profile, library):
    fly(begin_run(profile, CRAFT, library), GATE)
    other = imported(exported(profile))
    away = resumed(other, library)
    fly(away, GATE)
    take_in(profile, exported(other))
    assert resumed(profile, library).replay == away.replay
    fly(away, GATE)
    take_in(profile, exported(other))
    assert run_in_progress(profile, library) is None
    assert profile.replays.load(profile.scores["voyage"].top()[0]) == away.replay


def save_of(entries):
    return json.dumps({"singularitySave": 1, "entries": entries}).encode()


REFUSALS = {
    "is not a Singularity save": lambda: b"",
    "not a Singularity save": lambda: b'{"singularityReplay": 1}',
    "a Singularity save": (ROOT / "favicon.png").read_bytes,
    "newer version": lambda: b'{"singularitySave": 3, "anything": "else"}',
    "is cut short": lambda: SAMPLE[:-40],
    "larger than the limit": lambda: SAMPLE.ljust(MAX_FILE_BYTES + 1),
    "nests deeper": lambda: b"[" * 1_000_000,
    "limit of 524288 lists and objects": lambda: b"[" + b"{}," * 600_000 + b"0]",
    "at most 10000 entries": lambda: save_of({f"progress/clean/{n}": True for n in range(MAX_ENTRIES + 1)}),
    "setting/mute: must be true or false": lambda: save_of(ENTRIES | {"setting/mute": 3}),
    "not part of a save": lambda: save_of({"progress/clean/../x": True}),
    "more than the limit of 600 ticks": lambda: save_of(
        {f"log/{'0' * 16}/0/0": {"levelHash": "", "rules": 1, "holds": [[0, 2_000_000_000]]}}
    ),
}


@pytest.mark.parametrize("reason", REFUSALS)
def test_a_bad_file_is_refused_by_name_and_changes_nothing(storage, profile, reason):
    with pytest.raises(SaveError, match=rf"^my\.save .*{reason}"):
        take_in(profile, REFUSALS[reason]())
    assert storage.entries == {}


def damaged_files(seed, count):
    stream, document = random.Random(seed), json.loads(SAMPLE)
    for _ in range(count):
        yield json.dumps(mutated(document, stream)).encode()
        yield corrupted(SAMPLE, stream)


def test_any_file_is_imported_or_refused_cleanly_and_quickly(library):
    taken = 0
    for data in damaged_files(seed=1, count=150):
        storage, began = Memory(), time.process_time()
        profile = Profile(storage, RULEBOOK)
        try:
            take_in(profile, data)
        except SaveError:
            assert storage.entries == {}
        else:
            use(profile, library)
            taken += 1
        assert time.process_time() - began < 2
    assert 20 < taken < 280


def test_no_damaged_file_takes_much_memory():
    tracemalloc.start()
    try:
        for data in damaged_files(seed=2, count=25):
            with suppress(SaveError):
                imported(data)
        assert tracemalloc.get_traced_memory()[1] < 16 * 1024 * 1024
    finally:
        tracemalloc.stop()


@pytest.mark.parametrize("version", [1, 2])
def test_any_damage_on_the_device_leaves_a_working_profile_and_is_kept(library, version):
    stream, noticed = random.Random(3), 0
    entries = migrated(ENTRIES, 1) if version == 2 else ENTRIES
    for _ in range(100):
        storage = as_stored(mutated(entries, stream), version)
        key = stream.choice(sorted(storage.entries))
        text = storage.entries[key] = corrupted(storage.entries[key].encode(), stream).decode("latin-1")
        profile = Profile(storage, RULEBOOK)
        exported(profile)
        assert text in storage.entries.values() or (version == 1 and key.startswith(("v1/run/", "v1/ghost")))
        use(profile, library)
        noticed += bool(profile.take_notices())
    assert noticed > 50
