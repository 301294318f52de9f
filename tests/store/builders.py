"""A tiny campaign, flights through it, and a storage that can be made to misbehave."""

import json

from game.games import RULEBOOK
from game.library import Library
from game.sim.arena.command import order
from game.sim.arena.game import Arena
from game.sim.arena.mode import Mode
from game.sim.replay import Recorder
from game.sim.steps import finish
from game.sim.voyage.command import aim
from game.sim.voyage.craft import ROSTER
from game.sim.voyage.flight import Flight
from game.sim.voyage.rules import VOYAGE
from game.store.runs import run_in_progress
from game.store.storage import File, StorageError, StorageFullError
from game.store.transfer import export_save, import_save, read_save

CRAFT = ROSTER[0]
LEVEL = {
    "width": 1,
    "sail": 0,
    "spawn": {"x": 0.5, "y": 0.5},
    "gate": {"x": 0.7, "y": 0.5, "width": 0.05, "height": 0.5},
    "stars": [{"x": 0.3, "y": 0.5, "solarMasses": 0.01, "radius": 0.08}],
    "asteroids": {"count": 0},
    "spares": [{"x": 0.5, "y": 0.3}],
}
GATE, STAR, SPARE, HOVER = aim(1200, 360), aim(384, 360), aim(640, 216), aim(640, 500)


def campaign(folder, order=("level1", "level2", "level3"), **changes):
    """`changes` gives, by level id, keys that replace LEVEL's."""
    folder.mkdir(exist_ok=True)
    for old in folder.glob("*.json"):
        old.unlink()
    for level_id in order:
        level = {**LEVEL, "id": level_id, "name": level_id.title(), **changes.get(level_id, {})}
        (folder / f"{level_id}.json").write_text(json.dumps(level))
    (folder / "manifest.json").write_text(json.dumps({"target": len(order), "order": order}))
    return Library(folder)


def steer(recorder, toward, ticks=2000, each_tick=lambda: None):
    for _ in range(ticks):
        if not recorder.simulation.over:
            recorder.step(toward)
            each_tick()


def fly(saved, *towards, slowed=False):
    """One whole flight of a campaign run toward each."""
    for toward in towards:
        steer(saved.launch()[1], toward)
        saved.land(slowed=slowed)


def practice(level, toward=GATE, *, first=HOVER, ticks=0):
    recorder = Recorder(Flight(level, CRAFT), level.id, level.hash)
    steer(recorder, first, ticks)
    steer(recorder, toward)
    return VOYAGE.replay((recorder.leg(),), craft=CRAFT.id)


def arena_run(mode=Mode.VOIDROCK, seed=1, ticks=240):
    recorder = Recorder(Arena(mode, seed))
    for tick in range(ticks):
        recorder.step(order(tick // 20 * 0.9, 0.2, fire=True))
    return RULEBOOK[mode].replay([recorder.leg()], seed=seed)


def scoring(points, seed=0, mode=Mode.VOIDROCK):
    """A short arena run that claims so many points."""
    replay = arena_run(mode, seed, ticks=3)
    leg = replay.legs[0]
    return replay._replace(legs=(leg._replace(result=leg.result._replace(score=points)),))


def resumed(profile, library):
    saved = run_in_progress(profile, library)
    finish(saved.resume())
    return saved


def exported(profile):
    return finish(export_save(profile))


def take_in(profile, data):
    return finish(import_save(profile, finish(read_save(File("my.save", data)))))


class KilledError(Exception):
    pass


class Memory:
    """Keeps the Storage contract, with a browser's quota: a write that does not grow is always taken."""

    def __init__(self, entries=()):
        self.entries = dict(entries)
        self.quota = float("inf")
        self.blocked = False
        self.changes_left = float("inf")  # before the process is killed
        self.read_keys = []
        self.persist_requests = 0

    @property
    def used(self):
        return sum(len(key) + len(text) for key, text in self.entries.items())

    def keys(self):
        self._allow()
        return list(self.entries)

    def read(self, key):
        self._allow()
        self.read_keys.append(key)
        return self.entries.get(key)

    def write(self, key, text, durable=True):
        self._change()
        growth = len(text) - len(self.entries[key]) if key in self.entries else len(key) + len(text)
        if growth > 0 and self.used + growth > self.quota:
            raise StorageFullError
        self.entries[key] = text

    def rename(self, key, new_key):
        self._change()
        if len(new_key) > len(key) and self.used + len(new_key) - len(key) > self.quota:
            raise StorageFullError
        self.entries[new_key] = self.entries.pop(key)

    def persist(self):
        self.persist_requests += 1

    def remove(self, key):
        self._change()
        self.entries.pop(key, None)

    def _allow(self):
        if self.blocked:
            raise StorageError("denied")

    def _change(self):
        self._allow()
        self.changes_left -= 1
        if self.changes_left < 0:
            raise KilledError
