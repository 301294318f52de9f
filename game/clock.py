"""Real time as the game needs it: frames as whole ticks, and the date as a seed."""

from datetime import UTC, datetime

from game.sim.daily import daily_seed
from game.sim.units import TICK_RATE

LONGEST_FRAME = 0.25  # s; the rest of a longer stall is dropped
AWAY = 0.5  # s; a longer gap is a hidden tab, not a slow frame
RETURN = 0.1  # s that such a gap counts for, so that the game never fast-forwards


def played(seconds: float) -> float:
    """How much of the time since the last frame the game lives through."""
    return RETURN if seconds > AWAY else min(max(seconds, 0.0), LONGEST_FRAME)


def todays_seed() -> int:
    return daily_seed(datetime.now(UTC).date())


class TickClock:
    def __init__(self) -> None:
        self.alpha = 0.0  # how far this frame lies between the last tick and the next, 0 to 1

    def advance(self, seconds: float, speed: float = 1.0) -> int:
        """The ticks that have fallen due. `speed` changes how often they fall, never their length."""
        due, self.alpha = divmod(self.alpha + played(seconds) * speed * TICK_RATE, 1.0)
        return int(due)
