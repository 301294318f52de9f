"""Real files, and real processes that share them."""

import asyncio
import errno
import os
import subprocess
import sys

import pytest

from game.games import RULEBOOK
from game.host.files_desktop import DesktopFiles
from game.host.storage_desktop import DesktopStorage
from game.library import ROOT
from game.sim.arena.mode import Mode
from game.sim.errors import GameError
from game.store import database
from game.store.profile import Profile
from game.store.storage import MAX_FILE_BYTES, File

SCORER = """
import sys
from game.host.storage_desktop import DesktopStorage
from game.store.profile import Profile
from tests.store.builders import RULEBOOK, Mode, scoring
profile = Profile(DesktopStorage(), RULEBOOK)
print(flush=True)
sys.stdin.readline()
for points in range(int(sys.argv[1]), 40, 2):
    profile.scores[Mode.VOIDROCK].add(scoring(points))
assert not profile.take_notices()
"""
WRITER = """
from itertools import cycle
from game.host.storage_desktop import DesktopStorage
for letter in cycle("ab"):
    DesktopStorage().write("entry", letter * 1_000_000, durable=False)
    print(flush=True)
"""


def launch(folder, source, *arguments):
    environment = os.environ | {"SINGULARITY_SAVES": str(folder)}
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    return subprocess.Popen([sys.executable, "-c", source, *arguments], cwd=ROOT, env=environment, **pipes)


def test_any_key_is_one_file_inside_the_folder(tmp_path):
    storage = DesktopStorage(tmp_path / "saves")
    keys = ["v2/a", "../../up", "a+b", "a/b", "c:\\d?*", "étoile %2F"]
    for key in keys:
        storage.write(key, f"{key}\r\n")
    assert sorted(storage.keys()) == sorted(keys)
    assert [storage.read(key) for key in keys] == [f"{key}\r\n" for key in keys]
    assert {path.parent for path in tmp_path.rglob("*.json")} == {tmp_path / "saves"}


def test_two_processes_scoring_at_once_lose_nothing(tmp_path):
    games = [launch(tmp_path, SCORER, first) for first in "01"]
    for game in games:
        game.stdout.readline()
    for game in games:
        game.stdin.write(b"\n")
        game.stdin.flush()
    for game in games:
        game.communicate()
        assert game.returncode == 0
    profile = Profile(DesktopStorage(tmp_path), RULEBOOK)
    claimed = [
        profile.replays.load(summary).legs[0].result.score for summary in profile.scores[Mode.VOIDROCK].top()
    ]
    assert claimed == list(range(39, 29, -1))


def test_an_entry_is_whole_while_it_is_rewritten_and_after_a_kill(tmp_path):
    storage, whole = DesktopStorage(tmp_path), {"a" * 1_000_000, "b" * 1_000_000}
    with launch(tmp_path, WRITER) as writer:
        torn = 0
        for _ in range(30):
            writer.stdout.readline()
            torn += storage.read("entry") not in whole
        writer.kill()
    assert (torn, storage.keys(), storage.read("entry") in whole) == (0, ["entry"], True)


def test_a_full_disk_leaves_the_old_entry_and_no_litter(tmp_path, monkeypatch):
    def no_space(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    profile = Profile(DesktopStorage(tmp_path), RULEBOOK)
    profile.records.put("name", "old")
    monkeypatch.setattr(os, "fsync", no_space)
    profile.records.put("name", "new")
    assert profile.take_notices() == [database.FULL]
    assert [path.read_text() for path in tmp_path.iterdir()] == ['"old"']


def test_a_folder_that_cannot_be_used_is_reported(tmp_path):
    (tmp_path / "file").touch()
    profile = Profile(DesktopStorage(tmp_path / "file" / "saves"), RULEBOOK)
    profile.scores[Mode.VOIDROCK].top()
    profile.records.put("name", "Ada")
    assert profile.take_notices()[0].startswith("Saving is blocked")


def test_damaged_bytes_are_kept_exactly(tmp_path):
    (tmp_path / "v1+setting+mute.json").write_bytes(b"\xff\xfe\x00tru")
    assert Profile(DesktopStorage(tmp_path), RULEBOOK).take_notices() == [database.DAMAGED]
    (kept,) = tmp_path.iterdir()
    assert (kept.name.startswith("aside+"), kept.read_bytes()) == (True, b"\xff\xfe\x00tru")


def test_saving_a_file_never_replaces_one(tmp_path):
    files = DesktopFiles(tmp_path)
    said = [files.save(File("run.replay", data)) for data in (b"one", b"two")]
    assert said == [f"Saved as {tmp_path / name}" for name in ("run.replay", "run-2.replay")]
    os.utime(tmp_path / "run.replay", (1, 1))
    files.save(File("notes.txt", b""))
    assert files.nearby(".replay") == ["run-2.replay", "run.replay"]
    assert asyncio.run(files.pick("run.replay")) == File("run.replay", b"one")


def test_picking_a_missing_or_huge_file(tmp_path):
    files = DesktopFiles(tmp_path)
    with pytest.raises(GameError, match=r"gone\.save"):
        asyncio.run(files.pick("gone.save"))
    with (tmp_path / "huge").open("wb") as file:
        file.truncate(4 * MAX_FILE_BYTES)
    assert len(asyncio.run(files.pick("huge")).data) == MAX_FILE_BYTES + 1
