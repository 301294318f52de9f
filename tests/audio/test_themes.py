"""The five themes, measured as buffers and as they are played."""

from functools import cache
from itertools import combinations

import numpy as np
import pytest

from game.audio.orchestra import PEAKS, hertz, perform
from game.audio.score import LINGERING, STEMS, TIDES
from game.audio.speaker import SAMPLE_RATE, Sound
from game.audio.themes import THEMES
from game.sim.levels.document import GalaxyName
from game.sim.steps import finish
from tests.audio.meters import FRAME, SMALL_SPEAKER, Tape, decibels, loaded_audio, spectrum


@cache
def stems_of(galaxy):
    return finish(perform(THEMES[galaxy]))


def fly(audio, galaxy, seconds, speed=0.0, pull=0.0):
    for _ in range(round(seconds / FRAME)):
        audio.theme(galaxy, speed, pull)
        audio.update(FRAME)


def volumes(tape):
    """Of each sound that is on a channel."""
    by_buffer = {id(playing[0]): tape.volumes[channel] for channel, playing in tape.channels.items()}
    return {sound: by_buffer.get(id(samples), 0) for sound, samples in tape.loaded.items()}


@pytest.fixture
def rig(monkeypatch):
    monkeypatch.setattr("game.audio.director.REHEARSAL", 60)
    tape = Tape()
    return loaded_audio(tape, music_volume=1), tape


@pytest.mark.parametrize("galaxy", GalaxyName)
def test_a_theme_fills_its_bars_and_its_loops_keep_step(galaxy):
    theme, (air, pulse, run) = THEMES[galaxy], stems_of(galaxy).values()
    assert [2 * len(bar.split()) for bar in theme.melody.split("|")] == [len(theme.bass)] * 8
    assert air.shape[1] == 2 * pulse.shape[1] == 2 * run.shape[1]
    assert pulse.shape[1] / SAMPLE_RATE == pytest.approx(len(theme.bass) * 60 / theme.tempo, rel=1e-3)


@pytest.mark.parametrize("galaxy", GalaxyName)
def test_each_loop_has_its_peak_and_no_seam_and_suits_a_phone(galaxy):
    for stem, samples in stems_of(galaxy).items():
        assert np.abs(samples).max() == pytest.approx(PEAKS[stem])
        assert np.abs(samples[:, 0] - samples[:, -1]).max() < np.percentile(np.abs(np.diff(samples[0])), 99)
        part = samples[:, : 1 << 16] * np.hanning(1 << 16)
        assert decibels(part, above=SMALL_SPEAKER) > decibels(part) - 13
        assert decibels(part, above=0.4 * SAMPLE_RATE) < decibels(part) - 60
        assert np.square(samples.mean(0)).mean() > 0.5 * np.square(samples).mean()


@pytest.mark.parametrize("galaxy", GalaxyName)
def test_a_theme_opens_on_its_written_note(galaxy):
    frequencies, power = spectrum(stems_of(galaxy)[Sound.THEME_AIR][:, :4800])
    assert frequencies[power.argmax()] == pytest.approx(hertz(THEMES[galaxy].melody.split()[0]), abs=5)
    assert (hertz("A4"), hertz("C#3")) == pytest.approx((440, 138.59), abs=0.01)


def test_no_two_galaxies_share_a_tempo_a_lead_or_a_rhythm():
    for one, other in combinations(THEMES.values(), 2):
        assert all(getattr(one, part) != getattr(other, part) for part in ("tempo", "lead", "bass", "melody"))


@pytest.mark.parametrize("flights", [[(0, 0), (300, 0), (800, 0)], [(100, 0), (100, 0.2), (100, 1)]])
def test_the_pulse_builds_with_speed_and_with_depth(rig, flights):
    audio, tape = rig
    heard = []
    for speed, pull in flights:
        fly(audio, GalaxyName.ANTENNAE, 3, speed, pull)
        heard.append([volumes(tape)[stem] for stem in STEMS])
    air, pulse, run = zip(*heard, strict=True)
    assert min(air) > 0.9
    assert pulse[0] + 0.3 < pulse[1] < pulse[2]
    assert run[0] == run[1] == 0 < 0.6 < run[2]


def test_a_new_galaxy_takes_the_same_channels_and_the_choirs_return_after_the_flight(rig):
    audio, tape = rig
    fly(audio, GalaxyName.ANTENNAE, 1)
    channels = set(tape.channels)
    fly(audio, GalaxyName.SOMBRERO, 6, speed=800)
    assert set(tape.channels) == channels
    assert np.array_equal(tape.loaded[Sound.THEME_AIR], stems_of(GalaxyName.SOMBRERO)[Sound.THEME_AIR])
    assert not any(volumes(tape)[choir] for choir in TIDES)
    for seconds, playing in ((4, {Sound.THEME_AIR}), (LINGERING, set())):
        for _ in range(round(seconds * 10)):
            audio.update(0.1)
        assert {stem for stem in STEMS if volumes(tape)[stem]} == playing
    assert volumes(tape)[Sound.SCORE_FIFTHS] > 0.4


def test_a_theme_gets_more_of_each_frame_while_its_level_fades_in(monkeypatch):
    monkeypatch.setattr("game.audio.director.REHEARSAL", 0)
    monkeypatch.setattr("game.audio.director.REHEARSAL_IN_A_FADE", 60)
    tape = Tape()
    audio = loaded_audio(tape)
    for fading in (False, True):
        audio.theme(GalaxyName.PINWHEEL, 0, 0)
        audio.update(FRAME, fading=fading)
        assert (Sound.THEME_AIR in tape.loaded) == fading
