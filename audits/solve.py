"""Search for a winning flight in each craft, by way of the spare craft, within human limits."""

from argparse import ArgumentParser, Namespace
from collections.abc import Sequence
from itertools import groupby

from audits import proofs
from audits.arguments import add_level, add_picture
from audits.report import Report, Row
from game.library import Library
from game.sim.levels.level import Level
from game.sim.replay import Replay, encode
from game.sim.units import DT


def configure(parser: ArgumentParser) -> None:
    add_level(parser)
    add_picture(parser, "the flights")
    parser.add_argument("--write", action="store_true", help="keep the flights in levels/proofs")


def run(args: Namespace) -> Report:
    level, library = args.level, Library()
    if args.write:
        proofs.refuse_outsider(level, library)
    found = proofs.find(level)
    if args.picture:
        from audits import pictures

        pictures.flights(level, found, args.picture)
    figures = {"written": write(level, found, library)} if args.write else {}
    tables = {"flights": [_row(proof) for proof in found]}
    return Report(f"{level.name}: winning flights", figures, tables, proofs.checks(level, found))


def write(level: Level, found: Sequence[Replay], library: Library) -> int:
    """Keeps each craft's first flight, and returns how many that is."""
    firsts = {proof.craft: proof for proof in reversed(found)}
    for craft, proof in firsts.items():
        path = library.proof_path(level.id, craft)
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(encode(proof))
    return len(firsts)


def _row(proof: Replay) -> Row:
    return {
        "craft": proof.craft,
        "time_s": proof.ticks * DT,
        "aims": len(list(groupby(proof.legs[0].commands))),
        "spares": ", ".join(map(str, proofs.spares_of(proof))) or None,
    }
