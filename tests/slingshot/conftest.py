from functools import partial

import pytest

from tests.cabinet.rig import Rig
from tests.slingshot.flying import LIBRARY


@pytest.fixture
def start(tmp_path):
    """Each call is a fresh visit to the same saves."""
    return partial(Rig, tmp_path, library=LIBRARY)
