"""Play VoidRock and Accretion with bots, and report how long their runs last and what they score."""

from argparse import ArgumentParser, Namespace
from itertools import product
from statistics import fmean, median, quantiles
from typing import NamedTuple

from audits.arena.pilots import PILOTS
from audits.arguments import between
from audits.progress import track
from audits.report import Check, Report, Row, percent
from game.sim.arena.game import Arena
from game.sim.arena.mode import Mode
from game.sim.units import ticks

MODES = Mode.VOIDROCK, Mode.ACCRETION
RUNS = 16
LONGEST_SECONDS = 15 * 60  # a run is stopped here
ACCRETION_SECONDS = 120, 300  # where the competent bot's median run belongs
LEAD = 2  # its median score, in campers'


class Run(NamedTuple):
    seconds: float
    score: int
    mass: float  # of all holes at the end, in solar masses
    hits: int
    well_hits: int
    swung_hits: int


Runs = dict[tuple[Mode, str], list[Run]]


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("--mode", choices=[mode.value for mode in MODES], help="one game (default: both)")
    parser.add_argument(
        "--runs", type=between(2, 1000), default=RUNS, help=f"seeds for each bot, from 1 up (default: {RUNS})"
    )


def run(args: Namespace) -> Report:
    modes = [Mode(args.mode)] if args.mode else MODES
    runs: Runs = {}
    flights = list(product(modes, PILOTS, range(1, int(args.runs) + 1)))
    for mode, pilot, seed in track(flights, "Playing"):
        runs.setdefault((mode, pilot), []).append(play(mode, pilot, seed))
    tables = {"run_lengths": [_lengths(*key, each) for key, each in runs.items()]}
    tables["scores"] = [_scores(*key, each) for key, each in runs.items()]
    return Report("The arena games, played by bots", {"runs_each": int(args.runs)}, tables, judge(runs))


def play(mode: Mode, pilot: str, seed: int) -> Run:
    arena = Arena(mode, seed)
    command, last_tick = PILOTS[pilot](arena), ticks(LONGEST_SECONDS)
    awards = []
    while not arena.over and arena.tick < last_tick:
        arena.step(command())
        awards += arena.awards
    mass = sum(hole.mass for hole in arena.gravity.holes)
    in_wells, swung = sum(each.depth_factor > 1 for each in awards), sum(each.swung for each in awards)
    return Run(arena.seconds, arena.score, mass, len(awards), in_wells, swung)


def judge(runs: Runs) -> list[Check]:
    checks = []
    for mode in dict.fromkeys(mode for mode, _ in runs):
        skilled, camping = (median(each.score for each in runs[mode, bot]) for bot in ("competent", "camper"))
        claim = f"in {mode}, the competent bot scores at least {LEAD} times what the camper does"
        checks.append(Check(claim, skilled >= LEAD * camping, f"medians {skilled:,.0f} and {camping:,.0f}"))
    if accretion := runs.get((Mode.ACCRETION, "competent")):
        (least, most), seconds = ACCRETION_SECONDS, median(each.seconds for each in accretion)
        claim = f"in accretion, the competent bot's median run is {least // 60} to {most // 60} minutes"
        checks.append(Check(claim, least <= seconds <= most, f"{seconds:.0f} s"))
    return checks


def _lengths(mode: Mode, pilot: str, runs: list[Run]) -> Row:
    seconds = [each.seconds for each in runs]
    spread = min(seconds), *quantiles(seconds, n=4, method="inclusive"), max(seconds)
    names = "shortest_s", "lower_quartile_s", "median_s", "upper_quartile_s", "longest_s"
    return {"game": mode.value, "bot": pilot, **dict(zip(names, map(round, spread), strict=True))}


def _scores(mode: Mode, pilot: str, runs: list[Run]) -> Row:
    scores, hits = [each.score for each in runs], sum(each.hits for each in runs)
    wells: Row = {
        "hits_in_wells_percent": percent(sum(each.well_hits for each in runs), hits),
        "swung_hits_percent": percent(sum(each.swung_hits for each in runs), hits),
        "final_solar_masses": fmean(each.mass for each in runs),
    }
    return {
        "game": mode.value,
        "bot": pilot,
        "lowest": min(scores),
        "median": round(median(scores)),
        "highest": max(scores),
        **(wells if mode is Mode.ACCRETION else dict.fromkeys(wells)),
    }
