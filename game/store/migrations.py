"""From each released save format to the next, for a device and for a file alike.

A step is a pure function of all the entries. It passes on whatever it does not understand, so that damage is
reported by whoever reads the result. A released step never changes.
"""

import hashlib
from collections.abc import Callable
from typing import Any

from game.store.format import Entries

_UNKNOWN = 1 << 20  # levels cleared by a run of which only the id was kept: no copy is further


def _from_1(old: Entries) -> Entries:
    """Arena bests become runs, ended runs travel with a save, and runs know their origin."""
    new = dict(old)
    for mode in ("voidrock", "accretion"):
        if isinstance(old.get(f"record/arena/{mode}"), int):
            _keep_best(new, mode, None, new.pop(f"record/arena/{mode}"))
    if isinstance(daily := old.get("record/arena/daily"), dict) and isinstance(daily.get("score"), int):
        _keep_best(new, "accretion", daily.get("seed"), new.pop("record/arena/daily")["score"])
    if isinstance(old.get("record/endedRuns"), list):
        ids = filter(str.isalnum, map(str, new.pop("record/endedRuns")))
        new |= {f"ended/{run_id}": _ending(run_id, _UNKNOWN, when) for when, run_id in enumerate(ids)}
    for key, value in old.items():
        folder, _, name = key.rpartition("/")
        if not isinstance(value, dict):
            continue
        if folder == "run":
            new[key] = {"origin": name, **_renamed(value, "pilot", "tab")}
        elif folder == "scores/voyage":
            new[f"ended/{name}"] = _ending(name, value.get("points"), value.get("when"))
        elif key == "ghost":
            new[key] = _renamed(value, "card", "received")
    return new


def _keep_best(entries: Entries, mode: str, seed: object, points: int) -> None:
    """A best that no stored run reaches, on that seed if one is given, becomes a run with no replay."""
    for key, run in entries.items():
        rival = (
            key.startswith(f"scores/{mode}/") and isinstance(run, dict) and seed in (None, run.get("seed"))
        )
        if rival and isinstance(run.get("points"), int) and run["points"] >= points:
            return
    run_id = hashlib.sha256(f"{mode} {points}".encode()).hexdigest()[:16]  # a day's best may be the best too
    counts = {"seed": seed or 0, "rules": 1, "legs": 1, "parts": 0, "ticks": 0, "points": points, "lives": 0}
    words = {"mode": mode, "craft": "", "level": "", "levelHash": "", "outcome": "flying"}
    entries[f"scores/{mode}/{run_id}"] = words | counts | {"when": 0}


def _ending(origin: object, cleared: object, when: object) -> dict[str, object]:
    return {"origin": origin, "cleared": cleared, "flights": [], "when": when}


def _renamed(value: dict[str, Any], old: str, new: str) -> dict[str, Any]:
    return {new if name == old else name: part for name, part in value.items()}


STEPS: list[Callable[[Entries], Entries]] = [_from_1]
FORMAT_VERSION = len(STEPS) + 1  # so the format cannot be raised without a way up from the last


def migrated(entries: Entries, version: int) -> Entries:
    for step in STEPS[version - 1 :]:
        entries = step(entries)
    return entries
