"""Gives sounds their channels, and keeps their sum from clipping.

A sum is never larger than the sum of its terms' peaks. The mixer knows the highest peak that each sound has
still to play, so it turns everything down before the sound that would pass the ceiling starts.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from math import floor
from typing import NamedTuple

from game.audio.speaker import CHANNELS, SAMPLE_RATE, Samples, Sound, Speaker

CEILING = 0.9  # of full scale; the rest allows for a speaker's own smoothing of volumes
SLICE = 1024  # samples
LONGEST_STEP = 0.05  # s; a stalled frame ages sounds by no more, since one may have started late in it
LATENCY = 0.12  # s by which the speaker may run behind the mixer's clock
RECOVERY = 1.2  # volume a second, after turning down
REPEAT_GAP = 0.045  # s; closer repeats are heard as one sound, only harsher
VOLUME_STEPS = 128  # as in SDL_mixer


class Clip(NamedTuple):
    peaks_to_come: list[float]  # for each slice, the highest peak from there to the end
    loop: bool


@dataclass(slots=True)
class _Voice:
    sound: Sound
    clip: Clip
    age: float = 0.0  # s
    pitch: float = 1.0

    @property
    def reach(self) -> float:
        """The highest peak that it may yet play; zero once it has surely ended."""
        peaks = self.clip.peaks_to_come
        index = 0 if self.clip.loop else int(max(0.0, self.age - LATENCY) * SAMPLE_RATE / SLICE)
        return peaks[index] if index < len(peaks) else 0.0


class Mixer:
    def __init__(self, speaker: Speaker) -> None:
        self._speaker = speaker
        self._clips: dict[Sound, Clip] = {}
        self._voices: dict[int, _Voice] = {}  # by channel
        self._starting: list[int] = []
        self._volumes = [0.0] * CHANNELS
        self._gain = 1.0

    def load(self, sound: Sound, samples: Samples, clip: Clip) -> None:
        self._speaker.load(sound, samples)
        self.admit(sound, clip)

    def admit(self, sound: Sound, clip: Clip) -> None:
        """One that the speaker has loaded. A loop starts at once, on an effect's channel if it must."""
        self._clips[sound] = clip
        if clip.loop:
            own = {channel for channel, voice in self._voices.items() if voice.sound is sound}
            self._start(sound, min(own or self._free_channels() or self._effects()))

    @property
    def starting(self) -> bool:
        """A sound is waiting for the next update."""
        return bool(self._starting)

    def has(self, sound: Sound) -> bool:
        return sound in self._clips

    def play(self, sound: Sound, pitch: float = 1.0) -> None:
        """It starts at the next update, unless it is not loaded yet or every channel is busy.

        `pitch` is 1 or more, so that its peaks come no later than the mixer expects them.
        """
        if not self.has(sound):
            return
        repeated = any(voice.sound is sound and voice.age < REPEAT_GAP for voice in self._voices.values())
        if not repeated and (free := self._free_channels()):
            self._start(sound, min(free), pitch)

    def bend(self, loop: Sound, pitch: float) -> None:
        for channel, voice in self._voices.items():
            if voice.sound is loop and channel not in self._starting:
                self._speaker.bend(channel, pitch)
                return

    def update(self, seconds: float, level: Callable[[Sound], float]) -> None:
        """`level` says how loud each sound should be, 0 to 1."""
        step = min(seconds, LONGEST_STEP)
        self._age(step)
        levels, reach = {}, 0.0
        for channel, voice in self._voices.items():
            if loudness := level(voice.sound):
                levels[channel] = loudness
                reach += loudness * voice.reach
        self._gain = min(self._gain + RECOVERY * step, CEILING / max(reach, CEILING))
        self._mix(levels)
        for channel in self._starting:
            voice = self._voices[channel]
            self._speaker.play(channel, voice.sound, voice.clip.loop)
            if voice.pitch != 1:
                self._speaker.bend(channel, voice.pitch)
        self._starting.clear()

    def silence(self) -> None:
        """Effects are dropped; loops are heard again at the next update."""
        for channel in self._effects():
            del self._voices[channel]
        self._starting = [channel for channel in self._starting if channel in self._voices]
        self._mix({})

    def _start(self, sound: Sound, channel: int, pitch: float = 1.0) -> None:
        self._voices[channel] = _Voice(sound, self._clips[sound], pitch=pitch)
        self._starting.append(channel)

    def _free_channels(self) -> set[int]:
        return set(range(CHANNELS)) - self._voices.keys()

    def _effects(self) -> set[int]:
        return {channel for channel, voice in self._voices.items() if not voice.clip.loop}

    def _age(self, seconds: float) -> None:
        for channel, voice in list(self._voices.items()):
            if not voice.clip.loop and channel not in self._starting:
                voice.age += seconds
                if not voice.reach:
                    del self._voices[channel]

    def _mix(self, wanted: Mapping[int, float]) -> None:
        volumes = [0.0] * CHANNELS
        for channel, volume in wanted.items():
            volumes[channel] = floor(self._gain * volume * VOLUME_STEPS) / VOLUME_STEPS
        if volumes != self._volumes:
            self._volumes = volumes
            self._speaker.mix(volumes)
