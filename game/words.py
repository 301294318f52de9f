"""Numbers, as a player reads them."""

from game.sim.units import TICK_RATE


def clock(ticks: int) -> str:
    minutes, seconds = divmod(ticks // TICK_RATE, 60)
    return f"{minutes}:{seconds:02}"


def counted(number: int, noun: str) -> str:
    return f"{number} {noun}{'' if number == 1 else 's'}"


def unranked_note(game_speed: float) -> str:
    return f"Unranked: {game_speed:.0%} speed" if game_speed < 1 else ""


def race_time(ms: int) -> str:
    """9.042, or 1:09.042."""
    minutes, rest = divmod(ms, 60_000)
    return f"{minutes}:{rest / 1000:06.3f}" if minutes else f"{rest / 1000:.3f}"


def time_gap(ms: int) -> str:
    return f"{'+' if ms > 0 else '-'}{race_time(abs(ms))}" if ms else race_time(0)
