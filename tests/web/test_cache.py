import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from game.library import ROOT
from web.cache import cached


@pytest.fixture(autouse=True)
def _empty_cache(monkeypatch, tmp_path):
    monkeypatch.setenv("SINGULARITY_CACHE", str(tmp_path))


def fill(folder):
    (folder / "whole").touch()


def test_an_interrupted_step_leaves_nothing(tmp_path):
    def interrupted(folder):
        (folder / "half").touch()
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        cached("thing", [1], interrupted)
    assert not list(tmp_path.rglob("half"))
    assert [path.name for path in cached("thing", [1], fill).iterdir()] == ["whole"]


def test_what_a_killed_process_left_is_not_used(tmp_path):
    dying = "lambda folder: ((folder / 'half').touch(), os._exit(9))"
    script = f"import os; from web.cache import cached; cached('thing', [1], {dying})"
    assert subprocess.call([sys.executable, "-c", script], cwd=ROOT) == 9
    assert [path.name for path in cached("thing", [1], fill).iterdir()] == ["whole"]
    assert not list(tmp_path.rglob("half"))


def test_those_who_want_the_same_folder_make_it_once():
    made = []
    with ThreadPoolExecutor(4) as pool:
        folders = set(pool.map(lambda _: cached("thing", [1], made.append), range(8)))
    assert len(made) == len(folders) == 1


def test_other_inputs_get_another_folder():
    assert cached("thing", [1], fill) != cached("thing", [2], fill)
