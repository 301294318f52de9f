"""`serve`, and the bare `pygbag .` that works after it."""

import io
import socket
import subprocess
import sys
import zipfile
from urllib.error import HTTPError
from urllib.request import urlopen

import pytest
from playwright.sync_api import expect

from tests.web.projects import (
    DISGUISED_FILES,
    QUICK_MAIN,
    SECRET,
    STRAY_FILES,
    add_level,
    copy_project,
    serving,
    strew,
)
from web import contents, development
from web.preview import wait_until_ready

SERVE = (sys.executable, "-m", "cli", "serve")


@pytest.fixture
def project(tmp_path):
    folder = copy_project(tmp_path / "My Game")
    strew(folder, STRAY_FILES)
    return folder


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return str(probe.getsockname()[1])


def bare_pygbag(project):
    command = ["--cdn", development.NO_CDN, "--port", free_port(), "."]
    return serving(sys.executable, "-m", "pygbag", *command, cwd=project)


def archive(origin):
    with urlopen(f"{origin}/my.game.apk") as reply, zipfile.ZipFile(io.BytesIO(reply.read())) as apk:
        return {name.removeprefix("assets/"): apk.read(name) for name in apk.namelist()}


def test_serve_plays_a_level_written_after_it_started_and_packs_only_the_allow_list(project, page):
    strew(project, DISGUISED_FILES)
    with serving(*SERVE, "--port", "0", cwd=project) as origin:
        add_level(project, "draft", listed=False)
        page.goto(f"{origin}/?level=draft&craft=superbug")
        wait_until_ready(page)
        assert page.evaluate("singularity.state().scene") == "playing"
        page.close()

        (project / "levels/level2.json").write_text("{")
        files = archive(origin)
        assert files["levels/level2.json"] == b"{"  # so that the page can say what is wrong with it
        assert [name for name, content in files.items() if SECRET in content] == []
        with pytest.raises(HTTPError, match="404"):
            urlopen(f"{origin}/absent.js")


def test_bare_pygbag_names_the_set_up_command_when_there_is_no_runtime(project, page):
    with bare_pygbag(project) as origin:
        page.goto(origin)
        page.evaluate("document.getAnimations().forEach((animation) => animation.finish())")
        expect(page.get_by_role("alert")).to_contain_text("./dev serve")


def test_after_set_up_bare_pygbag_serves_the_game_and_its_edits_but_no_keys(project, page):
    development.prepare(project, firebase=None)
    with bare_pygbag(project) as origin:
        page.goto(origin)
        wait_until_ready(page)
        assert page.evaluate("singularity.state().scene") == "title"

        (project / "main.py").write_text(
            QUICK_MAIN.format("import js, statistics; js.document.title = 'edited'")
        )
        page.reload()
        wait_until_ready(page)
        assert page.title() == "edited"

        files = archive(origin)
    assert [name for name, content in files.items() if SECRET in content] == []
    assert {name.partition("/")[0] for name in files} == {".pygbag", "assets", "game", "levels"}
    needed = {path.relative_to(project).as_posix() for path in contents.game_files(project)}
    assert needed - files.keys() == {"main.py"}


def test_a_port_in_use_is_one_clear_message(project):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = str(taken.getsockname()[1])
        done = subprocess.run(
            [*SERVE, "--port", port], cwd=project, capture_output=True, text=True, check=False
        )
    assert done.returncode == 1
    assert done.stderr.startswith(f"error: cannot serve on localhost:{port}")
    assert done.stderr.count("\n") == 1
