"""Editing with no screen."""

from game.editing import course_kit, voyage_kit
from game.editing.actions import actions_on
from game.editing.handles import handles_of
from game.editing.history import History, loading
from game.sim.levels.loader import build_level
from game.sim.steps import finish

COURSE, VOYAGE = course_kit.KIT, voyage_kit.KIT


class Sketch(History):
    def __init__(self, kit, level=None):
        super().__init__(level or build_level(kit.blank._replace(id="sketch")))
        self.kit = kit

    @property
    def level(self):
        return self.now.level

    def apply(self, edit):
        self.keep(finish(loading(edit)))
        return self

    def place(self, name, at):
        [tool] = (tool for tool in self.kit.tools if tool.name == name)
        return self.apply(tool.place(self.level, at, self.now.selection))

    def act(self, label):
        return self.apply(actions_on(*self.now)[label]())

    def pull(self, name, by):
        [handle] = (handle for handle in handles_of(*self.now) if handle.name == name)
        return self.apply(handle.drag(handle.at + by))
