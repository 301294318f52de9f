"""A two-level campaign that flies in moments, players to fly it, and forgers."""

import asyncio
import json
from concurrent.futures import ThreadPoolExecutor

from game.games import BOARDS, RULEBOOK
from game.host.http_desktop import DesktopHttp
from game.library import Library
from game.online import boards
from game.online.boards import Board, replay_path
from game.online.firestore import Firestore, Query, Write
from game.online.service import Online
from game.sim.replay import Recorder, to_text
from game.sim.voyage.command import aim
from game.sim.voyage.run import Run
from game.store.profile import Profile
from tests.sim.builders import SUPERBUG
from tests.store.builders import Memory

VOYAGE = Board(BOARDS["voyage"])
ORIGINAL = {
    "uid": "old",
    "displayName": "Old",
    "levelsCleared": 9,
    "craftRemaining": 1,
    "craftId": "superbug",
}
GOOGLE_TOKEN = json.dumps({"sub": "ada", "email": "ada@example.com"})  # what the emulator takes for one
HOP = {
    "spawn": {"x": 0.9, "y": 0.5},
    "gate": {"x": 1, "y": 0.5, "width": 0.05, "height": 0.5},
    "stars": [{"x": 0.8, "y": 0.5, "solarMasses": 0.01, "radius": 0.1}],
}


def claim_of(replay):
    return BOARDS[replay.mode].claim(replay)


def path_of(replay):
    return boards.path_of(replay, BOARDS[replay.mode])


def complete(work):
    """On a thread of its own, since Playwright keeps an event loop running on the main one."""
    with ThreadPoolExecutor(1) as pool:
        return pool.submit(asyncio.run, work).result()


def campaign(folder, order=("one", "two"), **changes):
    folder.mkdir(exist_ok=True)
    (folder / "manifest.json").write_text(json.dumps({"target": len(order), "order": order}))
    for name in order:
        (folder / f"{name}.json").write_text(json.dumps({**HOP, "id": name, **changes}))
    return Library(folder)


def voyage(library, story, style=0):
    """Each letter is a flight: G to the gate, x into the star. Each style flies a little differently."""
    run = Run(library.order, SUPERBUG)
    for letter in story:
        level = library.by_id(run.level_id)
        recorder = Recorder(run.launch(level), level.id, level.hash)
        while not recorder.simulation.over:
            recorder.step(aim(1279 if letter == "G" else 900, 360 + style))
        run.record(recorder.leg())
    return RULEBOOK["voyage"].replay(run.legs, craft=SUPERBUG.id)


def arena(mode, seed, ticks=300):
    header = RULEBOOK[mode].replay([None], seed=seed)
    recorder = Recorder(RULEBOOK[mode].start(header, 0, None))
    for _ in range(ticks):
        recorder.step(0)
    return header._replace(legs=(recorder.leg(),))


class Player:
    """One device. Pass an earlier player's storage to start the game again on theirs."""

    def __init__(self, config, library, storage=None):
        self.storage = storage or Memory()
        self.online = Online(config, DesktopHttp(), Profile(self.storage, RULEBOOK), library, BOARDS)
        self.notices = []

    def flush(self):
        return complete(self.online.outbox.flush(self.notices.append, lambda: False))

    def post(self, replay, name="Ada"):
        path = self.online.post(replay, name)
        self.flush()
        return self.online.outbox.statuses[path]

    def read(self, board=VOYAGE):
        return settle(self.online.listing(board))


def settle(listing):
    """Runs frames until the page has loaded and every row has its verdict, or loading fails."""
    while not listing.problem:
        requests = []
        listing.update(requests.append, 0.01)
        for request in requests:
            complete(request)
        filled = listing.complete or listing.has_next_page
        if filled and not requests and all(row.verdict for row in (*listing.rows, listing.best) if row):
            break
    return listing


def plant(config, path, fields, link=None):
    """Writes as the project's administrator, whom no rule binds."""
    writes = [Write(path, fields)]
    if link is not None:
        writes.append(Write(replay_path(path), {"uid": fields["uid"], "replay": link}))
    complete(Firestore(config, DesktopHttp()).commit(writes, "owner"))


def plant_run(config, replay, name, **lies):
    fields = {"uid": name, "displayName": name, **claim_of(replay), **lies}
    plant(config, path_of(replay), fields, to_text(replay._replace(owner=name)))


def stored(config, collection):
    query = Query(collection, {}, [("createdAt", "ASCENDING")], 100)
    return complete(Firestore(config, DesktopHttp()).query(query))


def fetch(config, path):
    return complete(Firestore(config, DesktopHttp()).get(path))


def with_result(replay, leg=-1, **lies):
    legs = list(replay.legs)
    legs[leg] = legs[leg]._replace(result=legs[leg].result._replace(**lies))
    return replay._replace(legs=tuple(legs))
