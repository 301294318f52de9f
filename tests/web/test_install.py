"""The package away from its checkout. The dependencies are borrowed from this environment."""

import json
import shutil
import subprocess
import sys
import sysconfig
import zipfile
from urllib.request import urlopen

import pytest

from game.library import ROOT
from tests.cabinet.levels import CORRIDOR
from tests.web.projects import copy_project, serving
from web.packs import unpack

# Plays until some frames have been drawn, then closes the window as a player would.
CLOSE_THE_WINDOW = """
import pygame, singularity_arcade

polls = 0

def get(real=pygame.event.get):
    global polls
    polls += 1
    return real() if polls < 30 else [pygame.Event(pygame.QUIT)]

pygame.event.get = get
print("status", singularity_arcade.main(), "polls", polls)
"""


def run(*command, cwd):
    done = subprocess.run(command, cwd=cwd, capture_output=True, text=True, check=False, timeout=300)
    assert done.returncode == 0, done.stderr
    return done.stdout


@pytest.fixture(scope="module", params=["wheel", "git"])
def prefix(request, tmp_path_factory):
    folder = tmp_path_factory.mktemp(request.param)
    project = copy_project(folder / "project")
    if request.param == "wheel":
        run(sys.executable, "-m", "hatchling", "build", "--target", "wheel", cwd=project)
        (source,) = project.glob("dist/*.whl")
        assert {name.partition("/")[0].partition("-")[0] for name in zipfile.ZipFile(source).namelist()} == {
            "singularity_arcade"
        }
    else:
        git = [
            "git",
            "-c",
            "user.name=Test",
            "-c",
            "user.email=test@example.com",
            "-c",
            "commit.gpgsign=false",
        ]
        for step in (["init"], ["add", "."], ["commit", "--message", "All"]):
            run(*git, *step, cwd=project)
        source = f"git+{project.as_uri()}"

    venv = folder / "venv"
    run(sys.executable, "-m", "venv", "--without-pip", venv, cwd=folder)
    (packages,) = venv.glob("lib/*/site-packages")
    (packages / "borrowed.pth").write_text(sysconfig.get_path("purelib"))
    pip = ["-m", "pip", "install", "--no-deps", "--no-index", "--no-build-isolation", "--no-compile"]
    run(venv / "bin/python", *pip, source, cwd=folder)
    project.rename(folder / "gone")
    return venv


@pytest.fixture
def away(tmp_path):
    (tmp_path / "away").mkdir()
    return tmp_path / "away"


def test_it_plays(prefix, away):
    printed = run(prefix / "bin/python", "-c", CLOSE_THE_WINDOW, "play", "--level", "level1", cwd=away)
    assert printed.endswith("status 0 polls 30\n")


def test_it_audits(prefix, away):
    printed = run(prefix / "bin/singularity-arcade", "audit", "speeds", "level1", "--json", cwd=away)
    assert json.loads(printed)["samples"] > 0


def test_it_builds_the_same_site(prefix, away, site):
    run(prefix / "bin/singularity-arcade", "build", "--out", "site", cwd=away)
    assert {path.name for path in (away / "site").iterdir()} == site.files.keys()
    assert (away / "site/index.html").read_bytes() == site.files["index.html"]


@pytest.mark.parametrize("prefix", ["wheel"], indirect=True)
def test_it_checks_solves_plays_and_builds_the_working_folder_s_levels(prefix, away):
    command = prefix / "bin/singularity-arcade"
    for folder in "levels", "art":
        (away / folder).mkdir()
    shutil.copy(ROOT / "favicon.png", away / "art/mine.png")
    (away / "levels/mine.json").write_text(json.dumps(CORRIDOR | {"backdrop": "art/mine.png"}))
    (away / "levels/manifest.json").write_text(json.dumps({"order": ["level1", "mine"]}))
    assert run(command, "level", "check", "mine", "level1", cwd=away).count(": ok") == 2
    run(command, "audit", "solve", "mine", "--write", cwd=away)
    assert (away / "levels/proofs/mine-superbug.replay").is_file()
    assert not list(prefix.rglob("mine*"))
    played = run(prefix / "bin/python", "-c", CLOSE_THE_WINDOW, "play", "--level", "mine", cwd=away)
    assert played.endswith("status 0 polls 30\n")
    run(command, "build", "--out", "site", cwd=away)
    packs = (path for path in (away / "site").glob("*.pack") if not path.name.startswith("python"))
    packed = {name for path in packs for name in unpack(path.read_bytes())}
    wanted = {"levels/mine.json", "levels/proofs/mine-superbug.replay", "art/mine.png", "levels/level1.json"}
    assert wanted <= packed
    assert "levels/level2.json" not in packed


def test_it_serves_without_writing_to_the_package_or_the_working_folder(prefix, away):
    with serving(prefix / "bin/singularity-arcade", "serve", "--port", "0", cwd=away) as origin:
        for name in ("", "boot.js", "python.pack", "singularity.apk"):
            with urlopen(f"{origin}/{name}") as reply:
                assert len(reply.read()) > 1000
    assert not [*away.iterdir(), *prefix.rglob("static")]
