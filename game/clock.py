"""Real time as the game needs it: frames as whole ticks, and the date as a seed."""

from collections.abc import Iterator
from datetime import UTC, datetime
from time import process_time

from game.sim.daily import daily_seed
from game.sim.units import TICK_RATE, ticks

LONGEST_FRAME = 0.25  # s; the rest of a longer stall is dropped
AWAY = 0.5  # s; a longer gap is a hidden tab, not a slow frame
RETURN = 0.1  # s that such a gap counts for, so that the game never fast-forwards
TICKING_TIME = 0.02  # s of the processor's time, after which a frame starts no more ticks


def played(seconds: float) -> float:
    """How much of the time since the last frame the game lives through."""
    return RETURN if seconds > AWAY else min(max(seconds, 0.0), LONGEST_FRAME)


def utc_now() -> datetime:
    return datetime.now(UTC)


def todays_seed() -> int:
    return daily_seed(utc_now().date())


def minutes_left_today() -> int:
    """Until the daily seed turns, at midnight UTC. Rounded up, so never 0."""
    now = utc_now()
    return 24 * 60 - (60 * now.hour + now.minute)


class TickClock:
    def __init__(self) -> None:
        self.alpha = 0.0  # how far this frame lies between the last tick and the next, 0 to 1
        self._owed = 0  # ticks that fell due in frames with no time for them

    def advance(self, seconds: float, speed: float = 1.0) -> int:
        """The ticks that have fallen due. `speed` changes how often they fall, never their length."""
        due, self.alpha = divmod(self.alpha + played(seconds) * speed * TICK_RATE, 1.0)
        return int(due)

    def ticks(self, seconds: float, speed: float = 1.0) -> Iterator[None]:
        """Yields for each tick due until the frame's time is spent, so a heavy level only runs slower."""
        self._owed = min(self._owed + self.advance(seconds, speed), ticks(LONGEST_FRAME))
        deadline = process_time() + TICKING_TIME
        while self._owed:
            self._owed -= 1
            yield
            if process_time() > deadline:
                return
