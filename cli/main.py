"""Finds the command that was asked for, runs it, and words its failure."""

import ast
import io
import os
import sys
from argparse import ArgumentParser
from importlib import import_module
from pathlib import Path

from game.sim.errors import GameError

PROGRAM = "singularity-arcade"
COMMANDS = Path(__file__).with_name("commands")
# The extra that installs each optional module.
EXTRAS = {"playwright": "dev", **dict.fromkeys(["deflate", "filelock", "pygbag", "rattler"], "web")}
INTERRUPTED = 130  # what a shell reports for Ctrl-C


def main() -> int:
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")  # standard output may be JSON
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # a pipe on Windows cannot carry every name
    try:
        status = _run(sys.argv[1:])
        sys.stdout.flush()
    except KeyboardInterrupt:
        print("\ninterrupted", file=sys.stderr)
        return INTERRUPTED
    except BrokenPipeError:
        # The reader has left, as `head` does. Python would complain again when it flushes on exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
    except GameError as error:
        return _fail(str(error))
    except OSError as error:
        return _fail(f"{error.filename}: {error.strerror}" if error.filename else str(error))
    except ModuleNotFoundError as error:
        if error.name not in EXTRAS:
            raise
        return _fail(
            f"this command needs {error.name}; install {PROGRAM} with its [{EXTRAS[error.name]}] extra"
        )
    return status


def _run(arguments: list[str]) -> int:
    sources = {path.stem: path for path in sorted(COMMANDS.glob("[a-z]*.py"))}
    if not arguments or arguments[0] not in sources:
        _overview(sources).parse_args(arguments[:1] or ["--help"])  # prints the help or the error, and exits
    name, *rest = arguments
    command = import_module(f"cli.commands.{name}")
    parser = ArgumentParser(prog=f"{PROGRAM} {name}", description=command.__doc__)
    command.configure(parser)
    status: int = command.run(parser.parse_args(rest))
    return status


def _overview(sources: dict[str, Path]) -> ArgumentParser:
    """Reads the docstrings without importing the commands, most of which load numpy."""
    parser = ArgumentParser(prog=PROGRAM, description="Play, check, build and serve Singularity.")
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)
    for name, path in sources.items():
        summary = ast.get_docstring(ast.parse(path.read_bytes())) or ""
        commands.add_parser(name, help=summary.partition("\n")[0])
    return parser


def _fail(message: str) -> int:
    print(f"error: {message}", file=sys.stderr)
    return 1
