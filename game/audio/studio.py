"""Turns recipes into buffers, in steps too short to delay a frame."""

from collections.abc import Generator, Iterator
from itertools import accumulate

import numpy as np

from game.audio.beds import BEDS
from game.audio.effects import EFFECTS
from game.audio.mixer import SLICE, Clip, Mixer
from game.audio.speaker import SAMPLE_RATE, Samples
from game.audio.synth import Recipe

RECIPES = dict(sorted((BEDS | EFFECTS).items()))
FADE_OUT = 0.25  # the share of an effect over which its tail is brought to nothing


def record_all(mixer: Mixer) -> Iterator[None]:
    for sound, recipe in RECIPES.items():
        samples, clip = yield from record(recipe)
        mixer.load(sound, samples, clip)
        yield


def record(recipe: Recipe) -> Generator[None, None, tuple[Samples, Clip]]:
    length = round(recipe.seconds * SAMPLE_RATE)
    samples = np.empty((2, length), np.float32)
    peaks = []
    for start in range(0, length, SLICE):
        t = np.arange(start, min(start + SLICE, length), dtype=np.float64) / SAMPLE_RATE
        wave = recipe.wave(t)
        if not recipe.loop:
            wave = wave * np.minimum((recipe.seconds - t) / (FADE_OUT * recipe.seconds), 1.0)
        samples[:, start : start + SLICE] = wave
        peaks.append(float(np.abs(wave).max()))
        yield
    scale = recipe.peak / max(peaks)
    samples *= scale
    yield
    peaks_to_come = [scale * peak for peak in accumulate(reversed(peaks), max)][::-1]
    return samples, Clip(peaks_to_come, recipe.loop)
