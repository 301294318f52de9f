import pytest

from game.library import Library
from game.sim.levels.format import document_text, read_document
from game.sim.levels.loader import build_level

# Players hold replays of each of these. Add to the lists; never take from them.
RELEASED = {
    "level1": ["f3e6f05e5f87444f"],
    "level2": ["f8e5bc89032d8246"],
    "level3": ["a8e3c1a703591842"],
    "level4": ["08b601282d07bb79"],
    "level5": ["0525f6b9337709fd"],
    "level6": ["4ae0bdfb29e20188"],
    "level7": ["641ed4461170e571"],
    "level8": ["ca69556066c84033"],
    "level9": ["a71e2799532cf9e6"],
    "level10": ["9ff465dccdfa3d0e"],
    "level11": ["cd6918c8ee46b555"],
    "level12": ["ffddedc03adcdd21"],
    "level13": ["4b951fdc795bc166"],
    "level14": ["7e92b186bf7e23da"],
    "level15": ["0715a96e841543f5"],
}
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
