"""The daily course: its streak, and a result to paste into a chat."""

from datetime import date, timedelta
from itertools import count

from game.clock import todays_seed
from game.scenes.slingshot.result import Result
from game.sim.daily import daily_seed
from game.store.profile import Profile
from game.words import counted, race_time

ON_THE_DAY = "daily"  # the mark of a day's seed, if its course was finished before the day was out


def is_today(seed: int) -> bool:
    return seed == todays_seed()


def mark_if_today(profile: Profile, seed: int) -> None:
    if is_today(seed):
        profile.progress.mark(str(seed), [ON_THE_DAY])


def streak(profile: Profile) -> int:
    """Days in a row, up to today; or up to yesterday, while today's course is still to be flown."""
    flown, today = set(profile.progress.marked(ON_THE_DAY)), date.fromisoformat(str(todays_seed()))
    last = today - timedelta(days=str(todays_seed()) not in flown)
    return next(days for days in count() if str(daily_seed(last - timedelta(days))) not in flown)


def streak_words(days: int) -> str:
    return f"{counted(days, 'day')} in a row" if days else ""


def result_text(result: Result, days: int, link: str) -> str:
    """A square for each hoop: green, or red if the craft touched the edge on the way to it."""
    squares = "".join(
        "\N{LARGE GREEN SQUARE}" if clean else "\N{LARGE RED SQUARE}" for clean in result.clean_legs
    )
    medal = f", {result.medal.name.lower()} medal" if result.medal else ""
    time = f"{squares} {race_time(result.flight.clock_ms)} s{medal}"
    return "\n".join(filter(None, (f"Slingshot: {result.course.name}", time, streak_words(days), link)))
