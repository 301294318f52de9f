"""The window, and the play command."""

import asyncio
import gc
import json
import os

import pygame
import pytest

from cli.main import main
from game.app import App
from game.host.desktop import DesktopHost
from tests.cabinet.levels import OPEN_SPACE


@pytest.fixture(autouse=True)
def own_saves(tmp_path, monkeypatch):
    monkeypatch.setenv("SINGULARITY_SAVES", str(tmp_path / "saves"))


def play(app, script):
    """Runs the real loop until the script, which yields once a frame, has finished."""
    frame = app.frame

    def scripted(seconds, events):
        frame(seconds, events)
        assert app.state()["frames"] < 500, "the script is stuck"
        if next(script, "done") == "done":
            pygame.event.post(pygame.Event(pygame.QUIT))

    app.frame = scripted
    asyncio.run(app.run())


def test_a_level_file_reloads_when_it_is_saved_and_a_broken_save_is_survived(tmp_path):
    path = tmp_path / "draft.json"

    def save(text, second):
        path.write_text(text)
        os.utime(path, (second, second))

    def script():
        while app.state().get("level") != "open":
            yield
        save("{ oops", 2)
        while "draft.json" not in app.state()["notice"]:
            yield
        assert app.state()["scene"] == "playing"
        save(json.dumps(OPEN_SPACE | {"id": "mended"}), 3)
        while app.state()["level"] != "mended":
            yield
        assert app.state()["notice"] == ""

    save(json.dumps(OPEN_SPACE), 1)
    gc.collect()  # or an earlier test's window would close in the middle of this one, and take the focus
    app = App(DesktopHost(level_file=path))
    pygame.event.clear()  # an earlier test's window has lost the focus
    play(app, script())
    assert app.state()["level"] == "mended"


def test_a_file_dropped_on_the_window_is_played(tmp_path):
    (tmp_path / "open.json").write_text(json.dumps(OPEN_SPACE))
    app = App(DesktopHost())
    for name in ("open.json", "missing.json"):
        pygame.event.post(pygame.Event(pygame.DROPFILE, file=str(tmp_path / name)))
    play(app, iter(()))
    assert app.state()["level"] == "open"
    assert "missing.json" in app.state()["notice"]


def test_play_refuses_a_level_that_does_not_exist(capsys, monkeypatch):
    monkeypatch.setattr("sys.argv", ["dev", "play", "--level", "levle1"])
    assert main() == 1
    assert 'did you mean "level1"' in capsys.readouterr().err
