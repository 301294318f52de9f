import json
import subprocess
import sys
from itertools import groupby

from audits.arena.audit import Run, judge, play
from audits.arena.pilots import Competent
from game.library import ROOT
from game.sim.arena.game import Arena
from game.sim.arena.mode import Mode


def verdicts(seconds, score, camper_score):
    runs = {"competent": Run(seconds, score, 0, 0, 0, 0), "camper": Run(100, camper_score, 0, 0, 0, 0)}
    return [check.passed for check in judge({(Mode.ACCRETION, bot): [run] for bot, run in runs.items()})]


def test_the_checks_can_fail():
    assert verdicts(120, 2000, 1000) == verdicts(300, 2000, 1000) == [True, True]
    assert verdicts(119, 2000, 1000) == verdicts(301, 2000, 1000) == [True, False]
    assert verdicts(200, 1999, 1000) == [False, True]


def test_the_competent_bot_changes_its_mind_at_most_8_times_a_second():
    arena = Arena(Mode.VOIDROCK, 1)
    pilot, commands = Competent(arena), []
    for _ in range(1800):
        commands.append(pilot())
        arena.step(commands[-1])
    assert min(len(list(held)) for _, held in groupby(commands)) == 15


def test_in_accretion_skill_beats_camping_and_the_holes_grow():
    skilled, camping = (play(Mode.ACCRETION, bot, 1) for bot in ("competent", "camper"))
    assert skilled.score > 2 * camping.score
    assert skilled.mass > 8
    assert skilled.hits > skilled.well_hits > skilled.swung_hits > 0


def test_the_command_reports_the_spread():
    command = [sys.executable, "-m", "cli", "audit", "arena", "--mode", "voidrock", "--runs", "2", "--json"]
    report = json.loads(subprocess.run(command, cwd=ROOT, capture_output=True, check=True).stdout)
    assert [row["bot"] for row in report["run_lengths"]] == ["competent", "camper", "idle"]
    assert all(row["shortest_s"] < row["median_s"] < row["longest_s"] for row in report["run_lengths"])
