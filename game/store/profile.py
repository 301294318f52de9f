"""Everything that the game remembers, as the rest of it sees it."""

from typing import Any

from game.library import Library
from game.settings import SETTINGS, Settings
from game.sim.replay import Mode, Replay
from game.sim.schema import ListOf, Spec, Text
from game.sim.simulation import RULES_VERSION
from game.sim.voyage.craft import Craft
from game.store.database import Database, new_id, now
from game.store.format import GHOST, RUN, GhostChoice, RunState
from game.store.progress import Progress
from game.store.replay_lists import BestFlights, Received, Replays, ScoreTable
from game.store.runs import SavedRun
from game.store.storage import Storage

MAX_ENDED_RUNS = 200

_ENDED_RUNS = ListOf(Text(128), MAX_ENDED_RUNS)


class Records:
    """Small named JSON values that belong to this device. An exported save leaves them out."""

    def __init__(self, database: Database) -> None:
        self._database = database

    def get(self, name: str, spec: Spec) -> Any:
        """None if there is none, or if it does not meet the spec (it is then kept aside)."""
        return self._database.read(f"record/{name}", spec)

    def put(self, name: str, value: object) -> None:
        self._database.write(f"record/{name}", value)

    def delete(self, name: str) -> None:
        self._database.remove(f"record/{name}")

    def names(self, prefix: str) -> list[str]:
        """Whole names, prefix included."""
        return [prefix + rest for rest in self._database.names(f"record/{prefix}")]


class Profile:
    """Reads the storage when asked and writes it at once, so ask when a screen opens, not every frame."""

    def __init__(self, storage: Storage) -> None:
        self.database = database = Database(storage)
        self.progress = Progress(database)
        self.scores = {mode: ScoreTable(database, mode) for mode in Mode}
        self.best_flights = BestFlights(database)
        self.received = Received(database)
        self.replays = Replays(database)
        self.records = Records(database)
        self.settings = Settings()
        self._saved_settings: dict[str, Any] = {}
        self.load_settings()

    def take_notices(self) -> list[str]:
        """What the player has yet to be told. Cheap enough for every frame."""
        notices, self.database.notices = self.database.notices, []
        return notices

    def load_settings(self) -> None:
        stored = {
            name: self.database.read(f"setting/{name}", key.spec) for name, key in SETTINGS.keys.items()
        }
        self.settings.adopt(SETTINGS.read(stored, ""))
        self._saved_settings = self.settings.document()

    def save_settings(self) -> None:
        """Writes only what changed, so a setting changed in another tab stands."""
        document = self.settings.document()
        for name, value in document.items():
            if value != self._saved_settings[name]:
                self.database.write(f"setting/{name}", value)
        self._saved_settings = document

    @property
    def ghost(self) -> GhostChoice:
        return self.database.read("ghost", GHOST) or GhostChoice()

    @ghost.setter
    def ghost(self, choice: GhostChoice) -> None:
        self.database.write("ghost", choice._asdict())

    def record_practice(self, replay: Replay, library: Library, *, first_try: bool, slowed: bool) -> bool:
        """Count a practice flight. True if it is the level's new best. A visiting level leaves no trace."""
        leg = replay.legs[0]
        if leg.level not in library.ids or library.by_id(leg.level).hash != leg.level_hash:
            return False
        self.progress.record(leg, first_try=first_try)
        return not slowed and self.best_flights.offer(replay)

    def begin_run(self, craft: Craft, library: Library) -> SavedRun:
        """Any earlier run stays, since another tab may be flying it: `retire` it if the player says so."""
        saved = SavedRun(self, library, new_id(), RunState(craft.id, (), 0, RULES_VERSION, False, "", now()))
        saved.claim()
        return saved

    def run_in_progress(self, library: Library) -> SavedRun | None:
        """The run flown most lately. Its `run` can be shown at once; `resume` it before flying on."""
        states = {
            run_id: state for run_id in self.database.names("run/") if (state := self.run_state(run_id))
        }
        latest = max(states, key=lambda run_id: states[run_id].when, default=None)
        return None if latest is None else SavedRun(self, library, latest, states[latest])

    def run_state(self, run_id: str) -> RunState | None:
        state: RunState | None = self.database.read(f"run/{run_id}", RUN)
        return state

    def ended_runs(self) -> tuple[str, ...]:
        """The ids of the latest runs to end here, which an imported backup must not bring back."""
        return self.records.get("endedRuns", _ENDED_RUNS) or ()

    def close_run(self, run_id: str) -> None:
        self.records.put("endedRuns", [*self.ended_runs(), run_id][-MAX_ENDED_RUNS:])
        self.database.remove_under(f"log/{run_id}/")
        self.database.remove(f"run/{run_id}")
