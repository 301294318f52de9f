import pytest

from tests.editor.hands import Maker


@pytest.fixture
def maker(tmp_path):
    return Maker(tmp_path)
