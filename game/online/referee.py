"""Fetches the replays behind entries, inspects them between frames, and remembers the verdicts."""

from collections.abc import Sequence
from hashlib import sha256
from time import perf_counter

from game.library import Library
from game.online.boards import PostedScore
from game.online.firestore import Firestore
from game.online.http import OversizedError
from game.online.inspection import Inspection, Verdict
from game.online.records import Records
from game.sim.replay import MAX_TICKS
from game.sim.rules import Rulebook

# Unfinished inspections are kept, each with its whole replay in memory. Past these, the unseen are let go.
MAX_OPEN = 24
MAX_OPEN_TICKS = 2 * MAX_TICKS


async def fetch_link(firestore: Firestore, entry: PostedScore) -> str | None:
    """An entry's replay, as `from_text` reads it, or None if it has none."""
    try:
        document = await firestore.get(entry.replay_path)
    except OversizedError:
        # No true link needs escaping, so this is none. As an outage it would hold up the whole board.
        return ""
    return None if document is None else str(document.fields.get("replay"))


class Referee:
    def __init__(self, firestore: Firestore, library: Library, records: Records, rulebook: Rulebook) -> None:
        self._firestore = firestore
        self._library = library
        self._records = records
        # Under other rules, or another campaign, the same entry may earn another verdict.
        versions = [(mode, *rules.engines) for mode, rules in rulebook.items()]
        self._edition = sha256(repr((*versions, *library.order)).encode()).hexdigest()
        self._verdicts = records.verdicts(self._edition)
        self._open: dict[str, Inspection] = {}

    def verdict(self, entry: PostedScore) -> Verdict | None:
        return self._verdicts.get(entry.path)

    def progress(self, entry: PostedScore) -> float:
        inspection = self._open.get(entry.path)
        return inspection.ticks_flown / inspection.ticks if inspection and inspection.ticks else 0.0

    def needs_replay(self, entry: PostedScore) -> bool:
        return entry.path not in self._verdicts and entry.path not in self._open

    async def fetch(self, entry: PostedScore) -> None:
        link = await fetch_link(self._firestore, entry)
        if self.needs_replay(entry):
            self._open[entry.path] = Inspection(entry, link, self._library)

    def work(self, entries: Sequence[PostedScore], seconds: float) -> None:
        """Inspect these for about so long. The shortest goes first, so a marathon holds up no other."""
        deadline = perf_counter() + seconds
        waiting = {entry.path: self._open[entry.path] for entry in entries if entry.path in self._open}
        if len(self._open) > MAX_OPEN or sum(each.ticks for each in self._open.values()) > MAX_OPEN_TICKS:
            self._open = dict(waiting)
        if not waiting:
            return
        path, inspection = min(waiting.items(), key=lambda item: item[1].ticks - item[1].ticks_flown)
        inspection.advance()
        # A quick check is quick but cannot be divided, so each has a frame to itself.
        while inspection.ticks and inspection.verdict is None and perf_counter() < deadline:
            inspection.advance()
        if inspection.verdict:
            del self._open[path]
            self._verdicts[path] = inspection.verdict
            # The next release may bring the level that a foreign replay needs.
            if inspection.verdict is not Verdict.FOREIGN:
                self._records.remember_verdict(self._edition, path, inspection.verdict)
