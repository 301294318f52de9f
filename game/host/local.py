"""Picks the host for the machine that the game is running on."""

import sys

from game.host.protocol import Host


def local_host() -> Host:
    if sys.platform == "emscripten":
        from game.host.browser import BrowserHost

        return BrowserHost()
    from game.host.desktop import DesktopHost

    return DesktopHost()
