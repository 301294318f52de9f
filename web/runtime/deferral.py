"""Runs in the browser, before any library is imported.

The libraries import some large modules that the game seldom or never touches. Each is stood in for until
one of its attributes is read, so that it can be downloaded after the title.
"""

import gc
import sys
from importlib.machinery import ModuleSpec
from types import ModuleType

deferred = {
    "_colorize",
    "asyncio.sslproto",
    "bz2",
    "compression.zstd",
    "difflib",
    "ipaddress",
    "locale",
    "lzma",
    "numpy._core._add_newdocs",
    "numpy._core._add_newdocs_scalars",
    "numpy.lib.mixins",
    "numpy.lib.scimath",
    "numpy.linalg._umath_linalg",
    "pickle",
    "platform",
    "pygame.sprite",
    "ssl",
}


class StandIn(ModuleType):
    def __getattr__(self, attribute: str) -> object:
        if attribute == "__file__":  # `inspect` asks this of every module
            raise AttributeError(attribute)
        name = self.__name__
        if sys.modules.get(name) is self:
            del sys.modules[name]
        __import__(name)
        return getattr(sys.modules[name], attribute)


class Deferrer:
    """A finder and loader that answers only the first import of each deferred module."""

    def find_spec(self, name: str, path: object, target: object = None) -> ModuleSpec | None:
        if name not in deferred:
            return None
        deferred.remove(name)
        return ModuleSpec(name, self)  # type: ignore[arg-type]  # importing importlib.abc is slow

    def create_module(self, spec: ModuleSpec) -> None:
        return None

    def exec_module(self, module: ModuleType) -> None:
        module.__class__ = StandIn


sys.meta_path.insert(0, Deferrer())
gc.disable()  # until launch.py: what imports allocate is not garbage
