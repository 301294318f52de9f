"""How copies of a campaign run, flown on two devices, are reconciled."""

from typing import NamedTuple

from game.store.database import new_id
from game.store.format import (
    ENDED_RUN,
    LAST_TIME,
    LOG,
    MAX_ENDED_RUNS,
    RUN,
    EndedRun,
    Entries,
    Landing,
    RunState,
)
from game.store.merging import Keys, Merger, union

BEHIND = "Its run in progress was left out, since that run has gone at least as far on this device."
WAITING = "Its run in progress will be offered after yours, which is at least as far on."
FINISHED = "Your run in progress was flown to its end in that save, so it is over here too."


class Copy(NamedTuple):
    key: str
    state: RunState
    logged: int  # ticks of the flight in progress
    parts: int

    @classmethod
    def of(cls, key: str, entries: Entries, parts: Entries) -> "Copy":
        state = RUN.read(entries[key], key)
        pages = (LOG.read(page, "") for name, page in parts.items() if name.startswith("log/"))
        return cls(key, state, logged=sum(len(page.commands) for page in pages), parts=len(parts))

    @property
    def reach(self) -> tuple[int, ...]:
        return len(self.state.flights), self.logged, self.parts

    @property
    def furthest(self) -> tuple[int, ...]:
        return self.state.cleared, *self.reach

    def continues(self, other: "Copy") -> bool:
        return _begins_with(self.state.flights, other.state.flights) and self.reach > other.reach


def furthest_runs(merger: Merger, here: Keys, there: Keys) -> None:
    """A later state of a run replaces it. A copy that went another way joins it only by clearing more."""
    ours = [Copy.of(key, merger.ours, merger.our_parts(key)) for key in here]
    endings = list(_endings(merger.ours).values())
    current = max(ours, key=lambda copy: copy.state.when, default=None)
    theirs = (Copy.of(key, merger.theirs, merger.their_parts(key)) for key in there)
    taken = []
    for copy in sorted(theirs, key=lambda copy: copy.state.when):
        kin = [each for each in ours if each.state.origin == copy.state.origin]
        cleared = [each.state.cleared for each in kin]
        cleared += [ending.cleared for ending in endings if ending.origin == copy.state.origin]
        earlier = [each for each in kin if copy.continues(each) and each.key in merger.ours]
        if earlier or copy.state.cleared > max(cleared, default=-1):
            taken.append(_take(merger, copy, earlier))
        elif not any(each.state.flights == copy.state.flights and each.reach == copy.reach for each in kin):
            merger.notes.append(BEHIND)
    if taken:
        _offer(merger, max(reversed(taken), key=lambda copy: copy.furthest), current)


def all_endings(merger: Merger, here: Keys, there: Keys) -> None:
    """The latest are kept. A run that has since been flown to its end elsewhere is over here too."""
    union(merger, here, there)
    endings = _endings(merger.ours)
    for key in [key for key in merger.ours if key.startswith("run/")]:
        state = RUN.read(merger.ours[key], key)
        kin = (ending.flights for ending in endings.values() if ending.origin == state.origin)
        if any(flights and _begins_with(flights, state.flights) for flights in kin):
            merger.drop(key)
            merger.notes.append(FINISHED)
    for key in sorted(endings, key=lambda key: (endings[key].when, key))[:-MAX_ENDED_RUNS]:
        del merger.ours[key]


def _take(merger: Merger, copy: Copy, earlier: list[Copy]) -> Copy:
    """Always under a new id, since each copy ends in a score and an ending of its own."""
    key = f"run/{new_id()}"
    merger.take(copy.key, key)
    for each in earlier:
        merger.drop(each.key)
    merger.ours[key] = merger.ours[key] | {"when": max((each.state.when for each in earlier), default=0)}
    return copy._replace(key=key)


def _offer(merger: Merger, arrival: Copy, current: Copy | None) -> None:
    """Continue takes the latest run, so one that is further than the device's own becomes the latest."""
    if current is None or arrival.furthest > current.furthest:
        merger.ours[arrival.key]["when"] = min(current.state.when + 1, LAST_TIME) if current else 1
    elif current.key in merger.ours:
        merger.notes.append(WAITING)


def _endings(entries: Entries) -> dict[str, EndedRun]:
    return {key: ENDED_RUN.read(value, key) for key, value in entries.items() if key.startswith("ended/")}


def _begins_with(flights: tuple[Landing, ...], start: tuple[Landing, ...]) -> bool:
    return flights[: len(start)] == start
