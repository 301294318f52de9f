"""Settings, progress, tables and best flights, as the next visit finds them."""

import pytest

from game.games import RULEBOOK
from game.settings import Action, Motion, Settings
from game.sim.arena.mode import Mode
from game.sim.errors import GameError
from game.sim.replay import MAX_TICKS
from game.sim.schema import Text
from game.sim.voyage.rules import VOYAGE
from game.store import replay_lists
from game.store.practice import best_flight, record_practice
from game.store.profile import Profile
from game.store.progress import Marks
from game.store.replay_lists import MAX_RECEIVED
from game.store.runs import begin_run, run_in_progress
from tests.store.builders import CRAFT, GATE, SPARE, STAR, arena_run, campaign, fly, practice, scoring

UNTOUCHED, OPEN = Marks(False, False, False, 0), Marks(True, False, False, 0)


def practise(profile, library, replay, slowed=False):
    return record_practice(profile, replay, library, dilation=0, slowed=slowed)


def test_a_first_visit_writes_nothing_and_says_nothing(storage, profile, library):
    assert profile.settings == Settings()
    assert list(profile.progress.of(library.order).values()) == [OPEN, UNTOUCHED, UNTOUCHED]
    assert run_in_progress(profile, library) is None
    assert (storage.entries, profile.take_notices()) == ({}, [])


def test_settings_come_back(storage, profile):
    profile.settings.music_volume, profile.settings.motion = 0.0, Motion.REDUCED
    profile.settings.bind(Action.FIRE, "KeyW")
    profile.save_settings()
    assert Profile(storage, RULEBOOK).settings == profile.settings != Settings()


def test_two_tabs_keep_each_others_settings_progress_and_scores(storage, library):
    one, other = Profile(storage, RULEBOOK), Profile(storage, RULEBOOK)
    one.settings.mute, other.settings.high_contrast = True, True
    for tab, level, points in ((one, "level1", 50), (other, "level2", 70)):
        tab.save_settings()
        practise(tab, library, practice(library.by_id(level)))
        tab.scores[Mode.VOIDROCK].add(scoring(points))
    assert Profile(storage, RULEBOOK).settings == Settings(mute=True, high_contrast=True)
    assert [marks.cleared for marks in one.progress.of(library.order).values()] == [True, True, False]
    assert [summary.points for summary in one.scores[Mode.VOIDROCK].top()] == [70, 50]


def test_tabs_that_have_not_seen_each_others_writes_use_different_keys(storage, library):
    """Browsers pass writes between tabs with a delay, and with no lock."""
    views = [type(storage)(), type(storage)()]
    for view, wait in zip(views, (0, 30), strict=True):
        tab = Profile(view, RULEBOOK)
        tab.scores[Mode.VOIDROCK].add(scoring(10 + wait))
        practise(tab, library, practice(library.by_id("level1"), ticks=wait))
        fly(begin_run(tab, CRAFT, library), STAR)
    one, other = (view.entries for view in views)
    assert all(one[key] == other[key] for key in one.keys() & other.keys())


def test_marks(profile, library):
    level = library.by_id("level1")
    practise(profile, library, practice(level, STAR, first=SPARE, ticks=200))
    assert profile.progress.of(library.order)["level1"] == Marks(True, False, False, 1)
    practise(profile, library, practice(level))
    assert list(profile.progress.of(library.order).values()) == [Marks(True, True, False, 1), OPEN, UNTOUCHED]
    practise(profile, library, practice(level))
    assert not profile.progress.of(library.order)["level1"].clean
    fly(begin_run(profile, CRAFT, library), GATE)
    assert profile.progress.of(library.order)["level1"].clean


def test_progress_survives_a_campaign_that_gains_loses_and_reorders_levels(profile, library):
    fly(begin_run(profile, CRAFT, library), GATE, STAR, GATE)
    marks = profile.progress.of(["level2", "new", "newer", "level3", "level1"])
    assert marks == {
        "level2": Marks(True, True, False, 0),
        "new": OPEN,
        "newer": UNTOUCHED,
        "level3": OPEN,
        "level1": Marks(True, True, True, 0),
    }
    assert profile.progress.of(["new"]) == {"new": OPEN}
    assert profile.progress.of(library.order)["level1"].clean


def test_a_visiting_level_leaves_no_trace(storage, profile, library, tmp_path):
    visitor = campaign(tmp_path / "other", level1={"seed": 99}).by_id("level1")
    assert not practise(profile, library, practice(visitor))
    assert storage.entries == {}


def test_a_table_keeps_the_best_ten_with_their_replays(storage, profile):
    table = profile.scores[Mode.VOIDROCK]
    places = [table.add(scoring(points)) for points in (*range(10, 110, 10), 55, 5)]
    assert places == [1] * 10 + [6, None]
    assert [summary.points for summary in table.top()] == [100, 90, 80, 70, 60, 55, 50, 40, 30, 20]
    assert profile.replays.load(table.top()[5]) == scoring(55)
    assert len(storage.entries) == 20
    assert (table.best().points, profile.scores[Mode.ACCRETION].best()) == (100, None)


def test_a_tie_is_not_a_new_best_even_if_the_clock_went_back(profile, monkeypatch):
    table = profile.scores[Mode.VOIDROCK]
    table.add(scoring(10, seed=1))
    monkeypatch.setattr(replay_lists, "now", lambda: 5)
    assert table.add(scoring(10, seed=2)) == 2
    assert [summary.seed for summary in table.top()] == [1, 2]


def test_a_run_too_long_for_a_replay_keeps_its_score(profile):
    replay = scoring(7)
    marathon = replay._replace(legs=(replay.legs[0]._replace(commands=(0,) * (MAX_TICKS + 1)),))
    assert profile.scores[Mode.VOIDROCK].add(marathon) == 1
    with pytest.raises(GameError, match="Only the score"):
        profile.replays.load(profile.scores[Mode.VOIDROCK].top()[0])


def test_the_best_flight_is_a_clear_then_spares_then_time(profile, library):
    level = library.by_id("level1")
    rising = [
        practice(level, STAR),
        practice(level, STAR, ticks=300),
        practice(level, ticks=60),
        practice(level),
        practice(level, first=SPARE, ticks=200),
    ]
    for index, replay in enumerate(rising):
        assert not practise(profile, library, replay, slowed=True)
        assert practise(profile, library, replay)
        assert not any(practise(profile, library, worse) for worse in rising[: index + 1])
    (summary,) = profile.best_flights["voyage"].summaries()
    assert profile.replays.load(summary) == rising[-1]


def test_a_best_flight_outlives_its_level_and_its_rules(profile, library, tmp_path, monkeypatch):
    old = practice(library.by_id("level1"))
    practise(profile, library, old)
    changed = campaign(tmp_path / "levels", level1={"seed": 5})
    level = changed.by_id("level1")
    assert best_flight(profile, level) is None
    assert practise(profile, changed, practice(level, STAR))
    assert profile.replays.load(profile.best_flights["voyage"].summaries()[0]) == old
    monkeypatch.setitem(VOYAGE.engines, 2, VOYAGE.engines[1])
    assert best_flight(profile, level) is None
    assert len(profile.best_flights["voyage"].summaries()) == 2


def test_a_full_list_of_received_replays_drops_none(profile):
    summaries = [profile.received.keep(scoring(points)) for points in range(MAX_RECEIVED)]
    with pytest.raises(GameError, match="not kept"):
        profile.received.keep(arena_run())
    profile.received.keep(scoring(0))
    profile.received.discard(summaries[1])
    profile.received.keep(arena_run())
    assert len(profile.received.summaries()) == MAX_RECEIVED


def test_records(storage, profile):
    profile.records.put("post/a", "one")
    profile.records.put("post/b", "two")
    profile.records.put("name", "Ada")
    profile.records.delete("post/a")
    records = Profile(storage, RULEBOOK).records
    assert records.names("post/") == ["post/b"]
    assert (records.get("name", Text(9)), records.get("post/a", Text(9))) == ("Ada", None)


def test_booting_reads_no_score_or_replay(storage, profile, library):
    fly(begin_run(profile, CRAFT, library), GATE, GATE, GATE)
    fly(begin_run(profile, CRAFT, library), GATE)
    storage.read_keys.clear()
    booted = Profile(storage, RULEBOOK)
    booted.progress.of(library.order)
    assert run_in_progress(booted, library).run.level_id == "level2"
    assert {key.split("/")[1] for key in storage.read_keys} == {"setting", "run"}
