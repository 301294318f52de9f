"""Saves carried between devices: each case that once lost something, then seeded play in any order."""

import json
import random

import pytest

from game.games import RULEBOOK
from game.sim.ranking import PASSING_CONTESTS, on_seed
from game.sim.schema import Text
from game.store import kinds
from game.store.merging import union
from game.store.merging_runs import BEHIND, FINISHED, WAITING
from game.store.practice import best_flight, record_practice
from game.store.profile import Profile
from game.store.runs import begin_run, run_in_progress
from tests.store.builders import (
    CRAFT,
    GATE,
    HOVER,
    SPARE,
    STAR,
    Memory,
    campaign,
    exported,
    fly,
    practice,
    resumed,
    scoring,
    steer,
    take_in,
)


def device():
    return Profile(Memory(), RULEBOOK)


def carry(source, target):
    return take_in(target, exported(source))


def points(profile, mode="voyage"):
    return [summary.points for summary in profile.scores[mode].top()]


def test_both_endings_of_a_run_that_went_two_ways_are_kept(library):
    a, b = device(), device()
    fly(begin_run(a, CRAFT, library), GATE)
    carry(a, b)
    fly(resumed(b, library), GATE, STAR, STAR, STAR)
    run_in_progress(a, library).retire()
    carry(b, a)
    assert points(a) == [2, 1]
    assert [len(a.replays.load(summary).legs) for summary in a.scores["voyage"].top()] == [5, 1]


def test_a_run_given_up_on_one_device_goes_on_on_the_other_and_can_come_back(library):
    a, b = device(), device()
    fly(begin_run(a, CRAFT, library), GATE)
    carry(a, b)
    fly(resumed(b, library), GATE)
    run_in_progress(a, library).retire()
    begin_run(a, CRAFT, library)
    assert WAITING in carry(a, b)
    carry(b, a)
    assert [resumed(each, library).run.level_id for each in (a, b)] == ["level3", "level3"]
    assert len(a.replays.load(a.scores["voyage"].best()).legs) == 1


def test_an_imported_run_is_offered_before_one_that_was_barely_begun(library):
    a, b = device(), device()
    fly(begin_run(a, CRAFT, library), GATE, GATE)
    tried = begin_run(b, CRAFT, library)
    steer(tried.launch()[1], HOVER, 240, tried.checkpoint)
    assert carry(a, b) == "Save imported."
    assert run_in_progress(b, library).run.level_id == "level3"


def test_of_two_moments_of_one_flight_the_later_is_kept(library):
    a, b = device(), device()
    saved, saves = begin_run(a, CRAFT, library), []
    for ticks in (240, 1620):
        steer(saved.launch()[1], HOVER, ticks, saved.checkpoint)
        saves.append(exported(a))
    reports = [take_in(b, save) for save in (*saves, saves[0])]
    assert reports == [
        "Save imported.",
        "Save imported.",
        f"That save holds nothing new for this device. {BEHIND}",
    ]
    assert resumed(b, library).launch()[0].tick == 1860


def test_a_run_that_ended_elsewhere_is_over_and_the_player_is_told(library):
    a, b = device(), device()
    fly(begin_run(a, CRAFT, library), GATE)
    carry(a, b)
    fly(resumed(a, library), STAR, STAR, STAR)
    assert FINISHED in carry(a, b)
    assert (run_in_progress(b, library), points(b)) == (None, [1])


def test_a_days_best_travels_even_below_the_top_ten():
    a, b = device(), device()
    for score in range(100, 110):
        a.scores["accretion"].add(scoring(score, mode="accretion"))
    assert a.scores["accretion"].add(scoring(7, seed=20270102, mode="accretion")) is None
    carry(a, b)
    assert b.scores["accretion"].best(on_seed(20270102, 1)).points == 7
    assert len(points(b, "accretion")) == 10


def test_only_the_latest_days_bests_are_remembered():
    table, days = (
        device().scores["accretion"],
        [20270000 + month + day for month in (100, 200) for day in range(1, 26)],
    )
    for day in days:
        table.add(scoring(5, seed=day, mode="accretion"))
    assert [day for day in days if table.best(on_seed(day, 1))] == days[-PASSING_CONTESTS:]
    assert len(table.summaries()) == PASSING_CONTESTS + 10  # of equal scores, the earliest ten stand


def test_a_saves_settings_replace_the_devices_even_where_they_are_the_defaults():
    muted = device()
    muted.settings.mute = True
    muted.save_settings()
    carry(device(), muted)
    assert not muted.settings.mute


def test_a_new_kind_of_entry_both_exports_and_imports():
    a, b = device(), device()
    a.database.write("motto/1", "Per aspera")
    kinds.KINDS.append(kinds.Kind("motto/[0-9]", Text(32), union))
    try:
        carry(a, b)
    finally:
        kinds.KINDS.pop()
    assert b.database.read("motto/1", Text(32)) == "Per aspera"


def test_the_browser_is_asked_to_keep_the_storage_once_there_is_progress(storage, profile, library):
    profile.settings.mute = True
    profile.save_settings()
    saved = begin_run(profile, CRAFT, library)
    asked = []
    for _ in range(3):
        profile.database.persist()
        asked.append(storage.persist_requests)
        fly(saved, GATE)
    assert asked == [0, 1, 1]


def contents(profile):
    return json.loads(exported(profile))["entries"]


def runs(profile):
    """Each run in progress: its origin, how each flight ended, and the levels cleared."""
    found = []
    for run in (value for key, value in contents(profile).items() if key.startswith("run/")):
        story = "".join("G" if flight["outcome"] == "gate" else "x" for flight in run["flights"])
        found.append((run["origin"], story, story.count("G")))
    return found


def earned(profile, library):
    """What must never shrink."""
    flights = (best_flight(profile, library.by_id(level)) for level in library.order)
    return {
        "marks": {key for key in contents(profile) if key.startswith("progress/")},
        "scores": {mode: {each.flown for each in table.top()} for mode, table in profile.scores.items()},
        "bests": [RULEBOOK["voyage"].practice.merit(flight) if flight else () for flight in flights],
        "furthest": max([0, *points(profile), *(cleared for _, _, cleared in runs(profile))]),
    }


class Device:
    def __init__(self, library, stream):
        self.profile, self.library, self.stream = device(), library, stream
        self.stories = set()  # of every state in which it has had each run

    def play(self):
        profile, library, stream = self.profile, self.library, self.stream
        roll, saved = stream.random(), run_in_progress(profile, library)
        if roll < 0.15:
            mode, seed = stream.choice([("voidrock", 5), ("accretion", 5), ("accretion", 20270102)])
            profile.scores[mode].add(scoring(stream.randrange(1, 999), seed, mode))
        elif roll < 0.25:
            level, first = library.by_id(stream.choice(library.order)), stream.choice([HOVER, SPARE])
            flight = practice(level, stream.choice([GATE, STAR]), first=first, ticks=stream.randrange(60))
            record_practice(profile, flight, library, dilation=0, slowed=False)
        elif roll < 0.35 or not saved:
            if saved:
                saved.retire()
            begin_run(profile, CRAFT, library)
        else:
            origin = saved._state.origin
            saved = resumed(profile, library)
            steer(saved.launch()[1], HOVER, stream.randrange(20), lambda: saved.checkpoint(at_once=True))
            if roll < 0.9:
                fly(saved, stream.choice([GATE, STAR]))
            self.stories.add(
                (origin, "".join("G" if leg.result.outcome == "gate" else "x" for leg in saved.run.legs))
            )

    def take(self, save, theirs):
        profile = self.profile
        ours, had = earned(profile, self.library), runs(profile)
        take_in(profile, save)
        merged = earned(profile, self.library)
        for before in (ours, theirs):
            assert merged["marks"] >= before["marks"]
            assert merged["furthest"] >= before["furthest"]
            assert all(now >= then for now, then in zip(merged["bests"], before["bests"], strict=True))
            for mode, table in profile.scores.items():
                merit, top = table.ranking.merit, table.top()
                gone = before["scores"][mode] - merged["scores"][mode]
                assert all(len(top) == 10 and merit(each) <= merit(top[-1]) for each in gone)
        for origin, story, cleared in set(runs(profile)).difference(had):
            # A run that arrives has every death that it had here, unless it got further than it did here.
            known = [each for whose, each in self.stories if whose == origin]
            continues = any(story.startswith(each) for whose, each, _ in had if whose == origin)
            assert continues or cleared > max((each.count("G") for each in known), default=-1)
        self.stories |= {run[:2] for run in runs(profile)}
        once = contents(profile)
        assert take_in(profile, save).startswith("That save holds nothing new")
        assert contents(profile) == once


@pytest.mark.parametrize("seed", range(6))
def test_play_exports_and_imports_in_any_order_lose_nothing(seed, tmp_path):
    near = {"gate": {"x": 0.54, "y": 0.5, "width": 0.05, "height": 0.5}}
    near["stars"] = [{"x": 0.43, "y": 0.5, "solarMasses": 0.01, "radius": 0.08}]
    order = [f"level{number}" for number in range(1, 6)]
    library, stream = campaign(tmp_path / "levels", order, **dict.fromkeys(order, near)), random.Random(seed)
    devices, saves = [Device(library, stream) for _ in range(2)], []
    for _ in range(70):
        each, roll = stream.choice(devices), stream.random()
        if roll < 0.6:
            each.play()
        elif roll < 0.8 or not saves:
            saves.append((exported(each.profile), earned(each.profile, library)))
        else:
            each.take(*stream.choice(saves[-4:]))
    for profile in (each.profile for each in devices):
        for table in profile.tables:
            assert all(profile.replays.load(summary).ticks == summary.ticks for summary in table.summaries())
        owners = {key.rpartition("/")[2] for key in contents(profile) if not key.startswith("ended/")}
        assert {
            key.split("/")[1] for key in contents(profile) if key.startswith(("replay/", "log/"))
        } <= owners
