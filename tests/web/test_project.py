"""The command line's frame, the lock file and the workflow."""

import io
import json
import re
import subprocess
import sys
import tomllib

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from bench import Figure
from cli import main as frame
from cli.commands import level
from game.library import ROOT
from game.sim.errors import GameError
from web.cache import cached
from web.runtime import conda

ACTIONLINT = ("actionlint=1.7",)
WORKFLOW = ROOT / ".github/workflows/ci.yml"


def command(monkeypatch, *arguments):
    monkeypatch.setattr(sys, "argv", ["singularity-arcade", *arguments])
    return frame.main()


@pytest.mark.parametrize(
    ("failure", "status", "message"),
    [
        (GameError("no such level"), 1, "error: no such level"),
        (PermissionError(13, "Permission denied", "site"), 1, "error: site: Permission denied"),
        (ModuleNotFoundError(name="pygbag"), 1, "its [web] extra"),
        (KeyboardInterrupt(), 130, "interrupted"),
    ],
)
def test_a_failure_is_one_line(monkeypatch, capsys, failure, status, message):
    def fail(_):
        raise failure

    monkeypatch.setattr(level, "run", fail)
    assert command(monkeypatch, "level", "schema") == status
    (line,) = capsys.readouterr().err.strip().splitlines()
    assert message in line


def test_text_that_the_output_cannot_encode_is_escaped(monkeypatch):
    pipe = io.TextIOWrapper(io.BytesIO(), encoding="cp1252")
    monkeypatch.setattr(sys, "stdout", pipe)
    monkeypatch.setattr(level, "run", lambda _: print("日") or 0)
    assert command(monkeypatch, "level", "schema") == 0
    assert pipe.buffer.getvalue().strip() == rb"\u65e5"


def test_help_lists_every_command_without_importing_numpy():
    done = subprocess.run(
        [sys.executable, "-X", "importtime", "-m", "cli", "--help"],
        cwd=ROOT,
        capture_output=True,
        text=True,
        check=True,
    )
    listed = set(re.findall(r"^    (\w+) ", done.stdout, re.MULTILINE))
    assert listed >= {"audit", "bench", "build", "level", "play", "replay", "serve", "test", "trace"}
    assert "numpy" not in done.stderr


def test_bench_prints_each_figure_beside_its_baseline(monkeypatch, capsys):
    monkeypatch.setattr("bench.boot.measure", lambda: [Figure("start", 500, "ms", "stock", 2000)])
    assert command(monkeypatch, "bench", "boot", "--json") == 0
    assert json.loads(capsys.readouterr().out)["boot"][0]["ratio"] == 0.25
    assert command(monkeypatch, "bench", "boot") == 0
    assert re.search(r"start +500 ms +2,000 ms +stock +0\.25", capsys.readouterr().out)
    assert command(monkeypatch, "bench", "boots") == 1


def test_the_lock_file_satisfies_the_package_and_names_no_host():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
    lock = (ROOT / "requirements.txt").read_text()
    locked = re.findall(r"^([\w-]+)==(\S+).*\n    --hash=sha256:", lock, re.MULTILINE)
    extras = [line for lines in project["optional-dependencies"].values() for line in lines]
    for wanted in map(Requirement, [*project["dependencies"], *extras]):
        versions = [version for name, version in locked if name == canonicalize_name(wanted.name)]
        assert versions or wanted.name == project["name"], wanted
        assert all(version in wanted.specifier for version in versions), wanted
    assert "://" not in lock


def test_actionlint_passes_the_workflow_and_would_catch_a_fault():
    actionlint = (
        cached("actionlint", ACTIONLINT, lambda folder: conda.install(ACTIONLINT, folder)) / "bin/actionlint"
    )

    def complaints(text):
        return subprocess.run(
            [actionlint, "-"], input=text, capture_output=True, text=True, check=False
        ).stdout

    assert complaints(WORKFLOW.read_text()) == ""
    assert "tset" in complaints(WORKFLOW.read_text().replace("needs: test", "needs: tset"))


def test_the_workflow_s_own_token_can_only_read():
    text = WORKFLOW.read_text()
    assert "\npermissions: {}\n" in text
    assert re.findall(r"^ +([\w-]+): write", text, re.MULTILINE) == ["permission-contents"]  # the hub's token
    assert "secrets." not in text.partition("\n  dispatch:")[0]
