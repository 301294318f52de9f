"""Plays a theme into three loops that keep step: its air, its pulse, and the run that tops them.

Notes are looked up in tables, which is quick enough for a theme to be made while its level fades in.
"""

from collections.abc import Iterable, Iterator
from functools import cache
from math import exp2
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.audio.mixer import SLICE
from game.audio.speaker import SAMPLE_RATE, Samples, Sound
from game.audio.synth import band, glide, reed, strike
from game.audio.themes import BASS, STRINGS, Instrument, Theme
from game.sim.steps import Steps

Mono = NDArray[np.float32]

PEAKS = {Sound.THEME_AIR: 0.24, Sound.THEME_PULSE: 0.32, Sound.THEME_RUN: 0.17}
ECHO_SIXTEENTHS, ECHO = 3, 0.4  # each echo is in the other ear, and so much as loud as the last

_TABLE_BITS = 14
_RING = 3.5  # decays for which a note lasts
_PIECE = 8 * SLICE  # samples that a step computes
_STRETCH = 64 * SLICE  # samples that a step adds or scales
_DETUNING = 1.003  # between the strings on the left and on the right
_SEMITONES = {"C": -9, "D": -7, "E": -5, "F": -4, "G": -2, "A": 0, "B": 2}  # from A


class Stroke(NamedTuple):
    sixteenth: int
    wave: Mono
    left: float
    right: float


def hertz(note: str) -> float:
    """Of a name such as F#4."""
    return 440 * exp2((_SEMITONES[note[0]] + note.count("#")) / 12 + int(note[-1]) - 4)


def perform(theme: Theme) -> Steps[dict[Sound, Samples]]:
    bar, sixteenth = len(theme.bass), round(SAMPLE_RATE * 15 / theme.tempo)
    parts = {Sound.THEME_AIR: (8, _air), Sound.THEME_PULSE: (4, _pulse), Sound.THEME_RUN: (4, _run)}
    stems = {}
    for stem, (bars, part) in parts.items():
        samples = np.zeros((2, bars * bar * sixteenth), np.float32)
        for stroke in part(theme, _Notes()):
            if stroke:
                yield from _add(samples, stroke, stroke.sixteenth * sixteenth)
            yield
        yield from _scale(samples, PEAKS[stem])
        stems[stem] = samples
    return stems


class _Notes:
    """Each is computed once, a piece at a time."""

    def __init__(self) -> None:
        self._made: dict[tuple[Instrument, float], Mono] = {}

    def sound(self, instrument: Instrument, pitch: float) -> Steps[Mono]:
        if (instrument, pitch) not in self._made:
            pure, rich = _table((1.0,)), _table((0.0, *instrument.overtones))
            wave = self._made[instrument, pitch] = np.empty(
                round(_RING * instrument.decay * SAMPLE_RATE), np.float32
            )
            for start in range(0, len(wave), _PIECE):
                end = min(start + _PIECE, len(wave))
                turns = np.arange(start, end, dtype=np.uint32) * np.uint32(pitch / SAMPLE_RATE * 2**32)
                phase = (turns >> 32 - _TABLE_BITS).astype(np.intp)
                loudness, brightness = _envelopes(instrument, start, end, len(wave))
                wave[start:end] = loudness * (pure.take(phase) + brightness * rich.take(phase))
                yield
        return self._made[instrument, pitch]


def _air(theme: Theme, notes: _Notes) -> Iterator[Stroke | None]:
    for number, chord in enumerate(2 * _chords(theme)):
        for pitch in chord:
            for detuned, ears in ((pitch, (0.2, 0.06)), (pitch * _DETUNING, (0.06, 0.2))):
                yield Stroke(number * len(theme.bass), (yield from notes.sound(STRINGS, detuned)), *ears)
    for eighth, note in enumerate(theme.melody.replace("|", "").split()):
        if note != ".":
            yield from _echoed(2 * eighth, (yield from notes.sound(theme.lead, hertz(note))), 0.62, echoes=3)


def _pulse(theme: Theme, notes: _Notes) -> Iterator[Stroke | None]:
    for number, (root, *_) in enumerate(_chords(theme)):
        low = root / 2 if root > 140 else root
        for at, (bass, drum) in enumerate(zip(theme.bass, theme.drum, strict=True), number * len(theme.bass)):
            if bass != ".":
                yield Stroke(at, (yield from notes.sound(BASS, low * (2 if bass == "o" else 1))), 0.5, 0.5)
            if drum == "X":
                yield Stroke(at, _kick(), 1.0, 1.0)


def _run(theme: Theme, notes: _Notes) -> Iterator[Stroke | None]:
    runner = theme.runner._replace(decay=0.09, mellowing=0.07)
    for number, chord in enumerate(_chords(theme)):
        for at, (step, drum) in enumerate(zip(theme.run, theme.drum, strict=True), number * len(theme.bass)):
            if step != ".":
                octave, place = divmod(int(step), len(chord))
                wave = yield from notes.sound(runner, chord[place] * 2 ** (octave + 1))
                yield from _echoed(at, wave, 0.65 if at % 2 else 1.0, echoes=1)
            if drum == "x":
                yield Stroke(at, _tick(), 0.5, 0.8)


def _chords(theme: Theme) -> list[list[float]]:
    return [[hertz(note) for note in chord.split()] for chord in theme.chords.split("|")]


def _echoed(sixteenth: int, wave: Mono, level: float, echoes: int) -> Iterable[Stroke]:
    yield Stroke(sixteenth, wave, level, level)
    for number in range(1, echoes + 1):
        faded = level * ECHO**number
        yield Stroke(
            sixteenth + number * ECHO_SIXTEENTHS, wave, faded * (number % 2), faded * (1 - number % 2)
        )


def _add(samples: Samples, stroke: Stroke, start: int) -> Iterator[None]:
    """What rings past the end of the loop is heard at its start."""
    wave, length = stroke.wave, samples.shape[1]
    while len(wave):
        start %= length
        count = min(len(wave), length - start, _STRETCH // 2)
        for ear, level in enumerate((stroke.left, stroke.right)):
            if level:
                samples[ear, start : start + count] += wave[:count] * level
        wave, start = wave[count:], start + count
        yield


def _scale(samples: Samples, peak: float) -> Iterator[None]:
    stretches = [samples.ravel()[start : start + _STRETCH] for start in range(0, samples.size, _STRETCH)]
    loudest = 0.0
    for stretch in stretches:
        loudest = max(loudest, stretch.max(), -stretch.min())
        yield
    for stretch in stretches:
        np.multiply(stretch, peak / loudest, out=stretch)
        yield


@cache
def _table(harmonics: tuple[float, ...]) -> Mono:
    size = 1 << _TABLE_BITS
    table = np.zeros(size, np.float32)
    for number, strength in enumerate(harmonics, 1):
        table += strength * _sine().take(np.arange(size) * number & size - 1)
    return table


@cache
def _sine() -> Mono:
    return np.sin(np.linspace(0, 2 * np.pi, 1 << _TABLE_BITS, endpoint=False)).astype(np.float32)


@cache
def _envelopes(instrument: Instrument, start: int, end: int, length: int) -> tuple[Mono, Mono]:
    t = np.arange(start, end) / SAMPLE_RATE
    loudness = strike(t, instrument.attack, instrument.decay) * np.minimum(
        4 - 4 * t * SAMPLE_RATE / length, 1
    )
    return loudness.astype(np.float32), np.exp(-t / instrument.mellowing).astype(np.float32)


@cache
def _kick() -> Mono:
    t = np.arange(SAMPLE_RATE // 3) / SAMPLE_RATE
    wave = reed(glide(t, 240, 55, 0.022), 1.6 * np.exp(-t / 0.03)) * strike(t, 0.002, 0.07) * (1 - 3 * t)
    return wave.astype(np.float32)


@cache
def _tick() -> Mono:
    t = np.arange(SAMPLE_RATE // 10) / SAMPLE_RATE
    return (band(t, 4400, 1500) * strike(t, 0.001, 0.014)).astype(np.float32)
