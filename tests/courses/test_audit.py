import json
import shutil
from functools import partial

import numpy as np
import pytest

from audits.course import audit, pilots, verdict
from audits.course.ghosts import is_human, is_on_keys
from audits.course.verdict import NEWCOMER_PATIENCE, ghost_checks, gravity_checks, stored_ghosts
from cli.main import main
from game.library import Library
from game.sim.slingshot.medals import Galaxy, Listing, Medal, galaxies_text
from game.sim.slingshot.solver.solve import solve
from tests.sim.courses import at, course, hole, hoop

LIBRARY = Library()
FIRST = LIBRARY.by_id(next(iter(LIBRARY.listings)))
DASH = {"game": "slingshot", "spawn": at(100, 360), "hoops": [hoop(600, 360)]}


@pytest.fixture
def command(monkeypatch, capsys, tmp_path):
    """Runs the command line on a course's JSON with a small search, and gives its status and output."""
    monkeypatch.setattr(verdict, "solve", partial(solve, width=60, polishes=1))
    monkeypatch.setattr(verdict, "NEWCOMERS", 20)

    def run(*words, document=None):
        (tmp_path / "mine.json").write_text(json.dumps(document))
        words = [str(tmp_path / "mine.json") if word == "COURSE" else word for word in words]
        monkeypatch.setattr("sys.argv", ["dev", *words])
        return main(), *capsys.readouterr()

    return run


def failed(checks):
    return [check.claim for check in checks if not check.passed]


def test_a_course_that_needs_no_gravity_fails_and_still_has_its_best_time(command, tmp_path):
    picture = tmp_path / "sheet.png"
    status, printed, _ = command(
        "audit", "course", "COURSE", "--json", "--picture", str(picture), document=DASH
    )
    found = json.loads(printed)
    assert (status, found["best_s"]) == (1, pytest.approx(1.97, abs=0.03))
    assert found["gravity_off_s"] == found["best_s"]
    assert {check["claim"] for check in found["checks"] if not check["passed"]} >= {
        "the best route takes 6 to 25 s",
        "it is 25% slower with gravity off",
    }
    assert picture.stat().st_size > 1000


def test_a_course_with_no_route_fails(command):
    doomed = {**DASH, "blackHoles": [hole(100, 360)]}
    status, printed, _ = command("audit", "course", "COURSE", "--json", document=doomed)
    assert (status, json.loads(printed)["best_s"]) == (1, None)


def test_each_game_has_its_own_audits_and_only_shipped_courses_are_written(command):
    for words, advice in (
        (("course", "level1"), "`audit all`"),
        (("simulate", FIRST.id), "`audit course`"),
        (("course", "COURSE", "--write"), "first list this one"),
    ):
        status, _, error = command("audit", *words, document=DASH)
        assert status == 1
        assert advice in error


def test_writing_gives_a_newly_listed_course_its_medals_and_ghosts(command, monkeypatch, tmp_path):
    folder = tmp_path / "levels"
    for name in ("courses", "medals"):
        (folder / name).mkdir(parents=True)
    shutil.copy(LIBRARY.folder / "manifest.json", folder)
    shutil.copy(LIBRARY.path(FIRST.id), folder / "courses/mine.json")
    Library(folder).galaxies_path.write_text(galaxies_text([Galaxy("Mine", (Listing("mine"),))]))
    monkeypatch.setattr(audit, "Library", partial(Library, folder))
    command("audit", "course", "--write")
    library = Library(folder)
    mine = library.by_id("mine")
    assert failed(ghost_checks(stored_ghosts(mine, library), library.medal_times(mine))) == []


def test_trace_and_level_check_take_a_course(command):
    drifting = {**DASH, "spawn": at(100, 360, vx=100), "planets": [at(900, 90, solarMasses=1e-9, radius=0.1)]}
    traced = json.loads(command("trace", "COURSE", "--seconds", "2", document=drifting)[1])
    assert (traced["tick"], traced["outcome"], traced["bodies"]) == (240, "flying", [[900, 90]])
    assert traced["craft"] == pytest.approx([300, 360])
    ended = json.loads(command("trace", "COURSE", "--seconds", "9", document=drifting)[1])
    assert (ended["outcome"], ended["clock_ms"]) == ("finish", pytest.approx(4600, abs=1))
    status, printed, _ = command("level", "check", FIRST.id)
    assert status == 0
    assert f"hoops: {len(FIRST.hoops)}, hash: {FIRST.hash}" in printed


def test_the_checks_of_ghosts_and_gravity_can_fail():
    ghosts, times = stored_ghosts(FIRST, LIBRARY), LIBRARY.medal_times(FIRST)
    gold, top = ghosts[Medal.GOLD], ghosts[Medal.PHOTON]
    assert len(failed(ghost_checks({Medal.GOLD: top, Medal.PHOTON: gold}, times))) == 3
    assert (is_on_keys(gold), is_on_keys(top)) == (True, False)
    assert [is_human(top._replace(commands=(1,) * hold + (2,))) for hold in (14, 15)] == [False, True]
    assert len(failed(gravity_checks(top._replace(touches=1), gold))) == 2
    assert failed(gravity_checks(top, None)) == []


def test_on_fresh_seeds_newcomers_finish_the_first_course_and_only_planners_earn_gold():
    gold = LIBRARY.medal_times(FIRST).gold
    newcomers = pilots.fly(FIRST, pilots.newcomer, 60, 4711, NEWCOMER_PATIENCE)
    assert newcomers.percent_finished >= 90
    assert newcomers.percent_within(gold) <= 5
    ghost = stored_ghosts(FIRST, LIBRARY)[Medal.PHOTON]
    assert pilots.planners(FIRST, [ghost], 10, 4711, gold / 1000).percent_within(gold) >= 50


def test_a_pilot_is_late_and_noisy():
    def turning(swarm, _numbers, _intended):
        return np.full(len(swarm), 91 if swarm.tick < 60 else 181)

    commands = pilots.fly(course(), turning, 400, 0, 1).commands
    assert commands.mean(axis=1) == pytest.approx([91] * 6 + [181] * 2, abs=1.5)
    assert commands.std(axis=1) == pytest.approx(8, rel=0.15)
