import json
import sys

import pygame
import pytest

import audits
from audits import fairness, proofs, simulate, spawns
from cli.main import main
from tests.audits.builders import SHORT, STILL, ring, wall
from tests.sim.builders import BUSY

OF_A_LEVEL = ["simulate", "blind", "solve", "lanes", "spawns", "all"]
OVER_MINUTES = ["lanes", "rings", "stars", "paths", "orbits", "capture", "speeds"]

ODD_LEVELS = {
    "bare": STILL,
    "rocks-alone": {**STILL, "asteroids": {"count": 3, "orbiters": 3, "speed": 0}},
    "born-dead": {
        **STILL,
        "name": "[red] $x^$ :fire:",
        "blackHoles": [{"x": 0.125, "solarMasses": 1000}] * 2,
    },
    "no-gate": {
        **STILL,
        "gate": {"x": -2, "y": 3, "width": 0.01, "height": 0.01},
        "blackHoles": ring(40, 20),
    },
}


@pytest.fixture
def audit(monkeypatch, capsys, tmp_path):
    """Runs the command line on a level's JSON, and gives its status and what it printed."""
    monkeypatch.chdir(tmp_path)

    def run(name, document=None, *options):
        if document:
            (tmp_path / "my level.json").write_text(json.dumps(document))
        monkeypatch.setattr(
            sys, "argv", ["", "audit", name, *(["my level.json"] if document else []), *options]
        )
        try:
            status = main()
        except SystemExit as stop:
            status = stop.code
        return status, *capsys.readouterr()

    return run


@pytest.fixture
def briefly(monkeypatch):
    monkeypatch.setattr(simulate, "HEAD_STARTS", (0,))
    monkeypatch.setattr(spawns, "WAVES", 20)
    monkeypatch.setattr(proofs, "WIDTHS", (8,))
    monkeypatch.setattr(fairness, "HOLD_MINUTES", 0.2)


@pytest.mark.filterwarnings("error")
@pytest.mark.usefixtures("briefly")
@pytest.mark.parametrize("odd", ODD_LEVELS)
def test_every_audit_copes_with_an_odd_level(audit, odd):
    for name in {*OF_A_LEVEL, *OVER_MINUTES}:
        options = ["--minutes", "0.1"] if name in OVER_MINUTES else []
        status, out, _ = audit(name, ODD_LEVELS[odd], "--json", *options)
        report = json.loads(out)
        assert (report["audit"], status) == (name, 0 if report["passed"] else 1)


@pytest.mark.usefixtures("briefly")
def test_a_new_level_passes_with_nothing_but_its_file(audit):
    stars = [*wall(0.36, 0.3, 0.24), *wall(0.62, 0.7, 0.24)]
    status, out, _ = audit("all", {**SHORT, "width": 3, "sail": 9, "stars": stars, "asteroids": {"count": 8}})
    assert (status, out.count("\npass  ")) == (0, 7)


def test_a_failed_check_is_shown_and_sets_the_status(audit):
    status, out, _ = audit(
        "lanes", {**SHORT, "name": "[b]Wall", "stars": wall(0.5, 0.5, 0)}, "--minutes", "0.1"
    )
    assert status == 1
    assert out.startswith("[b]Wall: lanes")
    assert "FAIL  no shut-out" in out


@pytest.mark.usefixtures("briefly")
def test_simulate_reports_its_steps_and_keeps_progress_out_of_the_json(audit):
    status, out, err = audit("simulate", STILL, "--json")
    report = json.loads(out)
    assert (status, report["routes"], report["verdict"]) == (0, 324, "too soft")
    assert report["steps"] > 324 * 120
    assert "Flying" in err


@pytest.mark.parametrize(("name", "heading"), [("physics", "horizon"), ("metrics", "fill %")])
def test_the_audits_of_the_roster_print_tables(audit, name, heading):
    status, out, _ = audit(name)
    assert status == 0
    assert heading in out
    assert "voidwalker" in out


@pytest.mark.usefixtures("briefly")
@pytest.mark.parametrize(("name", "document"), [("paths", BUSY), ("blind", STILL), ("solve", STILL)])
def test_pictures_are_drawn(audit, tmp_path, name, document):
    audit(name, document, "--picture", "map.png")
    red, _, blue = pygame.surfarray.array3d(pygame.image.load(tmp_path / "map.png")).astype(int).T
    assert (blue > red + 30).sum() > 100  # the scenery is white and amber


@pytest.mark.parametrize(
    ("arguments", "status", "message"),
    [
        (["lames"], 2, "invalid choice: 'lames'"),
        (["lanes", None, "levl1"], 1, "there is no level 'levl1'"),
        (["lanes", {"spawn": 3}], 1, "my level.json: spawn"),
        (["lanes", None, "--minutes", "nan"], 2, "give a number from 0.1 to 60"),
        (["paths", None, "--picture", "map.doc"], 2, "name a file that ends in .png"),
        (["paths", None, "--picture", "absent/map.png"], 2, "there is no folder 'absent'"),
        (["solve", {**STILL, "id": "level1"}, "--write"], 1, "put the file there first"),
    ],
)
def test_bad_input_gets_one_message(audit, arguments, status, message):
    found, out, err = audit(*arguments)
    assert (found, out) == (status, "")
    assert message in err


def test_help_says_what_each_audit_is_for(audit):
    _, out, _ = audit("--help")
    listed = [line.split() for line in out.partition("audits:\n")[2].splitlines()]
    assert [words[0] for words in listed if len(words) > 4] == list(audits.MODULES)
