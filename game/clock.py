"""Turns frames of any length into whole ticks."""

from game.sim.units import TICK_RATE

LONGEST_FRAME = 0.1  # s; the rest of a longer stall is dropped, so that the game never fast-forwards


class TickClock:
    def __init__(self) -> None:
        self.alpha = 0.0  # how far this frame lies between the last tick and the next, 0 to 1

    def advance(self, seconds: float, speed: float = 1.0) -> int:
        """The ticks that have fallen due. `speed` changes how often they fall, never their length."""
        due, self.alpha = divmod(self.alpha + min(max(seconds, 0.0), LONGEST_FRAME) * speed * TICK_RATE, 1.0)
        return int(due)
