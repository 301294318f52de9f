"""The sum of all channels stays under full scale, whatever is asked for."""

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.audio import mixer
from game.audio.director import Cue
from game.audio.speaker import CHANNELS, Sound
from game.sim.events import Event, EventKind
from tests.audio.meters import FRAME, Tape, listen, loaded_audio, samples_of

EVENTS = [Event(kind) for kind in EventKind] + [Event(EventKind.ROCK_BROKEN, size=size) for size in (23, 38)]
LOUDEST = {"music_volume": 1, "effects_volume": 1}
ROUNDING = 1e-6


def everything_at_once(tape):
    audio = loaded_audio(tape, **LOUDEST)
    listen(audio, tape, 2, throttle=1, pull=1)
    peak = 0
    for _ in range(240):
        audio.hear(EVENTS)
        for cue in Cue:
            audio.cue(cue)
        peak = max(peak, listen(audio, tape, FRAME, throttle=1, pull=1).max())
    return peak


def test_everything_at_once_stays_under_the_ceiling():
    tape = Tape(rectified=True)
    assert 0.3 < everything_at_once(tape) <= mixer.CEILING + ROUNDING
    assert len(tape.channels) == CHANNELS


def test_without_the_ceiling_it_would_clip(monkeypatch):
    monkeypatch.setattr(mixer, "CEILING", 100)
    assert everything_at_once(Tape()) > 1


FRAMES = st.tuples(
    st.sampled_from([0.0, 1 / 240, FRAME, 1 / 30, 0.25]),
    st.lists(st.sampled_from(EVENTS), max_size=4),
    st.sampled_from([0, 0.5, 1]),
    st.sampled_from([0, 0.3, 1]),
    st.sampled_from(["", "", "", "", "blink", "soft", "loud"]),
)


@settings(max_examples=30, deadline=None, derandomize=True, database=None)
@given(st.lists(FRAMES, min_size=30, max_size=80), st.sampled_from([0, 0.06]))
def test_no_play_passes_the_ceiling_even_if_every_peak_lines_up(frames, delay):
    tape = Tape(rectified=True, delay=delay)
    audio = loaded_audio(tape, **LOUDEST)
    for seconds, events, throttle, pull, accident in frames:
        assert tape.run(seconds).max(initial=0) <= mixer.CEILING + ROUNDING
        if accident == "blink":
            audio.suspend()
            audio.resume()
        elif accident:
            audio._settings.effects_volume = 1 if accident == "loud" else 0.1
        audio.hear(events)
        audio.flight(throttle, pull)
        audio.update(seconds)


def test_a_sound_alone_is_not_turned_down_even_after_a_loud_moment():
    tape = Tape()
    audio = loaded_audio(tape, music_volume=0, effects_volume=1)
    audio.hear(EVENTS)
    listen(audio, tape, 4.5)
    audio.hear([Event(EventKind.IMPACT)])
    expected = samples_of(Sound.IMPACT)
    assert listen(audio, tape, 1.5)[:, : expected.shape[1]] == pytest.approx(expected)


def test_a_loop_that_arrives_while_every_channel_is_busy_is_still_heard():
    tape = Tape()
    busy = mixer.Mixer(tape)
    samples = np.full((2, 10), 0.01, np.float32)
    busy.load(Sound.GATE, samples, mixer.Clip([0.01] * 100, loop=False))
    for _ in range(CHANNELS + 1):
        busy.play(Sound.GATE)
        for _ in range(2):
            busy.update(0.05, lambda _: 1)
    assert len(tape.played) == CHANNELS
    busy.load(Sound.DRONE_FAR, samples, mixer.Clip([0.01], loop=True))
    busy.update(FRAME, lambda _: 1)
    assert tape.played[-1] is Sound.DRONE_FAR
