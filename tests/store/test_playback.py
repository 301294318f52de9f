"""Seeking must show exactly what playing through would."""

import random

import pytest

from game.games import RULEBOOK
from game.sim import playback as playback_module
from game.sim.arena.game import Arena
from game.sim.arena.mode import Mode
from game.sim.errors import ForeignReplayError
from game.sim.playback import AFTERMATH, KEYFRAME_EVERY, Playback
from game.sim.verify import check_playable
from game.sim.voyage.rules import VOYAGE
from game.sim.voyage.run import run_before
from game.store.runs import begin_run
from tests.sim.builders import BUSY
from tests.store.builders import CRAFT, GATE, HOVER, SPARE, STAR, arena_run, campaign, fly, practice, steer


def playing(replay, library):
    return Playback(replay, RULEBOOK[replay.mode], library)


def arrive(playback, position):
    """Returns how many steps it took."""
    playback.seek(position)
    return len(list(playback.work()))


def snapshot(playback):
    simulation = playback.simulation
    return playback.leg_number, simulation.tick, simulation.result()


@pytest.fixture
def run(profile, library):
    saved = begin_run(profile, CRAFT, library)
    steer(saved.launch()[1], SPARE, 300)
    fly(saved, STAR, GATE)
    steer(saved.launch()[1], HOVER, 50)
    saved.land()
    fly(saved, GATE)
    return saved.replay


@pytest.mark.parametrize("kind", ["run", "busy", Mode.VOIDROCK, Mode.ACCRETION])
def test_any_seek_arrives_where_playing_does(kind, run, library, tmp_path):
    if kind == "busy":
        library = campaign(tmp_path / "busy", ["busy"], busy=BUSY)
        replay = practice(library.by_id("busy"), ticks=600)
    else:
        replay = run if kind == "run" else arena_run(kind, ticks=3600)
    played, sought = playing(replay, library), playing(replay, library)
    places = [*random.Random(1).sample(range(played.length), 12), 0, played.length, *played.starts]
    expected = {0: snapshot(played)}
    while not played.ended:
        played.step()
        if played.position in places:
            expected[played.position] = snapshot(played)
    for position in places:
        arrive(sought, position)
        assert (sought.position, snapshot(sought)) == (position, expected[position])
    assert not played.strayed
    assert not sought.strayed


def test_a_seek_flies_one_tick_a_step_and_moves_nothing_until_it_arrives(library, monkeypatch):
    playback, flown, step = playing(arena_run(ticks=1200), library), [], Arena.step
    monkeypatch.setattr(Arena, "step", lambda arena, command: flown.append(command) or step(arena, command))
    playback.seek(1100)
    for steps, _ in enumerate(playback.work(), 1):
        assert (len(flown), playback.position, playback.simulation.tick) == (steps, 0, 0)
    assert playback.simulation.tick == 1100


def test_ground_once_covered_is_quick_to_seek_in(library):
    playback = playing(arena_run(ticks=2400), library)
    list(playback.work())
    assert playback.scouted == playback.length
    assert max(arrive(playback, position) for position in (2399, 1, 1500)) < KEYFRAME_EVERY


def test_a_seek_may_be_changed_on_the_way(library):
    playback = playing(arena_run(ticks=1200), library)
    playback.seek(1200)
    next(playback.work())
    arrive(playback, 500)
    assert (playback.position, playback.target) == (500, None)
    arrive(playback, 10**9)
    assert playback.ended


def test_keyframes_are_bounded(library, monkeypatch):
    monkeypatch.setattr(playback_module, "MOST_KEYFRAMES", 3)
    playback = playing(arena_run(ticks=2400), library)
    list(playback.work())
    assert len(playback._keyframes[0]) == 4


def test_a_run_is_shown_with_its_lives_and_without_spares_already_taken(run, library):
    playback = playing(run, library)
    arrive(playback, len(run.legs[0].commands) + AFTERMATH)
    assert (run_before(run, 1).lives, playback.simulation.spares_taken) == (2, 1)


def test_a_false_replay_is_noticed(library):
    replay = practice(library.by_id("level1"))
    leg = replay.legs[0]
    playback = playing(replay._replace(legs=(leg._replace(commands=(STAR,) * len(leg.commands)),)), library)
    list(playback.work())
    assert playback.strayed


def test_every_leg_is_checked_before_watching(run, library, tmp_path):
    list(check_playable(run, VOYAGE, library))
    with pytest.raises(ForeignReplayError, match="a version of the level 'level2'"):
        list(check_playable(run, VOYAGE, campaign(tmp_path / "next", level2={"seed": 8})))
    with pytest.raises(ForeignReplayError, match="version 9 of the rules of Voyage"):
        list(check_playable(run._replace(rules=9), VOYAGE, library))
