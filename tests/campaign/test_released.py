import json

import pytest

from game.library import ROOT, Library
from game.sim.levels.format import document_text, read_document
from game.sim.levels.loader import build_level

# Players hold replays of each of these. Add to the lists; never take from them.
RELEASED = json.loads((ROOT / "tests/released/levels.json").read_bytes())
LIBRARY = Library()


@pytest.mark.parametrize("level_id", RELEASED)
def test_every_released_version_still_ships(level_id):
    for level_hash in RELEASED[level_id]:
        assert LIBRARY.shipped(level_id, level_hash), (
            f"replays of {level_id} at {level_hash} would no longer play: undo the edit, "
            f"run ./dev level keep {level_id}, and make the edit again"
        )


@pytest.mark.parametrize("level_id", LIBRARY.order)
def test_a_shipped_level_is_written_and_read_without_loss(level_id):
    level = LIBRARY.by_id(level_id)
    again = read_document(document_text(level.document).encode(), "copy.json")
    assert again == level.document
    assert build_level(again).hash == level.hash
