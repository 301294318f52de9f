"""pygame.mixer itself, playing into a file through SDL's disk driver."""

import time

import numpy as np
import pygame
import pytest

from game.audio.director import Audio, Cue
from game.audio.mixer import CEILING
from game.audio.speaker import CHANNELS, CHIRP_HERTZ, SAMPLE_RATE, Sound
from game.host.sound_desktop import FULL_SCALE, DesktopSpeaker
from game.settings import Settings
from tests.audio.meters import loaded_audio, samples_of, spectrum
from tests.audio.test_clipping import EVENTS, LOUDEST


class Disk:
    def __init__(self, path):
        self.path = path

    @property
    def seconds(self):
        return self.path.stat().st_size / 4 / SAMPLE_RATE

    def wait(self, seconds):
        """Until that much more sound has been played; returns how much was."""
        start = self.seconds
        for _ in range(20_000):
            if (played := self.seconds - start) >= seconds:
                return played
            time.sleep(0.002)
        raise AssertionError("the mixer has stopped")

    def heard(self):
        pygame.mixer.quit()
        return np.fromfile(self.path, np.int16).reshape(-1, 2).T / FULL_SCALE


@pytest.fixture
def disk(tmp_path, monkeypatch):
    pygame.mixer.quit()
    monkeypatch.setenv("SDL_AUDIODRIVER", "disk")
    monkeypatch.setenv("SDL_DISKAUDIOFILE", str(tmp_path / "out.raw"))
    yield Disk(tmp_path / "out.raw")
    pygame.mixer.quit()


def test_a_buffer_comes_out_as_it_went_in_at_its_channels_volume(disk):
    speaker, samples = DesktopSpeaker(), samples_of(Sound.NEAR_MISS)
    speaker.suspend()
    speaker.resume()
    speaker.load(Sound.NEAR_MISS, samples)
    speaker.mix([0.5 * (channel == CHANNELS - 1) for channel in range(CHANNELS)])
    speaker.play(CHANNELS - 1, Sound.NEAR_MISS, loop=False)
    disk.wait(0.8)
    heard = disk.heard()
    start = np.abs(heard[0]).argmax() - np.abs(samples[0]).argmax()
    assert np.abs(heard[:, start : start + samples.shape[1]] - samples / 2).max() < 3 / FULL_SCALE


def test_everything_at_once_does_not_clip(disk):
    audio = loaded_audio(DesktopSpeaker(), **LOUDEST)
    for _ in range(20):
        audio.hear(EVENTS)
        audio.flight(1, 1)
        audio.update(disk.wait(0.04))
    assert 0.1 < np.abs(disk.heard()).max() < CEILING


def test_a_machine_with_no_sound_device_plays_silently(monkeypatch):
    pygame.mixer.quit()
    monkeypatch.setenv("SDL_AUDIODRIVER", "none such")
    speaker = DesktopSpeaker()
    audio = Audio(speaker, Settings())
    audio.cue(Cue.CONFIRM)
    audio.suspend()
    audio.resume()
    audio.update(0.1)
    assert not speaker.ready
    assert pygame.mixer.get_init() is None


def test_an_effect_and_a_loop_are_bent_to_their_pitch(disk):
    speaker = DesktopSpeaker()
    speaker.mix([0.5] * CHANNELS)
    for channel, sound in enumerate((Sound.HOOP, Sound.CHIRP)):
        speaker.load(sound, samples_of(sound))
        speaker.play(channel, sound, loop=sound is Sound.CHIRP)
    speaker.bend(0, 1.5)
    while disk.seconds < 0.8:
        speaker.bend(1, 2.5)
        disk.wait(0.01)
    hertz, power = spectrum(disk.heard())
    assert hertz[power.argmax()] == pytest.approx(2.5 * CHIRP_HERTZ, abs=15)
    assert hertz[power[hertz < 800].argmax()] == pytest.approx(1.5 * 440, abs=10)
