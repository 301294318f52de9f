"""A speaker that plays into an array, and the meters that tests read it with."""

from functools import cache

import numpy as np

from game.audio.director import Audio
from game.audio.speaker import CHANNELS, SAMPLE_RATE
from game.audio.studio import RECIPES, record
from game.settings import Settings

FRAME = 1 / 60
SMALL_SPEAKER = 400  # Hz, below which a phone plays next to nothing


@cache
def recording(recipe):
    steps = record(recipe)
    while True:
        try:
            next(steps)
        except StopIteration as end:
            return end.value


def samples_of(sound):
    return recording(RECIPES[sound])[0]


class Tape:
    """`rectified` plays magnitudes, as though every sound's peaks fell together with one sign."""

    def __init__(self, *, ready=True, rectified=False, delay=0.0):
        self.ready = ready
        self.rectified = rectified
        self.delay = round(delay * SAMPLE_RATE)
        self.running = True
        self.calls = 0
        self.loaded = {}
        self.played = []
        self.volumes = [0.0] * CHANNELS
        self.channels = {}

    def load(self, sound, samples):
        self.loaded[sound] = np.abs(samples) if self.rectified else samples

    def mix(self, volumes):
        self.calls += 1
        self.volumes = list(volumes)

    def play(self, channel, sound, loop):
        self.calls += 1
        self.played.append(sound)
        self.channels[channel] = [self.loaded[sound], loop, -self.delay, 1.0]

    def bend(self, channel, pitch):
        self.channels[channel][3] = pitch

    def suspend(self):
        self.running = False

    def resume(self):
        self.running = True

    def run(self, seconds):
        """It runs even while suspended: silence must come from the volumes."""
        out = np.zeros((2, round(seconds * SAMPLE_RATE)))
        for channel, playing in self.channels.items():
            samples, loop, position, pitch = playing
            playing[2] += out.shape[1] * pitch
            if self.volumes[channel]:
                at = np.floor(position + np.arange(out.shape[1]) * pitch).astype(int)
                heard = (at >= 0) & (loop | (at < samples.shape[1]))
                out += samples.take(at, 1, mode="wrap") * heard * self.volumes[channel]
        return out


def loaded_audio(speaker, **settings):
    """An Audio that skips the wait for synthesis."""
    audio = Audio(speaker, Settings(**settings))
    audio._synthesis = iter(())
    for sound, recipe in RECIPES.items():
        audio._mixer.load(sound, *recording(recipe))
    return audio


def listen(audio, tape, seconds, throttle=0.0, pull=0.0):
    frames = []
    for _ in range(round(seconds / FRAME)):
        audio.flight(throttle, pull)
        audio.update(FRAME)
        frames.append(tape.run(FRAME))
    return np.hstack(frames)


def spectrum(samples):
    """The frequencies and mean-square powers of the two ears folded to mono."""
    mono = samples.mean(0)
    return np.fft.rfftfreq(len(mono), 1 / SAMPLE_RATE), 2 * np.abs(np.fft.rfft(mono) / len(mono)) ** 2


def decibels(samples, above=0):
    hertz, power = spectrum(samples)
    return 10 * np.log10(power[hertz >= above].sum() + 1e-20)


def centroid(samples):
    hertz, power = spectrum(samples)
    return (hertz * power).sum() / power.sum()
