"""Play the game in a window."""

import asyncio
from argparse import ArgumentParser, Namespace
from pathlib import Path

from game.library import Library
from game.sim.errors import GameError


def configure(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--level", help="practise this level: an id, or a file, which reloads when it is saved"
    )


def run(args: Namespace) -> int:
    import pygame

    from game.app import App
    from game.host.desktop import DesktopHost

    library = Library()
    query, level_file = {}, None
    if args.level is not None:
        library.level(args.level)  # a mistake is told here, before a window opens
        if args.level in library.ids:
            query = {"level": args.level}
        else:
            level_file = Path(args.level)
    try:
        host = DesktopHost(query, level_file)
    except pygame.error as problem:
        raise GameError(f"cannot open a window: {problem}") from None
    asyncio.run(App(host, library).run())
    return 0
