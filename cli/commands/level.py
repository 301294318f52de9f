"""Check level files, print a link to one, keep a version before an edit, or print their JSON Schema."""

import json
import sys
from argparse import ArgumentParser, Namespace

from game.library import Library
from game.sim.errors import LevelError
from game.sim.levels.format import level_json_schema
from game.sim.levels.level import Level


def configure(parser: ArgumentParser) -> None:
    actions = parser.add_subparsers(dest="action", required=True)
    check = actions.add_parser("check", help="say whether each level loads")
    check.add_argument("levels", nargs="+", metavar="LEVEL", help="a level's id or file")
    link = actions.add_parser("link", help="print a link that carries the level")
    link.add_argument("level", metavar="LEVEL", help="a level's id or file")
    keep = actions.add_parser(
        "keep", help="copy a level to levels/earlier, so that its replays outlive an edit"
    )
    keep.add_argument("level", metavar="LEVEL", help="a level's id or file")
    actions.add_parser("schema", help="print the JSON Schema of a level file")


def run(args: Namespace) -> int:
    if args.action == "schema":
        print(json.dumps(level_json_schema(), indent=2))
        return 0
    library = Library()
    if args.action == "link":
        print(_link(library.level(args.level)))
        return 0
    if args.action == "keep":
        print(f"kept {library.keep(library.level(args.level))}")
        return 0
    loaded = [_check(library, name) for name in args.levels]
    return 0 if all(loaded) else 1


def print_warnings(level: Level) -> None:
    for warning in level.warnings:
        print(f"warning: {warning}", file=sys.stderr)


def _link(level: Level) -> str:
    from game.store.links import LEVEL_KEY, PUBLIC_ADDRESS, to_level_link

    print_warnings(level)
    if level.backdrop:
        print("warning: a link cannot carry a backdrop; give the level a galaxy instead", file=sys.stderr)
    return f"{PUBLIC_ADDRESS}#{LEVEL_KEY}={to_level_link(level.document)}"


def _check(library: Library, name: str) -> bool:
    try:
        level = library.level(name)
    except LevelError as error:
        print(f"error: {error}", file=sys.stderr)
        return False
    print_warnings(level)
    extras = f"hoops: {len(level.hoops)}" if level.hoops else f"rocks: {level.debris.rocks}"
    contents = f"bodies: {len(level.bodies) + 2 * len(level.pairs)}, {extras}, hash: {level.hash}"
    print(f"{name}: ok ({level.name}; {contents})")
    return True
