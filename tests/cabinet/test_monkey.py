"""Every screen survives every device at once. SINGULARITY_MONKEYS sets how many seeds are run."""

import asyncio
import json
import os

import pytest

from game.host.http_desktop import DesktopHttp
from game.input.events import Dropped, Link
from game.online.config import settings_from
from game.sim.replay import encode
from game.store.links import to_level_link
from tests.cabinet.levels import PIT
from tests.cabinet.monkey import Monkey, every_screen
from tests.online.builders import voyage
from tests.online.stub import Stub
from web import emulators

LEAST_TURNS, MOST_TURNS = 300, 5000


class NoAccount:
    """Google's dialog, which the player leaves open."""

    async def token(self, client_id):
        await asyncio.sleep(0.01)
        return ""

    def close(self):
        pass


class HttpWithGoogle(DesktopHttp):
    google = NoAccount()


@pytest.mark.parametrize("seed", range(int(os.environ.get("SINGULARITY_MONKEYS", "1"))))
def test_a_monkey_reaches_every_screen_and_breaks_none(start, monkeypatch, seed):
    monkeypatch.setattr("game.scenes.long_job.SLICE", 0)  # so that any job is long enough to show its screen
    game, screens = start(order=["one", "pit"], size=(96, 54)), every_screen()
    files = [
        Dropped("pit.json", json.dumps(PIT).encode()),
        Dropped("broken.json", b"{"),
        Dropped("run.replay", encode(voyage(game.app.library, "G"))),
        Link("replay=broken"),
        Link(f"level={to_level_link(game.app.library.by_id('pit').document)}"),
    ]
    monkey = Monkey(game, seed, files)

    async def play():
        for turn in range(MOST_TURNS):
            monkey.take_turn()
            await asyncio.sleep(0)
            if turn >= LEAST_TURNS and screens <= monkey.flailed_on.keys():
                return

    with Stub() as stub:
        settings = settings_from(emulators.environment(stub.origin, stub.origin))
        game.app.host.firebase = {**settings, "googleClientId": "ours"}
        game.app.host.http = HttpWithGoogle
        asyncio.run(play())
    assert not screens - monkey.flailed_on.keys(), "the monkey never found these screens"
