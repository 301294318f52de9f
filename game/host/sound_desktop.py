"""Sound through pygame.mixer."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import pygame

from game.audio.speaker import CHANNELS, SAMPLE_RATE, Samples, Sound
from game.sim.units import Floats

FULL_SCALE = 32767
BUFFER = 256  # samples: 11 ms
PIECE = 1200  # samples of a bent loop that are queued at a time: 50 ms, longer than from mix to mix


@dataclass
class Playing:
    sound: pygame.mixer.Sound
    loop: bool
    position: float | None = None  # in the loop, once it has been bent
    pitch: float = 1.0

    def piece(self, pitch: float) -> pygame.mixer.Sound:
        """The loop's next piece, which slides to the pitch."""
        positions = (self.position or 0.0) + np.linspace(self.pitch, pitch, PIECE).cumsum()
        self.position, self.pitch = float(positions[-1]), pitch
        return resampled(self.sound, positions)


def resampled(sound: pygame.mixer.Sound, positions: Floats) -> pygame.mixer.Sound:
    samples, before = pygame.sndarray.samples(sound), positions.astype(np.intp)
    first, second = (samples.take(before + step, 0, mode="wrap").astype(float) for step in (0, 1))
    between = first + (second - first) * (positions - before)[:, None]
    return pygame.mixer.Sound(buffer=between.astype(np.int16).tobytes())


class DesktopSpeaker:
    """On a machine with no sound device it is never ready, and the game plays silently."""

    def __init__(self) -> None:
        self._sounds: dict[Sound, pygame.mixer.Sound] = {}
        self._channels: list[pygame.mixer.Channel] = []
        self._playing: dict[int, Playing] = {}  # by channel
        try:
            pygame.mixer.init(SAMPLE_RATE, size=-16, channels=2, buffer=BUFFER, allowedchanges=0)
        except pygame.error:
            return
        pygame.mixer.set_num_channels(CHANNELS)
        self._channels = [pygame.mixer.Channel(index) for index in range(CHANNELS)]
        self.mix([0.0] * CHANNELS)

    @property
    def ready(self) -> bool:
        return bool(self._channels)

    def load(self, sound: Sound, samples: Samples) -> None:
        interleaved = (samples.T * FULL_SCALE).astype(np.int16).tobytes()
        self._sounds[sound] = pygame.mixer.Sound(buffer=interleaved)

    def mix(self, volumes: Sequence[float]) -> None:
        for channel, volume in zip(self._channels, volumes, strict=True):
            channel.set_volume(volume)

    def play(self, channel: int, sound: Sound, loop: bool) -> None:
        self._channels[channel].play(self._sounds[sound], loops=-1 if loop else 0)
        self._playing[channel] = Playing(self._sounds[sound], loop)

    def bend(self, channel: int, pitch: float) -> None:
        """SDL_mixer has one speed, so the sound is resampled: an effect whole, and a loop a piece ahead."""
        output, playing = self._channels[channel], self._playing[channel]
        if not playing.loop:
            length = len(pygame.sndarray.samples(playing.sound))
            output.play(resampled(playing.sound, np.arange(0, length - 1, pitch)))
            return
        if playing.position is None or not output.get_busy():
            playing.pitch = pitch
            output.play(playing.piece(pitch))
        if not output.get_queue():
            output.queue(playing.piece(pitch))

    def suspend(self) -> None:
        if self.ready:
            pygame.mixer.pause()

    def resume(self) -> None:
        if self.ready:
            pygame.mixer.unpause()
