"""The solver's most timid route and its daring one: whether gravity matters, and what a dive can earn."""

from argparse import ArgumentParser, Namespace
from typing import NamedTuple

from audits import proofs
from audits.arguments import add_level, add_picture
from audits.report import Check, Report, Row
from audits.tempers import STRONG_PULL, Daring, Timid
from game.editing.voyage_search import Quest
from game.library import Library
from game.sim.errors import GameError
from game.sim.levels.level import Level
from game.sim.replay import Replay, encode
from game.sim.units import DT
from game.sim.voyage.craft import ROSTER, craft_by_id
from game.sim.voyage.flight import Flight
from game.sim.voyage.medals import DARING, Par, pars_text

LEAST_PULLED = 2.0  # seconds
TIMID_WIDTHS, DARING_WIDTHS = (16, 48, 144), (64, 192)


class Reading(NamedTuple):
    pulled_s: float  # for which the pull passed STRONG_PULL
    dilation_ms: int


def configure(parser: ArgumentParser) -> None:
    add_level(parser, "level3")
    add_picture(parser, "the two routes")
    parser.add_argument(
        "--write", action="store_true", help="keep the daring route, and set the medals by it"
    )


def run(args: Namespace) -> Report:
    level, library = args.level, Library()
    if args.write:
        proofs.refuse_outsider(level, library)
    found = {"timid": timid(level), "daring": daring(level)}
    routes = {temper: route for temper, route in found.items() if route}
    if args.picture:
        from audits import pictures

        pictures.flights(level, list(routes.values()), args.picture)
    if args.write:
        if "daring" not in routes:
            raise GameError(f"no daring route through {level.id} was found, so there is nothing to write")
        write(level, routes["daring"], library)
    readings = {temper: read(level, route) for temper, route in routes.items()}
    rows: list[Row] = [{"route": temper, **reading._asdict()} for temper, reading in readings.items()]
    return Report(f"{level.name}: routes", {}, {"routes": rows}, [gravity_check(readings.get("timid"))])


def timid(level: Level) -> Replay | None:
    return next(iter(proofs.meet(level, [Quest(ROSTER[0])], Timid, TIMID_WIDTHS)), None)


def daring(level: Level) -> Replay | None:
    return next(iter(proofs.meet(level, [Quest(ROSTER[0])], Daring, DARING_WIDTHS)), None)


def read(level: Level, route: Replay) -> Reading:
    flight, pulled = Flight(level, craft_by_id(route.craft)), 0
    for command in route.legs[0].commands:
        flight.step(command)
        pulled += flight.pull > STRONG_PULL
    return Reading(pulled_s=pulled * DT, dilation_ms=flight.dilation.ms)


def write(level: Level, route: Replay, library: Library) -> None:
    library.proof_path(level.id, DARING).write_bytes(encode(route))
    library.pars[level.id] = Par(hash=level.hash, dilation=read(level, route).dilation_ms)
    library.pars_path.write_text(pars_text(library.pars), encoding="utf-8")


def gravity_check(timid: Reading | None) -> Check:
    claim = f"the most timid route spends {LEAST_PULLED:g} s where the pull passes a quarter of the thrust"
    if timid is None:
        return Check(claim, False, "no timid route was found")
    return Check(claim, timid.pulled_s >= LEAST_PULLED, f"{timid.pulled_s:.1f} s")


def medal_check(level: Level, library: Library) -> Check:
    claim, remedy = "its medals are set by a true daring route", f"run `audit routes {level.id} --write`"
    par, route = library.par(level), library.proof(level.id, DARING)
    if not par or not route:
        return Check(claim, False, f"it has none for this version; {remedy}")
    if fault := proofs.fault_of(level, route):
        return Check(claim, False, f"the route {fault}; {remedy}")
    lost = read(level, route).dilation_ms
    return Check(claim, 0 < lost == par.dilation, f"it loses {lost} ms, and the medals assume {par.dilation}")
