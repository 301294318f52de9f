"""Working the editor natively, as a player does."""

import asyncio

from game.input.events import Key, Link, Phase
from tests.cabinet.rig import Rig


class Maker(Rig):
    def __init__(self, folder, **options):
        super().__init__(folder, **{"size": (160, 90), "edit": "new", **options})

    @property
    def level(self):
        return self.app.scenes.top.desk.level

    def drag(self, start, end, finger=None, lift=True):
        self.point(Phase.DOWN, *start, finger)
        self.point(Phase.MOVE, *end, finger)
        if lift:
            self.point(Phase.UP, *end, finger)

    def place(self, tool, *places):
        self.choose(tool)
        for place in places:
            self.click(*place)

    def finish_jobs(self):
        while self["scene"] == "working":
            self.send()

    def clear_course(self):
        """With nothing in the way, the finish is straight ahead."""
        self.choose("Test")
        self.settle()
        self.point(Phase.DOWN, 1043, 209)
        self.until("editor")
        self.point(Phase.UP, 1043, 209)

    def clear_level(self):
        self.choose("Test")
        self.send(Key("ArrowRight", True))
        self.until("editor")
        self.send(Key("ArrowRight", False))

    def open_file(self, *labels):
        async def choose():
            self.choose(*labels)
            await asyncio.sleep(0)

        asyncio.run(choose())
        self.finish_jobs()


def follow(folder, link):
    """A new visit to the link."""
    friend = Maker(folder)
    friend.choose("Done", "Back")
    friend.send(Link(link.partition("#")[2]))
    friend.finish_jobs()
    return friend
