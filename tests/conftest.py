"""The built site and a browser to open it in. Nothing here starts until a test asks for it."""

import os
from functools import partial

import pytest

from game.online.config import VARIABLES
from tests.support.pages import Visits, run_python
from web.preview import chromium, hosted
from web.site import site_files

os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
os.environ.setdefault("SDL_AUDIODRIVER", "dummy")


@pytest.fixture(autouse=True)
def _own_saves(monkeypatch, tmp_path_factory):
    """No test reads or writes the developer's saves, or reaches their leaderboard."""
    monkeypatch.setenv("SINGULARITY_SAVES", str(tmp_path_factory.mktemp("saves")))
    for name in VARIABLES.values():
        monkeypatch.delenv(name, raising=False)


@pytest.fixture(scope="session")
def site():
    """On loopback, under /singularity/, with no leaderboard: `url`, `origin`, and `files` by name."""
    with hosted(site_files(firebase=None)) as host:
        yield host


@pytest.fixture(scope="module")
def browser():
    """Playwright holds its thread's event loop while it runs, so it does not outlast the module."""
    with chromium() as running:
        yield running


@pytest.fixture
def visits(browser, site):
    with Visits(browser, site) as pages:
        yield pages


@pytest.fixture
def open_game(visits):
    """Boots the game. The test fails on a missing file, a page error or a request to another origin."""
    return visits.open_game


@pytest.fixture(scope="module")
def open_shared_game(browser, site):
    """The same, for a page that several tests of a module share."""
    with Visits(browser, site) as pages:
        yield pages.open_game


@pytest.fixture(scope="module")
def run_in_browser(browser, site):
    """Runs Python on the shipped runtime, where `game` can be imported, and returns its last expression."""
    with Visits(browser, site) as pages:
        yield partial(run_python, pages.open_python())
