"""The score. A flight has its galaxy's theme; elsewhere three choirs swell out of step, with a far bell."""

from math import cos, sqrt, tau

from game.audio.speaker import Sound
from game.sim.levels.document import GalaxyName
from game.sim.rng import Random

BELLS = (Sound.BELL_LOW, Sound.BELL_MIDDLE, Sound.BELL_HIGH)
BELL_GAP = (6.0, 17.0)  # s
# Each choir's lowest level and the seconds from one ebb to the next.
TIDES = {Sound.SCORE_FIFTHS: (0.6, 29.0), Sound.SCORE_HAZE: (0.0, 47.0), Sound.SCORE_CLUSTER: (0.0, 83.0)}
# The urgency at which each loop of a theme comes in, and that at which it is full.
STEMS = {Sound.THEME_AIR: (-1.0, 0.0), Sound.THEME_PULSE: (0.05, 0.6), Sound.THEME_RUN: (0.45, 1.0)}
MUSIC = frozenset((*BELLS, *TIDES, *STEMS))
LINGERING = 15.0  # s for which a theme's air outlasts the flight, and so carries through a card
URGENT_SPEED = 800.0  # px/s, which alone would bring in everything
URGENT_DEPTH = 0.7  # what the deepest pull adds


class Score:
    def __init__(self) -> None:
        self.galaxy: GalaxyName | None = None  # whose theme is wanted
        self.loaded: GalaxyName | None = None  # whose theme the loops hold
        self._random = Random(2001)
        self._time = 0.0
        self._next_bell = BELL_GAP[1]
        self._urgency = 0.0
        self._last_flown = 0.0

    def follow(self, galaxy: GalaxyName, speed: float, pull: float) -> None:
        self.galaxy, self._last_flown = galaxy, self._time
        self._urgency = speed / URGENT_SPEED + URGENT_DEPTH * sqrt(pull)

    def advance(self, seconds: float) -> Sound | None:
        """The bell to ring, if one is due."""
        if self._time > self._last_flown:
            self._urgency = 0.0
        if self._time > self._last_flown + LINGERING:
            self.galaxy = None
        self._time += seconds
        if self._time < self._next_bell:
            return None
        self._next_bell = self._time + self._random.uniform(*BELL_GAP)
        return None if self.galaxy else self._random.choice(BELLS)

    def levels(self) -> dict[Sound, float]:
        """A loop that is left out is silent."""
        if self.galaxy and self.galaxy is self.loaded:
            shares = {stem: (self._urgency - start) / (full - start) for stem, (start, full) in STEMS.items()}
            return {stem: min(max(share, 0.0), 1.0) for stem, share in shares.items()}
        return {
            choir: lowest + (1 - lowest) * ((1 - cos(tau * self._time / period)) / 2) ** 2
            for choir, (lowest, period) in TIDES.items()
        }
