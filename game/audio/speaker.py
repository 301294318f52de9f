"""What the host supplies to make a noise, and the names of the noises."""

from collections.abc import Sequence
from enum import IntEnum, auto
from typing import Protocol

import numpy as np
from numpy.typing import NDArray

SAMPLE_RATE = 24_000  # Hz
CHANNELS = 29
CHIRP_HERTZ = 880  # unbent

Samples = NDArray[np.float32]  # (2, n): left and right, within -1 to 1


class Sound(IntEnum):
    """In the order they are synthesised: what a new player meets first comes first."""

    MOVE = auto()
    CONFIRM = auto()
    BACK = auto()
    ENGINE_IDLE = auto()
    ENGINE_FULL = auto()
    HOOP = auto()
    RUSH = auto()
    EDGE = auto()
    SHOT = auto()
    ROCK_SMALL = auto()
    ROCK_MEDIUM = auto()
    ROCK_LARGE = auto()
    SCORE_FIFTHS = auto()
    NEAR_MISS = auto()
    IMPACT = auto()
    DRONE_FAR = auto()
    DRONE_NEAR = auto()
    DRONE_DEEP = auto()
    CONSUMED = auto()
    BURN = auto()
    SWALLOWED = auto()
    POWER_UP = auto()
    GLINT = auto()
    SPARE = auto()
    GATE = auto()
    MEDAL = auto()
    CHIRP = auto()
    MERGER = auto()
    SCORE_HAZE = auto()
    SCORE_CLUSTER = auto()
    GAME_OVER = auto()
    BELL_LOW = auto()
    BELL_MIDDLE = auto()
    BELL_HIGH = auto()
    VICTORY = auto()
    # These have no recipe: they are loaded anew for each galaxy.
    THEME_AIR = auto()
    THEME_PULSE = auto()
    THEME_RUN = auto()


class Speaker(Protocol):
    """Plays whole buffers on CHANNELS channels, which it adds together. Every channel starts silent."""

    @property
    def ready(self) -> bool:
        """Sound has been allowed. Until then, which may be for ever, nothing is loaded or played."""

    def load(self, sound: Sound, samples: Samples) -> None: ...

    def mix(self, volumes: Sequence[float]) -> None:
        """Set every channel's volume, 0 to 1."""

    def play(self, channel: int, sound: Sound, loop: bool) -> None:
        """Replace whatever the channel was playing."""

    def bend(self, channel: int, pitch: float) -> None:
        """Play so many times as fast. Once for an effect, as it starts; at every mix for a loop."""

    def suspend(self) -> None:
        """Let the device rest. The volumes are already zero."""

    def resume(self) -> None: ...
