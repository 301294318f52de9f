"""The command line's frame, the lock file and the workflow."""

import io
import json
import re
import runpy
import shutil
import subprocess
import sys
import tomllib
import venv

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from bench import Figure
from cli import main as frame
from cli.commands import level
from game.library import ROOT
from game.sim.errors import GameError
from web import emulators
from web.cache import cached
from web.runtime import conda
from web.runtime.bytecode import write_tree
from web.tools import SetupError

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


def test_only_the_job_that_publishes_can_write_and_it_runs_no_game_code():
    head, _, rest = WORKFLOW.read_text().partition("\n  publish:")
    publish, _, dispatch = rest.partition("\n  dispatch:")
    assert "\npermissions: {}\n" in head
    writes = [re.findall(r"^ +([\w-]+): write", part, re.MULTILINE) for part in (head, publish, dispatch)]
    assert writes == [[], ["contents", "pages"], ["permission-contents"]]  # the last is the hub's token
    assert "secrets." not in head + publish
    assert "sparse-checkout: .github\n" in publish


def test_the_site_branch_holds_the_newest_build_and_nothing_else(tmp_path):
    def git(*words):
        return subprocess.check_output(["git", "--git-dir", tmp_path / "remote", *words], text=True).split()

    def publish(build, *names):
        write_tree(tmp_path / build, dict.fromkeys(names, b""))
        command = [ROOT / ".github/publish-site", tmp_path / build, tmp_path / "remote", build]
        return subprocess.call(command)

    git("init", "--bare")
    assert publish("first", "index.html", "old.pack") == publish("second", "index.html", "new.pack") == 0
    assert publish("broken", "stray.pack") == 1
    assert git("ls-tree", "--name-only", "site") == [".nojekyll", "index.html", "new.pack"]
    assert git("log", "--format=%s", "site") == ["second"]


def test_a_named_emulator_that_is_missing_is_no_reason_to_skip(monkeypatch, tmp_path):
    monkeypatch.setenv(emulators.JAR_VARIABLE, str(tmp_path / "absent.jar"))
    with pytest.raises(SetupError, match=r"absent\.jar") as refusal, emulators.firestore():
        pass
    assert not isinstance(refusal.value, emulators.MissingEmulatorError)
    assert f" {emulators.JAR_VARIABLE}: " in WORKFLOW.read_text()


def test_after_set_up_pygbag_refuses_to_write_a_zip_and_names_the_command_that_does(tmp_path):
    venv.create(tmp_path / ".venv", symlinks=True)
    write_tree(tmp_path, {name: (ROOT / name).read_bytes() for name in ("dev", "web/pygbag_archive.pth")})
    (tmp_path / "pygbag").mkdir()
    (tmp_path / "pygbag/__main__.py").write_text("print('ran')")
    dev = runpy.run_path(str(tmp_path / "dev"))
    dev["refuse_pygbag_archives"]()

    def run(*words):
        done = subprocess.run(
            [dev["PYTHON"], *words, "."], cwd=tmp_path, capture_output=True, text=True, check=False
        )
        return done.returncode, done.stdout + done.stderr

    assert run("-m", "pygbag") == (0, "ran\n")
    for program in (["-m", "pygbag"], ["pygbag"]):
        status, message = run(*program, "--archive")
        assert status == 1
        assert message.endswith("run ./dev build --zip FILE\n")


def test_a_python_too_new_for_the_lock_file_is_refused_before_any_install(monkeypatch, tmp_path):
    for name in ("dev", "requirements.txt"):
        shutil.copy(ROOT / name, tmp_path)
    main = runpy.run_path(str(tmp_path / "dev"))["main"]
    with monkeypatch.context() as future:
        future.setattr(sys, "version_info", (3, 15, 0))
        with pytest.raises(SystemExit, match=r"this is 3\.15; .* python3\.14 dev serve"):
            main(["serve"])
    assert not (tmp_path / ".venv").exists()
