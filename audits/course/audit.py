"""Judge one Slingshot course, every shipped course, or a run of daily ones."""

from argparse import ArgumentParser, Namespace
from collections.abc import Sequence
from datetime import UTC, date, datetime
from functools import partial

from audits.arguments import add_picture, between
from audits.course import daily
from audits.course.verdict import Verdict, baselines_of, judge
from audits.report import Report, merged
from audits.workers import in_parallel, workers
from game.library import Library
from game.sim.errors import GameError
from game.sim.levels.document import LevelGame
from game.sim.replay import Recorder, encode
from game.sim.slingshot.flight import Flight
from game.sim.slingshot.medals import TIMED_MEDALS, Listing, galaxies_text
from game.sim.slingshot.rules import SLINGSHOT

GAME = LevelGame.SLINGSHOT


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("level", nargs="?", metavar="COURSE", help="an id or a file (default: all that ship)")
    parser.add_argument(
        "--seed", type=between(0, 1 << 32), default=0, help="of the pilots' errors (default: 0)"
    )
    parser.add_argument("--write", action="store_true", help="set medals and ghosts afresh, in levels/medals")
    parser.add_argument("--days", type=between(1, 3660), help="judge so many daily courses instead")
    parser.add_argument(
        "--since", type=date.fromisoformat, metavar="DATE", help="the first day (default: today)"
    )
    add_picture(parser, "the best routes, over some newcomers' flights")


def run(args: Namespace) -> Report:
    if args.days or args.since:
        if args.level or args.write or args.picture:
            raise GameError("daily courses take no COURSE, --write or --picture")
        seeds = daily.seeds_from(args.since or datetime.now(UTC).date(), int(args.days or 1))
        return daily.report(in_parallel(daily.judge_day, seeds, f"Judging {len(seeds)} daily courses"))
    library = Library()
    courses = [args.level] if args.level else [library.by_id(course_id) for course_id in library.listings]
    if not courses:
        raise GameError(f"{library.galaxies_path} lists no courses; name one")
    if args.write and not all(library.shipped(course.id, course.hash) for course in courses):
        raise GameError(f"--write is for shipped courses; first list this one in {library.galaxies_path}")
    judging = partial(judge, library=library, seed=int(args.seed), afresh=args.write)
    if args.level:
        with workers(1) as pool:  # the baselines are half of the work
            begun = pool.apply_async(baselines_of, (args.level, int(args.seed))).get
            verdicts = in_parallel(partial(judging, begun=begun), courses, f"Judging {args.level.name}")
    else:
        verdicts = in_parallel(judging, courses, "Judging every course")
    if args.write:
        write(verdicts, library)
    if args.picture:
        from audits.course.picture import sheet

        sheet(verdicts, args.picture)
    if args.level:
        return Report(f"{args.level.name}: every check", verdicts[0].figures, {}, verdicts[0].checks)
    rows = [{"course": verdict.course.id, **verdict.figures} for verdict in verdicts]
    return Report(
        "The courses", {}, {"courses": rows}, merged({each.course.id: each.checks for each in verdicts})
    )


def write(verdicts: Sequence[Verdict], library: Library) -> None:
    """A course that lacks a ghost is left as it was."""
    listings = dict(library.listings)
    for verdict in verdicts:
        course, ghosts = verdict.course, verdict.ghosts or {}
        if verdict.times and len(ghosts) == len(TIMED_MEDALS):
            listings[course.id] = Listing(
                id=course.id, name=course.name, hash=course.hash, times=verdict.times
            )
            for medal, ghost in ghosts.items():
                recorder = Recorder(Flight(course), course.id, course.hash)
                for command in ghost.commands:
                    recorder.step(command)
                library.ghost_path(course.id, medal).write_bytes(encode(SLINGSHOT.replay([recorder.leg()])))
    galaxies = [
        galaxy._replace(courses=tuple(listings[course.id] for course in galaxy.courses))
        for galaxy in library.galaxies
    ]
    library.galaxies_path.write_bytes(galaxies_text(galaxies).encode())
