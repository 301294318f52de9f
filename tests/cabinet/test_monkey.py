"""Every screen survives every device at once. SINGULARITY_MONKEYS sets how many seeds are run."""

import asyncio
import json
import os
import shutil

import pytest

from game.host.http_desktop import DesktopHttp
from game.input.events import Dropped, Focus, Link, Phase, Resized, Unplugged
from game.library import Library
from game.online.config import settings_from
from game.scenes.slingshot.workshop import PromptedTrial
from game.scenes.voyage.campaign import fly_on
from game.sim.replay import encode
from game.sim.voyage.craft import ROSTER
from game.store.links import to_level_link
from game.store.runs import begin_run
from tests.cabinet.levels import PIT
from tests.cabinet.monkey import SIZES, Monkey, every_screen
from tests.cabinet.rig import RigHost
from tests.online.builders import voyage
from tests.online.stub import Stub
from tests.store.builders import GATE, campaign, fly
from web import emulators

LEAST_TURNS, PATIENCE = 300, 1500
STRAIGHT = {
    "game": "slingshot",
    "spawn": {"x": 0.1, "y": 0.5},
    "hoops": [{"x": 0.3, "y": 0.5, "radius": 0.1}],
}
COURSE = Dropped("straight.json", json.dumps(STRAIGHT).encode())


def finish_a_course(game):
    game.send(COURSE)
    game.wait(0.5)
    game.point(Phase.DOWN, 1279, 360)
    game.until("finished")


def end_a_run(game):
    """It clears a level first, so that the records have something to show."""
    game.app.scenes.home()
    game.choose("Play", "superbug")
    game.point(Phase.DOWN, 1279, 360)
    game.until("clear")
    game.choose("Next level")
    game.point(Phase.MOVE, 448, 360)
    game.until("game_over")


def win_a_run(game):
    context = game.app.context
    saved = begin_run(
        context.profile, ROSTER[0], campaign(context.library.folder.with_name("short"), ["one"])
    )
    fly(saved, GATE)
    fly_on(context, saved)
    game.until("victory")


def open_trial(game):
    course = game.app.library.add(COURSE.data, COURSE.name)
    game.app.scenes.home(PromptedTrial(game.app.context, course, lambda flown: None))


SHORTCUTS = [end_a_run, win_a_run, finish_a_course, open_trial]  # to screens that take skill to reach


class NoAccount:
    """Google's dialog, which the player leaves open."""

    async def token(self, client_id):
        await asyncio.sleep(0.01)
        return ""

    def close(self):
        pass


class HttpWithGoogle(DesktopHttp):
    google = NoAccount()


@pytest.mark.parametrize("gpu", [False, True], ids=["software", "gpu"])
@pytest.mark.parametrize("seed", range(int(os.environ.get("SINGULARITY_MONKEYS", "1"))))
def test_a_monkey_reaches_every_screen_and_breaks_none(start, tmp_path, monkeypatch, seed, gpu):
    monkeypatch.setenv("SDL_RENDER_DRIVER", "software")  # it draws what a GPU would be sent, meshes included
    monkeypatch.setattr(RigHost, "accelerated", gpu)
    for folder in "courses", "medals":
        shutil.copytree(Library().folder / folder, tmp_path / "levels" / folder)
    monkeypatch.setattr("game.scenes.long_job.SLICE", 0)  # so that any job is long enough to show its screen
    game, screens = start(order=["one", "pit"], size=SIZES[0]), every_screen()
    assert game.app.canvas.draws_meshes == gpu
    files = [
        Dropped("pit.json", json.dumps(PIT).encode()),
        COURSE,
        Dropped("broken.json", b"{"),
        Dropped("run.replay", encode(voyage(game.app.library, "G"))),
        Link("replay=broken"),
        Link(f"level={to_level_link(game.app.library.by_id('pit').document)}"),
    ]
    monkey = Monkey(game, seed, files)

    async def explore():
        """Until it has been everywhere, or has long found no new screen."""
        turns = found_at = found = 0
        while turns < LEAST_TURNS or (screens - monkey.flailed_on.keys() and turns < found_at + PATIENCE):
            monkey.take_turn()
            await asyncio.sleep(0)
            turns += 1
            if len(monkey.flailed_on) > found:
                found_at, found = turns, len(monkey.flailed_on)

    async def play():
        for open_screen in SHORTCUTS:
            open_screen(game)
            monkey.take_turn()
            game.send(Resized(*SIZES[0]), Focus(False), Focus(True), Unplugged(0), Unplugged(1))
        game.app.scenes.home()
        await explore()

    with Stub() as stub:
        settings = settings_from(emulators.environment(stub.origin, stub.origin))
        game.app.host.firebase = {**settings, "googleClientId": "ours"}
        game.app.host.http = HttpWithGoogle
        asyncio.run(play())
    missed = sorted(screen.__name__ for screen in screens - monkey.flailed_on.keys())
    assert not missed, "the monkey never found these screens; see SHORTCUTS"
