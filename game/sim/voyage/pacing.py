"""How quickly a person can aim, and how long a level may take them."""

from game.sim.levels.level import Level
from game.sim.units import TICK_RATE, VIEW_WIDTH, ticks
from game.sim.voyage.world import Moment

AIMS_PER_SECOND = 8
HOLD = TICK_RATE // AIMS_PER_SECOND  # ticks for which a pointer stays put
OVERTIME = 15  # seconds allowed after the camera has stopped


def time_limit(level: Level) -> int:
    """In ticks."""
    return ticks(OVERTIME + (level.sail if scroll_speed(level) else 0))


def scroll_speed(level: Level) -> float:
    return (level.width - VIEW_WIDTH) / level.sail if level.sail > 0 else 0.0


def gate_in_view(level: Level, moment: Moment) -> bool:
    return level.gate.x - level.gate.half_width < moment.camera + VIEW_WIDTH
