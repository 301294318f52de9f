"""A campaign run that outlives the tab."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import Any

from game.library import Library
from game.sim.errors import GameError, ReplayError
from game.sim.replay import Recorder, Replay, to_text
from game.sim.voyage.craft import Craft, craft_by_id
from game.sim.voyage.fleet import Outcome
from game.sim.voyage.flight import Flight
from game.sim.voyage.rules import VOYAGE
from game.sim.voyage.run import Run
from game.store.database import Database, new_id, now
from game.store.flight_log import FlightLog
from game.store.format import ENDED_RUN, MAX_ENDED_RUNS, RUN, EndedRun, Landing, RunState
from game.store.profile import Profile
from game.store.replay_lists import joined

LOG_EVERY = 15  # ticks: less than a reaction takes, so even a kill cannot wind back a mistake
RESERVE = 4096  # characters set by for a run, so that a death is recorded even when storage is full


class RunMovedError(GameError):
    def __init__(self) -> None:
        super().__init__("This run has been taken up in another tab or window.")


class SavedRun:
    """One tab flies a run: the one that began or last resumed it. Any other gets RunMovedError."""

    def __init__(self, profile: Profile, library: Library, run_id: str, state: RunState) -> None:
        self.run = _in_campaign(state, library.order)
        self.place: int | None = None  # in the high-score table, once it is over
        self._profile = profile
        self._database = profile.database
        self._library = library
        self._id = run_id
        self._state = state
        self._parts: list[Replay] = []
        self._flying: tuple[Recorder, FlightLog] | None = None

    @property
    def replay(self) -> Replay | None:
        """None if some flight's commands were lost."""
        whole = self._parts and len(self._parts) == len(self.run.legs)
        return joined(self._parts) if whole else None

    @property
    def lives(self) -> int:
        """With any spare that the flight in progress has taken."""
        return self.run.lives_with(self._state.spares)

    @property
    def slowed(self) -> bool:
        """Some of it was played below full speed, so it is unranked."""
        return self._state.slowed

    @property
    def carried_on(self) -> bool:
        """It took up where a game over left off, so it is unranked."""
        return bool(self._state.carried_on)

    @property
    def dilation(self) -> int | None:
        return self._state.dilation

    def claim(self) -> None:
        self._save(tab=new_id())

    def resume(self) -> Iterator[None]:
        """Take the run over, and fly its last flight back to where it was left. Each step is brief."""
        if not self._reload():
            raise RunMovedError
        self.claim()
        with suppress(ReplayError):  # the run goes on, without a replay
            for part in self._profile.replays.parts(self._id, len(self.run.legs)):
                self._parts.append(part)
                yield
        if self.run.over:
            self._finish()
            return
        recorder, log = self._take_off()
        for command in log.read():
            recorder.step(command)
            yield
        if recorder.simulation.over:
            self.land()
        else:
            self._save_spares()  # none, if its level has changed

    def launch(self) -> tuple[Flight, Recorder]:
        """The flight in progress, or else the next one, at its first tick."""
        recorder, _ = self._flying or self._take_off()
        assert isinstance(recorder.simulation, Flight)
        return recorder.simulation, recorder

    def checkpoint(self, *, slowed: bool = False, at_once: bool = False) -> None:
        """Call every frame in flight, and with `at_once` when it pauses."""
        if self._flying is None:
            return
        recorder, log = self._flying
        if len(recorder.commands) - log.ticks >= (1 if at_once else LOG_EVERY):
            self._check_tab(slowed=slowed)
            log.write(recorder.commands)
            self._save_spares()

    def land(self, *, slowed: bool = False) -> None:
        """Count the flight, on the tick that ends it. One that is given up costs a craft too."""
        self._check_tab(slowed=slowed)
        flight, recorder = self.launch()
        leg, dilation = recorder.leg(), flight.scored_dilation
        craft_lost = leg.level in (self._state.carried_on, *(earlier.level for earlier in self.run.legs))
        part = VOYAGE.replay([leg], craft=self.run.craft.id)
        text = to_text(part)
        self._profile.replays.put(self._id, len(self.run.legs), text)
        self._parts.append(part)
        self._profile.progress.record(leg, craft_lost=craft_lost)
        self.run.record(leg)
        self._flying = None
        total = None if self.dilation is None else self.dilation + dilation
        self._save(ticks=self._state.ticks + len(leg.commands), spares=0, dilation=total)
        self._database.remove_under(f"log/{self._id}/")
        if not self.slowed:
            self._profile.best_flights[VOYAGE.id].add(part, text, dilation=dilation)
        if self.run.over:
            self._finish()
        else:
            self._profile.progress.reach(self.run.level_id)

    def retire(self) -> None:
        """End it where it stands. What it cleared still counts for the table."""
        if self._reload():
            self._finish()

    def _reload(self) -> bool:
        """False if it has ended elsewhere."""
        state = _state_of(self._database, self._id)
        if state:
            self.run, self._state = _in_campaign(state, self._library.order), state
            self._parts, self._flying = [], None
        return state is not None

    def _take_off(self) -> tuple[Recorder, FlightLog]:
        level = self._library.by_id(self.run.level_id)
        recorder = Recorder(self.run.launch(level), level.id, level.hash)
        self._flying = recorder, FlightLog(self._database, self._id, len(self.run.legs), level.hash)
        return self._flying

    def _check_tab(self, *, slowed: bool) -> None:
        state = _state_of(self._database, self._id)
        if state is None or state.tab != self._state.tab:
            raise RunMovedError
        if slowed and not self.slowed:
            self._save(slowed=True)

    def _save_spares(self) -> None:
        if (spares := self.launch()[0].spares_taken) != self._state.spares:
            self._save(spares=spares)

    def _save(self, **changes: Any) -> None:
        self._state = self._state._replace(
            flights=tuple(map(Landing.of, self.run.legs)), when=now(), **changes
        )
        self._database.write(f"run/{self._id}", RUN.write(self._state), reserve=RESERVE)

    def _finish(self) -> None:
        run, state = self.run, self._state
        if run.legs and not (self.slowed or self.carried_on):
            summary = VOYAGE.ranking.summary(VOYAGE.replay(run.legs, craft=run.craft.id))._replace(
                id=self._id,
                rules=state.rules,
                parts=len(run.legs),
                ticks=state.ticks,
                lives=run.lives if run.won else 0,
                dilation=state.dilation,
            )
            self.place = self._profile.scores[VOYAGE.id].enter(summary)
        if self.place is None:
            self._profile.replays.discard(self._id)
        self._flying = None
        flights = state.flights if run.over else ()
        self._close(EndedRun(origin=state.origin, cleared=state.cleared, flights=flights, when=now()))

    def _close(self, ending: EndedRun) -> None:
        database = self._database
        database.write(f"ended/{self._id}", ENDED_RUN.write(ending))
        database.remove_under(f"log/{self._id}/")
        database.remove(f"run/{self._id}")
        if len(names := database.names("ended/")) > MAX_ENDED_RUNS:
            endings = {name: each for name in names if (each := database.read(f"ended/{name}", ENDED_RUN))}
            oldest_first = sorted(endings, key=lambda name: endings[name].when)
            database.remove(*(f"ended/{name}" for name in oldest_first[:-MAX_ENDED_RUNS]))


def begin_run(profile: Profile, craft: Craft, library: Library) -> SavedRun:
    """Any earlier run stays, since another tab may be flying it: `retire` it if the player says so."""
    return _begin(profile, craft, library, cleared=(), carried_on="")


def carry_on(profile: Profile, lost: Run, library: Library) -> SavedRun:
    """A fresh set of craft, on the level where a run was lost."""
    return _begin(profile, lost.craft, library, lost.order[: lost.levels_cleared], carried_on=lost.level_id)


def _begin(
    profile: Profile, craft: Craft, library: Library, cleared: Sequence[str], carried_on: str
) -> SavedRun:
    run_id = new_id()
    state = RunState(
        origin=run_id,
        craft=craft.id,
        flights=tuple(Landing(level=level_id, outcome=Outcome.GATE, spares=0) for level_id in cleared),
        ticks=0,
        rules=VOYAGE.version,
        slowed=False,
        tab="",
        when=0,
        dilation=0,
        carried_on=carried_on,
    )
    saved = SavedRun(profile, library, run_id, state)
    saved.claim()
    return saved


def run_in_progress(profile: Profile, library: Library) -> SavedRun | None:
    """The run flown most lately. Its `run` can be shown at once; `resume` it before flying on."""
    database = profile.database
    states = {run_id: state for run_id in database.names("run/") if (state := _state_of(database, run_id))}
    latest = max(states, key=lambda run_id: states[run_id].when, default=None)
    return None if latest is None else SavedRun(profile, library, latest, states[latest])


def _state_of(database: Database, run_id: str) -> RunState | None:
    state: RunState | None = database.read(f"run/{run_id}", RUN)
    return state


def _in_campaign(state: RunState, order: Sequence[str]) -> Run:
    """The run as it stands in today's campaign: what it cleared stays cleared, and the rest lies ahead."""
    legs = [flight.leg for flight in state.flights]
    cleared = [leg.level for leg in legs if leg.result.outcome == Outcome.GATE]
    ahead = [
        level for level in dict.fromkeys([*state.levels, *order]) if level in order and level not in cleared
    ]
    flights = [leg for leg in legs if leg.level in cleared]
    if ahead:  # craft lost on a level that has since been withdrawn stay lost
        flights += [leg._replace(level=ahead[0]) for leg in legs[len(flights) :]]
    return Run([*cleared, *ahead], craft_by_id(state.craft), flights)
