"""A campaign run across reloads, kills, second tabs and new releases."""

from contextlib import suppress
from itertools import count

import pytest

from game.games import RULEBOOK
from game.sim.verify import verify
from game.sim.voyage.rules import VOYAGE
from game.store.format import LOG_PAGE
from game.store.profile import Profile
from game.store.runs import LOG_EVERY, RunMovedError, begin_run, run_in_progress
from tests.store.builders import CRAFT, GATE, HOVER, STAR, KilledError, Memory, campaign, fly, resumed, steer


@pytest.fixture
def saved(profile, library):
    return begin_run(profile, CRAFT, library)


def standing(saved):
    return saved.run.level_id, saved.run.lives


def table(storage):
    return [(summary.points, summary.lives) for summary in Profile(storage, RULEBOOK).scores["voyage"].top()]


def test_a_run_resumes_with_its_deaths_and_ends_as_one_true_replay(storage, library, saved):
    fly(saved, GATE, STAR)
    again = resumed(Profile(storage, RULEBOOK), library)
    assert standing(again) == ("level2", 2)
    fly(again, GATE, GATE)
    assert (again.place, table(storage)) == (1, [(3, 2)])
    verify(again.replay, VOYAGE, library)
    profile = Profile(storage, RULEBOOK)
    (summary,) = profile.scores["voyage"].top()
    assert (profile.replays.load(summary), summary.ticks) == (again.replay, again.replay.ticks)
    assert run_in_progress(profile, library) is None
    assert not [key for key in storage.entries if key.startswith(("v2/run", "v2/log"))]


def test_a_flight_resumes_on_the_tick_at_which_it_paused(storage, library, saved):
    flight, recorder = saved.launch()
    for tick in range(2 * LOG_PAGE + 7):
        steer(recorder, HOVER + tick // 3 % 40, 1, saved.checkpoint)
    saved.checkpoint(at_once=True)
    again = resumed(Profile(storage, RULEBOOK), library)
    assert again.launch()[0].result() == flight.result()
    assert again.launch()[1].commands == recorder.commands
    assert again.run.lives == 3


def test_a_kill_on_the_brink_does_not_dodge_the_death(storage, library, saved):
    flight, recorder = saved.launch()
    while not flight.over:
        saved.checkpoint()
        recorder.step(STAR)
    again = resumed(Profile(storage, RULEBOOK), library)
    doomed, recorder = again.launch()
    assert flight.tick - LOG_EVERY <= doomed.tick < flight.tick
    steer(recorder, GATE)
    assert doomed.outcome == "burn"


def test_reloading_again_and_again_winds_nothing_back(storage, library, saved):
    steer(saved.launch()[1], HOVER, 3 * LOG_EVERY, saved.checkpoint)
    for _ in range(3):
        again = resumed(Profile(storage, RULEBOOK), library)
        again.checkpoint(at_once=True)
        assert again.launch()[0].tick == 3 * LOG_EVERY


def test_a_second_tab_cannot_fly_the_same_craft_twice(storage, library, saved):
    steer(saved.launch()[1], HOVER, 20, saved.checkpoint)
    fly(resumed(Profile(storage, RULEBOOK), library), STAR)
    steer(saved.launch()[1], GATE)
    for act in (saved.checkpoint, saved.land):
        with pytest.raises(RunMovedError):
            act()
    assert standing(resumed(Profile(storage, RULEBOOK), library)) == ("level1", 2)


def test_a_stale_title_resumes_the_run_as_it_is_now(storage, library, saved):
    offered = run_in_progress(Profile(storage, RULEBOOK), library)
    fly(saved, STAR)
    list(offered.resume())
    assert offered.run.lives == 2
    fly(offered, STAR, STAR)
    with pytest.raises(RunMovedError):
        list(saved.resume())


def test_two_tabs_may_each_fly_a_run_of_their_own(storage, library, saved):
    other = begin_run(Profile(storage, RULEBOOK), CRAFT, library)
    for _ in range(2):
        fly(saved, GATE)
        fly(other, STAR)
    fly(saved, GATE)
    assert standing(resumed(Profile(storage, RULEBOOK), library)) == ("level1", 1)
    assert table(storage) == [(3, 3)]


def test_a_kill_at_any_write_leaves_the_run_before_or_after_the_flight(library):
    for changes in count():
        storage = Memory()
        saved = begin_run(Profile(storage, RULEBOOK), CRAFT, library)
        fly(saved, GATE, STAR, STAR)
        steer(saved.launch()[1], STAR, each_tick=saved.checkpoint)
        storage.changes_left = changes
        with suppress(KilledError):
            saved.land()
        killed, storage.changes_left = storage.changes_left < 0, float("inf")
        profile = Profile(storage, RULEBOOK)
        if run_in_progress(profile, library) and not (again := resumed(profile, library)).run.over:
            assert standing(again) == ("level2", 1)
            fly(again, STAR)
        assert table(storage) == [(1, 0)]
        verify(profile.replays.load(profile.scores["voyage"].top()[0]), VOYAGE, library)
        assert profile.take_notices() == []
        if not killed:
            break
    assert changes >= 4


def test_a_death_is_recorded_in_a_storage_with_no_room_left(storage, library, saved):
    storage.quota = storage.used
    fly(saved, GATE, STAR)
    again = resumed(Profile(storage, RULEBOOK), library)
    assert standing(again) == ("level2", 2)
    assert again.replay is None


def test_a_damaged_flight_costs_the_replay_and_not_the_run(storage, library, saved):
    fly(saved, GATE, STAR, GATE)
    key = next(key for key in storage.entries if key.startswith("v2/replay") and key.endswith("/1"))
    storage.entries[key] = '"AAAA"'
    again = resumed(Profile(storage, RULEBOOK), library)
    fly(again, GATE)
    assert (again.replay, table(storage)) == (None, [(3, 2)])


def test_slowing_down_is_not_forgotten_by_reloading(storage, library, saved):
    steer(saved.launch()[1], HOVER, 20, lambda: saved.checkpoint(slowed=True))
    again = resumed(Profile(storage, RULEBOOK), library)
    fly(again, GATE, GATE, GATE)
    assert (again.slowed, again.place, table(storage)) == (True, None, [])
    verify(again.replay, VOYAGE, library)


def test_a_retired_run_counts_for_what_it_cleared(storage, profile, library, saved):
    fly(saved, GATE)
    run_in_progress(Profile(storage, RULEBOOK), library).retire()
    begin_run(profile, CRAFT, library).retire()
    assert table(storage) == [(1, 0)]
    assert run_in_progress(profile, library) is None


@pytest.mark.parametrize(
    ("order", "ahead"),
    [
        (["level1", "level2", "level3", "new"], ["level2", "level3", "new"]),
        (["new", "level3", "level2", "level1"], ["level2", "new", "level3"]),
        (["level2", "level3"], ["level2", "level3"]),
        (["level1", "level3"], ["level3"]),
    ],
)
def test_a_run_goes_on_in_a_changed_campaign(storage, saved, tmp_path, order, ahead):
    fly(saved, GATE, STAR)
    changed = campaign(tmp_path / "next", order)
    for level_id in ahead:
        again = resumed(Profile(storage, RULEBOOK), changed)
        assert standing(again) == (level_id, 2)
        fly(again, GATE)
    assert table(storage) == [(1 + len(ahead), 2)]


def test_a_run_whose_remaining_levels_are_withdrawn_is_won(storage, saved, tmp_path):
    fly(saved, GATE)
    assert resumed(Profile(storage, RULEBOOK), campaign(tmp_path / "next", ["level1"])).run.won
    assert table(storage) == [(1, 3)]


@pytest.mark.parametrize("change", ["level", "rules"])
def test_a_flight_that_can_no_longer_be_flown_starts_afresh(
    storage, library, saved, tmp_path, monkeypatch, change
):
    steer(saved.launch()[1], HOVER, 2 * LOG_PAGE, saved.checkpoint)
    if change == "level":
        library = campaign(tmp_path / "next", level1={"seed": 4})
    else:
        monkeypatch.setitem(VOYAGE.engines, 2, VOYAGE.engines[1])
    again = resumed(Profile(storage, RULEBOOK), library)
    assert (again.launch()[0].tick, again.run.lives) == (0, 3)
    assert not [key for key in storage.entries if key.startswith("v2/log")]
