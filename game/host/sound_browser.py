"""Sound through Web Audio, by way of web/page/sound.js."""

from collections.abc import Sequence

import page_sound
from pyodide.ffi import create_once_callable

from game.audio.speaker import CHANNELS, SAMPLE_RATE, Samples, Sound


class BrowserSpeaker:
    """It is ready once the browser has let sound start, which takes a gesture."""

    def __init__(self) -> None:
        self.ready = False
        self._volumes = [0.0] * CHANNELS
        self._set_volume = page_sound.setVolume
        self._bend = page_sound.bend
        page_sound.listen(CHANNELS, create_once_callable(self._allowed))

    def load(self, sound: Sound, samples: Samples) -> None:
        page_sound.load(sound.value, samples, SAMPLE_RATE)

    def mix(self, volumes: Sequence[float]) -> None:
        for channel, volume in enumerate(volumes):
            if volume != self._volumes[channel]:  # crossing to the page is dear, and few change at once
                self._volumes[channel] = volume
                self._set_volume(channel, volume)

    def play(self, channel: int, sound: Sound, loop: bool) -> None:
        page_sound.play(channel, sound.value, loop)

    def bend(self, channel: int, pitch: float) -> None:
        self._bend(channel, pitch)

    def suspend(self) -> None:
        page_sound.suspend()

    def resume(self) -> None:
        page_sound.resume()

    def _allowed(self) -> None:
        self.ready = True
