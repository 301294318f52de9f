"""The level being edited: its history, its selection, and what has been flown on it."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from game.editing.forecast import Forecast
from game.editing.history import History, Version, loading, previewing
from game.editing.kit import Kit, Search, Trail
from game.editing.measures import clamp
from game.editing.outlook import Outlook
from game.editing.things import Disc, Edit, EditError, Sort, Thing
from game.editing.tools import Tool
from game.render import theme
from game.render.theme import Colour
from game.scenes.context import Context
from game.scenes.long_job import run_job, spend
from game.sim.levels.level import Level
from game.sim.replay import Replay
from game.sim.units import TICK_RATE
from game.store.kept_levels import Draft
from game.words import race_time

GRID = 20  # px

SEARCH_SLICE = 0.022  # s of each frame
PATIENCE = 0.06  # s for which an edit may hold up a frame. Only a stranger's long leads take more
REMARK_TIME = 5.0  # s

FORKED = "This level was changed in another tab, so you are now editing a copy. Both are on your shelf."


class Remark(NamedTuple):
    text: str
    colour: Colour = theme.TEXT


class Desk:
    def __init__(self, context: Context, kit: Kit, draft: Draft, level: Level) -> None:
        self.kit = kit
        self.draft = draft
        self.history = History(level)
        self.preview: Version | None = None  # of a drag under way
        self.tool: Tool | None = None
        self.snaps = False
        self.playing = False
        self.watched = 0  # the tick that the player last asked to see
        self.trail: Trail | None = None
        self.progress: float | None = None  # of a search under way
        self.remark: Remark | None = None
        self._context = context
        self._outlook = Outlook(kit, level)
        self._time = 0.0  # ticks
        self._remark_age = 0.0
        self._search: Iterator[None] = iter(())
        self._routes: dict[str, Trail] = {}  # by hash, so that an undo brings one back
        self._clears = {clear.legs[0].level_hash: clear for clear in [draft.kept.clear] if clear}

    @property
    def level(self) -> Level:
        """As it is shown."""
        return (self.preview or self.history.now).level

    @property
    def selection(self) -> Thing | None:
        return (self.preview or self.history.now).selection

    @property
    def outlook(self) -> Outlook:
        if self._outlook.level is not self.level:
            self._outlook = Outlook(self.kit, self.level, self._outlook)
        return self._outlook

    @property
    def forecast(self) -> Forecast:
        return self.outlook.forecast

    @property
    def tick(self) -> int:
        return min(int(self._time), self.kit.span(self.level))

    @property
    def route(self) -> Trail | None:
        return self._routes.get(self.level.hash)

    @property
    def clear(self) -> Replay | None:
        """The author's best of this very version."""
        return self._clears.get(self.level.hash)

    @property
    def cleared_ms(self) -> int | None:
        return self.kit.clear_ms(self.clear) if self.clear else None

    @property
    def route_ms(self) -> int | None:
        return self.kit.clear_ms(self.route.clear) if self.route and self.route.clear else None

    def discs(self) -> dict[Thing, Disc]:
        """Everything, where it is at this tick."""
        if not self.tick:
            return self.forecast.opening
        things, places = dict(self.forecast.opening), self.forecast.places(self.tick)
        for number in self.forecast.moving:
            if (thing := Thing(Sort.BODY, number)) in things:
                things[thing] = things[thing]._replace(centre=places[number])
        return things

    def say(self, text: str, colour: Colour = theme.TEXT) -> None:
        self.remark, self._remark_age = Remark(text, colour), 0.0

    def seek(self, tick: float) -> None:
        self._time, self.playing = clamp(tick, 0, self.forecast.ticks), False
        self.watched = self.tick

    @property
    def selection_is_away(self) -> bool:
        """It has moved on from where it opens, which is where it is edited."""
        thing = self.selection
        if not (thing and self.tick):
            return False
        return thing.sort is Sort.PAIR or (
            thing.sort is Sort.BODY and bool(self.level.bodies[thing.number].feels)
        )

    def bring_back_selection(self) -> None:
        if self.selection_is_away:
            self._time, self.playing = 0.0, False

    def snapped(self, place: complex) -> complex:
        return complex(round(place.real / GRID), round(place.imag / GRID)) * GRID if self.snaps else place

    def try_out(self, make: Callable[[], Edit]) -> bool:
        """Show an edit without keeping it. False if it is refused, and the last one shown stands."""

        def steps() -> Iterator[None]:
            self.preview = yield from previewing(make())

        try:
            spend(steps(), PATIENCE)
        except EditError as refusal:
            self.say(str(refusal), theme.DANGER)
            return False
        self.remark = None
        self.bring_back_selection()
        return True

    def perform(self, make: Callable[[], Edit], then: Callable[[], object] = lambda: None) -> None:
        def steps() -> Iterator[None]:
            try:
                self.history.keep((yield from loading(make())))
            except EditError as refusal:
                self.say(str(refusal), theme.DANGER)
            else:
                self._changed()
                self.bring_back_selection()
                then()

        self.preview, work = None, steps()
        if not spend(work, PATIENCE):
            run_job(self._context, "edit", work)

    def undo(self) -> None:
        self.history.undo()
        self._changed()

    def redo(self) -> None:
        self.history.redo()
        self._changed()

    def note_flight(self, trail: Trail) -> None:
        self.trail = trail
        if self._context.settings.game_speed < 1:
            self.say("To count as a clear, it must be flown at full speed")
        if not trail.clear or not (time := self.kit.clear_ms(trail.clear)):
            return
        if not self.cleared_ms or time < self.cleared_ms:
            self._clears[self.level.hash] = trail.clear
            self._save()
        self.say(f"Cleared in {race_time(time)} s. It is ready to share", theme.GOOD)

    def toggle_search(self) -> None:
        self.tool = None
        if self.progress is not None:
            self.progress = None
        elif self.route:
            self._show_route()
        else:
            self.progress, self._search = 0.0, self._searching(self.level, self.kit.find_route(self.level))

    def update(self, seconds: float) -> None:
        self._remark_age += seconds
        if self._remark_age > REMARK_TIME:
            self.remark = None
        if self.progress is not None and not self.preview:
            spend(self._search, SEARCH_SLICE)
        self.outlook.extend()
        if self.playing:
            self._time += seconds * TICK_RATE
            self.watched = self.tick
            if self._time > (len(self.route.poses) + TICK_RATE if self.route else self.forecast.ticks):
                self.seek(0)

    def _searching(self, level: Level, search: Search) -> Iterator[None]:
        try:
            while True:
                self.progress = next(search)
                yield
        except StopIteration as end:
            self.progress, route = None, end.value
        if route:
            self._routes[level.hash] = route
            self._show_route()
        else:
            self.say("No route was found. You may still find one", theme.DANGER)

    def _show_route(self) -> None:
        self.seek(0)
        self.playing = True
        self.say("Press Test to race this route", theme.INFO)

    def _changed(self) -> None:
        self.preview = self.remark = None
        if self.level.document != self.draft.kept.document:
            self.progress = None
            self._save()

    def _save(self) -> None:
        if self.draft.save(self.level.document, self.clear):
            self._context.notify(FORKED)
