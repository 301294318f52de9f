"""Dilation in the save: it breaks ties, keeps the deepest flight, and is read off runs that lack it."""

import json

import pytest

from game.games import RULEBOOK
from game.sim.voyage.command import aim
from game.sim.voyage.medals import Par
from game.store.dilations import read_missing_dilations
from game.store.practice import best_dilations, best_flight
from game.store.profile import Profile
from game.store.runs import begin_run, carry_on
from tests.store.builders import CRAFT, GATE, STAR, Memory, campaign, exported, fly, resumed, steer, take_in

WELL = {"blackHoles": [{"x": 0.6, "y": 0.72, "solarMasses": 4}]}


@pytest.fixture
def library(tmp_path):
    library = campaign(tmp_path / "wells", order=["level1"], level1=WELL)
    library.pars["level1"] = Par(hash=library.by_id("level1").hash, dilation=40)
    return library


def run(profile, library, sink):
    """Wins, by way of a dip toward the hole for so many ticks."""
    saved = begin_run(profile, CRAFT, library)
    steer(saved.launch()[1], aim(640, 800), sink)
    fly(saved, GATE)
    assert saved.run.won
    return saved


def without_dilations(storage):
    def stripped(text):
        value = json.loads(text)
        if isinstance(value, dict):
            value.pop("dilation", None)
        return json.dumps(value)

    return Memory({key: stripped(text) for key, text in storage.entries.items()})


def table(profile):
    return [summary.dilation for summary in profile.scores["voyage"].top()]


def test_a_deeper_run_passes_its_equals_and_the_deepest_flight_is_kept_beside_the_quickest(library):
    profile = Profile(Memory(), RULEBOOK)
    plain, deep = run(profile, library, 0), run(profile, library, 19)
    assert (deep.place, table(profile)) == (1, [deep.dilation, plain.dilation])
    assert best_dilations(profile, library) == {"level1": deep.dilation}
    assert best_flight(profile, library.by_id("level1")).dilation == plain.dilation < deep.dilation


def test_runs_stored_without_it_are_given_it_and_none_is_dropped_meanwhile(library):
    storage = Memory()
    before = Profile(storage, RULEBOOK)
    deepest = [run(before, library, sink).dilation for sink in (*[0] * 9, 19)][-1]
    profile = Profile(without_dilations(storage), RULEBOOK)
    newcomer = run(profile, library, 17).dilation
    assert sum(1 for _ in read_missing_dilations(profile, library)) > 300
    assert table(profile)[:2] == [deepest, newcomer]
    assert best_dilations(profile, library) == {"level1": deepest}
    assert sum(1 for _ in read_missing_dilations(profile, library)) < 20


def test_a_run_is_the_same_run_before_and_after_it_is_read(library):
    storage = Memory()
    here = Profile(storage, RULEBOOK)
    saved = run(here, library, 19)
    take_in(here, exported(Profile(without_dilations(storage), RULEBOOK)))
    assert table(here) == [saved.dilation]


def test_a_run_carried_on_survives_a_reload_opens_levels_and_never_ranks(tmp_path):
    library, profile = campaign(tmp_path / "plain"), Profile(Memory(), RULEBOOK)
    lost = begin_run(profile, CRAFT, library)
    fly(lost, GATE, STAR, STAR, STAR)
    carry_on(profile, lost.run, library)
    saved = resumed(profile, library)
    assert (saved.run.level_id, saved.run.lives, saved.carried_on) == ("level2", 3, True)
    fly(saved, GATE, GATE)
    assert (saved.run.won, saved.place, saved.replay) == (True, None, None)
    assert [summary.points for summary in profile.scores["voyage"].top()] == [1]
    assert [marks.clean for marks in profile.progress.of(library.order).values()] == [True, False, True]
