import json
import os
import subprocess
import sys

import pytest

from audits import leaderboard
from game.library import ROOT, Library
from game.online.config import VARIABLES
from game.sim.arena.mode import Mode
from game.sim.errors import GameError
from game.sim.steps import finish
from tests.online.builders import ORIGINAL, Player, arena, listed, plant, plant_run, voyage, with_result
from web import emulators


def command(*arguments, **variables):
    environment = {name: value for name, value in os.environ.items() if name not in VARIABLES.values()}
    return subprocess.run(
        [sys.executable, "-m", "cli", "audit", "leaderboard", *arguments],
        cwd=ROOT,
        env=environment | variables,
        capture_output=True,
        text=True,
        check=False,
    )


def test_the_whole_board_is_judged_with_reasons(config, library, monkeypatch):
    monkeypatch.setattr(leaderboard, "BATCH", 2)
    plant(config, "scores/original", ORIGINAL)
    Player(config, library).post(voyage(library, "Gxxx"))
    assert leaderboard.audit(config, listed(library), library).passed
    plant_run(config, with_result(voyage(library, "Gx"), outcome="gate"), "Forger")
    plant(config, "scores/odd", {"levelsCleared": 0, "craftRemaining": 0})
    report = leaderboard.audit(config, listed(library), library)
    rows = report.tables["entries"]
    assert [(row["name"], row["verdict"]) for row in rows] == [
        ("Old", "no-replay"),
        ("Forger", "false"),
        ("Ada", "true"),
        (None, "false"),
    ]
    assert "claims the outcome 'gate'" in rows[1]["reason"]
    assert (report.passed, report.figures) == (False, {"verified": 1, "unverified": 1, "forged": 2})


def test_the_command_fails_on_a_days_board_that_holds_a_forgery(stub, library):
    run = arena(Mode.ACCRETION, 20270131)
    plant_run(stub.config, run, "Ada")
    plant_run(stub.config, with_result(run, score=9999), "Forger")
    plant_run(stub.config, arena(Mode.ACCRETION, 20270201), "Next day")
    done = command("2027-01-31", "--json", **emulators.environment(stub.origin, stub.origin))
    verdicts = [(row["name"], row["verdict"]) for row in json.loads(done.stdout)["entries"]]
    assert (done.returncode, verdicts) == (1, [("Forger", "false"), ("Ada", "true")])


def test_every_kind_of_board_has_a_name():
    library = Library()
    course = next(iter(library.listings.values()))

    def named(name):
        return finish(leaderboard.board_named(name, library))

    assert named("voidrock").where == {"mode": "voidrock"}
    assert named("earlier").title == "Earlier levels"
    assert named(course.id).where == named(str(library.path(course.id))).where == {"course": course.hash}
    assert named("slingshot:2027-01-31").seed == 20270131
    for wrong in ("level1", "2027-13-01"):
        with pytest.raises(GameError, match="there is no board"):
            named(wrong)


def test_without_a_key_the_command_says_what_to_set():
    done = command()
    assert (done.returncode, done.stdout) == (1, "")
    assert done.stderr == "error: no leaderboard is configured; set SINGULARITY_FIREBASE_API_KEY\n"
