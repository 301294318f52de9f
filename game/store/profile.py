"""Everything that the game remembers, as the rest of it sees it."""

from typing import Any

from game.settings import SETTINGS, Settings
from game.sim.rules import Rulebook
from game.sim.schema import Spec
from game.store.database import Database
from game.store.format import GHOST, GhostChoice
from game.store.progress import Progress
from game.store.replay_lists import Received, Replays, Table
from game.store.storage import Storage


class Records:
    """Small named JSON values that belong to this device. An exported save leaves them out."""

    def __init__(self, database: Database) -> None:
        self._database = database

    def get(self, name: str, spec: Spec) -> Any:
        """None if there is none, or if it does not meet the spec (it is then kept aside)."""
        return self._database.read(f"record/{name}", spec)

    def put(self, name: str, value: object) -> None:
        self._database.write(f"record/{name}", value)

    def is_saved(self, name: str) -> bool:
        return self._database.is_saved(f"record/{name}")

    def delete(self, name: str) -> None:
        self._database.remove(f"record/{name}")

    def names(self, prefix: str) -> list[str]:
        """Whole names, prefix included."""
        return [prefix + rest for rest in self._database.names(f"record/{prefix}")]


class Profile:
    """Reads the storage when asked and writes it at once, so ask when a screen opens, not every frame."""

    def __init__(self, storage: Storage, rulebook: Rulebook) -> None:
        self.database = database = Database(storage)
        self.progress = Progress(database)
        self.rulebook = rulebook
        self.scores = {
            mode: Table(database, f"scores/{mode}", mode, rules.ranking) for mode, rules in rulebook.items()
        }
        self.best_flights = {
            mode: Table(database, "best", mode, rules.practice)
            for mode, rules in rulebook.items()
            if rules.practice
        }
        self.received = Received(database, rulebook)
        self.replays = Replays(database)
        self.records = Records(database)
        self.settings = Settings()
        self._saved_settings: dict[str, Any] = {}
        self.load_settings()

    @property
    def tables(self) -> list[Table]:
        return [*self.scores.values(), *self.best_flights.values()]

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
        self.database.write("ghost", GHOST.write(choice))
