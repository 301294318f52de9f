"""Sound through pygame.mixer."""

from collections.abc import Sequence

import numpy as np
import pygame

from game.audio.speaker import CHANNELS, SAMPLE_RATE, Samples, Sound

FULL_SCALE = 32767
BUFFER = 256  # samples: 11 ms


class DesktopSpeaker:
    """On a machine with no sound device it is never ready, and the game plays silently."""

    def __init__(self) -> None:
        self._sounds: dict[Sound, pygame.mixer.Sound] = {}
        self._channels: list[pygame.mixer.Channel] = []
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

    def suspend(self) -> None:
        if self.ready:
            pygame.mixer.pause()

    def resume(self) -> None:
        if self.ready:
            pygame.mixer.unpause()
