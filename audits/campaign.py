"""Every check of fairness, on one level or on the whole campaign and the roster."""

from argparse import ArgumentParser, Namespace
from collections.abc import Sequence
from itertools import combinations, pairwise

import numpy as np

from audits import balance, physics
from audits.fairness import Verdict, judge
from audits.open_space import handling
from audits.progress import track
from audits.report import Check, Report, Row, merged, none_of
from audits.workers import workers
from game.library import Library
from game.sim.voyage.craft import ROSTER

SHORTEST, LONGEST = 15, 45  # seconds
LEAST_CLEARS = 50  # percent of a modelled person's flights, on any level
STEEPEST = 20  # points by which that may fall from one level to the next
LEAST_HARDER = 75  # percent of all pairs of levels in which the later must be the harder


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("level", nargs="?", metavar="LEVEL", help="an id or a file (default: the campaign)")


def run(args: Namespace) -> Report:
    library = Library()
    if args.level:
        verdict = judge(args.level, library)
        return Report(f"{args.level.name}: every check", {}, {"levels": [_row(verdict)]}, verdict.checks)
    levels = [library.by_id(level_id) for level_id in library.order]
    with workers(len(levels) + 1) as pool:
        roster = pool.apply_async(roster_checks)
        pending = [pool.apply_async(judge, (level, library)) for level in levels]
        verdicts = [
            verdict.get() for verdict in track(pending, f"Judging {len(levels)} levels and the roster")
        ]
        by_level = {verdict.level.id: verdict.checks for verdict in verdicts}
        checks = [*merged(by_level), *campaign_checks(verdicts, library.manifest.target), *roster.get()]
    return Report("The campaign", {}, {"levels": [_row(verdict) for verdict in verdicts]}, checks)


def roster_checks() -> list[Check]:
    measured = {craft: handling(craft) for craft in ROSTER}
    return [*balance.checks(ROSTER, balance.matrix(ROSTER)), *physics.checks(measured)]


def campaign_checks(verdicts: Sequence[Verdict], target: int) -> list[Check]:
    misfits = [
        f"{verdict.level.id} takes {verdict.seconds:.1f} s"
        for verdict in verdicts
        if verdict.seconds is not None and not SHORTEST <= verdict.seconds <= LONGEST
    ]
    return [
        Check("the campaign has its planned length", len(verdicts) == target, f"{len(verdicts)} of {target}"),
        none_of(f"each level lasts {SHORTEST} to {LONGEST} s", misfits),
        *trend_checks([verdict.person for verdict in verdicts]),
    ]


def trend_checks(survivals: Sequence[float]) -> list[Check]:
    """Levels may breathe, but each third of the campaign is harder than the last, and so are most pairs."""
    numbered = list(enumerate(survivals, 1))
    easier = [f"level {number} ({share:.0f}%)" for number, share in numbered if share > survivals[0]]
    cliffs = [
        f"level {number} ({share:.0f}%, after {before:.0f}%)"
        for (number, share), before in zip(numbered, [survivals[0], *survivals], strict=False)
        if share < max(LEAST_CLEARS, before - STEEPEST)
    ]
    thirds = [part.mean() for part in np.array_split(survivals, 3) if len(part)]
    pairs = [later < earlier for earlier, later in combinations(survivals, 2)]
    harder = 100 * sum(pairs) / max(len(pairs), 1)
    falling = all(later < earlier for earlier, later in pairwise(thirds)) and harder >= LEAST_HARDER
    means = ", ".join(f"{mean:.0f}%" for mean in thirds)
    return [
        none_of("a modelled person finds no level easier than the first", easier),
        none_of(
            f"no level is cleared under {LEAST_CLEARS}%, or {STEEPEST} points under the one before", cliffs
        ),
        Check(
            "survival trends down",
            falling,
            f"by thirds {means}; the later is harder in {harder:.0f}% of pairs",
        ),
    ]


def _row(verdict: Verdict) -> Row:
    return {
        "level": verdict.level.id,
        "name": verdict.level.name,
        "time_s": verdict.seconds,
        "person_percent": verdict.person,
        "blind_percent": verdict.blind,
        "spares": len(verdict.level.spares),
        "passed": all(check.passed for check in verdict.checks),
    }
