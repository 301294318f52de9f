"""What comes out of the speaker as the game is played."""

from itertools import count, pairwise

import numpy as np
import pytest

from game.audio import director
from game.audio.director import Audio, Cue, sound_of
from game.audio.score import BELLS, STEMS
from game.audio.speaker import Sound
from game.settings import Settings
from game.sim.events import Event, EventKind
from tests.audio.meters import FRAME, SMALL_SPEAKER, Tape, centroid, decibels, listen, loaded_audio


def rig(**settings):
    """Audio whose loops have started, and its tape."""
    tape = Tape()
    audio = loaded_audio(tape, **settings)
    audio.update(FRAME)
    tape.played.clear()
    return audio, tape


def steady(throttle=0.0, pull=0.0, **settings):
    audio, tape = rig(**settings)
    listen(audio, tape, 1, throttle, pull)
    return listen(audio, tape, 2, throttle, pull)


def rising(values):
    return all(earlier < later for earlier, later in pairwise(values))


def test_the_engine_grows_louder_and_brighter_with_the_throttle():
    heard = [steady(throttle=throttle, music_volume=0) for throttle in (0.1, 0.4, 0.7, 1)]
    assert rising(map(decibels, heard))
    assert rising(map(centroid, heard))


def test_the_drone_deepens_and_grows_with_the_pull():
    heard = [steady(pull=pull, music_volume=0) for pull in (0.1, 0.45, 0.7, 1)]
    assert rising(map(decibels, heard))
    assert rising(map(centroid, reversed(heard)))
    assert min(decibels(each, above=SMALL_SPEAKER) for each in heard) > -38


def test_the_score_is_quiet_but_there_on_a_phone():
    score = steady()
    assert decibels(score) < decibels(steady(throttle=1, music_volume=0)) - 5
    assert decibels(score, above=SMALL_SPEAKER) > -42


def test_the_score_rings_its_bells_sparsely():
    audio, tape = rig()
    for _ in range(3000):
        audio.update(0.1)
    assert set(tape.played) == set(BELLS)
    assert 300 / 17 < len(tape.played) < 300 / 6


def test_the_engine_and_drone_stop_when_no_scene_flies():
    audio, tape = rig(music_volume=0)
    listen(audio, tape, 1, throttle=1, pull=1)
    for _ in range(60):
        audio.update(FRAME)
    assert not any(tape.volumes)


@pytest.mark.parametrize("kind", EventKind)
def test_every_event_is_heard(kind):
    audio, tape = rig(music_volume=0)
    audio.hear([Event(kind)])
    assert decibels(listen(audio, tape, 0.2)) > -35


def test_no_two_events_sound_alike_and_larger_rocks_break_deeper():
    assert len({sound_of(Event(kind)) for kind in EventKind}) == len(EventKind)
    rocks = [sound_of(Event(EventKind.ROCK_BROKEN, size=radius)) for radius in (12, 23, 38)]
    assert rocks == [Sound.ROCK_SMALL, Sound.ROCK_MEDIUM, Sound.ROCK_LARGE]


@pytest.mark.parametrize(("tag", "glints"), [(0, False), (1, True), (2, True)])
def test_only_a_precious_rock_glints(tag, glints):
    audio, tape = rig()
    audio.hear([Event(EventKind.ROCK_BROKEN, tag=tag)])
    audio.update(FRAME)
    assert (Sound.GLINT in tape.played) == glints


@pytest.mark.parametrize("cue", Cue)
def test_a_cue_plays_once_however_often_a_frame_asks(cue):
    audio, tape = rig()
    for _ in range(5):
        audio.cue(cue)
    listen(audio, tape, 0.1)
    assert tape.played == [cue.value]


def test_the_two_volumes_are_separate():
    assert not steady(throttle=1, pull=1, music_volume=0, effects_volume=0).any()
    assert np.array_equal(steady(throttle=1, pull=1, effects_volume=0), steady())
    loud, soft = (decibels(steady(throttle=1, music_volume=0, effects_volume=each)) for each in (1, 0.5))
    assert loud - soft == pytest.approx(9, abs=0.3)


def test_mute_silences_everything_until_it_is_lifted():
    audio, tape = rig()
    listen(audio, tape, 0.5, throttle=1)
    audio._settings.mute = True
    audio.cue(Cue.VICTORY)
    assert not listen(audio, tape, 0.5, throttle=1).any()
    audio.suspend()
    audio.resume()
    assert not tape.running
    audio._settings.mute = False
    assert listen(audio, tape, 0.5).any()
    assert tape.running
    assert tape.played == []


def test_suspending_needs_no_further_frame_and_leaves_no_stale_effect():
    audio, tape = rig(music_volume=0)
    audio.hear([Event(EventKind.GATE)])
    assert listen(audio, tape, 0.3, throttle=1).any()
    audio.suspend()
    assert not tape.running
    assert not tape.run(0.1).any()
    audio.hear([Event(EventKind.BURN)])
    audio.resume()
    assert not listen(audio, tape, 0.3).any()
    assert listen(audio, tape, 0.3, throttle=1).any()


def test_the_speaker_is_called_only_when_something_changes():
    audio, tape = rig(music_volume=0)
    listen(audio, tape, 2, throttle=0.6, pull=0.3)
    tape.calls = 0
    listen(audio, tape, 2, throttle=0.6, pull=0.3)
    assert tape.calls == 0
    listen(audio, tape, 10 * FRAME, throttle=1, pull=1)
    assert tape.calls == 5  # 30 times a second


def test_nothing_is_synthesised_or_played_until_sound_is_allowed():
    tape = Tape(ready=False)
    audio = Audio(tape, Settings())
    audio.hear([Event(kind) for kind in EventKind])
    listen(audio, tape, 1, throttle=1)
    assert (tape.loaded, tape.calls) == ({}, 0)


@pytest.mark.parametrize(("in_play", "readings"), [(True, 3), (False, 19)])
def test_synthesis_gives_way_to_the_frame_and_finishes(monkeypatch, in_play, readings):
    """The clock here moves 0.35 ms for each step of synthesis."""
    steps = count()
    monkeypatch.setattr(director, "perf_counter", lambda: next(steps) * 0.00035)
    tape = Tape()
    audio = Audio(tape, Settings())
    audio.update(FRAME, in_play=in_play)
    assert next(steps) == readings
    for _ in range(1000):
        audio.update(FRAME, in_play=in_play)
    assert list(tape.loaded) == [sound for sound in Sound if sound not in STEMS]
