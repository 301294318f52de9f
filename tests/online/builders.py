"""A two-level campaign that flies in moments, players to fly it, and forgers."""

import asyncio
import json
from concurrent.futures import ThreadPoolExecutor

from game.games import BOARDS, RULEBOOK
from game.host.http_desktop import DesktopHttp
from game.library import Library
from game.online import scores
from game.online.firestore import Firestore, Query, Write
from game.online.scores import replay_path
from game.online.service import Online
from game.sim.replay import Recorder, to_text
from game.sim.slingshot import flight as slingshot
from game.sim.slingshot.command import COAST, burn
from game.sim.slingshot.rules import SLINGSHOT
from game.sim.steps import finish
from game.sim.voyage.command import aim
from game.sim.voyage.run import Run
from game.store.profile import Profile
from tests.sim import courses
from tests.sim.builders import SUPERBUG
from tests.store.builders import Memory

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
    return scores.path_of(replay, BOARDS[replay.mode])


def listed(library, game="voyage", number=0):
    """One of the boards that the Boards screen offers for a game."""
    return finish(BOARDS[game].listed(BOARDS[game], library)[number].open())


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


def revised(library, level_id="two", **changes):
    """The next release: that level is replaced, and its earlier version kept."""
    library.keep(library.by_id(level_id))
    library.path(level_id).write_text(json.dumps({**HOP, "id": level_id, "seed": 5, **changes}))
    return Library(library.folder)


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


def sprint(**keys):
    """A course of one hoop, straight ahead."""
    return courses.course(**{"id": "sprint", "hoops": [courses.hoop(300, 360)], **keys})


def course_flight(course, commands, seed=0):
    recorder = Recorder(slingshot.Flight(course), course.id, course.hash)
    for command in commands:
        recorder.step(command)
    return SLINGSHOT.replay([recorder.leg()], seed=seed)


def dash(course, coasting=0):
    """A finish of a sprint: the longer it coasts on the way, the slower."""
    return course_flight(course, [burn(0), *[COAST] * coasting, *[burn(0)] * 900])


class Player:
    """One device. Pass an earlier player's storage to start the game again on theirs."""

    def __init__(self, config, library, storage=None):
        self.storage = storage or Memory()
        self.online = Online(config, DesktopHttp(), Profile(self.storage, RULEBOOK), library)
        self.library = library
        self.notices = []

    def flush(self):
        return complete(self.online.outbox.flush(self.notices.append, lambda: False))

    def queue(self, replay, name="Ada"):
        run = finish(self.online.postable(replay, BOARDS[replay.mode]))
        self.online.post(run, name)
        return run.path

    def post(self, replay, name="Ada"):
        path = self.queue(replay, name)
        self.flush()
        return self.online.outbox.statuses[path]

    def read(self, board=None):
        return settle(self.online.listing(board or listed(self.library)))


def settle(listing):
    """Runs frames until the page has loaded and every row has its verdict, or loading fails."""
    while not listing.problem:
        requests = []
        listing.update(requests.append, 0.01)
        for request in requests:
            complete(request)
        filled = (listing.complete or listing.paused or listing.has_next_page) and not listing.rivals
        if filled and not requests and all(row.verdict for row in (*listing.rows, listing.best) if row):
            break
    return listing


def names(listing):
    return [row.score.name for row in listing.rows]


def plant(config, path, fields, packed=None):
    """Writes as the project's administrator, whom no rule binds."""
    writes = [Write(path, fields)]
    if packed is not None:
        writes.append(Write(replay_path(path), {"uid": fields["uid"], "replay": packed}))
    complete(Firestore(config, DesktopHttp()).commit(writes, "owner"))


def plant_run(config, replay, name, **lies):
    """As the first release posts it."""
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
