"""Serve the game with pygbag. Edits to code and levels show on reload."""

import errno
import os
import signal
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from contextlib import ExitStack

from game.online.config import settings_from
from game.sim.errors import GameError
from web import development

MAX_PORT = 65535


def configure(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--port", type=_port, default=8000, help="0 takes any free one (default: %(default)s)"
    )
    parser.add_argument(
        "--bind", default="localhost", metavar="ADDRESS", help="0.0.0.0 lets a phone on your network play"
    )
    parser.add_argument(
        "--emulators", action="store_true", help="use local Firebase emulators for the leaderboard"
    )


def run(args: Namespace) -> int:
    import pygbag  # noqa: F401  (if it is missing, say so before the long set-up)

    signal.signal(signal.SIGTERM, signal.default_int_handler)  # so that the emulators are stopped too
    with ExitStack() as stack:
        root = stack.enter_context(development.project_folder())
        firebase = settings_from(os.environ)
        if args.emulators:
            from web.emulators import running

            stack.callback(development.prepare, root, firebase)  # or a later `pygbag .` would look for them
            firebase = settings_from(stack.enter_context(running()))
        development.prepare(root, firebase)
        try:
            development.serve(root, args.bind, args.port)
        except OSError as error:
            if error.filename:
                raise
            hint = "; stop the other server or pass --port" if error.errno == errno.EADDRINUSE else ""
            raise GameError(f"cannot serve on {args.bind}:{args.port}: {error.strerror}{hint}") from None
    return 0


def _port(text: str) -> int:
    if not text.isdecimal() or int(text) > MAX_PORT:
        raise ArgumentTypeError(f"give a number from 0 to {MAX_PORT}, not {text!r}")
    return int(text)
