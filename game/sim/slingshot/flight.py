"""One attempt at a course."""

from collections.abc import Iterable
from copy import copy
from enum import StrEnum
from math import ceil, sqrt

from game.sim.digest import digest
from game.sim.events import Event, EventKind
from game.sim.levels.level import Kind, Level
from game.sim.simulation import Result
from game.sim.slingshot.command import COAST, DIRECTIONS, GO_ON, is_burn
from game.sim.slingshot.contact import STRIDE, meet
from game.sim.slingshot.edge import GRACE, PENALTY_MS
from game.sim.slingshot.ephemeris import Place, ephemeris_of
from game.sim.slingshot.path import Craft
from game.sim.slingshot.refuge import refuge
from game.sim.slingshot.step import fall, outside, push, rebound
from game.sim.units import TICK_RATE, ticks

CLOSE_PASS = 60.0  # px above a body's drawn edge
MAX_TICKS = ticks(20 * 60)
MAX_GO_ONS = 99  # each costs a search, which a false replay could otherwise ask for without end


class Outcome(StrEnum):
    FLYING = "flying"
    FINISH = "finish"
    CLEARED = "cleared"  # finished after going on, so with no time
    CONSUMED = "consumed"
    BURN = "burn"
    TIMEOUT = "timeout"


_CRASHES = frozenset((Outcome.CONSUMED, Outcome.BURN))
_ENDS = frozenset((Outcome.FINISH, Outcome.CLEARED, Outcome.TIMEOUT))


class Flight:
    def __init__(self, course: Level, start: Craft | None = None) -> None:
        """`start` tests a course from any state; such a flight has no time."""
        self.course = course
        self.ephemeris = ephemeris_of(course)
        self.craft = start or Craft(0, *course.spawn, *course.velocity)
        self.outcome = Outcome.FLYING
        self.waiting = True  # the world stands still until a burn. Clear it to start without one
        self.timed = start is None
        self.burning = COAST  # the command that the engine obeyed in the last tick
        self.fuel = course.fuel  # ticks of burn left; None is no limit
        self.touches = 0
        self.splits: list[int] = []  # the clock at each hoop, ms
        self._last_contact = -GRACE
        self._go_ons = 0
        self._closing: set[int] = set()  # the bodies that the craft is close to, and nearing

    def __deepcopy__(self, _memo: object) -> "Flight":
        """A copy shares the course and the bodies' motion."""
        twin = copy(self)
        twin.splits = self.splits.copy()
        return twin

    @property
    def tick(self) -> int:
        return self.craft.tick

    @property
    def places(self) -> tuple[Place, ...]:
        return self.ephemeris.at(self.craft.tick)

    @property
    def crashed(self) -> bool:
        return self.outcome in _CRASHES

    @property
    def over(self) -> bool:
        """A crash is not the end, since the player may go on."""
        return self.outcome in _ENDS

    @property
    def time_ms(self) -> int | None:
        """The time of a finish, with its penalties."""
        return self.splits[-1] if self.outcome is Outcome.FINISH else None

    @property
    def clock_ms(self) -> int:
        finished = self.outcome in (Outcome.FINISH, Outcome.CLEARED)
        return self.splits[-1] if finished else self._clock(self.tick)

    def heeds(self, command: int) -> bool:
        """Whether `step` would take a tick. There is no need to record a command that it would not."""
        if self.over:
            return False
        if self.waiting:
            return is_burn(command)
        return self._go_ons < MAX_GO_ONS if command == GO_ON else not self.crashed

    def step(self, command: int) -> list[Event]:
        if not self.heeds(command):
            return []
        events = self._go_on() if command == GO_ON else self._fly(command)
        for index, merger_tick in enumerate(self.ephemeris.merger_ticks):
            if merger_tick == self.tick:
                pair = self.course.pairs[index]
                events.append(Event(EventKind.MERGER, pair.x, pair.y, tag=index))
        if self.tick >= MAX_TICKS and not self.over:
            self.outcome = Outcome.TIMEOUT
        return events

    def result(self) -> Result:
        fuel = -1 if self.fuel is None else self.fuel
        counts = fuel, self.touches, self._last_contact, self._go_ons, self.waiting
        return Result(self.outcome.value, self.time_ms or 0, digest(self.craft, counts, self.splits))

    def _clock(self, tick: float) -> int:
        return ceil(tick * 1000 / TICK_RATE) + self.touches * PENALTY_MS

    def _go_on(self) -> list[Event]:
        self.craft = refuge(self.course, self.tick + 1, self.craft.hoop)
        self.outcome, self.waiting, self.timed = Outcome.FLYING, True, False
        self.burning, self.fuel = COAST, self.course.fuel
        self._go_ons += 1
        self._closing = set()
        return []

    def _fly(self, command: int) -> list[Event]:
        tick, x, y, vx, vy, hoop = self.craft
        pulls, events = self.ephemeris.pulls(tick), []
        self.waiting = False
        self.burning = command if is_burn(command) and self.fuel != 0 else COAST
        if self.burning:
            way_x, way_y = DIRECTIONS[command]
            vx, vy = push(vx, vy, way_x * self.course.thrust, way_y * self.course.thrust, sqrt)
            if self.fuel is not None:
                self.fuel -= 1
        next_x, next_y, vx, vy, near = fall(x, y, vx, vy, pulls, CLOSE_PASS + STRIDE, sqrt)
        places = self.places if near else ()
        if touched := outside(next_x, next_y):
            next_x, next_y, vx, vy = rebound(next_x, next_y, vx, vy)
        dx, dy = next_x - x, next_y - y
        entered, struck, end = meet(x, y, dx, dy, self.course.hoops[hoop:], places)
        if end < 1:
            next_x, next_y = x + dx * end, y + dy * end
        self.craft = Craft(tick + 1, next_x, next_y, vx, vy, hoop + len(entered))

        for number, share in enumerate(entered, hoop):
            events.append(self._thread(number, tick + share))
        if struck:
            events.append(self._crash(struck))
        elif self.outcome is Outcome.FLYING:
            events += self._touch() if touched else ()
            events += self._close_passes(places)
        return events

    def _thread(self, number: int, tick: float) -> Event:
        self.splits.append(self._clock(tick))
        if number == len(self.course.hoops) - 1:
            self.outcome = Outcome.FINISH if self.timed else Outcome.CLEARED
        x, y, radius = self.course.hoops[number]
        kind = EventKind.GATE if self.over else EventKind.HOOP
        return Event(kind, x, y, self.craft.vx, self.craft.vy, radius, number)

    def _crash(self, body: Place) -> Event:
        swallowed = body.kind is Kind.BLACK_HOLE
        self.outcome = Outcome.CONSUMED if swallowed else Outcome.BURN
        return self._event(EventKind.CONSUMED if swallowed else EventKind.BURN, body.radius, body.number)

    def _touch(self) -> list[Event]:
        fresh = self.tick - self._last_contact > GRACE
        self._last_contact = self.tick
        self.touches += fresh
        return [self._event(EventKind.EDGE, 0.0, self.touches)] if fresh else []

    def _close_passes(self, places: Iterable[Place]) -> list[Event]:
        """One for each body whose closest approach came in this tick. Its size is the gap."""
        _, x, y, vx, vy, _ = self.craft
        events, closing = [], set()
        for place in places:
            dx, dy = x - place.x - place.dx, y - place.y - place.dy
            gap = sqrt(dx * dx + dy * dy) - place.radius
            if gap > CLOSE_PASS:
                continue
            if dx * (vx - place.dx * TICK_RATE) + dy * (vy - place.dy * TICK_RATE) < 0:
                closing.add(place.number)
            elif place.number in self._closing:
                events.append(self._event(EventKind.NEAR_MISS, gap, place.number))
        self._closing = closing
        return events

    def _event(self, kind: EventKind, size: float, tag: int) -> Event:
        _, x, y, vx, vy, _ = self.craft
        return Event(kind, x, y, vx, vy, size, tag)
