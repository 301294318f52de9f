"""The whole game, natively, with the test supplying its frames and input."""

import pygame

from game.app import App
from game.games import CABINET
from game.host.files_desktop import DesktopFiles
from game.host.storage_desktop import DesktopStorage
from game.input.events import Device, Gamepad, Key, Phase, Pointer
from game.input.needs import Needs

FRAME = 1 / 60


class Silence:
    ready = False

    def mix(self, volumes):
        pass

    def suspend(self):
        pass

    def resume(self):
        pass


class RigHost:
    accelerated = False
    firebase = None
    likely_device = Device.MOUSE
    reduces_motion = False
    can_fill_screen = True
    needs = Needs()

    def __init__(self, folder, query, size):
        pygame.display.init()
        self.window = pygame.Window("rig", size)
        self.speaker = Silence()
        self.storage = DesktopStorage(folder / "saves")
        self.files = DesktopFiles(folder / "downloads")
        self.query = query
        self.fullscreen = False

    def show(self, renderer):
        renderer.present()

    def provide(self, needs):
        self.needs = needs

    def toggle_fullscreen(self):
        self.fullscreen = not self.fullscreen


class Rig:
    """Two rigs on one folder share their saves, as a reloaded page does. Places are in design px."""

    def __init__(self, folder, size=(320, 180), library=None, cabinet=CABINET, **query):
        self.app = App(RigHost(folder, query, size), library, cabinet)
        self.send()

    def __getitem__(self, key):
        return self.app.state()[key]

    def send(self, *events, seconds=FRAME):
        self.app.frame(seconds, events)

    def wait(self, seconds, frame=0.05):
        for _ in range(round(seconds / frame)):
            self.send(seconds=frame)

    def until(self, scene, patience=60):
        for _ in range(patience * 10):
            if self["scene"] == scene:
                return
            self.send(seconds=0.1)
        raise AssertionError(f"never reached {scene}: {self.app.state()}")

    def settle(self):
        """Waits, as a player would, until the screen can take no press for one meant for the last."""
        for _ in range(3):
            if not self["settled"]:
                self.send(seconds=0.25)

    def point(self, phase, x, y, finger=None):
        self.send(Pointer(phase, x / 1280, y / 720, finger))

    def click(self, x, y, finger=None):
        self.point(Phase.DOWN, x, y, finger)
        self.point(Phase.UP, x, y, finger)

    def choose(self, *labels, finger=None):
        for label in labels:
            self.settle()
            self.click(*self["widgets"][label].centre, finger)

    def key(self, *codes):
        for code in codes:
            self.send(Key(code, True), Key(code, False))

    def button(self, *numbers):
        for number in numbers:
            self.send(Gamepad(frozenset([number])), Gamepad())

    def screenshot(self):
        return self.app.canvas.screenshot()
