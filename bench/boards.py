"""Verifying seven whole-campaign wins: as one fleet beside each alone, and the board's frames meanwhile."""

import json
import random
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

import numpy as np
from playwright.sync_api import Browser, Route

from bench import Figure
from bench._boards_stage import seconds_to_check
from bench._stopwatch import processor_times
from bench.frames import staged, staged_site
from bench.screens import SCREEN
from game.games.boards.voyage import VOYAGE_BOARDS
from game.library import Library
from game.online.firestore import wrap
from game.online.listing import PAGE_ROWS
from game.online.scores import path_of, replay_path
from game.sim.errors import GameError
from game.sim.levels.level import Level
from game.sim.replay import Leg, Replay, to_text
from game.sim.units import Floats
from game.sim.voyage.command import aim, pointer
from game.sim.voyage.convoy import fly_convoy
from game.sim.voyage.craft import ROSTER
from game.sim.voyage.fleet import Outcome
from game.sim.voyage.rules import VOYAGE
from web.preview import BOOT_PATIENCE_MS, chromium, hosted, wait_until_ready
from web.site import site_files

WINS = 7
TRIES = 12  # flights of a level with each craft, from which the wins are taken
FRAMES, FRAME_MS = 900, 1000 / 60
PATIENCE_MS = 600_000
STAGE = (Path(__file__).parent / "_boards_stage.py").read_text()
# The service's origin is the site's own, where `_answer` stands in for it.
FIREBASE = {"apiKey": "none", "projectId": "demo-bench", "authOrigin": ".", "firestoreOrigin": "."}
STAMP_FRAMES = """(() => {
    const ask = fetch.bind(window);
    window.fetch = (url, options) => {
        if (String(url).includes("runQuery")) window.stamped ??= 0;
        return ask(url, options);
    };
    const request = requestAnimationFrame.bind(window);
    window.requestAnimationFrame = (callback) => request((time) => {
        if (window.stamped === undefined) return callback(time);
        console.timeStamp();
        callback(time);
        console.timeStamp();
        window.stamped += 1;
    });
})()"""


def measure() -> Iterator[Figure]:
    wins = made_wins(Library())
    packed = [to_text(win) for win in wins]
    together, alone = seconds_to_check(packed)
    yield Figure("seven wins, natively", together, "s", "each alone", alone)
    with chromium() as browser:
        with hosted(staged_site()) as site, staged(browser, site, "software") as page:
            source = f"{STAGE}\nstr(seconds_to_check({packed!r}))"
            together, alone = json.loads(page.evaluate("(source) => python.runPython(source)", source))
        yield Figure("seven wins, in the browser", together, "s", "each alone", alone)
        frames = _frames_while_checking(browser, wins)
    for name, share in (("median", 50), ("99th percentile", 99), ("longest", 100)):
        yield Figure(
            f"the board's frames, {name}", float(np.percentile(frames, share)), "ms", "budget", FRAME_MS
        )


def made_wins(library: Library) -> list[Replay]:
    """The proofs, flown by a trembling hand, so that none is a copy."""
    stream = random.Random(1)
    cleared = [_clears(library.by_id(level_id), library, stream) for level_id in library.order]
    crafts = [ROSTER[number % len(ROSTER)].id for number in range(WINS)]
    wins = [VOYAGE.replay([by_craft[craft].pop() for by_craft in cleared], craft=craft) for craft in crafts]
    return [win._replace(owner=f"Pilot {number}") for number, win in enumerate(wins, 1)]


def _clears(level: Level, library: Library, stream: random.Random) -> dict[str, list[Leg]]:
    proofs = filter(None, (library.proof(level.id, craft.id) for craft in ROSTER))
    tries = [_trembling(proof, stream) for proof in proofs for _ in range(TRIES)]
    clears: dict[str, list[Leg]] = {craft.id: [] for craft in ROSTER}
    for arrivals in fly_convoy(level, [(each, 0) for each in tries]):
        for index, (ticks, result, _) in arrivals.items():
            if result.outcome == Outcome.GATE:
                leg = tries[index].legs[0]
                clears[tries[index].craft].append(leg._replace(commands=leg.commands[:ticks], result=result))
    return clears


def _trembling(proof: Replay, stream: random.Random) -> Replay:
    (leg,) = proof.legs
    places = map(pointer, leg.commands + leg.commands[-1:] * 60)
    commands = tuple(aim(x + stream.randint(-1, 1), y + stream.randint(-1, 1)) for x, y in places)
    return proof._replace(legs=(leg._replace(commands=commands),))


def _frames_while_checking(browser: Browser, wins: Sequence[Replay]) -> Floats:
    """The main thread's CPU time in each, from the board's first request: the quick checks, then flying."""
    with (
        hosted(site_files(FIREBASE)) as site,
        browser.new_context(viewport=SCREEN, service_workers="block") as profile,
    ):
        profile.add_init_script(STAMP_FRAMES)
        profile.route("**/v1/**", lambda route: _answer(route, wins))
        page = profile.new_page()
        page.goto(f"{site.url}?renderer=software")
        wait_until_ready(page)
        page.wait_for_function("singularity.state().frames > 120", timeout=BOOT_PATIENCE_MS)
        x, y, width, height = page.evaluate("singularity.state().widgets.Boards")
        browser.start_tracing(categories=["devtools.timeline"])
        page.mouse.click(x + width / 2, y + height / 2)
        page.wait_for_function(f"window.stamped >= {FRAMES}", polling=250, timeout=PATIENCE_MS)
        rows = page.evaluate("window.stamped = undefined; singularity.state().rows")
        if [row["name"] for row in rows] != [win.owner for win in wins[:PAGE_ROWS]]:
            raise GameError(f"the board did not keep the wins: {rows}")
        return processor_times(browser.stop_tracing())


def _answer(route: Route, wins: Sequence[Replay]) -> None:
    """The board's one query, or a request for a replay."""
    by_path = {path_of(win, VOYAGE_BOARDS): win for win in wins}
    for path, win in by_path.items():
        if route.request.url.endswith(replay_path(path)):
            return route.fulfill(json=_document(replay_path(path), {"replay": to_text(win)}))
    signed = {"createdAt": "2027-01-01T00:00:00Z"}
    scores = (
        _document(path, {"uid": win.owner, "displayName": win.owner, **signed, **VOYAGE_BOARDS.claim(win)})
        for path, win in by_path.items()
    )
    return route.fulfill(json=[{"document": score} for score in scores])


def _document(path: str, fields: Mapping[str, str | int]) -> dict[str, Any]:
    return {"name": path, "fields": {name: wrap(value) for name, value in fields.items()}}
