"""The commands of the flight in progress, so that a reload resumes it instead of dodging its end."""

from collections.abc import Iterator, Sequence
from itertools import count, groupby

from game.sim.voyage.rules import VOYAGE
from game.store.database import Database
from game.store.format import LOG, LOG_PAGE


class FlightLog:
    """Kept in pages, of which only the last is rewritten: a long flight costs no more a frame."""

    def __init__(self, database: Database, run_id: str, flight: int, level_hash: str) -> None:
        self.ticks = 0  # read or written so far
        self._database = database
        self._prefix = f"log/{run_id}/{flight}/"
        self._level_hash = level_hash

    def read(self) -> Iterator[int]:
        """Stops at a page that is missing, or that was flown under other rules or on another level."""
        for number in count():
            page = self._database.read(f"{self._prefix}{number}", LOG)
            if page is None or (page.level_hash, page.rules) != (self._level_hash, VOYAGE.version):
                break
            self.ticks += len(page.commands)
            yield from page.commands
            if len(page.commands) < LOG_PAGE:
                break
        # Pages past a gap belong to a flight that will now go another way.
        read = {str(each) for each in range(-(-self.ticks // LOG_PAGE))}
        self._database.remove(
            *(self._prefix + name for name in self._database.names(self._prefix) if name not in read)
        )

    def write(self, commands: Sequence[int]) -> None:
        for start in range(self.ticks - self.ticks % LOG_PAGE, len(commands), LOG_PAGE):
            holds = [
                (command, len(list(held))) for command, held in groupby(commands[start : start + LOG_PAGE])
            ]
            page = {"levelHash": self._level_hash, "rules": VOYAGE.version, "holds": holds}
            self._database.write(f"{self._prefix}{start // LOG_PAGE}", page, durable=False)
        self.ticks = len(commands)
