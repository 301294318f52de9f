"""Tells a stroke of the hand from a nudge or a slow creep."""

from math import dist

from game.input.events import Vector

LENGTH = 48  # design px: 23 CSS px on a small phone
WITHIN = 0.5  # s


class Sweep:
    def __init__(self, place: Vector, now: float) -> None:
        self._start = self._last = place
        self._since = now

    def follow(self, place: Vector, now: float) -> Vector | None:
        """Where the stroke began, if this move completes one."""
        if now - self._since > WITHIN:
            self._start, self._since = self._last, now
        self._last = place
        if dist(self._start, place) <= LENGTH:
            return None
        start, self._start, self._since = self._start, place, now
        return start
