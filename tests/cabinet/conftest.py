import json
from functools import partial

import pytest

from game.input.events import Dropped
from game.library import Library
from tests.cabinet.levels import CORRIDOR, OPEN_SPACE, PIT
from tests.cabinet.rig import Rig


@pytest.fixture
def start(tmp_path):
    """Starts the game on a campaign of two short, empty levels, with a third that kills in the folder."""
    folder = tmp_path / "levels"
    folder.mkdir()
    for name, level in {"one": CORRIDOR, "two": CORRIDOR | {"seed": 2}, "pit": PIT}.items():
        (folder / f"{name}.json").write_text(json.dumps(level))

    def start(order=("one", "two"), **options):
        (folder / "manifest.json").write_text(json.dumps({"order": order}))
        return Rig(tmp_path, library=Library(folder), **options)

    return start


@pytest.fixture
def flying(start):
    """A practice flight through open space."""
    game = start()
    game.send(Dropped("open.json", json.dumps(OPEN_SPACE).encode()))
    game.wait(0.2)
    return game


@pytest.fixture
def start_real(tmp_path):
    """Starts the game on the real campaign."""
    return partial(Rig, tmp_path)
