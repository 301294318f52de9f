"""What each tab of Records lists."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from game.library import Library
from game.scenes.context import Context
from game.scenes.declaration import Cabinet
from game.scenes.records.captions import date, describe, obstacle
from game.scenes.records.rows import Row
from game.sim.ranking import ALL_TIME, Summary
from game.store.replay_lists import ReplayList, Table

NO_SCORES = "Your best {} runs will stand here, each with its replay."
NO_FLIGHTS = "Your best flight on each level is kept here, to watch, share or race as a ghost."
NONE_RECEIVED = "Replays that you open from a link or a file are kept here, to watch or race as a ghost."


class Listed(NamedTuple):
    home: ReplayList
    summary: Summary
    badge: str = ""
    ranked: bool = False  # it stands in its game's table

    def row(self, cabinet: Cabinet, library: Library) -> Row:
        title, result, detail = describe(self.summary, cabinet, library, ranked=self.ranked)
        note = obstacle(self.summary, cabinet, library) or date(self.summary)
        if self.ranked and self.badge:
            return Row(title=result, detail=detail, note=note, badge=self.badge)
        return Row(title=title, detail=detail, value=result, note=note, badge=self.badge)


class Tab(NamedTuple):
    name: str
    when_empty: str
    listed: Callable[[], list[Listed]]


def tabs_of(context: Context, cabinet: Cabinet) -> list[Tab]:
    profile = context.profile
    return [
        *(
            Tab(game.rules.name, NO_SCORES.format(game.rules.name), partial(_scores, profile.scores[mode]))
            for mode, game in cabinet.items()
        ),
        Tab("Flights", NO_FLIGHTS, partial(_best_flights, context)),
        Tab("Received", NONE_RECEIVED, partial(_received, profile.received)),
    ]


def _scores(table: Table) -> list[Listed]:
    """The all-time places, then the winners of other contests, such as a day's, newest first."""
    standings = table.standings()
    top = standings.pop(ALL_TIME, [])
    others = {summary for placed in standings.values() for summary in placed}.difference(top)
    return [
        *(Listed(table, summary, str(place), ranked=True) for place, summary in enumerate(top, 1)),
        *(Listed(table, each, ranked=True) for each in sorted(others, key=lambda each: -each.when)),
    ]


def _best_flights(context: Context) -> list[Listed]:
    numbers = {level_id: number for number, level_id in enumerate(context.library.order, 1)}
    flights = [
        Listed(table, summary, str(numbers.get(summary.level, "")))
        for table in context.profile.best_flights.values()
        for summary in reversed(table.summaries())
    ]
    return sorted(flights, key=lambda each: numbers.get(each.summary.level, len(numbers) + 1))


def _received(received: ReplayList) -> list[Listed]:
    return [Listed(received, summary) for summary in reversed(received.summaries())]
