"""Numbers, as a player reads them."""

from game.sim.units import TICK_RATE


def clock(ticks: int) -> str:
    minutes, seconds = divmod(ticks // TICK_RATE, 60)
    return f"{minutes}:{seconds:02}"


def counted(number: int, noun: str) -> str:
    return f"{number} {noun}{'' if number == 1 else 's'}"


def unranked_note(game_speed: float) -> str:
    return f"Unranked: {game_speed:.0%} speed" if game_speed < 1 else ""
