"""The ambient score: three choirs that swell and ebb out of step, and now and then a far bell."""

from math import cos, tau

from game.audio.speaker import Sound
from game.sim.rng import Random

BELLS = (Sound.BELL_LOW, Sound.BELL_MIDDLE, Sound.BELL_HIGH)
BELL_GAP = (6.0, 17.0)  # s
# Each choir's lowest level and the seconds from one ebb to the next.
TIDES = {Sound.SCORE_FIFTHS: (0.6, 29.0), Sound.SCORE_HAZE: (0.0, 47.0), Sound.SCORE_CLUSTER: (0.0, 83.0)}
MUSIC = frozenset((*BELLS, *TIDES))


class Score:
    def __init__(self) -> None:
        self._random = Random(2001)
        self._time = 0.0
        self._next_bell = BELL_GAP[1]

    def advance(self, seconds: float) -> Sound | None:
        """The bell to ring, if one is due."""
        self._time += seconds
        if self._time < self._next_bell:
            return None
        self._next_bell = self._time + self._random.uniform(*BELL_GAP)
        return self._random.choice(BELLS)

    def levels(self) -> dict[Sound, float]:
        return {
            choir: lowest + (1 - lowest) * ((1 - cos(tau * self._time / period)) / 2) ** 2
            for choir, (lowest, period) in TIDES.items()
        }
