"""How another save's entries join this device's. Nothing here touches the storage."""

import hashlib
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field

from game.sim.ranking import Summary
from game.store.format import SUMMARY, Entries
from game.store.replay_lists import Table

Keys = Sequence[str]


@dataclass
class Merger:
    ours: Entries  # changed in place
    theirs: Entries
    tables: Sequence[Table]  # for their rankings
    notes: list[str] = field(default_factory=list)  # what the player should know of the outcome

    def __post_init__(self) -> None:
        self._our_parts, self._their_parts = _by_owner(self.ours), _by_owner(self.theirs)

    def our_parts(self, key: str) -> Entries:
        """The replay and log entries of a summary or run, by their keys less its id."""
        return self._our_parts[id_of(key)]

    def their_parts(self, key: str) -> Entries:
        return self._their_parts[id_of(key)]

    def free_key(self, their_key: str) -> str:
        """The same key, unless its id belongs to something else here."""
        folder, _, new_id = their_key.rpartition("/")
        while any(new_id in key for key in self.ours):
            new_id = hashlib.sha256(f"{new_id}{self.theirs[their_key]}".encode()).hexdigest()[:16]
        return f"{folder}/{new_id}"

    def take(self, their_key: str, our_key: str) -> None:
        """With its parts."""
        parts = self._our_parts[id_of(our_key)] = self.their_parts(their_key)
        self.ours[our_key] = self.theirs[their_key]
        self.ours |= {_part_key(our_key, name): value for name, value in parts.items()}

    def drop(self, key: str) -> None:
        """With its parts."""
        del self.ours[key]
        for name in self._our_parts.pop(id_of(key), {}):
            del self.ours[_part_key(key, name)]


def id_of(key: str) -> str:
    return key.rpartition("/")[2]


def _by_owner(entries: Entries) -> dict[str, Entries]:
    parts: dict[str, Entries] = defaultdict(dict)
    for key, value in entries.items():
        if key.startswith(("replay/", "log/")):
            kind, owner, rest = key.split("/", 2)
            parts[owner][f"{kind}/{rest}"] = value
    return parts


def _part_key(owner_key: str, name: str) -> str:
    return name.replace("/", f"/{id_of(owner_key)}/", 1)


def theirs_win(merger: Merger, here: Keys, there: Keys) -> None:
    """An entry that the file lacks goes too, since that stands for the default."""
    for key in here:
        del merger.ours[key]
    union(merger, (), there)


def union(merger: Merger, _here: Keys, there: Keys) -> None:
    for key in there:
        merger.ours.setdefault(key, merger.theirs[key])


def with_owner(_merger: Merger, _here: Keys, _there: Keys) -> None:
    """A part is taken or dropped with the summary or run that it belongs to."""


def all_replays(merger: Merger, here: Keys, there: Keys) -> None:
    """Each that is not here already is added, whatever its id. Then each table keeps those with a place."""
    alike: dict[tuple[str, Summary], list[str]] = defaultdict(list)
    for key in here:
        alike[_likeness(merger.ours, key)].append(key)
    keys = list(here)
    for key in there:
        parts = merger.their_parts(key)
        twins = [
            each for each in alike[_likeness(merger.theirs, key)] if _agree(merger.our_parts(each), parts)
        ]
        if not twins:
            keys.append(merger.free_key(key))
            merger.take(key, keys[-1])
        elif all(len(merger.our_parts(twin)) < len(parts) for twin in twins):
            merger.take(key, twins[0])
    for table in merger.tables:
        summaries = [_summary(merger.ours, key) for key in keys if key.startswith(table.prefix)]
        for summary in table.ranking.surplus([each for each in summaries if each.mode == table.mode]):
            merger.drop(table.prefix + summary.id)
            keys.remove(table.prefix + summary.id)


def _summary(entries: Entries, key: str) -> Summary:
    summary: Summary = SUMMARY.read(entries[key], key)
    return summary._replace(id=id_of(key))


def _likeness(entries: Entries, key: str) -> tuple[str, Summary]:
    return key.rpartition("/")[0], _summary(entries, key).flown


def _agree(ours: Entries, theirs: Entries) -> bool:
    """Either may have lost parts to a full storage."""
    return all(ours[name] == theirs[name] for name in ours.keys() & theirs.keys())
