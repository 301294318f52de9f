import pytest

from game.games import RULEBOOK
from game.store.profile import Profile
from tests.store.builders import Memory, campaign


@pytest.fixture
def library(tmp_path):
    return campaign(tmp_path / "levels")


@pytest.fixture
def storage():
    return Memory()


@pytest.fixture
def profile(storage):
    return Profile(storage, RULEBOOK)
